"""Residuals that a fitted line could really have left: they add up to zero and have no trend in x."""

import math
from collections.abc import Callable, Sequence
from typing import TypeVar

from problems.chance import plain
from problems.setting import Question, Redraw

Drawn = TypeVar("Drawn")

_TRIES = 2000


def first_that(suits: Callable[[Drawn], object], draw: Callable[[], Drawn]) -> Drawn:
    """For conditions that fail too often to start the whole question again."""
    for _ in range(_TRIES):
        if suits(drawn := draw()):
            return drawn
    raise Redraw


def detrended(errors: Sequence[float]) -> list[float]:
    """What a line fitted at equally spaced x leaves of the errors."""
    places = [at - (len(errors) - 1) / 2 for at in range(len(errors))]
    mean = math.fsum(errors) / len(errors)
    slope = math.fsum(place * error for place, error in zip(places, errors, strict=True))
    slope /= math.fsum(place * place for place in places)
    return [error - mean - slope * place for place, error in zip(places, errors, strict=True)]


def whole_residuals(q: Question, spreads: Sequence[float]) -> list[int]:
    """Whole numbers at equally spaced x, each of about the size given for it."""
    residuals = [round(e) for e in detrended([spread * q.normal() for spread in spreads])]
    excess = sum(residuals)
    for at in q.some(range(len(residuals)), abs(excess)):
        residuals[at] -= 1 if excess > 0 else -1
    while trend := sum(at * e for at, e in enumerate(residuals)):
        gap, sign = min(abs(trend), len(residuals) - 1), 1 if trend > 0 else -1
        left = q.whole(0, len(residuals) - 1 - gap)
        residuals[left] += sign
        residuals[left + gap] -= sign
    return residuals


def even_x(q: Question, count: int) -> list[float]:
    """Equally spaced values from the low end of the story's range, across as much of it as they can cover."""
    (low, high), step = q.story.xs, q.story.x.step
    stride = step * max(1, round((high - low) / step) // (count - 1))
    return [plain(low + at * stride) for at in range(count)]


def in_units(q: Question, steps: Sequence[float]) -> list[float]:
    """From whole steps of y to the story's unit."""
    return [plain(step * q.story.y.step) for step in steps]
