"""Sums of squares from one normal sample, and their degrees of freedom."""

from msgspec import Struct

from problems.families.shared.written_out import added, squares, suppose, times
from problems.setting import Question, family
from solutions_engine.document import Display
from solutions_engine.formulas.formula import NOT_NEGATIVE
from solutions_engine.text import T, math


class _Squares(Struct, frozen=True):
    """`subject` is χ² on `df` degrees of freedom; `slips` are wrong ones, each with its id and reason."""

    subject: str
    df: str
    why: T
    step: str
    slips: tuple[tuple[str, str, T], ...]
    derivation: str | None = None


_NONE_LOST = T(
    "这里减去的是真值 $mu$，各项相互独立，有几项就有几个自由度。",
    "The true $mu$ is subtracted, so the terms are independent and each brings a degree of freedom.",
)
_ONE_LOST = T(
    "用 $ybar$ 代替 $mu$ 后，各离差之和为 0，损失一个自由度。",
    "With $ybar$ in place of $mu$ the deviations add to 0, which costs one degree of freedom.",
)
_ONE_SQUARE = T(
    "这只是一个标准正态变量的平方，自由度与样本量无关。",
    "This is the square of a single standard normal, whatever the size of the sample.",
)
_SPLIT = "Σ (y_i - mu)^2 = Σ (y_i - ybar)^2 + n (ybar - mu)^2"
_STANDARD = "(y_i - mu)/σ ~ N(0, 1)"
_FROM_YBAR = (("df-n", "n", _ONE_LOST), ("one-parameter-df", "n-2", _ONE_LOST))
_FROM_ONE = (("squares-miscounted", "n", _ONE_SQUARE), ("squares-miscounted", "2", _ONE_SQUARE))

# fmt: off
_ABOUT_MU = (
    _Squares("(Σ (y_i - mu)^2)/σ²", "n", _NONE_LOST, _STANDARD, (("df-lost-for-nothing", "n-1", _NONE_LOST),)),
    _Squares("Σ ((y_i - mu)/σ)^2", "n", _NONE_LOST, _STANDARD, (("df-lost-for-nothing", "n-1", _NONE_LOST),)),
    _Squares("(Σ_{i=2}^{n} (y_i - mu)^2)/σ²", "n-1", _NONE_LOST, _STANDARD,
             (("df-lost-for-nothing", "n-2", _NONE_LOST), ("squares-miscounted", "n", _NONE_LOST))),
)
_ABOUT_YBAR = (
    _Squares("(Σ (y_i - ybar)^2)/σ²", "n-1", _ONE_LOST, _SPLIT, _FROM_YBAR, "spread-split"),
    _Squares("(Σ y_i^2 - n ybar^2)/σ²", "n-1", _ONE_LOST, "Σ y_i^2 - n ybar^2 = Σ (y_i - ybar)^2", _FROM_YBAR,
             "spread-split"),
)
_SINGLE = (
    _Squares("n (ybar - mu)^2/σ²", "1", _ONE_SQUARE, "ybar ~ N(mu, σ²/n)", _FROM_ONE[:1], "var-mean"),
    _Squares("(y_1 - y_2)^2/(2 σ²)", "1", _ONE_SQUARE, "y_1 - y_2 ~ N(0, 2 σ²)", _FROM_ONE[1:]),
    _Squares("n (y_1 - ybar)^2/((n-1) σ²)", "1", _ONE_SQUARE, "y_1 - ybar ~ N(0, (n-1) σ²/n)", _FROM_ONE[:1]),
)
# fmt: on

NORMAL_POPULATION = T(
    "设 $y_1$，$y_2$，…，$y_n$ 是来自正态总体 $N(mu, σ²)$ 的简单随机样本，$ybar$ 为样本均值。",
    "Let $y_1$, $y_2$, …, $y_n$ be a random sample from $N(mu, σ²)$, with mean $ybar$.",
)
COUNT_THE_SQUARES = T(
    "先标准化，再数一数它相当于几个相互独立的标准正态变量的平方和。",
    "Standardize, then count how many independent squared standard normals it amounts to.",
)


@family("chi2-df", T("χ² 分布的自由度", "Degrees of freedom of χ²"), topic="basics")
def chi2_df(q: Question) -> None:
    q.model = "one-sample"
    q.say(NORMAL_POPULATION)
    for at, each in enumerate(q.shuffled(map(q.one_of, (_ABOUT_MU, _ABOUT_YBAR, _SINGLE))), 1):
        q.formula(
            each.subject,
            f"chi2({each.df})",
            2,
            T("写出 {it} 的分布。", "State the distribution of {it}.").fill(it=math(each.subject)),
            id=f"law{at}",
            hints=[COUNT_THE_SQUARES, T("注意 {it}。", "Note that {it}.").fill(it=math(each.step)), each.why],
            terms=["n"],
            mistakes={id: (f"chi2({df})", why) for id, df, why in each.slips},
            solution=(Display(each.step), each.why, Display(f"{each.subject} ~ chi2({each.df})")),
            derivation=each.derivation,
        )
    q.give(n=q.whole(6, 20), sigma=q.whole(2, 5))
    for last in q.some((_constant, _moment, _threshold), 2):
        last(q)


