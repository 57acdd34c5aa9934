"""The Box-Cox transformation: scaling by the geometric mean, and choosing the power."""

import math
from fractions import Fraction

from problems.chance import plain
from problems.families.shared.residual_draws import first_that
from problems.families.shared.written_out import short
from problems.families.transformations.curved_stories import EXPONENTIAL
from problems.families.transformations.supplied import supply, supply_logarithm
from problems.setting import Question, Right, Wrong, family
from problems.setting.figures import Mistakes
from solutions_engine.document import Table
from solutions_engine.formulas import DIAGNOSES, figure
from solutions_engine.formulas.formula import NOT_NEGATIVE
from solutions_engine.formulas.procedures import box_cox_errors, geometric_mean
from solutions_engine.formulas.sample import Column
from solutions_engine.text import T, both

_POWERS = {-1: "1/y", -0.5: "1/sqrt(y)", 0: "ln(y)", 0.5: "sqrt(y)", 1: "y"}
# The transformation at each power, as it is worked with square roots alone.
_SIMPLIFIED = {
    -1: "geometric_mean^2 (1 - 1/y_i)",
    -0.5: "2 geometric_mean sqrt(geometric_mean) (1 - 1/sqrt(y_i))",
    0.5: "2 sqrt(geometric_mean) (sqrt(y_i) - 1)",
    2: "(y_i^2 - 1)/(2 geometric_mean)",
}
_DEFINITION = T(
    "标准化的 Box-Cox 变换为 $w = (y^lambda - 1)/(lambda g^(lambda - 1))$，$lambda = 0$ 时取其极限，"
    "其中 $g$ 是 $y$ 的几何平均数。",
    "The scaled Box-Cox transformation is $w = (y^lambda - 1)/(lambda g^(lambda - 1))$, or its limit at $lambda = 0$, "
    "where $g$ is the geometric mean of $y$.",
)
_UNITS_DIFFER = T(
    "未标准化时各次幂的单位不同，残差平方和不能相互比较。",
    "Unscaled powers have different units, so their error sums of squares cannot be compared.",
)


@family(
    "box-cox-choose", T("选择 Box-Cox 变换的幂", "Choose a Box-Cox power"), topic="transformations", tier="extended"
)
def box_cox_choose(q: Question) -> None:
    n, best = q.whole(8, 10), q.pick(-0.5, 0, 0, 0.5, 0.5, 1)
    q.pick_story(q.one_of(EXPONENTIAL))
    g, scaled = first_that(lambda drawn: _wins_clearly(drawn[1], best), lambda: _errors_by_power(q, n, best))
    bare = {power: short(sse * _divisor(power, g) ** 2, 3) for power, sse in scaled.items()}
    q.require(bare[-1] == min(bare.values()))
    gaps = sorted({best if best in (0, 0.5) else q.pick(0, 0.5), q.pick(0, 0.5, -1)})
    q.give(geometric_mean=g)
    rows = tuple(
        (
            figure(power),
            both(f"${z}$"),
            _in_full(bare[power]),
            f"({gaps.index(power) + 1})" if power in gaps else figure(bare[power] / _divisor(power, g) ** 2, 4),
        )
        for power, z in _POWERS.items()
    )
    lead = T(
        "本题 {g}。分别把 $z$ 和 $w$ 对 $x$ 作直线回归，残差平方和如下。",
        "Here {g}. Lines of $z$ and of $w$ on $x$ leave these error sums of squares.",
    )
    header = (
        both("$lambda$"),
        both("$z$"),
        T("$z$ 的残差平方和", "Error SS of $z$"),
        T("$w$ 的残差平方和", "Error SS of $w$"),
    )
    q.say(q.story.opening(n) + _DEFINITION + lead.fill(g=both(f"$g = {g}$")), Table(rows, header))
    for number, power in enumerate(gaps, 1):
        _ask_scaled_errors(q, number, power, bare[power])
    _ask_power(q, best)
    q.pick(_why_scale, _what_is_minimised)(q)


