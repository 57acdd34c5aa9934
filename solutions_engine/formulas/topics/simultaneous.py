"""Intervals that hold together: Bonferroni, Working-Hotelling and Scheffé."""

from solutions_engine.formulas.formula import COUNT, POSITIVE, Entry, Formula, Interval
from solutions_engine.text import T

JOINT_COEFFICIENTS: tuple[Entry, ...] = (
    Formula(
        "B_joint",
        T("两个系数的 Bonferroni 乘数", "Bonferroni multiplier for both coefficients"),
        routes=("t(1-alpha/4; n-2)",),
        range=POSITIVE,
        derivation="bonferroni",
        mistakes={"not-simultaneous": "t(1-alpha/2; n-2)"},
        diagnoses={
            "not-simultaneous": T(
                "这是单个区间的乘数。要使各区间同时成立，乘数必须更大。",
                "That multiplier is for one interval. Intervals that hold together need a larger one.",
            )
        },
    ),
    Interval(
        "joint_b0",
        T("截距的联合置信区间", "joint confidence interval for the intercept"),
        centre="b0",
        margin="B_joint se_b0",
        derivation="bonferroni",
    ),
    Interval(
        "joint_b1",
        T("斜率的联合置信区间", "joint confidence interval for the slope"),
        centre="b1",
        margin="B_joint se_b1",
        derivation="bonferroni",
    ),
)

BAND: tuple[Entry, ...] = (
    Formula(
        "W",
        T("Working-Hotelling 乘数", "Working-Hotelling multiplier"),
        routes=("sqrt(2 F(1-alpha; 2, n-2))",),
        range=POSITIVE,
        derivation="working-hotelling",
        mistakes={
            "no-square-root": "2 F(1-alpha; 2, n-2)",
            "multiplier-without-count": "sqrt(F(1-alpha; 2, n-2))",
            "band-df": "sqrt(2 F(1-alpha; 1, n-2))",
            "not-simultaneous": "t(1-alpha/2; n-2)",
        },
        diagnoses={
            "multiplier-without-count": T(
                "根号里的 F 分位数还要乘它的分子自由度。",
                "Under the root, the F quantile is multiplied by its first degrees of freedom.",
            ),
            "band-df": T(
                "置信带涉及两个系数，F 的分子自由度是 2。",
                "The band rests on two coefficients, so F has 2 degrees of freedom on top.",
            ),
        },
    ),
    Interval(
        "wh",
        T("均值的 Working-Hotelling 区间", "Working-Hotelling interval for the mean"),
        centre="yhat_h",
        margin="W se_mean",
        derivation="working-hotelling",
        mistakes={"prediction-for-mean": "W se_pred"},
    ),
)


def families(p: int) -> tuple[Entry, ...]:
    df = f"n-{p}"
    return (
        Formula("g", T("同时作出的区间个数", "number of intervals in the family"), range=COUNT),
        Formula(
            "B",
            T("Bonferroni 乘数", "Bonferroni multiplier"),
            routes=(f"t(1-alpha/(2 g); {df})",),
            range=POSITIVE,
            derivation="bonferroni",
            mistakes={"bonferroni-one-sided": f"t(1-alpha/g; {df})", "not-simultaneous": f"t(1-alpha/2; {df})"},
            diagnoses={
                "bonferroni-one-sided": T(
                    "每个区间分到 $alpha/g$，再分给两侧，每侧是 $alpha/(2 g)$。",
                    "Each interval gets $alpha/g$, shared by two tails: $alpha/(2 g)$ in each.",
                )
            },
        ),
        Formula(
            "S",
            T("Scheffé 乘数", "Scheffé multiplier"),
            routes=(f"sqrt(g F(1-alpha; g, {df}))",),
            range=POSITIVE,
            mistakes={
                "no-square-root": f"g F(1-alpha; g, {df})",
                "multiplier-without-count": f"sqrt(F(1-alpha; g, {df}))",
            },
        ),
        Interval(
            "bonf_mean",
            T("均值的 Bonferroni 区间", "Bonferroni interval for the mean"),
            centre="yhat_h",
            margin="B se_mean",
            derivation="bonferroni",
            mistakes={"prediction-for-mean": "B se_pred"},
        ),
        Interval(
            "bonf_pred",
            T("Bonferroni 预测区间", "Bonferroni prediction interval"),
            centre="yhat_h",
            margin="B se_pred",
            derivation="bonferroni",
            mistakes={"mean-for-prediction": "B se_mean"},
        ),
        Interval(
            "scheffe_pred",
            T("Scheffé 预测区间", "Scheffé prediction interval"),
            centre="yhat_h",
            margin="S se_pred",
            mistakes={"mean-for-prediction": "S se_mean"},
        ),
    )
