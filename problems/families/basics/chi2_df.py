"""The χ² laws of a normal sample's sums of squares, and what follows from them."""

from problems.families.basics.measurements import NORMAL_POPULATION
from problems.families.basics.sums_of_squares import (
    ABOUT_MU,
    ABOUT_YBAR,
    COUNT_THE_SQUARES,
    NONE_LOST,
    ONE_LOST,
    SINGLE,
)
from problems.families.shared.written_out import added, squares, suppose, times
from problems.setting import NOT_NEGATIVE, Question, family
from solutions_engine.text import T

# A sum and its degrees of freedom, then the usual slip: its id, its degrees of freedom and why it is one.
_SUMS = (
    ("Σ (y_i - ybar)^2", "(n-1)", "df-n", "n", ONE_LOST),
    ("Σ (y_i - mu)^2", "n", "df-lost-for-nothing", "(n-1)", NONE_LOST),
)


@family("chi2-df", T("χ² 分布的自由度", "Degrees of freedom of χ²"), topic="basics")
def chi2_df(q: Question) -> None:
    q.model = "one-sample"
    q.say(NORMAL_POPULATION)
    for at, each in enumerate(q.shuffled(map(q.one_of, (ABOUT_MU, ABOUT_YBAR, SINGLE))), 1):
        q.formula(
            each.subject,
            f"chi2({each.df})",
            2,
            id=f"law{at}",
            hints=[COUNT_THE_SQUARES, T(f"注意 ${each.step}$。", f"Note that ${each.step}$."), each.why],
            terms=["n"],
            mistakes={id: (f"chi2({df})", each.why) for id, df in each.slips.items()},
            solution=(each.step, each.why, f"{each.subject} ~ chi2({each.df})"),
            derivation=each.derivation,
        )
    q.give(n=q.whole(6, 20), sigma=q.whole(2, 5))
    for ask in q.some((_ask_constant, _ask_moment, _ask_threshold), 2):
        ask(q)


def _ask_constant(q: Question) -> None:
    weights = q.pick((1, 1, -2), (2, -1, -1), (1, 2, -3), (1, 1, -1, -1), (3, -1, -1, -1), (1, -2, 1))
    contrast = added(times(weight, f"y_{at}") for at, weight in enumerate(weights, 1))
    unsquared = T("求方差时各系数要平方。", "In a variance each coefficient is squared.")
    q.define(
        "spread",
        T("线性组合的方差", "variance of the combination"),
        f"({squares(weights)}) σ²",
        mistakes={
            "coefficient-not-squared": (f"({added(map(abs, weights))}) σ²", unsquared),
            "sigma-not-squared": f"({squares(weights)}) σ",
        },
        shown=f"Var({contrast})",
    )
    q.define("constant", T("所求的常数", "constant"), "1/spread", shown="K", within=NOT_NEGATIVE)
    prompt = T(
        f"求常数 $K$，使 $K ({contrast})^2$ 服从 $χ²$ 分布。",
        f"Find $K$ such that $K ({contrast})^2$ has a $χ²$ distribution.",
    )
    why = T(
        "括号内是均值为 0 的正态变量，它的平方除以它的方差才服从 $χ²$ 分布。",
        "The bracket is normal with mean 0. Its square is $χ²$ once divided by its variance.",
    )
    q.ask("constant", 2, suppose(q, "sigma") + prompt, because=why)


def _ask_moment(q: Question) -> None:
    total, df, slip, wrong_df, why = q.one_of(_SUMS)
    moment, title, factor, wrong_factor = q.pick(
        (f"E({total})", T("平方和的期望", "mean of the sum"), "{} σ²", "{} σ"),
        (f"Var({total})", T("平方和的方差", "variance of the sum"), "2 {} σ^4", "2 {} σ²"),
    )
    of_chi2 = T("$χ²$ 变量的期望等于自由度，方差等于自由度的 2 倍。", "A $χ²$ variable has mean df and variance 2 df.")
    scale = T(
        "平方和等于 $σ²$ 乘一个 $χ²$ 变量：求期望时提出 $σ²$，求方差时提出 $σ^4$。",
        "The sum is $σ²$ times a $χ²$ variable: take out $σ²$ for a mean, $σ^4$ for a variance.",
    )
    q.define(
        "moment",
        title,
        factor.format(df),
        mistakes={slip: (factor.format(wrong_df), why), "scale-not-squared": (wrong_factor.format(df), scale)},
        shown=moment,
        within=NOT_NEGATIVE,
        derivation="e-sample-var",
    )
    q.ask("moment", 2, suppose(q, "n", "sigma") + T(f"求 ${moment}$。", f"Find ${moment}$."), because=of_chi2 + scale)


def _ask_threshold(q: Question) -> None:
    total, df, slip, wrong_df, why = q.one_of(_SUMS)
    area = q.pick(0.05, 0.1, 0.025)
    q.define(
        "threshold",
        T("所求的常数", "constant"),
        f"σ² chi2({1 - area}; {df})",
        mistakes={slip: (f"σ² chi2({1 - area}; {wrong_df})", why), "sigma-not-squared": f"σ chi2({1 - area}; {df})"},
        shown="C",
        within=NOT_NEGATIVE,
    )
    prompt = T(f"求常数 $C$，使 $P({total} > C) = {area}$。", f"Find $C$ such that $P({total} > C) = {area}$.")
    divide = T(
        "不等式两边同除以 $σ²$，$C/σ²$ 就是 $χ²$ 分布的分位数。", "Divide by $σ²$: then $C/σ²$ is a $χ²$ quantile."
    )
    q.ask("threshold", 2, suppose(q, "n", "sigma") + prompt, because=divide)
