"""A question's own numbers, written into formulas and tables."""

from collections.abc import Iterable, Sequence

from problems.setting import Question
from solutions_engine.formulas import figure
from solutions_engine.text import T, listed, math

_DIGITS = 10


def number(value: float) -> str:
    return figure(round(value, _DIGITS), _DIGITS)


def bracketed(value: float) -> str:
    """The number as a factor or as the base of a power."""
    return f"({number(value)})" if value < 0 else number(value)


def added(terms: Iterable[float | str]) -> str:
    return " + ".join(term if isinstance(term, str) else number(term) for term in terms).replace("+ -", "- ")


def squares(values: Iterable[float]) -> str:
    return added(f"{bracketed(value)}^2" for value in values)


def products(left: Iterable[float], right: Iterable[float]) -> str:
    return added(f"{number(a)}*{bracketed(b)}" for a, b in zip(left, right, strict=True))


def times(coefficient: float, name: str) -> str:
    """`3 x`, and `x` or `-x` where the coefficient goes without saying."""
    return {1.0: name, -1.0: f"-{name}"}.get(coefficient) or f"{number(coefficient)} {name}"


def line_of(intercept: float, slope: float, y: str = "yhat", x: str = "x") -> T:
    return math(f"{y} = {added([intercept, times(slope, x)] if intercept else [times(slope, x)])}")


def in_a_row(values: Sequence[float]) -> T:
    """Recorded values, all to the same decimal place."""
    places = max(len(number(value).partition(".")[2]) for value in values)
    return listed((math(f"{value:.{places}f}") for value in values), zh="，")


def suppose(q: Question, *names: str) -> T:
    """Opens a prompt with givens that earlier, general parts did without."""
    figures = (math(f"{name} = {number(q.value(name))}") for name in names)
    return T("若 {all}，", "Suppose {all}.").fill(all=listed(figures, zh="，"))


def short(value: float, digits: int = 2) -> float:
    """Rounded to the few significant digits that an examiner would print."""
    return float(f"{value:.{digits}g}")
