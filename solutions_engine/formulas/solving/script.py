"""A model answer being written: it remembers what has been worked, so that no line appears twice."""

from collections.abc import Iterator

from solutions_engine.document import Block
from solutions_engine.formulas.deduction import Deduction
from solutions_engine.formulas.numbers import figure, figure_in_full
from solutions_engine.formulas.solving.absence import absences
from solutions_engine.formulas.solving.solution import POINT_NAMES, Solution
from solutions_engine.formulas.working import steps_to, worked_line
from solutions_engine.text import T, math

Blocks = Iterator[Block]


class Script:
    def __init__(self, solution: Solution) -> None:
        self.solution, self.found, self.values = solution, solution.found, solution.found.values
        self._worked: set[tuple[str, object]] = set()

    def has(self, *names: str) -> bool:
        return all(name in self.values for name in names)

    def cell(self, name: str) -> str:
        return figure_in_full(self.values[name]) if name in self.values else ""

    @property
    def confidence(self) -> str:
        return f"{figure(100 * (1 - self.values['alpha']), 9)}%"

    def work(self, *names: str, at: Deduction | None = None) -> Blocks:
        """The lines that are still wanting for each quantity or `STEM_interval` in turn."""
        found = at or self.found
        for name in names:
            for step in steps_to(found, name):
                is_of_point = step in POINT_NAMES or step.replace("_interval", "_lo") in POINT_NAMES
                key = step, found.values.get("xh") if is_of_point else None
                if key not in self._worked:
                    self._worked.add(key)
                    yield worked_line(found, step)

    def explain(self, *names: str, at: Deduction | None = None) -> Blocks:
        """Why any of these has no value."""
        return absences(self.solution, at or self.found, names)

    def decide(self, statistic: str, critical: str, if_rejected: T, if_not: T) -> Blocks:
        """The conclusion of a test that rejects when the statistic's size passes the critical value."""
        if not self.has(statistic, critical):
            return
        value, limit = self.values[statistic], self.values[critical]
        size = max(value, -value)
        digits = next((count for count in range(5, 17) if figure(size, count) != figure(limit, count)), 5)
        shown = statistic if self.found.sheet[statistic].range.low == 0 else f"|{statistic}|"
        comparison = math(f"{shown} = {figure(size, digits)} {'>' if size > limit else '≤'} {figure(limit, digits)}")
        if size > limit:
            verdict = T(
                "因为 {so}，在显著性水平 {alpha} 下拒绝 $H0$：{then}。",
                "Since {so}, reject $H0$ at level {alpha}: {then}.",
            )
        else:
            verdict = T(
                "因为 {so}，在显著性水平 {alpha} 下不拒绝 $H0$：{then}。",
                "Since {so}, do not reject $H0$ at level {alpha}: {then}.",
            )
        yield verdict.fill(so=comparison, alpha=self.cell("alpha"), then=if_rejected if size > limit else if_not)
