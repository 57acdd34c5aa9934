"""The mean and variance of a combination T = a b0 + b b1."""

from problems.families.estimators.general_model import BY_THE_MEAN, CONSTANT_SQUARED, GENERAL_MODEL, suppose_a_design
from problems.families.shared.written_out import added, bracketed, times
from problems.setting import NOT_NEGATIVE, Question, family
from solutions_engine.text import T


@family("linear-combination", T("回归系数的线性组合", "A combination of the coefficients"), topic="estimators")
def linear_combination(q: Question) -> None:
    a, b = q.pick(1, 1, 2, 2, 3), q.pick(-5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6)
    q.say(GENERAL_MODEL + T(f"记 $T = {_combined(a, b)}$。", f"Put $T = {_combined(a, b)}$."))
    _ask_mean(q, a, b)
    _ask_variance_and_its_value(q, a, b)
    q.pick(_ask_best_centre, _ask_covariance_with_the_slope)(q, a, b)


def _ask_mean(q: Question, a: int, b: int) -> None:
    fixed = T("期望是常数，应当用参数表示，不能含估计量。", "A mean is a constant: it holds parameters, not estimates.")
    q.formula(
        f"E({_combined(a, b)})",
        _combined(a, b, "beta0", "beta1"),
        2,
        id="mean",
        called="E(T)",
        idea=T("期望是线性的，而 $b0$、$b1$ 都是无偏估计。", "Expectation is linear, and $b0$ and $b1$ are unbiased."),
        steps=[f"E(T) = {_combined(a, b, 'E(b0)', 'E(b1)')}"],
        mistakes={"statistic-for-parameter": (_combined(a, b), fixed)},
        derivation="e-b0",
    )


def _ask_variance_and_its_value(q: Question, a: int, b: int) -> None:
    weight = _weight_of_the_slope(a, b)
    variance = f"σ² ({a * a}/n + {weight}^2/lxx)"
    correlated = T(
        "$b0$ 与 $b1$ 相关，方差中还有协方差项。",
        "$b0$ and $b1$ are correlated, so the variance has a covariance term.",
    )
    slips: dict[str, str | tuple[str, T]] = {
        "covariance-zero": (f"σ² ({a * a}/n + ({a * a} xbar^2 + {b * b})/lxx)", correlated),
        "covariance-sign": f"σ² ({a * a}/n + ({b} + {a} xbar)^2/lxx)",
        "no-1-over-n": f"σ² {weight}^2/lxx",
    }
    if a > 1:
        slips["coefficient-not-squared"] = (f"σ² ({a}/n + {weight}^2/lxx)", CONSTANT_SQUARED)
    q.formula(
        f"Var({_combined(a, b)})",
        variance,
        4,
        T("求 $Var(T)$ 的一般表达式。", "Find a formula for $Var(T)$."),
        id="variance",
        idea=BY_THE_MEAN,
        steps=[f"T = {times(a, 'ybar')} + {weight} b1", f"Var(T) = {times(a * a, 'Var(ybar)')} + {weight}^2 Var(b1)"],
        mistakes=slips,
        derivation="var-b0",
    )
    supposing = suppose_a_design(q, xbar=q.one_of([xbar for xbar in range(1, 7) if a * xbar != b]))
    by_parts = f"{a}^2 var_b0 + {bracketed(b)}^2 var_b1 - 2*{a}*{bracketed(b)} xbar var_b1"
    q.define("value", T("方差", "variance"), variance, by_parts, mistakes=slips, shown="Var(T)", within=NOT_NEGATIVE)
    idea = T("把数值代入上一问的结果。", "Put the figures in your formula.")
    q.ask("value", 2, supposing + T("求 $Var(T)$ 的值。", "Evaluate $Var(T)$."), idea=idea)


def _ask_best_centre(q: Question, a: int, b: int) -> None:
    q.define("centre", T("使方差最小的均值", "best mean of $x$"), f"{b}/{a}", shown="xbar")
    prompt = T(
        "若 $n$、$lxx$、$σ$ 不变而 $xbar$ 可以任选，$xbar$ 取何值时 $Var(T)$ 最小？",
        "With $n$, $lxx$ and $σ$ fixed, which $xbar$ makes $Var(T)$ least?",
    )
    why = T(
        "方差中只有一个平方项含 $xbar$，令它为 0。", "Only one squared term of the variance holds $xbar$. Make it 0."
    )
    q.ask("centre", 2, prompt, because=why)


def _ask_covariance_with_the_slope(q: Question, a: int, b: int) -> None:
    weight = _weight_of_the_slope(a, b)
    q.formula(
        f"Cov({_combined(a, b)}, b1)",
        f"{weight} σ²/lxx",
        2,
        T("求 $Cov(T, b1)$ 的一般表达式。", "Find a formula for $Cov(T, b1)$."),
        id="covariance",
        idea=BY_THE_MEAN,
        steps=[f"Cov(T, b1) = {times(a, 'Cov(ybar, b1)')} + {weight} Var(b1)"],
        mistakes={"covariance-zero": f"{b} σ²/lxx", "covariance-sign": f"({b} + {a} xbar) σ²/lxx"},
        derivation="cov-b0-b1",
    )


def _combined(a: int, b: int, first: str = "b0", second: str = "b1") -> str:
    return added([times(a, first), times(b, second)])


def _weight_of_the_slope(a: int, b: int) -> str:
    """What multiplies b1 once b0 is written as ybar − b1 xbar."""
    return f"({added([b, times(-a, 'xbar')])})"
