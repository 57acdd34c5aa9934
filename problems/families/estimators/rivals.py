"""Other estimators of the slope: are they biased, and how variable?"""

from itertools import product

from msgspec import Struct

from problems.families.estimators.linear_weights import GENERAL_MODEL, WEIGHTS_SQUARED, give_design
from problems.families.shared.written_out import in_a_row
from problems.setting import Question, Right, Wrong, family
from problems.setting.figures import Mistakes
from solutions_engine.document import Display
from solutions_engine.formulas.formula import NOT_NEGATIVE
from solutions_engine.text import T, math


class _Rival(Struct, frozen=True):
    """Each step is the mean or the variance half worked out. The variance is σ² times the `factor`."""

    estimator: str
    mean_step: str
    mean: str
    variance_step: str
    factor: str
    mistakes: Mistakes


_ADD = T("独立变量之差的方差是方差之和。", "The variances of independent terms add, even in a difference.")
_SQUARE = T("常数提到方差之外要平方。", "A constant comes out of a variance squared.")
_SHARED = T(
    "$ybar$ 中含有这个观测，两者的协方差是 $σ²/n$。", "$ybar$ holds this observation: their covariance is $σ²/n$."
)

# fmt: off
_RIVALS = (
    _Rival("(y_n - y_1)/(x_n - x_1)", "(beta1 x_n - beta1 x_1)/(x_n - x_1)", "beta1",
           "(Var(y_n) + Var(y_1))/(x_n - x_1)^2", "2/(x_n - x_1)^2",
           {"variances-subtracted": ("0", _ADD), "coefficient-not-squared": ("2/(x_n - x_1)", _SQUARE)}),
    _Rival("(y_n + y_2 - 2 y_1)/(x_n + x_2 - 2 x_1)", "beta1 (x_n + x_2 - 2 x_1)/(x_n + x_2 - 2 x_1)", "beta1",
           "(Var(y_n) + Var(y_2) + 4 Var(y_1))/(x_n + x_2 - 2 x_1)^2", "6/(x_n + x_2 - 2 x_1)^2",
           {"coefficient-not-squared": ("4/(x_n + x_2 - 2 x_1)^2", _SQUARE)}),
    _Rival("(y_n - ybar)/(x_n - xbar)", "(beta1 x_n - beta1 xbar)/(x_n - xbar)", "beta1",
           "(Var(y_n) + Var(ybar) - 2 Cov(y_n, ybar))/(x_n - xbar)^2", "(1 - 1/n)/(x_n - xbar)^2",
           {"covariance-zero": ("(1 + 1/n)/(x_n - xbar)^2", _SHARED)}),
    _Rival("ybar/xbar", "(beta0 + beta1 xbar)/xbar", "beta1 + beta0/xbar", "Var(ybar)/xbar^2", "1/(n xbar^2)",
           {"coefficient-not-squared": ("1/(n xbar)", _SQUARE), "sd-for-se": "1/xbar^2"}),
    _Rival("sum_xy/sum_xx", "(Σ x_i (beta0 + beta1 x_i))/sum_xx", "beta1 + beta0 n xbar/sum_xx",
           "(Σ x_i^2 Var(y_i))/sum_xx^2", "1/sum_xx",
           {"coefficient-not-squared": ("sum_x/sum_xx^2", _SQUARE)}),
    _Rival("(Σ (x_i - xbar) y_i)/sum_xx", "(Σ (x_i - xbar)(beta0 + beta1 x_i))/sum_xx", "beta1 lxx/sum_xx",
           "(Σ (x_i - xbar)^2 Var(y_i))/sum_xx^2", "lxx/sum_xx^2",
           {"coefficient-not-squared": ("lxx/sum_xx", _SQUARE)}),
    _Rival("y_n/x_n", "(beta0 + beta1 x_n)/x_n", "beta1 + beta0/x_n", "Var(y_n)/x_n^2", "1/x_n^2",
           {"coefficient-not-squared": ("1/x_n", _SQUARE)}),
)
# fmt: on


@family("rival-estimator", T("斜率的另一个估计", "A rival estimator of the slope"), topic="estimators")
def rival_estimator(q: Question) -> None:
    rival = q.one_of(_RIVALS)
    proposal = T(
        "又设各 $x_i$ 为正数且从小到大排列，$beta0$、$beta1$ 均不为 0。有人提出用下面的统计量估计 $beta1$：",
        "The $x_i$ are positive and increasing, and neither $beta0$ nor $beta1$ is 0. A rival estimator of $beta1$ is",
    )
    q.say(GENERAL_MODEL + proposal, Display(f"T = {rival.estimator}"))
    _mean(q, rival)
    _variance(q, rival)
    _ratio(q, rival)
    _verdict(q, is_unbiased=rival.mean == "beta1", is_steadier=q.value("ratio") < 1)


