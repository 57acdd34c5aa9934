"""Marks come in halves."""

from math import floor


def in_halves(marks: float) -> float:
    """Rounded down. A whole number of marks is an `int`, so that JSON writes 5 and not 5.0."""
    halves = floor(2 * marks + 1e-9)
    return halves / 2 if halves % 2 else halves // 2