@family(
    "box-cox-scale",
    T("标准化的 Box-Cox 变换", "The scaled Box-Cox transformation"),
    topic="transformations",
    tier="extended",
)
def box_cox_scale(q: Question) -> None:
    q.pick_story(q.one_of(EXPONENTIAL))
    y, power = q.pick(_mean_of_four, _mean_from_logarithms)(q), q.pick(0.5, 0.5, -1, -0.5, 2)
    q.give(y_i=y, boxcox_lambda=power)
    q.restate("boxcox_i", _SIMPLIFIED[power])
    supply_logarithm(q, y)
    idea = T(
        "几何平均数是乘积的 $n$ 次方根，其对数是 $ln(y)$ 的平均数。",
        "It is the $n$-th root of the product: its logarithm is the mean of $ln(y)$.",
    )
    q.ask("geometric_mean", 3, T("求 $g$。", "Find $g$."), id="g", idea=idea)
    prompt = T("取 {power}，求观测值 {y} 的变换值 $w$。", "For {power}, find $w$ at the observation {y}.")
    idea = T(
        "半整数次幂可以用平方根算出，负次幂是倒数。",
        "A half power is a square root, and a negative power a reciprocal.",
    )
    at = both(f"$y = {y}$")
    q.ask("boxcox_i", 3, prompt.fill(power=both(f"$lambda = {power}$"), y=at), id="w", idea=idea)
    idea = T(
        "$lambda$ 趋于 0 时，$(y^lambda - 1)/lambda$ 趋于 $ln(y)$。",
        "As $lambda$ tends to 0, $(y^lambda - 1)/lambda$ tends to $ln(y)$.",
    )
    divided = T(
        "$g^(lambda - 1)$ 在分母上，$lambda = 0$ 时相当于乘 $g$。",
        "$g^(lambda - 1)$ is in the denominator, so at $lambda = 0$ it multiplies by $g$.",
    )
    q.restate("boxcox_log_i", mistakes={"box-cox-divided": ("ln(y_i)/geometric_mean", divided)})
    q.ask("boxcox_log_i", 2, prompt.fill(power=both("$lambda = 0$"), y=at), id="w0", idea=idea)
    q.pick(_why_scale, _what_is_minimised)(q)


def _curve(q: Question, n: int, power: float) -> list[float]:
    """y at x = 1, …, n, whose given power is nearly a line in x."""
    middle, reach = (q.story.middle or 0) + q.between(-0.3, 0.3), q.story.slope * q.between(3, 4)
    first, last = (math.exp(power * log) if power else log for log in (middle - reach, middle + reach))
    line = [first + (last - first) * (at + q.between(-0.3, 0.3)) / (n - 1) for at in range(n)]
    return [plain(round(value ** (1 / power) if power else math.exp(value), 1)) for value in line]


def _errors_by_power(q: Question, n: int, power: float) -> tuple[float, dict[float, float]]:
    """The geometric mean as a whole number, and the error sum of squares of w at each power."""
    y = Column.of(_curve(q, n, power))
    errors = box_cox_errors(Column.of(range(n)), y, tuple(map(Fraction, _POWERS)))
    return round(geometric_mean(y)), {plain(float(power)): sse for power, sse in errors.items()}


def _wins_clearly(errors: dict[float, float], best: float) -> bool:
    return all(sse > 1.4 * errors[best] for power, sse in errors.items() if power != best)


def _divisor(power: float, g: float) -> float:
    """w is z over this, and a constant."""
    return (power or 1) * math.pow(g, power - 1)


def _in_full(value: float) -> str:
    return f"{value:.{max(0, 2 - math.floor(math.log10(value)))}f}"