def _mean(q: Question, rival: _Rival) -> None:
    idea = T(
        "$x_i$ 是常数，把 $E(y_i) = beta0 + beta1 x_i$ 代入。",
        "The $x_i$ are constants. Put in $E(y_i) = beta0 + beta1 x_i$.",
    )
    unchecked = T("并非每个估计都无偏。", "Not every estimator is unbiased.") + idea
    q.formula(
        f"E({rival.estimator})",
        rival.mean,
        3,
        T("求 $E(T)$ 的一般表达式。", "Find a formula for $E(T)$."),
        id="mean",
        hints=[idea, math(f"E(T) = {rival.mean_step}")],
        mistakes={"assumed-unbiased": ("beta1", unchecked)} if rival.mean != "beta1" else None,
        solution=(idea, Display(f"E(T) = {rival.mean_step} = {rival.mean}")),
        derivation="e-b1",
    )


def _variance(q: Question, rival: _Rival) -> None:
    variance = _times_sigma_squared(rival.factor)
    slips = q.wrong_routes(rival.mistakes)
    q.formula(
        f"Var({rival.estimator})",
        variance,
        3,
        T("求 $Var(T)$ 的一般表达式。", "Find a formula for $Var(T)$."),
        id="variance",
        hints=[WEIGHTS_SQUARED, math(f"Var(T) = {rival.variance_step}")],
        mistakes={id: _times_sigma_squared(factor) for id, factor in slips.items()},
        solution=(WEIGHTS_SQUARED, Display(f"Var(T) = {rival.variance_step} = {variance}")),
        derivation="var-b1",
    )


def _times_sigma_squared(factor: str) -> str:
    return factor.replace("/", " σ²/", 1).removeprefix("1 ") if factor[0] != "(" else f"σ² {factor}"


def _ratio(q: Question, rival: _Rival) -> None:
    x = sorted(q.some(range(1, 13), q.whole(4, 6)))
    x[-1] += -sum(x) % len(x)
    give_design(q, x)
    # σ cancels in the ratio. With a value for it, the ratio can follow from the student's own variance.
    q.give(x_1=x[0], x_2=x[1], x_n=x[-1], sigma=1)
    q.define("rival_variance", T("方差", "variance"), _times_sigma_squared(rival.factor), within=NOT_NEGATIVE)
    slips: dict[str, str | tuple[str, T]] = {
        id: f"({wrong}) lxx" for id, wrong in q.wrong_routes(rival.mistakes).items()
    }
    upside_down = T("比值的分子、分母颠倒了。", "The ratio is upside down.")
    q.define(
        "ratio",
        T("方差之比", "ratio of the variances"),
        f"({rival.factor}) lxx",
        f"({rival.factor})/(1/lxx)",
        "rival_variance/var_b1",
        mistakes=slips
        | {
            "ratio-upside-down": (f"1/(({rival.factor}) lxx)", upside_down),
            "raw-sum-for-lxx": f"({rival.factor}) sum_xx",
        },
        shown="Var(T)/Var(b1)",
        within=NOT_NEGATIVE,
    )
    q.require(abs(q.value("ratio") - 1) > 0.03)
    prompt = T("若 $x$ 的取值为 {x}，求 $Var(T)/Var(b1)$。", "For $x$ = {x}, find $Var(T)/Var(b1)$.")
    q.ask(
        "ratio",
        3,
        prompt.fill(x=in_a_row(x)),
        idea=T("$Var(b1) = σ²/lxx$，相除时 $σ²$ 约去。", "$Var(b1) = σ²/lxx$, and $σ²$ cancels."),
    )


def _verdict(q: Question, is_unbiased: bool, is_steadier: bool) -> None:
    bias = {True: T("$T$ 无偏", "$T$ is unbiased"), False: T("$T$ 有偏", "$T$ is biased")}
    spread = {
        True: T("方差比 $b1$ 的小", "less variable than $b1$"),
        False: T("方差比 $b1$ 的大", "more variable than $b1$"),
    }
    theorem = T(
        "高斯-马尔可夫定理断言，线性无偏估计的方差不会小于 $b1$ 的方差；对有偏估计则没有限制。",
        "By Gauss-Markov no linear unbiased estimator is less variable than $b1$. A biased one may be.",
    )
    its_mean = (
        T("$E(T) = beta1$，它是无偏的。", "$E(T) = beta1$, so it is unbiased.")
        if is_unbiased
        else T("$E(T) ≠ beta1$，它是有偏的。", "$E(T) ≠ beta1$, so it is biased.")
    )
    its_ratio = (
        T("方差之比小于 1。", "The ratio is below 1.")
        if is_steadier
        else T("方差之比大于 1。", "The ratio is above 1.")
    )

    def option(unbiased: bool, steadier: bool) -> Right | Wrong:
        text = T("{bias}，{spread}", "{bias} and {spread}").fill(bias=bias[unbiased], spread=spread[steadier])
        if (unbiased, steadier) == (is_unbiased, is_steadier):
            return Right(text, its_mean + its_ratio + theorem)
        return Wrong(text, its_mean if unbiased != is_unbiased else its_ratio)

    q.choice(
        T("对这组 $x$，下列说法正确的是：", "For these $x$, which is true?"),
        *(option(*claims) for claims in product((True, False), repeat=2)),
        id="verdict",
        hints=[
            T("把 $E(T)$ 与 $beta1$ 比较，把方差之比与 1 比较。", "Compare $E(T)$ with $beta1$, and the ratio with 1."),
            theorem,
        ],
        derivation="gauss-markov",
        shuffle=False,
    )
