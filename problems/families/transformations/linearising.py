"""Straightening a curve, fitting the line, and transforming back."""

import math
from collections.abc import Callable
from statistics import fmean

from msgspec import Struct

from problems.chance import plain
from problems.families.shared.written_out import bracketed, short
from problems.families.transformations import curved_stories
from problems.families.transformations.supplied import supply, supply_logarithm
from problems.setting import Question, Right, Wrong, family
from problems.stories import Story
from solutions_engine.document import Cell, Display, Table
from solutions_engine.formulas import figure
from solutions_engine.formulas.formula import POSITIVE
from solutions_engine.text import T, both

# Each scale with its function and that function's inverse.
_SCALES: dict[str, tuple[Callable[[float], float], Callable[[float], float]]] = {
    "{}": (float, float),
    "ln({})": (math.log, math.exp),
    "1/{}": (lambda value: 1 / value, lambda value: 1 / value),
}


class _Curve(Struct, frozen=True):
    """On the scales `u` of x and `v` of y, the `equation` becomes `straight`, with a multiple of `grain` for slope."""

    equation: str
    u: str
    v: str
    straight: str
    grain: float
    stories: tuple[Story, ...]

    @property
    def pair(self) -> tuple[str, str]:
        return self.u.format("x"), self.v.format("y")


_EXPONENTIAL = _Curve("y = A exp(B x)", "{}", "ln({})", "ln(y) = ln(A) + B x", 0.02, curved_stories.EXPONENTIAL)
_POWER = _Curve("y = A x^B", "ln({})", "ln({})", "ln(y) = ln(A) + B ln(x)", 0.05, curved_stories.POWER)
_HYPERBOLA = _Curve("y = x/(A x + B)", "1/{}", "1/{}", "1/y = A + B/x", 0.02, curved_stories.HYPERBOLIC)
_LOGARITHM = _Curve("y = A + B ln(x)", "ln({})", "{}", "y = A + B ln(x)", 0.5, curved_stories.LOGARITHMIC)
_CURVES = (_EXPONENTIAL, _POWER, _HYPERBOLA, _LOGARITHM)

_USUAL = T(
    "在表中找到所选变换的那一行，把 $u$、$v$ 当作 $x$、$y$，套用最小二乘公式。",
    "Take your transformation's row, and use least squares with $u$ and $v$ for $x$ and $y$.",
)
_BACK = T("这还是变换后的值，要再变换回原来的尺度。", "That is still on the transformed scale. Transform it back.")


@family("linearise", T("可线性化的曲线回归", "Straighten a curve"), topic="transformations")
def linearise(q: Question) -> None:
    curve, n = q.pick(_EXPONENTIAL, *_CURVES), q.whole(7, 10)
    story = q.pick_story(q.one_of(curve.stories))
    low, high = story.xs
    x = [low + at * round((high - low) / 9) for at in range(n)]
    lead = T(
        "根据散点图，选用曲线 {curve}。对几种变换 $u$、$v$ 分别算得下表，"
        "其中 $l_uu$ 是离差平方和，$l_uv$ 是离差乘积和。",
        "The scatter plot suggests the curve {curve}. The table has the means, and the sums of squares $l_uu$ and of "
        "products $l_uv$ about them, for several transformations $u$ and $v$.",
    )
    q.say(story.opening(n) + lead.fill(curve=both(f"${curve.equation}$")))
    _show_sums(q, curve, x)
    _ask_transformation(q, curve)
    q.ask(
        "b1",
        2,
        T("求变换后 $v$ 对 $u$ 的回归直线的斜率。", "Find the slope of the fitted line of $v$ on $u$."),
        idea=_USUAL,
    )
    q.ask("b0", 2, T("求该直线的截距。", "Find that line's intercept."), idea=_USUAL)
    xh = q.one_of([value for value in range(round(low) + 1, round(x[-1])) if value != fmean(x)])
    q.give(xh=xh)
    if curve.v == "ln({})":
        _ask_factor(q)
    _ask_prediction(q, curve, xh)


