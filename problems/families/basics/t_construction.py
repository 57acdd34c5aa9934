"""Building a t variable from a normal variable and an independent χ²."""

from problems.families.basics.choices import WHY_T
from problems.families.basics.measurements import NORMAL_POPULATION
from problems.families.basics.sums_of_squares import COUNT_THE_SQUARES
from problems.families.shared.written_out import added, times
from problems.setting import NOT_NEGATIVE, Mistakes, Question, family
from solutions_engine.document import Display
from solutions_engine.text import T

_FIND_C = T(
    "求常数 $C > 0$，使 $T = C U/sqrt(V)$ 服从 $t$ 分布。",
    "Find $C > 0$ such that $T = C U/sqrt(V)$ has a $t$ distribution.",
)
_DEFINITION = T(
    "设 $Z$ 是标准正态变量，$W$ 是与它独立、自由度为 $k$ 的 $χ²$ 变量，则 $Z/sqrt(W/k)$ 服从 $t$ 分布。",
    "If $Z$ is standard normal and $W$ an independent $χ²$ on $k$ degrees of freedom, $Z/sqrt(W/k)$ is a $t$ variable.",
)
_DF_FORGOTTEN = T("根号里的 $χ²$ 变量要除以自由度。", "The $χ²$ under the root is divided by its degrees of freedom.")
_NOT_STANDARD = T("分子要先除以它的标准差，化为标准正态变量。", "The numerator must first be divided by its own SD.")


@family("t-construction", T("t 分布的构造", "Constructing a t variable"), topic="basics")
def t_construction(q: Question) -> None:
    q.model = "one-sample"
    df = q.pick(_from_separate_values, _from_separate_values, _from_the_mean)(q)
    _ask_law_of_the_square(q, df)
    q.concept(WHY_T)


def _from_separate_values(q: Question) -> str:
    """Returns the degrees of freedom."""
    weights = q.pick((1, 1), (1, -1), (1, 1, 1), (1, -2), (2, 1), (1, 1, -1), (1, 1, 1, 1), (3, -4), (1, 2, -2))
    spread, df = sum(weight**2 for weight in weights), q.whole(3, 6)
    q.require(spread != df)
    n = len(weights) + df
    q.say(
        T(
            f"设 $y_1$，$y_2$，…，$y_{n}$ 是来自正态总体 $N(0, σ²)$ 的简单随机样本，记",
            f"Let $y_1$, $y_2$, …, $y_{n}$ be a random sample from $N(0, σ²)$, and put",
        ),
        Display("U = " + added(times(weight, f"y_{at}") for at, weight in enumerate(weights, 1))),
        Display("V = " + added(f"y_{at}^2" for at in range(len(weights) + 1, n + 1))),
    )
    step = "Var(U) = " + added(times(weight**2, "σ²") for weight in weights)
    _ask_law_of_u(q, step, f"{spread} σ²", unsquared=f"{sum(weights)} σ²" if sum(weights) > 0 else "σ²")
    none_lost = T(
        "各项都以真实的均值 0 为中心且相互独立，不损失自由度。",
        "The terms are independent and centred on the true mean 0, so no degree of freedom is lost.",
    )
    _ask_law_of_v(q, str(df), none_lost, {"df-lost-for-nothing": (f"chi2({df - 1})", none_lost)})
    q.define(
        "constant",
        T("所求的常数", "constant"),
        f"sqrt({df}/{spread})",
        f"sqrt({df})/sqrt({spread})",
        mistakes={
            "chi2-not-over-df": (f"1/sqrt({spread})", _DF_FORGOTTEN),
            "not-standardized": (f"sqrt({df})", _NOT_STANDARD),
            "no-square-root": f"{df}/{spread}",
        },
        shown="C",
        within=NOT_NEGATIVE,
    )
    built = f"T = (U/sqrt({spread} σ²))/sqrt(V/({df} σ²)) ~ t({df})"
    q.ask("constant", 3, _FIND_C, idea=_DEFINITION, before=(_DEFINITION, built))
    return str(df)


