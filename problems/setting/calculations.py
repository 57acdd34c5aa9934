"""The second layer of a question: parts that ask for a number, an interval, a line or a test's conclusion."""

from collections.abc import Sequence
from typing import Literal

from problems.keys import DecisionKey, EndsKey, LineKey, MarginKey, NumberKey
from problems.marking.working import target
from problems.marking.written import ASKED_DIGITS, typed
from problems.problem import LETTERS, Part
from problems.setting.figures import Figures
from problems.setting.solutions import SOLUTION_DIGITS, hints, lines_for, links, reroute, usual_route
from problems.setting.wording import LINEAR_TREND, spaced, titled
from solutions_engine.document import Display, Document
from solutions_engine.formulas import Value, figure, intervals, route, steps_to
from solutions_engine.text import T, listed, math

Side = Literal["two", "upper", "lower", "below", "outside"]

# How each sort of test rejects: the conditions, as (larger, smaller), in the statistic S and critical values C and D.
_REJECTIONS: dict[Side, tuple[tuple[str, str], ...]] = {
    "two": (("abs({S})", "{C}"),),
    "upper": (("{S}", "{C}"),),
    "lower": (("-{C}", "{S}"),),
    "below": (("{C}", "{S}"),),
    "outside": (("{C}", "{S}"), ("{S}", "{D}")),
}