def _show_sums(q: Question, curve: _Curve, x: list[float]) -> None:
    """One row for each curve's scales, all from the same data. The right row gives a tidy line."""
    slope = plain(curve.grain * round(q.story.slope * q.between(0.7, 1.3) / curve.grain))
    u = [_SCALES[curve.u][0](value) for value in x]
    ubar, step = round(fmean(u), 2), {_HYPERBOLA: 0.01, _LOGARITHM: 1}.get(curve, 0.1)
    intercept = plain(step * (round(((q.story.middle or 0) - slope * ubar) / step) + q.whole(-2, 2)))
    y = [_SCALES[curve.v][1](intercept + slope * (value + q.between(-0.02, 0.02) * (u[-1] - u[0]))) for value in u]
    rows = {}
    for other in _CURVES:
        us, vs = [_SCALES[other.u][0](value) for value in x], [_SCALES[other.v][0](value) for value in y]
        luu = short(math.fsum((value - fmean(us)) ** 2 for value in us), 3)
        luv = math.fsum((a - fmean(us)) * b for a, b in zip(us, vs, strict=True))
        vbar = intercept + slope * ubar if other.v == curve.v else short(fmean(vs), 4)
        # Every row's slope is tidy, or the right one could be told by its digits.
        rows[other] = (round(fmean(us), 2), vbar, luu, luu * (slope if other is curve else short(luv / luu)))
    header = tuple(both(f"${name}$") for name in ("u", "v", "ubar", "vbar", "l_uu", "l_uv"))
    cells: list[tuple[Cell, ...]] = [
        (*(both(f"${name}$") for name in other.pair), *map(figure, row)) for other, row in rows.items()
    ]
    q.say(Table(tuple(cells), header))
    for name, shown in (("xbar", "ubar"), ("ybar", "vbar"), ("lxx", "l_uu"), ("lxy", "l_uv")):
        q.define(name, both(f"${shown}$"), shown=shown)
    q.give(**dict(zip(("xbar", "ybar", "lxx", "lxy"), rows[curve], strict=True)))
    wrong_row = T("这一行的变换不能把这条曲线化为直线。", "That row's transformation does not straighten this curve.")
    *_, luu, luv = rows[_POWER if curve is not _POWER else _EXPONENTIAL]
    q.restate("b1", mistakes={"wrong-transformation": (f"{bracketed(luv)}/{bracketed(luu)}", wrong_row)})


def _ask_transformation(q: Question, curve: _Curve) -> None:
    def option(of: _Curve) -> T:
        return T("$u = {}$，$v = {}$".format(*of.pair), "$u = {}$, $v = {}$".format(*of.pair))

    suits = T("它适用于曲线 {it}。", "That straightens {it}.")
    q.choice(
        T("应选用哪种变换，把曲线化为直线？", "Which transformation makes the curve a line?"),
        Right(
            option(curve),
            T("{it}，即 $v$ 是 $u$ 的线性函数。", "Then {it}, so $v$ is linear in $u$.").fill(
                it=both(f"${curve.straight}$")
            ),
        ),
        *(
            Wrong(option(other), suits.fill(it=both(f"${other.equation}$")), "wrong-transformation")
            for other in _CURVES
            if other is not curve
        ),
        id="transformation",
        hints=[
            T(
                "乘积和幂可以取对数，分式可以取倒数。",
                "Logarithms undo products and powers; reciprocals undo fractions.",
            )
        ],
    )


def _ask_factor(q: Question) -> None:
    mistakes = {"not-transformed-back": ("b0", _BACK)}
    q.define("factor", T("$A$ 的估计", "estimate of $A$"), "exp(b0)", mistakes=mistakes, shown="Ahat", within=POSITIVE)
    idea = T("直线的截距估计的是 $ln(A)$。", "The line's intercept estimates $ln(A)$.")
    q.ask("factor", 2, T("求曲线中 $A$ 的估计值。", "Estimate $A$ in the curve."), id="A", idea=idea)


def _ask_prediction(q: Question, curve: _Curve, xh: float) -> None:
    straight = "b0 + b1/xh" if curve is _HYPERBOLA else f"b0 + b1 {curve.u.format('xh')}"
    b0, b1 = q.value("b0"), q.value("b1")
    untransformed = T("代入直线的应是 $u$，要先对 $x$ 作变换。", "The line takes $u$, so transform $x$ first.")
    if curve is _EXPONENTIAL:
        supply(q, "exp(t)", math.exp, (b0, b0 + b1 * xh), 0.1)
        routes, raw = [f"exp({straight})", "factor exp(b1 xh)"], None
    elif curve is _POWER:
        supply(q, "exp(t)", math.exp, (b0,), 0.1)
        supply(q, f"{xh}^t", lambda t: math.pow(xh, t), (b1,), 0.05)
        routes, raw = ["factor xh^b1", f"exp({straight})"], "exp(b0 + b1 xh)"
    elif curve is _HYPERBOLA:
        routes, raw = [f"1/({straight})", "xh/(b0 xh + b1)"], "1/(b0 + b1 xh)"
    else:
        supply_logarithm(q, xh)
        routes, raw = [straight], "b0 + b1 xh"
    mistakes = {"x-not-transformed": (raw, untransformed)} if raw else {}
    mistakes |= {"not-transformed-back": (straight, _BACK)} if curve is not _LOGARITHM else {}
    q.define("forecast", T("预测值", "prediction"), *routes, mistakes=mistakes, shown="yhat_h", within=POSITIVE)
    fitted = curve.equation.replace("A", figure(q.value("factor") if curve.v == "ln({})" else b0, 4))
    fitted = fitted.replace("B", bracketed(b1) if curve is _POWER else figure(b1)).replace("+ -", "- ")
    prompt = T("用所得曲线预测 {at} 时的{y}。", "From the fitted curve, predict the {y} at {at}.")
    idea = T("把系数的估计值代回原来的曲线。", "Put the estimated coefficients back into the curve.")
    then = (Display(fitted.replace("y", "yhat", 1), T("回归曲线", "the fitted curve")),)
    q.ask("forecast", 3, prompt.fill(at=both(f"$xh = {xh}$"), y=q.story.y.name), id="yhat", idea=idea, then=then)
