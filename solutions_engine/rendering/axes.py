"""Where a plot's axes begin and end, and the round numbers marked on them."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise
from math import floor, isfinite, log10

from msgspec import Struct
from msgspec.structs import replace

from solutions_engine.document import Plot, Series

# A step between ticks that is less round must show the data this much larger to be chosen.
_STEPS = {"1": 1.0, "2": 1.0, "5": 1.0, "1.5": 1.35, "3": 1.3, "4": 1.25}
_MARGIN = 0.04


class Axis(Struct, frozen=True):
    """`low` and `high` lie at the middles of its first and last cell, and so does each tick of its own cell."""

    low: float
    high: float
    ticks: dict[float, str]

    def share(self, value: float) -> float:
        """How far along the axis a value lies, from 0 to 1."""
        return (value - self.low) / (self.high - self.low)


def drawable(plot: Plot) -> list[Series]:
    """The series without what is not finite. Bars lie under lines, and lines under points."""
    series = []
    for one in sorted(plot.series, key=lambda one: ("bars", "line", "points").index(one.kind)):
        if finite := [(x, y) for x, y in zip(one.x, one.y, strict=True) if isfinite(x) and isfinite(y)]:
            xs, ys = zip(*finite, strict=True)
            series.append(replace(one, x=xs, y=ys))
    return series


def bar_width(bars: Series) -> float:
    return min((right - left for left, right in pairwise(sorted(set(bars.x)))), default=1)


def x_axis(series: list[Series], cells: int, gap: int) -> Axis:
    values = [x for one in series for x in one.x]
    for bars in (one for one in series if one.kind == "bars"):
        values += [min(bars.x) - bar_width(bars) / 2, max(bars.x) + bar_width(bars) / 2]
    return _axis(values, cells, gap)


def y_axis(series: list[Series], span: tuple[float, ...], cells: int, gap: int) -> Axis:
    ground = [0 for one in series if one.kind == "bars"]
    return _axis([*(y for one in series for y in one.y), *span, *ground], cells, gap)


def _axis(values: list[float], cells: int, gap: int) -> Axis:
    """Ticks lie a whole number of cells apart, `gap` or more: a terminal could not space them evenly otherwise."""
    low, high = _with_margins(min(values, default=0), max(values, default=0))
    for step, apart in _scales(high - low, cells, gap):
        unit = float(step) / apart
        first, last = round(low / unit), round(high / unit)
        if last - first < cells:
            break
    if low != 0:
        first -= (cells - 1 - (last - first)) // 2
    ticks = [cell // apart * step for cell in range(first, first + cells) if cell % apart == 0]
    return Axis(first * unit, (first + cells - 1) * unit, {float(tick): _label(tick, step) for tick in ticks})


def _with_margins(low: float, high: float) -> tuple[float, float]:
    if high - low <= 1e-14 * abs(high):
        margin = abs(high) / 10 or 1
        return low - margin, high + margin
    margin = (high - low) * _MARGIN
    return low and low - margin, high + margin


def _scales(length: float, cells: int, gap: int) -> Iterator[tuple[Decimal, int]]:
    """Steps between ticks, each with a number of cells to take. Those that show the data largest come first."""
    power = floor(log10(length / cells * gap))
    widest = max(gap, min(gap * 5 // 2, cells * 2 // 5))
    scales = [
        (float(step) * 10.0**exponent / apart * cost, apart, Decimal(step).scaleb(exponent).normalize())
        for step, cost in _STEPS.items()
        for exponent in range(power, power + 3)
        for apart in range(gap, widest + 1)
    ]
    return ((step, apart) for _, apart, step in sorted(scales))


def _label(tick: Decimal, step: Decimal) -> str:
    return f"{tick:f}" if -7 < step.adjusted() < 7 else f"{tick.normalize():g}"
