"""The curves that a change of scale straightens, and sums for data that follow one."""

from collections.abc import Callable
from math import exp, fsum, log
from statistics import fmean
from typing import NamedTuple

from msgspec import Struct

from problems.chance import plain
from problems.families.shared.written_out import short
from problems.families.transformations import curved_stories
from problems.setting import Question
from problems.stories import Story


class Scale(Struct, frozen=True):
    """`look` has a `{}` for the variable."""

    look: str
    forward: Callable[[float], float]
    back: Callable[[float], float]


_SAME = Scale("{}", float, float)
_LOG = Scale("ln({})", log, exp)
_RECIPROCAL = Scale("1/{}", lambda value: 1 / value, lambda value: 1 / value)


class Curve(Struct, frozen=True, kw_only=True):
    """On the scales `u` of x and `v` of y, the `equation` becomes `straight`.

    A tidy line has multiples of the `grains` for intercept and slope. `forecasts` are the routes from it to y at xh.
    A student who does not transform x forecasts `x_as_it_is`, and one who does not transform back `v_as_it_is`.
    """

    equation: str
    straight: str
    u: Scale
    v: Scale
    grains: tuple[float, float]
    stories: tuple[Story, ...]
    forecasts: tuple[str, ...]
    x_as_it_is: str | None = None
    v_as_it_is: str | None = None

    @property
    def pair(self) -> tuple[str, str]:
        return self.u.look.format("x"), self.v.look.format("y")

    @property
    def intercept_is_a_logarithm(self) -> bool:
        return self.v is _LOG


EXPONENTIAL = Curve(
    equation="y = A exp(B x)",
    straight="ln(y) = ln(A) + B x",
    u=_SAME,
    v=_LOG,
    grains=(0.1, 0.02),
    stories=curved_stories.EXPONENTIAL,
    forecasts=("exp(b0 + b1 xh)", "factor exp(b1 xh)"),
    v_as_it_is="b0 + b1 xh",
)
POWER = Curve(
    equation="y = A x^B",
    straight="ln(y) = ln(A) + B ln(x)",
    u=_LOG,
    v=_LOG,
    grains=(0.1, 0.05),
    stories=curved_stories.POWER,
    forecasts=("factor xh^b1", "exp(b0 + b1 ln(xh))"),
    x_as_it_is="exp(b0 + b1 xh)",
    v_as_it_is="b0 + b1 ln(xh)",
)
HYPERBOLA = Curve(
    equation="y = x/(A x + B)",
    straight="1/y = A + B/x",
    u=_RECIPROCAL,
    v=_RECIPROCAL,
    grains=(0.01, 0.02),
    stories=curved_stories.HYPERBOLIC,
    forecasts=("1/(b0 + b1/xh)", "xh/(b0 xh + b1)"),
    x_as_it_is="1/(b0 + b1 xh)",
    v_as_it_is="b0 + b1/xh",
)
LOGARITHM = Curve(
    equation="y = A + B ln(x)",
    straight="y = A + B ln(x)",
    u=_LOG,
    v=_SAME,
    grains=(1, 0.5),
    stories=curved_stories.LOGARITHMIC,
    forecasts=("b0 + b1 ln(xh)",),
    x_as_it_is="b0 + b1 xh",
)
CURVES = (EXPONENTIAL, POWER, HYPERBOLA, LOGARITHM)


class Sums(NamedTuple):
    ubar: float
    vbar: float
    l_uu: float
    l_uv: float


def sums_on_each_scale(q: Question, curve: Curve, x: list[float]) -> dict[Curve, Sums]:
    """All come from the same data, which follow the `curve`. Its own sums give a tidy line."""
    step, grain = curve.grains
    slope = plain(grain * round(q.story.slope * q.between(0.7, 1.3) / grain))
    u = [curve.u.forward(value) for value in x]
    ubar = round(fmean(u), 2)
    intercept = plain(step * (round(((q.story.middle or 0) - slope * ubar) / step) + q.whole(-2, 2)))
    y = [curve.v.back(intercept + slope * (value + q.between(-0.02, 0.02) * (u[-1] - u[0]))) for value in u]

    def sums(other: Curve) -> Sums:
        us, vs = [*map(other.u.forward, x)], [*map(other.v.forward, y)]
        mean = fmean(us)
        l_uu = short(fsum((value - mean) ** 2 for value in us), 3)
        l_uv = fsum((a - mean) * b for a, b in zip(us, vs, strict=True))
        vbar = intercept + slope * ubar if other.v is curve.v else short(fmean(vs), 4)
        # Every row's slope is tidy, or the right one could be told by its digits.
        return Sums(round(mean, 2), vbar, l_uu, l_uu * (slope if other is curve else short(l_uv / l_uu)))

    return {other: sums(other) for other in CURVES}