def _from_the_mean(q: Question) -> str:
    u, step, variance, unsquared, constant = q.pick(
        ("ybar - mu", "Var(U) = Var(ybar)", "σ²/n", "σ²", "sqrt(n (n-1))"),
        ("Σ (y_i - mu)", "Var(U) = Σ Var(y_i)", "n σ²", "n^2 σ²", "sqrt((n-1)/n)"),
        ("ynew - ybar", "Var(U) = Var(ynew) + Var(ybar)", "σ² (1 + 1/n)", "σ² (1 - 1/n)", "sqrt(n (n-1)/(n+1))"),
    )
    another = T("$ynew$ 是来自同一总体的又一个独立观测。", "$ynew$ is one more independent observation.")
    opening = NORMAL_POPULATION + another if "ynew" in u else NORMAL_POPULATION
    q.say(opening + T("记", "Put"), Display(f"U = {u}"), Display("V = Σ (y_i - ybar)^2"))
    _ask_law_of_u(q, step, variance, unsquared)
    one_lost = T("各离差之和为 0，损失一个自由度。", "The deviations add to 0, which costs one degree of freedom.")
    _ask_law_of_v(q, "n-1", one_lost, {"df-n": "chi2(n)", "one-parameter-df": "chi2(n-2)"})
    built = f"T = (U/sqrt({variance}))/sqrt(V/((n-1) σ²))"
    q.formula(
        None,
        constant,
        3,
        _FIND_C,
        id="constant",
        hints=[_DEFINITION, T(f"化简 ${built}$。", f"Simplify ${built}$.")],
        terms=["n"],
        mistakes={
            "chi2-not-over-df": (f"{constant}/sqrt(n-1)", _DF_FORGOTTEN),
            "not-standardized": ("sqrt(n-1)", _NOT_STANDARD),
            "no-square-root": f"{constant}^2",
        },
        solution=(_DEFINITION, f"{built} ~ t(n-1)", f"C = {constant}"),
        derivation="t-pivot",
    )
    return "n-1"


def _ask_law_of_u(q: Question, step: str, variance: str, unsquared: str) -> None:
    linear = T(
        "独立正态变量的线性组合仍服从正态分布，只需求出期望和方差。",
        "A linear combination of independent normals is normal: find its mean and variance.",
    )
    rule = T(
        "独立变量的方差相加，系数要平方，相减时也是如此。",
        "Independent variances add, even in a difference, and each coefficient is squared.",
    )
    q.formula(
        None,
        f"N(0, {variance})",
        2,
        id="law_u",
        called="U",
        hints=[linear, rule, step],
        terms=["n", "sigma"],
        mistakes={"coefficient-not-squared": (f"N(0, {unsquared})", rule)} if unsquared != variance else None,
        solution=(linear, "E(U) = 0", f"{step} = {variance}", f"U ~ N(0, {variance})"),
        derivation="var-mean",
    )


def _ask_law_of_v(q: Question, df: str, why: T, mistakes: Mistakes) -> None:
    q.formula(
        None,
        f"chi2({df})",
        2,
        id="law_v",
        called="V/σ²",
        hints=[COUNT_THE_SQUARES, why],
        terms=["n"],
        mistakes=mistakes,
        solution=(why, f"V/σ² ~ chi2({df})"),
    )


def _ask_law_of_the_square(q: Question, df: str) -> None:
    square, law, swapped = q.pick(("T^2", f"F(1, {df})", f"F({df}, 1)"), ("1/T^2", f"F({df}, 1)", f"F(1, {df})"))
    idea = T("把它写成两个独立的 $χ²$ 变量各除以自由度之比。", "Write it as a ratio of two mean squares.")
    ratio = T(
        "$T^2$ 的分子是一个标准正态变量的平方，分母是 $χ²$ 变量除以其自由度；取倒数则两个自由度互换。",
        "$T^2$ is one squared standard normal over a $χ²$ divided by its df. Inverting swaps the two df.",
    )
    q.formula(
        None,
        law,
        2,
        id="square",
        called=square,
        hints=[idea, ratio],
        terms=["n"],
        mistakes={"f-df-swapped": swapped},
        solution=(f"T ~ t({df})", ratio, f"{square} ~ {law}"),
    )