def _ask_scaled_errors(q: Question, number: int, power: float, bare: float) -> None:
    g = "geometric_mean"
    factor, squared = {0: (g, f"{g}^2"), 0.5: (f"2 sqrt({g})", f"4 {g}"), -1: (f"{g}^2", f"{g}^4")}[power]
    unsquared = T(
        "因变量乘一个常数，残差平方和要乘它的平方。",
        "Multiplying the response by a constant multiplies the sum of squares by its square.",
    )
    name, sse = f"scaled{number}", _in_full(bare)
    mistakes: Mistakes = {"scale-not-squared": (f"{factor} * {sse}", unsquared), "box-cox-unscaled": sse}
    title = T("$w$ 的残差平方和", "error sum of squares of $w$")
    q.define(
        name,
        title,
        f"({factor})^2 * {sse}",
        f"{squared} * {sse}",
        mistakes=mistakes,
        shown="SSE_w",
        within=NOT_NEGATIVE,
    )
    relation = {0: "w = g z", 0.5: "w = 2 sqrt(g) (z - 1)", -1: "w = g^2 (1 - z)"}[power]
    linear = T("此时 {it}，常数项不影响残差。", "Here {it}, and the added constant leaves the residuals alone.")
    linear = linear.fill(it=both(f"${relation}$")) if power else T("此时 $w = g z$。", "Here $w = g z$.")
    prompt = T("求 {it} 时 $w$ 的残差平方和。", "Find the error sum of squares of $w$ at {it}.")
    idea = T(
        "$w$ 是 $z$ 的线性函数，先写出这个关系。", "$w$ is a linear function of $z$. Write that function down first."
    )
    q.ask(
        name, 3, prompt.fill(it=both(f"$lambda = {power}$")), id=f"sse{number}", idea=idea, then=(linear + unsquared,)
    )


def _ask_power(q: Question, best: float) -> None:
    def option(power: float) -> Right | Wrong:
        text = T("{power}，即用 {z} 对 $x$ 作回归", "{power}: regress {z} on $x$")
        text = text.fill(power=both(f"$lambda = {power}$"), z=both(f"${_POWERS[power]}$"))
        if power == best:
            return Right(text, T("此时 $w$ 的残差平方和最小。", "It gives $w$ the least error sum of squares."))
        if power == -1:
            return Wrong(
                text,
                T("它只是使 $z$ 的残差平方和最小。", "It is least only for $z$.") + _UNITS_DIFFER,
                "box-cox-unscaled",
            )
        return Wrong(text, T("此时 $w$ 的残差平方和不是最小的。", "Its error sum of squares of $w$ is not the least."))

    left_out = q.one_of([power for power in _POWERS if power not in (best, -1)])
    q.choice(
        T("按 Box-Cox 方法，应选用哪个变换？", "Which transformation does the Box-Cox method choose?"),
        *(option(power) for power in _POWERS if power != left_out),
        id="power",
        hints=[T("只有单位相同的平方和才能比较。", "Only sums of squares in the same unit can be compared.")],
        shuffle=False,
    )


def _mean_of_four(q: Question) -> float:
    """Four observations, so that two square roots give their geometric mean. Returns one of them."""
    y = [round(value) for value in _curve(q, 4, 0)]
    table = Table(((both("$x$"), "1", "4", "7", "10"), (both("$y$"), *map(str, y))))
    q.say(q.story.opening(4), table, _DEFINITION)
    arithmetic = T(
        "这是算术平均数；几何平均数是乘积的 $n$ 次方根。",
        "That is the arithmetic mean. The geometric mean is the $n$-th root of the product.",
    )
    mistakes = {"arithmetic-for-geometric": (f"({' + '.join(map(str, y))})/4", arithmetic)}
    q.restate(
        "geometric_mean",
        f"({' * '.join(map(str, y))})^(1/4)",
        f"sqrt(sqrt({y[0] * y[1]}) sqrt({y[2] * y[3]}))",
        mistakes=mistakes,
    )
    return q.one_of(y)


