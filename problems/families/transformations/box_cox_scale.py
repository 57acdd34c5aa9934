"""Working out the scaled Box-Cox transformation of one observation."""

from math import exp

from problems.chance import plain
from problems.families.shared.written_out import added
from problems.families.transformations.box_cox import DEFINITION, curved_y
from problems.families.transformations.choices import CRITERION, WHY_SCALE
from problems.families.transformations.curved_stories import EXPONENTIAL
from problems.families.transformations.supplied import supply, supply_logarithm
from problems.setting import Question, across, family
from solutions_engine.formulas import figure
from solutions_engine.text import T

# The transformation at each power, as it is worked with square roots alone.
_SIMPLIFIED = {
    -1: "geometric_mean^2 (1 - 1/y_i)",
    -0.5: "2 geometric_mean sqrt(geometric_mean) (1 - 1/sqrt(y_i))",
    0.5: "2 sqrt(geometric_mean) (sqrt(y_i) - 1)",
    2: "(y_i^2 - 1)/(2 geometric_mean)",
}


@family(
    "box-cox-scale",
    T("标准化的 Box-Cox 变换", "The scaled Box-Cox transformation"),
    topic="transformations",
    tier="extended",
)
def box_cox_scale(q: Question) -> None:
    q.pick_story(q.one_of(EXPONENTIAL))
    y, power = q.pick(_show_four_values, _show_sum_of_logarithms)(q), q.pick(0.5, 0.5, -1, -0.5, 2)
    q.give(y_i=y, boxcox_lambda=power)
    supply_logarithm(q, y)
    idea = T(
        "几何平均数是乘积的 $n$ 次方根，其对数是 $ln(y)$ 的平均数。",
        "It is the $n$-th root of the product: its logarithm is the mean of $ln(y)$.",
    )
    q.ask("geometric_mean", 3, "g", id="g", idea=idea)
    q.restate("boxcox_i", _SIMPLIFIED[power])
    idea = T(
        "先把 $lambda$ 代入定义式并化简：半整数次幂用平方根算，负次幂取倒数。",
        "Put $lambda$ in the definition and simplify: a half power is a square root, a negative power a reciprocal.",
    )
    q.ask("boxcox_i", 3, _find_w(power, y), id="w", idea=idea)
    multiplies = T(
        "$g^(lambda - 1)$ 在分母上，$lambda = 0$ 时相当于乘 $g$。",
        "$g^(lambda - 1)$ is in the denominator, so at $lambda = 0$ it multiplies by $g$.",
    )
    q.restate("boxcox_log_i", mistakes={"box-cox-divided": ("ln(y_i)/geometric_mean", multiplies)})
    idea = T(
        "$lambda$ 趋于 0 时，$(y^lambda - 1)/lambda$ 趋于 $ln(y)$。",
        "As $lambda$ tends to 0, $(y^lambda - 1)/lambda$ tends to $ln(y)$.",
    )
    q.ask("boxcox_log_i", 2, _find_w(0, y), id="w0", idea=idea)
    q.concept(q.pick(WHY_SCALE, CRITERION))


def _show_four_values(q: Question) -> float:
    """Four, so that two square roots give their geometric mean. Returns the observation to transform."""
    y = [round(value) for value in curved_y(q, 4, 0)]
    q.say(q.story.opening(4), across(x=(1, 4, 7, 10), y=y), DEFINITION)
    arithmetic = T(
        "这是算术平均数；几何平均数是乘积的 $n$ 次方根。",
        "That is the arithmetic mean. The geometric mean is the $n$-th root of the product.",
    )
    q.restate(
        "geometric_mean",
        f"({' * '.join(map(str, y))})^(1/4)",
        f"sqrt(sqrt({y[0] * y[1]}) sqrt({y[2] * y[3]}))",
        mistakes={"arithmetic-for-geometric": (f"({added(y)})/4", arithmetic)},
    )
    return q.one_of(y)


def _show_sum_of_logarithms(q: Question) -> float:
    n, mean = q.whole(8, 12), plain((q.story.middle or 0) + q.tidy(-0.4, 0.4, 0.1))
    total = figure(n * mean)
    q.say(
        q.story.opening(n)
        + T(f"经计算得 $Σ ln(y_i) = {total}$。", f"The data give $Σ ln(y_i) = {total}$.")
        + DEFINITION
    )
    supply(q, "exp(t)", exp, (mean,), 0.1)
    back = T("这是 $ln(g)$，还要取指数。", "That is $ln(g)$. Take its exponential.")
    q.restate("geometric_mean", f"exp({total}/{n})", mistakes={"not-transformed-back": (f"{total}/{n}", back)})
    return q.pick(16, 25, 36, 49, 64, 81)


def _find_w(power: float, y: float) -> T:
    return T(
        f"取 $lambda = {power}$，求观测值 $y = {y}$ 的变换值 $w$。",
        f"For $lambda = {power}$, find $w$ at the observation $y = {y}$.",
    )