class Calculations(Figures):
    """A part's `idea` replaces its first hint, and `then` closes its solution. `id` defaults to what is asked."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.parts: list[Part] = []
        self.worked: list[str] = []

    def working(self, *names: str) -> list[Display]:
        """The solution's lines up to these quantities, less those of earlier parts. Their quantiles get printed."""
        found = self.found(*names)
        for name in names:
            if way := usual_route(found, name, self.worked):
                self.rerouted[name] = way
                reroute(found, name, way)
        sums = [name for name in found.givens_behind(names) if name in self.unprinted]
        self.unprinted -= set(sums)
        steps = steps_to(found, *names, shown=self.worked)
        self.worked += names
        return lines_for(found, [*sums, *steps])

    def ask(
        self,
        name: str,
        marks: int,
        prompt: T | None = None,
        *,
        id: str = "",
        idea: T | None = None,
        then: Document = (),
    ) -> None:
        found = self.found(name)
        key, lines = NumberKey(target(found, name)), self.working(name) or lines_for(found, [name])
        prompt = prompt or T("求{it}。", "Find the {it}.").fill(it=spaced(titled(self.title(name), self.look(name))))
        answer = typed(key.target.value) if key.target.digits else str(round(key.target.value))
        solution = (*lines, *then, *links(found, name))
        self.parts.append(
            Part(id or name, "number", marks, prompt, key, answer, hints(found, name, lines, idea), solution)
        )

    def interval(
        self,
        stem: str,
        marks: int,
        prompt: T | None = None,
        *,
        centre: str | None = None,
        id: str = "",
        idea: T | None = None,
        then: Document = (),
    ) -> None:
        """One of the sheet's, or the family's own: a `centre` with `STEM_margin`, or else `STEM_lo` and `STEM_hi`."""
        known = intervals(self.model).get(stem)
        usual_centre, title = (known.centre, known.title) if known else self.centres.get(stem, (None, None))
        centre = centre or usual_centre
        names = (centre, f"{stem}_margin") if centre else (f"{stem}_lo", f"{stem}_hi")
        found = self.found(*names)
        first, second = target(found, names[0]), target(found, names[1], 2 if centre else 3)
        low, high = (first.value - second.value, first.value + second.value) if centre else (first.value, second.value)
        lines = self.working(f"{stem}_lo", f"{stem}_hi") if known else self.working(*names)
        if not known:
            sides = (
                [f"{self.look(centre)} ± {self.look(names[1])}", f"{_shown(first.value)} ± {_shown(second.value)}"]
                if centre
                else []
            )
            lines.append(Display(" = ".join([*sides, f"({_shown(low)}, {_shown(high)})"]), title))
        if prompt is None:
            prompt = T("求{title}（置信水平 {level}）。", "Find the {level} {title}.")
            prompt = prompt.fill(title=title and spaced(title), level=self.confidence())
        key = MarginKey(first, second) if centre else EndsKey(first, second)
        ladder = hints(found, names[1], lines if known or centre else lines[:-1], idea)
        solution = (*lines, *then, *links(found, names[1]))
        answer = f"({typed(low, ASKED_DIGITS)}, {typed(high, ASKED_DIGITS)})"
        self.parts.append(Part(id or f"{stem}_interval", "interval", marks, prompt, key, answer, ladder, solution))

    def line(
        self, marks: int, prompt: T | None = None, *, intercept: str | None = "b0", slope: str = "b1", id: str = "line"
    ) -> None:
        """The fitted line. One through the origin has no `intercept`."""
        names = [slope, intercept] if intercept else [slope]
        found, lines = self.found(*names), self.working(*names)
        key = LineKey(target(found, intercept) if intercept else None, target(found, slope))
        start = f"{typed(key.intercept.value)} + " if key.intercept else ""
        answer = f"{start}{typed(key.slope.value)}x".replace("+ -", "- ")
        form = T("把 {it} 写成直线方程。", "Write the line with its {it}.").fill(
            it=listed(map(math, map(self.look, names)), en=" and ")
        )
        ladder = hints(found, names[-1], lines) if lines else (form,)
        solution = (*lines, Display(f"yhat = {answer[:-1]} x"), *links(found, *names))
        prompt = prompt or T("写出 $y$ 对 $x$ 的回归方程。", "Write down the fitted line of $y$ on $x$.")
        self.parts.append(Part(id, "formula", marks, prompt, key, f"ŷ = {answer}", ladder, solution))

    def decide(
        self,
        statistic: str,
        critical: str | tuple[str, str],
        marks: int,
        prompt: T | None = None,
        *,
        side: Side = "two",
        claim: T = LINEAR_TREND,
        id: str = "conclusion",
    ) -> bool:
        """Whether to reject H₀ in favour of the `claim`.

        Rejection is for |S| > C (`two`), S > C (`upper`), S < −C (`lower`), S < C (`below`), or S `outside` a pair.
        """
        names = (statistic, critical) if isinstance(critical, str) else (statistic, *critical)
        alpha, found, lines = self.level(), self.found(*names), self.working(*names)

        def conditions(texts: Sequence[str]) -> list[tuple[str, str]]:
            slots = dict(zip("SCD", texts, strict=False))
            return [(larger.format(**slots), smaller.format(**slots)) for larger, smaller in _REJECTIONS[side]]

        excesses = tuple(f"{larger} - {smaller}" for larger, smaller in conditions(names))
        rejects = any((route(excess)(found.values) or 0) > 0 for excess in excesses)
        looks, values = [self.look(name) for name in names], [_shown(found.values[name]) for name in names]
        region = listed((math(_inequality(*pair, looks[0])) for pair in conditions(looks)), zh=" 或 ", en=" or ")
        rule = T("拒绝域为 {region}。", "Reject when {region}.").fill(region=region)
        figures = listed((math(f"{look} = {value}") for look, value in zip(looks, values, strict=True)), zh="，")
        here = T("本题中 {figures}。", "Here {figures}.").fill(figures=figures)
        options = (
            T("拒绝 $H0$，可以认为{claim}", "Reject $H0$: there is evidence that {claim}").fill(claim=spaced(claim)),
            T("不拒绝 $H0$，尚不能认为{claim}", "Do not reject $H0$: too little evidence that {claim}").fill(
                claim=spaced(claim)
            ),
        )
        outcome = T("{option}。", "{option}.").fill(option=options[not rejects])
        question = T("在显著性水平 {level} 下，能否认为{claim}？", "At {level}, is there evidence that {claim}?")
        prompt = prompt or question.fill(level=math(f"alpha = {figure(alpha)}"), claim=spaced(claim))
        ladder = (T("把统计量与临界值比较。", "Compare the statistic with the critical value."), rule, here)
        key = DecisionKey(excesses, rejects)
        solution: Document = (*lines, rule + here + outcome)
        self.parts.append(Part(id, "choice", marks, prompt, key, LETTERS[not rejects], ladder, solution, options))
        return rejects


def _shown(value: Value) -> str:
    return figure(value, SOLUTION_DIGITS)


def _inequality(larger: str, smaller: str, statistic: str) -> str:
    return f"{smaller} < {larger}" if smaller == statistic else f"{larger} > {smaller}"
