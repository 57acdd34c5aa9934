"""Decide whether two formulas are equal, by trying both in each world."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import Literal

from solutions_engine.checking.arithmetic import Value
from solutions_engine.checking.evaluation import Compiler, evaluate
from solutions_engine.checking.laws import same
from solutions_engine.checking.numbers import NoValue
from solutions_engine.checking.scope import Scope
from solutions_engine.checking.worlds import World, far_worlds, worlds
from solutions_engine.language import OutOfReach, Unreadable, read
from solutions_engine.language.tree import Node
from solutions_engine.text import Notation, T

Verdict = Literal["equal", "different", "unreadable", "undecided"]


class Comparison:
    """A verdict, and in `remark` its grounds: a counterexample, a missing factor, or why there is no verdict.

    Where a text was unreadable, `unreadable` holds it with the error.
    """

    def __init__(
        self,
        verdict: Verdict,
        grounds: Callable[[], T | None] = lambda: None,
        unreadable: tuple[str, Unreadable] | None = None,
    ) -> None:
        self.verdict = verdict
        self.unreadable = unreadable
        self._grounds = grounds

    @cached_property
    def remark(self) -> T | None:
        return self._grounds()

    def __repr__(self) -> str:
        return f"Comparison({self.verdict!r})"


def undecided(error: OutOfReach) -> Comparison:
    return Comparison("undecided", lambda: error.reason)


def compare(
    left: str, right: str, model: str = "intercept", notation: Notation = "kutner", constants: tuple[str, ...] = ()
) -> Comparison:
    """Never raises on the two texts; an unknown model or notation is `BadInput`."""
    scope, trees = Scope(model, notation, tuple(constants)), []
    for text in (left, right):
        try:
            trees.append(read(text, scope.vocabulary))
        except Unreadable as error:
            return Comparison("unreadable", error.explain, (text, error))
        except OutOfReach as error:
            return undecided(error)
    return compare_trees(trees[0], trees[1], scope)


def compare_trees(left: Node, right: Node, scope: Scope) -> Comparison:
    """A remark speaks of `left` as the student's formula."""
    try:
        found = disagreement(left, right, scope)
    except OutOfReach as error:
        return undecided(error)
    if found is None:
        return Comparison("equal")

    def explain() -> T:
        from solutions_engine.checking.remarks import remark

        return remark(left, right, scope, found)

    return Comparison("different", explain)


def equal(left: Node, right: Node, scope: Scope) -> bool:
    return compare_trees(left, right, scope).verdict == "equal"


def disagreement(left: Node, right: Node, scope: Scope) -> tuple[World, Value, Value] | None:
    """The first world in which the values differ. Raises `OutOfReach` if they neither differ nor always agree."""
    compiler = Compiler(scope)
    sides = compiler.compile(left), compiler.compile(right)
    agreements, lopsided, gap = 0, False, None
    for world in worlds(scope, compiler):
        values = []
        for side in sides:
            try:
                values.append(evaluate(side, world.sample, world.at))
            except NoValue as error:
                gap = error
        if len(values) == 2 and not same(values[0], values[1]):
            return world, values[0], values[1]
        agreements += len(values) == 2
        # Small whole numbers give a zero divisor by chance; elsewhere one side alone without a value is a real gap.
        lopsided |= len(values) == 1 and not world.is_by_hand
    if gap and (lopsided or agreements < 2):
        raise gap
    for world in far_worlds(scope) if compiler.has_branches else ():
        with suppress(OutOfReach):
            one, other = (evaluate(side, world.sample, world.at) for side in sides)
            if not same(one, other):
                return world, one, other
    return None
