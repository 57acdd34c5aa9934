"""Residuals in two groups, which the Brown-Forsythe test finds clearly alike or clearly unlike in spread."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, median

from problems.chance import plain
from problems.families.shared.residual_draws import first_that, in_units, whole_residuals
from problems.setting import Question
from solutions_engine.formulas import Quantile

_LARGEST = 12


def two_groups(q: Question) -> tuple[list[float], list[float]]:
    first, second = q.pick((5, 5), (5, 5), (4, 5), (5, 4))
    differs, critical = q.coin(), Quantile.of("t", 1 - q.level() / 2, first + second - 2).value
    narrow, wide = (1.2, 6) if differs else (3, 4)
    spreads = [narrow] * first + [wide] * second if q.coin(0.7) else [wide] * first + [narrow] * second

    def suits(residuals: list[int]) -> bool:
        ratio = _size_of_t(residuals[:first], residuals[first:]) / critical
        return max(map(abs, residuals)) <= _LARGEST and (ratio > 1.1 if differs else 0.2 < ratio < 0.9)

    residuals = in_units(q, first_that(suits, lambda: whole_residuals(q, spreads)))
    return residuals[:first], residuals[first:]


def distances(residuals: Sequence[float]) -> list[float]:
    """From the group's median."""
    centre = median(residuals)
    return [plain(round(abs(e - centre), 9)) for e in residuals]


def _size_of_t(*groups: Sequence[float]) -> float:
    """Zero if either group has no spread."""
    first, second = map(distances, groups)
    spreads = [sum((d - fmean(group)) ** 2 for d in group) for group in (first, second)]
    variance = sum(spreads) / (len(first) + len(second) - 2) * (1 / len(first) + 1 / len(second))
    return abs(fmean(first) - fmean(second)) / sqrt(variance) if all(spreads) else 0
