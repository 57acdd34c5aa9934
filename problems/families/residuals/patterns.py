"""The patterns that a plot of residuals can show, and drawing one."""

import math
from collections.abc import Callable

from msgspec import Struct

from problems.families.shared.residual_draws import detrended
from problems.setting import Question
from solutions_engine.document import Plot, Series
from solutions_engine.text import T

# Every run of eight errors takes these values in some order, so that chance alone draws no pattern.
_SCORES = (-1.4, -0.9, -0.5, -0.15, 0.15, 0.5, 0.9, 1.4)

_ORDER = T("观测顺序", "Order of observation")
_X = T("自变量 $x$", "$x$")
_FITTED = T("拟合值 $yhat$", "Fitted value $yhat$")


class Pattern(Struct, frozen=True):
    """`error` makes an error from a place, from −1 at the left to 1 at the right, and from plain noise.

    A plot of it has one of the `axes` and the `look`. Its `remedy` is for when the `purpose` holds.
    """

    id: str
    error: Callable[[float, float], float]
    axes: tuple[T, ...]
    finding: T
    look: T
    remedy: T
    purpose: T


PATTERNS = (
    Pattern(
        "sound",
        lambda place, noise: noise,
        (_X, _FITTED, _ORDER),
        T("未见明显违背模型假定之处", "Nothing speaks against the model"),
        T(
            "点随机散布在 0 上下一条宽度不变的水平带内",
            "the points scatter at random in a level band of even width about 0",
        ),
        T("保留现有模型", "Keep the model"),
        T("残差图没有显示问题", "the plot shows no fault"),
    ),
    Pattern(
        "curve",
        lambda place, noise: 4 * place * place + 0.35 * noise,
        (_X, _FITTED),
        T("回归函数不是直线", "The regression function is not a line"),
        T(
            "点排成一条弧，两端在 0 的一侧，中段在另一侧",
            "the points form an arc, its ends on one side of 0 and its middle on the other",
        ),
        T("加入 $x^2$ 项，或对 $x$ 作变换", "Add a term in $x^2$, or transform $x$"),
        T("回归函数是弯曲的", "the regression function is curved"),
    ),
    Pattern(
        "fan",
        lambda place, noise: (1.1 + place) * noise,
        (_X, _FITTED),
        T("误差方差不是常数", "The error variance is not constant"),
        T("点呈喇叭形，一端窄、一端宽", "the points fan out, narrow at one end and wide at the other"),
        T(
            "改用加权最小二乘，或对 $y$ 作方差稳定化变换",
            "Use weighted least squares, or transform $y$ to steady its variance",
        ),
        T("误差方差不相等", "the error variances differ"),
    ),
    Pattern(
        "outlier",
        lambda place, noise: 0.45 * noise,
        (_X, _FITTED, _ORDER),
        T("有一个异常值", "There is one outlier"),
        T("有一个点孤立地远离其余各点所在的水平带", "one point lies alone, far from the level band of the rest"),
        T("核查残差最大的那个观测", "Check the observation with the largest residual"),
        T("个别观测远离其余各点", "one observation lies far from the rest"),
    ),
    Pattern(
        "waves",
        lambda place, noise: 2 * math.cos(8 * place) + 0.25 * noise,
        (_ORDER,),
        T("误差不独立，存在正自相关", "The errors are not independent"),
        T(
            "残差随观测顺序成串地为正、成串地为负，呈波浪形",
            "the residuals come in waves over time, a run above 0 and then a run below",
        ),
        T("改用考虑误差自相关的模型", "Use a model with autocorrelated errors"),
        T("相邻的误差彼此相关", "neighbouring errors are correlated"),
    ),
)


def residual_plot(q: Question, pattern: Pattern, n: int) -> Plot:
    residuals, axis = _residuals(q, pattern, n), q.one_of(pattern.axes)
    low, high = (1, n) if axis is _ORDER else q.story.xs
    if axis is _FITTED:
        middle, reach = q.story.middle or 0, abs(q.story.slope) * (high - low) / 2
        low, high = middle - reach, middle + reach
    places = tuple(round(low + (high - low) * at / (n - 1), 3) for at in range(n))
    zero = Series("line", (places[0], places[-1]), (0, 0))
    return Plot((zero, Series("points", places, tuple(residuals))), axis, T("残差 $e$", "Residual $e$"))


def _residuals(q: Question, pattern: Pattern, n: int) -> list[float]:
    noise = [score + q.between(-0.15, 0.15) for _ in range(n // len(_SCORES)) for score in q.shuffled(_SCORES)]
    errors = [pattern.error(2 * at / (n - 1) - 1, each) for at, each in enumerate(noise)]
    if pattern.id == "outlier":
        errors[q.whole(n // 4, 3 * n // 4)] = q.between(3.5, 4.5)
    scale = q.pick(-1, 1) * q.between(1.5, 2.5) * q.story.y.step
    return [round(scale * e, 2) for e in detrended(errors[:: q.pick(1, 1, -1)])]
