"""The plots that experiments share. Simulated things are bars and points; formulas are lines."""

from collections.abc import Callable

import numpy as np
from msgspec.structs import replace
from numpy.typing import ArrayLike

from solutions_engine.document import Mark, Plot, Series
from solutions_engine.formulas.distributions import tail
from solutions_engine.simulation.sampling import XBAR, Array, Fits
from solutions_engine.text import T, both, math

SIMULATED, FORMULA = T("模拟", "simulated"), T("公式", "formula")
COVERAGE = T("覆盖率 %", "% covered")
X, NO_LABEL = both("x"), both("")

Tail = Callable[[float], float]

_BINS = 48


def _series(kind: Mark, x: ArrayLike, y: ArrayLike, label: T | None) -> Series:
    xs, ys = (tuple(values.astype(float).tolist()) for values in np.broadcast_arrays(x, y))
    return Series(kind, xs, ys, label)


def line(x: ArrayLike, y: ArrayLike, label: T | None = FORMULA) -> Series:
    return _series("line", x, y, label)


def points(x: ArrayLike, y: ArrayLike, label: T | None = SIMULATED) -> Series:
    return _series("points", x, y, label)


def level(x: Array, height: float, label: T | None) -> Series:
    return line([x.min(), x.max()], height, label)


def some(count: int, most: int = 15) -> list[int]:
    """Evenly spaced positions among so many, the first and the last included."""
    return list(np.linspace(0, count - 1, min(count, most)).round().astype(int))


def steady(usual: float, needed: float, slack: float = 4) -> float:
    """An axis keeps its usual reach while that shows the picture well, so that a change of scale can be seen."""
    return min(max(usual, needed), slack * needed)


def bins(low: float, high: float) -> Array:
    return np.linspace(low, high, _BINS + 1)


def histogram(name: T, values: Array, edges: Array, *laws: tuple[Tail, T]) -> Plot:
    """Values beyond the edges count towards the total, so the bars are not too tall for a heavy-tailed law.

    A curve is the height that its law gives to each bar, which stays finite where the density does not.
    """
    middles, widths = (edges[1:] + edges[:-1]) / 2, np.diff(edges)
    bars = _series("bars", middles, np.histogram(values, edges)[0] / len(values) / widths, SIMULATED)
    curves = (line(middles, -np.diff(list(map(above, edges.tolist()))) / widths, label) for above, label in laws)
    return Plot((bars, *curves), name, NO_LABEL)


def bell(name: T, values: Array, mean: float, variance: float, reach: float) -> Plot:
    law = (lambda value: tail("u", (value - mean) / variance**0.5)), math(f"N({mean:g}, {_short(variance)})")
    return histogram(name, values, bins(mean - reach, mean + reach), law)


def _short(value: float) -> str:
    return np.format_float_positional(value, precision=3, fractional=False, trim="-")


def on_one_scale(*plots: Plot) -> tuple[Plot, ...]:
    top = max(max(series.y) for plot in plots for series in plot.series)
    return tuple(replace(plot, y_span=(top,)) for plot in plots)


def first_samples(fits: Fits) -> Plot:
    """What the data look like. The x axis holds still, so that the spread can be seen."""
    ends = np.array([0, 2 * XBAR])
    fitted = (line(ends, heights, T("前 8 个样本的拟合直线", "lines of 8 samples")) for heights in fits.at(ends)[:8])
    return Plot((*fitted, points(fits.x, fits.y[0], T("第 1 个样本", "the first sample"))), X, both("y"))
