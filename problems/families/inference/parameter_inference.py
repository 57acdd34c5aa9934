"""Tests and intervals for a stated slope, for the intercept and for σ²."""

from problems.families.shared.phrases import UNBIASED_VARIANCE, ask_t
from problems.setting import Question, Right, Wrong, family
from solutions_engine.formulas import figure, rounded
from solutions_engine.text import T, math

_CLAIMS = {
    "≠": T("不等于", "differs from"),
    ">": T("大于", "is above"),
    "<": T("小于", "is below"),
}


@family("slope-test-value", T("检验斜率等于给定值", "Testing a stated slope"), topic="inference")
def slope_test_value(q: Question) -> None:
    figures = q.pick(["lxx", "lxy", "lyy"], ["lxx", "lxy", "sse"], ["b1", "lxx", "s"])
    q.sample(n=range(7, 21), show=figures)
    sign = q.pick("≠", ">", "<")
    away = q.pick(q.between(0.6, 1.4), q.between(2.8, 4.2)) * {">": 1, "<": -1, "≠": q.pick(1, -1)}[sign]
    stated = _tidy_value(q.value("b1") - away * q.value("se_b1"), q.value("se_b1"))
    q.require(stated not in (0, q.value("b1")))
    q.give(b1_null=stated)
    q.level(0.05, 0.05, 0.01)
    if "b1" not in figures:
        q.ask("b1", 2)
        q.ask("mse", 2, UNBIASED_VARIANCE)
    q.ask("se_b1", 2)
    ask_t(q, "t_b1_null", 3, "beta1", figure(stated), sign)
    claim = T("斜率{relation} {value}", "the slope {relation} {value}")
    claim = claim.fill(relation=_CLAIMS[sign], value=math(figure(stated)))
    if sign == "≠":
        q.decide("t_b1_null", "t_crit", marks=2, claim=claim)
    else:
        q.decide("t_b1_null", "t_crit_one", marks=2, side="upper" if sign == ">" else "lower", claim=claim)


def _tidy_value(value: float, standard_error: float) -> float:
    """The shortest rounding that stays near the value."""
    roundings = (float(rounded(value, digits)) for digits in range(1, 6))
    return next(near for near in roundings if abs(near - value) < 0.4 * standard_error)


@family("intercept-inference", T("截距的检验与区间", "Inference on the intercept"), topic="inference")
def intercept_inference(q: Question) -> None:
    q.sample(n=range(7, 17), show=["xbar", "ybar", "lxx", "lxy", q.pick("lyy", "sse")])
    q.level(0.05, 0.05, 0.1)
    q.ask("b0", 3)
    q.ask("mse", 2, UNBIASED_VARIANCE)
    q.ask("se_b0", 3)
    q.interval("b0", 3)
    away = q.pick(q.between(0.5, 1.3), q.between(2.9, 4)) * q.pick(1, -1)
    stated = _tidy_value(q.value("b0") - away * q.value("se_b0"), q.value("se_b0"))
    q.require(stated != q.value("b0"))
    q.give(b0_null=stated)
    ask_t(q, "t_b0_null", 2, "beta0", figure(stated))
    claim = T("截距不等于 {value}", "the intercept differs from {value}").fill(value=math(figure(stated)))
    q.decide("t_b0_null", "t_crit", marks=2, claim=claim)


@family("sigma-interval", T("误差方差的置信区间", "A confidence interval for σ²"), topic="inference")
def sigma_interval(q: Question) -> None:
    figures = q.pick(["lxx", "lxy", "lyy"], ["ssto", "ssr"], ["s"], ["b1", "lxy", "lyy"])
    q.sample(n=range(8, 23), show=figures)
    q.level(0.05, 0.1)
    q.ask("sse", 3)
    if "s" not in figures:
        q.ask("mse", 2, UNBIASED_VARIANCE)
    q.choice(
        T("构造 $σ²$ 的置信区间，所用的枢轴量及其分布是", "Which pivot gives an interval for $σ²$?"),
        Right(
            "SSE/σ² ~ chi2(n-2)", T("估计两个系数用去了两个自由度。", "Two coefficients use up two degrees of freedom.")
        ),
        Wrong(
            "SSE/σ² ~ chi2(n-1)",
            T("$n-1$ 是单个正态样本的自由度。", "$n-1$ belongs to a single normal sample."),
            "df-n-1",
        ),
        Wrong(
            "SSE/σ² ~ chi2(n)",
            T(
                "$(Σ eps_i^2)/σ² ~ chi2(n)$，但残差不是误差。",
                "$(Σ eps_i^2)/σ² ~ chi2(n)$, but residuals are not errors.",
            ),
            "df-n",
        ),
        Wrong(
            "MSE/σ² ~ chi2(n-2)",
            T("$MSE/σ²$ 的期望是 1，不是 $n-2$。", "$MSE/σ²$ has mean 1, not $n-2$."),
            "mse-for-sse",
        ),
        id="pivot",
        hints=[
            T("$χ²$ 变量的期望等于其自由度，而 $E(MSE) = σ²$。", "A $χ²$ variable's mean is its df, and $E(MSE) = σ²$.")
        ],
        derivation="sse-independent",
    )
    q.interval("sigma2", 4)
