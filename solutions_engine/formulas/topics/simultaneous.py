"""Intervals that hold together: Bonferroni, Working-Hotelling and Scheffé."""

from solutions_engine.formulas.formula import COUNT, POSITIVE, Entry, Formula, Interval
from solutions_engine.text import T

JOINT_COEFFICIENTS: tuple[Entry, ...] = (
    Formula(
        "B_joint",
        T("两个系数的 Bonferroni 乘数", "Bonferroni multiplier for both coefficients"),
        ("t(1-alpha/4; n-2)",),
        {"not-simultaneous": "t(1-alpha/2; n-2)"},
        "bonferroni",
        range=POSITIVE,
    ),
    Interval(
        "joint_b0",
        T("截距的联合置信区间", "joint confidence interval for the intercept"),
        "b0",
        "B_joint se_b0",
        derivation="bonferroni",
    ),
    Interval(
        "joint_b1",
        T("斜率的联合置信区间", "joint confidence interval for the slope"),
        "b1",
        "B_joint se_b1",
        derivation="bonferroni",
    ),
)

BAND: tuple[Entry, ...] = (
    Formula(
        "W",
        T("Working-Hotelling 乘数", "Working-Hotelling multiplier"),
        ("sqrt(2 F(1-alpha; 2, n-2))",),
        {
            "no-square-root": "2 F(1-alpha; 2, n-2)",
            "multiplier-without-count": "sqrt(F(1-alpha; 2, n-2))",
            "band-df": "sqrt(2 F(1-alpha; 1, n-2))",
            "not-simultaneous": "t(1-alpha/2; n-2)",
        },
        "working-hotelling",
        range=POSITIVE,
    ),
    Interval(
        "wh",
        T("均值的 Working-Hotelling 区间", "Working-Hotelling interval for the mean"),
        "yhat_h",
        "W se_mean",
        {"prediction-for-mean": "W se_pred"},
        "working-hotelling",
    ),
)


def families(p: int) -> tuple[Entry, ...]:
    df = f"n-{p}"
    return (
        Formula("g", T("同时作出的区间个数", "number of intervals in the family"), range=COUNT),
        Formula(
            "B",
            T("Bonferroni 乘数", "Bonferroni multiplier"),
            (f"t(1-alpha/(2 g); {df})",),
            {"bonferroni-one-sided": f"t(1-alpha/g; {df})", "not-simultaneous": f"t(1-alpha/2; {df})"},
            "bonferroni",
            range=POSITIVE,
        ),
        Formula(
            "S",
            T("Scheffé 乘数", "Scheffé multiplier"),
            (f"sqrt(g F(1-alpha; g, {df}))",),
            {"no-square-root": f"g F(1-alpha; g, {df})", "multiplier-without-count": f"sqrt(F(1-alpha; g, {df}))"},
            range=POSITIVE,
        ),
        Interval(
            "bonf_mean",
            T("均值的 Bonferroni 区间", "Bonferroni interval for the mean"),
            "yhat_h",
            "B se_mean",
            {"prediction-for-mean": "B se_pred"},
            "bonferroni",
        ),
        Interval(
            "bonf_pred",
            T("Bonferroni 预测区间", "Bonferroni prediction interval"),
            "yhat_h",
            "B se_pred",
            {"mean-for-prediction": "B se_mean"},
            "bonferroni",
        ),
        Interval(
            "scheffe_pred",
            T("Scheffé 预测区间", "Scheffé prediction interval"),
            "yhat_h",
            "S se_pred",
            {"mean-for-prediction": "S se_mean"},
        ),
    )
