"""What a part's answer is held against. Keys are plain data, with formulas as source text."""

from msgspec import Struct

from solutions_engine.text import T


class Slip(Struct, frozen=True):
    """A named mistake: the wrong formula, and what to tell a student who used it."""

    mistake: str
    source: str
    why: T


class Step(Struct, frozen=True, omit_defaults=True):
    """Each way to work a quantity out, and the bounds outside which it is impossible."""

    routes: tuple[str, ...]
    slips: tuple[Slip, ...] = ()
    least: float | None = None
    most: float | None = None


class Working(Struct, frozen=True, omit_defaults=True):
    """A problem's arithmetic: the exact figures that it starts from, and the steps that follow, in textbook order."""

    figures: dict[str, float] = {}
    steps: dict[str, Step] = {}


class Target(Struct, frozen=True, omit_defaults=True):
    """A quantity of the working, and the fewest significant digits that show it. A count has none: it is exact."""

    name: str
    value: float
    digits: int | None = 3


class NumberKey(Struct, frozen=True, tag=True):
    target: Target


class MarginKey(Struct, frozen=True, tag=True):
    """An interval of the form estimate ± margin."""

    centre: Target
    margin: Target


class EndsKey(Struct, frozen=True, tag=True):
    low: Target
    high: Target


class LineKey(Struct, frozen=True, tag=True):
    """A fitted line. One through the origin has no intercept."""

    intercept: Target | None
    slope: Target


class ChoiceKey(Struct, frozen=True, tag=True):
    """`reasons` says of each option why it is right or wrong; `mistakes` names the error that each one is."""

    right: int
    reasons: tuple[T, ...]
    mistakes: tuple[str | None, ...]


class DecisionKey(Struct, frozen=True, tag=True):
    """A test's conclusion. The first option, to reject, is right when the statistic is `below` or `above` its bound.

    All three are formulas over the working, so that the student's own values can stand in them.
    """

    statistic: str
    below: str | None
    above: str | None
    rejects: bool


class FormulaKey(Struct, frozen=True, tag=True):
    """A formula or a law, and the names in terms of which it is wanted."""

    source: str
    terms: tuple[str, ...]
    model: str = "intercept"
    constants: tuple[str, ...] = ()
    slips: tuple[Slip, ...] = ()


class ProofKey(Struct, frozen=True, tag=True):
    derivation: str


class PointsKey(Struct, frozen=True, tag=True):
    """A written answer, which the student ticks against the part's points."""


NumericKey = NumberKey | MarginKey | EndsKey | LineKey
Key = NumericKey | ChoiceKey | DecisionKey | FormulaKey | ProofKey | PointsKey


def targets(key: Key) -> tuple[Target, ...]:
    """The numbers that an answer to this key states."""
    match key:
        case NumberKey(target):
            return (target,)
        case MarginKey(first, second) | EndsKey(first, second) | LineKey(first, second):
            return (first, second) if first else (second,)
        case _:
            return ()