def _mean_from_logarithms(q: Question) -> float:
    n, mean = q.whole(8, 12), plain((q.story.middle or 0) + q.tidy(-0.4, 0.4, 0.1))
    total = figure(n * mean)
    q.say(
        q.story.opening(n)
        + T("经计算得 {it}。", "The data give {it}.").fill(it=both(f"$Σ ln(y_i) = {total}$"))
        + _DEFINITION
    )
    supply(q, "exp(t)", math.exp, (mean,), 0.1)
    back = T("这是 $ln(g)$，还要取指数。", "That is $ln(g)$. Take its exponential.")
    q.restate("geometric_mean", f"exp({total}/{n})", mistakes={"not-transformed-back": (f"{total}/{n}", back)})
    return q.pick(16, 25, 36, 49, 64, 81)


def _why_scale(q: Question) -> None:
    q.choice(
        T("变换中为什么要除以 $g^(lambda - 1)$？", "Why does the transformation divide by $g^(lambda - 1)$?"),
        Right(
            T("使不同 $lambda$ 下的残差平方和可以比较", "To make the error sums of squares comparable across $lambda$"),
            T("这样无论 $lambda$ 取何值，$w$ 的单位都与 $y$ 相同。", "It gives $w$ the unit of $y$ at every $lambda$."),
        ),
        Wrong(
            T("使 $w$ 的均值为 0、方差为 1", "To give $w$ mean 0 and variance 1"),
            T("它只统一单位，不固定均值和方差。", "It fixes the unit, not the mean or the variance."),
        ),
        Wrong(
            T("使变换也适用于 $y ≤ 0$ 的数据", "To let the transformation take $y ≤ 0$"),
            T(
                "Box-Cox 变换和几何平均数都要求 $y > 0$。",
                "Both the transformation and the geometric mean need $y > 0$.",
            ),
        ),
        Wrong(
            T("提高给定 $lambda$ 下回归的 $R^2$", "To raise $R^2$ at a given $lambda$"),
            T("因变量乘一个常数，$R^2$ 不变。", "Multiplying the response by a constant leaves $R^2$ as it was."),
        ),
        id="why",
        hints=[T("想一想 $y^lambda$ 的单位。", "Think of the unit of $y^lambda$.")],
    )


def _what_is_minimised(q: Question) -> None:
    q.choice(
        T(
            "在回归中，Box-Cox 方法选出的 $lambda$ 有什么性质？",
            "In regression, what is true of the $lambda$ that Box-Cox chooses?",
        ),
        Right(
            T(
                "使正态线性模型下原始数据的似然最大",
                "It maximises the likelihood of the data under a normal linear model",
            ),
            T(
                "似然最大等价于 $w$ 对 $x$ 回归的残差平方和最小。",
                "That is the same as the least error sum of squares of $w$ on $x$.",
            ),
        ),
        Wrong(
            T(
                "使 $y^lambda$ 对 $x$ 回归的残差平方和最小",
                "It minimises the error sum of squares of $y^lambda$ on $x$",
            ),
            DIAGNOSES["box-cox-unscaled"],
            "box-cox-unscaled",
        ),
        Wrong(
            T("只由 $y$ 的分布决定，与 $x$ 无关", "It depends on $y$ alone, not on $x$"),
            T(
                "要求正态的是回归的误差；不用 $x$ 的做法回答的是另一个问题。",
                "It is the errors that should be normal. Ignoring $x$ answers another question.",
            ),
        ),
        Wrong(
            T("使 $w$ 对 $x$ 回归的斜率最大", "It makes the slope of $w$ on $x$ greatest"),
            T("斜率的大小不反映拟合的好坏。", "A steeper line is not a better fit."),
        ),
        id="criterion",
        hints=[
            T(
                "$lambda$ 与回归系数一样，是模型的一个参数。",
                "$lambda$ is a parameter of the model, like the coefficients.",
            )
        ],
    )