def _sum_of_squares(q: Question) -> tuple[str, str, str, str, T]:
    """A sum and its degrees of freedom, then the usual slip: its id, its degrees of freedom and why it is one."""
    return q.pick(
        ("Σ (y_i - ybar)^2", "(n-1)", "df-n", "n", _ONE_LOST),
        ("Σ (y_i - mu)^2", "n", "df-lost-for-nothing", "(n-1)", _NONE_LOST),
    )


def _moment(q: Question) -> None:
    total, df, slip, wrong_df, why = _sum_of_squares(q)
    operator, factor, wrong_factor = q.pick(("E", "{} σ²", "{} σ"), ("Var", "2 {} σ^4", "2 {} σ²"))
    scale = T(
        "平方和等于 $σ²$ 乘一个 $χ²$ 变量：求期望时提出 $σ²$，求方差时提出 $σ^4$。",
        "The sum is $σ²$ times a $χ²$ variable: take out $σ²$ for a mean, $σ^4$ for a variance.",
    )
    q.define(
        "moment",
        T("平方和的数字特征", "moment of the sum"),
        factor.format(df),
        mistakes={slip: (factor.format(wrong_df), why), "scale-not-squared": (wrong_factor.format(df), scale)},
        shown=f"{operator}({total})",
        within=NOT_NEGATIVE,
        derivation="e-sample-var",
    )
    idea = T("$χ²$ 变量的期望等于自由度，方差等于自由度的 2 倍。", "A $χ²$ variable has mean df and variance 2 df.")
    prompt = suppose(q, "n", "sigma") + T("求 {it}。", "Find {it}.").fill(it=math(q.look("moment")))
    q.ask("moment", 2, prompt, idea=idea + scale, then=(idea + scale,))


def _threshold(q: Question) -> None:
    total, df, slip, wrong_df, why = _sum_of_squares(q)
    area = q.pick(0.05, 0.1, 0.025)
    q.define(
        "threshold",
        T("所求的常数", "constant"),
        f"σ² chi2({1 - area}; {df})",
        mistakes={slip: (f"σ² chi2({1 - area}; {wrong_df})", why), "sigma-not-squared": f"σ chi2({1 - area}; {df})"},
        shown="C",
        within=NOT_NEGATIVE,
    )
    prompt = T("求常数 $C$，使 {it}。", "Find $C$ such that {it}.").fill(it=math(f"P({total} > C) = {area}"))
    idea = T(
        "不等式两边同除以 $σ²$，$C/σ²$ 就是 $χ²$ 分布的分位数。", "Divide by $σ²$: then $C/σ²$ is a $χ²$ quantile."
    )
    q.ask("threshold", 2, suppose(q, "n", "sigma") + prompt, idea=idea, then=(idea,))


def _constant(q: Question) -> None:
    weights = q.pick((1, 1, -2), (2, -1, -1), (1, 2, -3), (1, 1, -1, -1), (3, -1, -1, -1), (1, -2, 1))
    contrast = added(times(weight, f"y_{at}") for at, weight in enumerate(weights, 1))
    unsquared = T("求方差时各系数要平方。", "In a variance each coefficient is squared.")
    q.define(
        "spread",
        T("独立变量之和的方差", "variance of the combination"),
        f"({squares(weights)}) σ²",
        mistakes={
            "coefficient-not-squared": (f"({added(map(abs, weights))}) σ²", unsquared),
            "sigma-not-squared": f"({squares(weights)}) σ",
        },
        shown=f"Var({contrast})",
    )
    q.define("constant", T("所求的常数", "constant"), "1/spread", shown="K", within=NOT_NEGATIVE)
    prompt = T("求常数 $K$，使 {it} 服从 $χ²$ 分布。", "Find $K$ such that {it} has a $χ²$ distribution.")
    idea = T(
        "括号内是均值为 0 的正态变量，它的平方除以它的方差才服从 $χ²$ 分布。",
        "The bracket is normal with mean 0. Its square is $χ²$ once divided by its variance.",
    )
    q.ask("constant", 2, suppose(q, "sigma") + prompt.fill(it=math(f"K ({contrast})^2")), idea=idea, then=(idea,))
