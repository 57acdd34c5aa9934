"""Where a plot's axes begin and end, and the round numbers marked on them."""

from itertools import pairwise
from math import ceil, floor, isfinite, log10

from msgspec import Struct, structs

from solutions_engine.document import Plot, Series


class Axis(Struct, frozen=True):
    low: float
    high: float
    ticks: tuple[float, ...]
    labels: tuple[str, ...]

    def share(self, value: float) -> float:
        """How far along the axis a value lies, from 0 to 1."""
        return (value - self.low) / (self.high - self.low)


def drawable(plot: Plot) -> list[Series]:
    """Bars lie under lines, and lines under points."""
    finite = [(s, [(x, y) for x, y in zip(s.x, s.y, strict=True) if isfinite(x) and isfinite(y)]) for s in plot.series]
    series = [structs.replace(s, x=tuple(x for x, _ in xy), y=tuple(y for _, y in xy)) for s, xy in finite if xy]
    return sorted(series, key=lambda one: ("bars", "line", "points").index(one.kind))


def bar_width(bars: Series) -> float:
    return min((right - left for left, right in pairwise(sorted(set(bars.x)))), default=1)


def axes(series: list[Series], x_ticks: int, y_ticks: int, y_span: tuple[float, ...] = ()) -> tuple[Axis, Axis]:
    """Axes with at most so many ticks."""
    xs, ys = [x for one in series for x in one.x], [y for one in series for y in one.y]
    for bars in (one for one in series if one.kind == "bars"):
        xs += [min(bars.x) - bar_width(bars) / 2, max(bars.x) + bar_width(bars) / 2]
        ys.append(0)
    return _axis(xs or [0], x_ticks), _axis([*ys, *y_span] or [0], y_ticks)


def _axis(values: list[float], most: int) -> Axis:
    low, high = min(values), max(values)
    flat = high - low <= 1e-14 * abs(high)
    margin = (abs(high) / 10 or 1) if flat else (high - low) / 25
    low, high = low if low == 0 and not flat else low - margin, high + margin
    power = floor(log10((high - low) / most))
    step = next(size * 10.0**power for size in (1, 2, 5, 10) if (high - low) / (size * 10.0**power) <= most)
    ticks = tuple(count * step for count in range(ceil(low / step), floor(high / step) + 1))
    places = -floor(log10(step) + 1e-9)
    digits = max(floor(log10(max(abs(low), abs(high)))) + places + 1, 1)
    form = f".{max(places, 0)}f" if -7 < places < 7 else f".{digits}g"
    return Axis(low, high, ticks, tuple(format(tick, form) for tick in ticks))
