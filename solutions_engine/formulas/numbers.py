"""Numbers as a student would write them."""

from decimal import Context, Decimal
from fractions import Fraction

from solutions_engine.formulas.formula import Value

DIGITS = 6
_EXACT_DIGITS = 10


def exact(value: Value) -> Fraction:
    """A float means the decimal that it prints as."""
    return Fraction(repr(float(value))) if isinstance(value, float) else Fraction(value)


def size(value: Value) -> Value:
    """`abs`, which type checkers cannot follow through a union."""
    return -value if value < 0 else value


def rounded(value: Value, digits: int) -> Decimal:
    """To significant digits, a half going away from zero as taught at school."""
    fraction = exact(value)
    return Context(digits, "ROUND_HALF_UP").divide(fraction.numerator, fraction.denominator)


def figure(value: Value, digits: int = DIGITS) -> str:
    """The value to `digits` significant digits, with no trailing zeros and its whole part uncut."""
    short = rounded(value, digits)
    if short and not -4 <= short.adjusted() < max(15, digits):
        return f"{short.normalize(Context(digits)):e}".replace("e+", "e")
    digits = max(digits, short.adjusted() + 1)
    return f"{rounded(value, digits).normalize(Context(digits)):f}"


def figure_in_full(value: Value, digits: int = DIGITS) -> str:
    """As `figure`, but an exact decimal of modest length keeps all its digits."""
    is_short = not isinstance(value, float) and rounded(value, _EXACT_DIGITS) == value
    return figure(value, max(digits, _EXACT_DIGITS) if is_short else digits)
