"""Building a t variable from a normal variable and an independent χ²."""

from problems.families.basics.chi_square import COUNT_THE_SQUARES, NORMAL_POPULATION
from problems.families.shared.written_out import added, times
from problems.setting import Question, Right, Wrong, family
from solutions_engine.document import Display
from solutions_engine.formulas.formula import NOT_NEGATIVE
from solutions_engine.text import T, math

_DEFINITION = T(
    "标准正态变量除以“与它独立的 $χ²$ 变量除以自由度后的平方根”，服从 $t$ 分布。",
    "A $t$ variable is a standard normal over the root of an independent $χ²$ divided by its degrees of freedom.",
)
_LINEAR = T(
    "独立正态变量的线性组合仍服从正态分布，只需求出期望和方差。",
    "A linear combination of independent normals is normal: find its mean and variance.",
)
_DF_FORGOTTEN = T("根号里的 $χ²$ 变量要除以自由度。", "The $χ²$ under the root is divided by its degrees of freedom.")
_NOT_STANDARD = T("分子要先除以它的标准差，化为标准正态变量。", "The numerator must first be divided by its own SD.")
_CONSTANT = T("求正常数 $C$，使 $T = C U/sqrt(V)$ 服从 $t$ 分布。", "Find $C > 0$ such that $T = C U/sqrt(V)$ is $t$.")


@family("t-construction", T("t 分布的构造", "Constructing a t variable"), topic="basics")
def t_construction(q: Question) -> None:
    q.model = "one-sample"
    df = q.pick(_from_separate_values, _from_separate_values, _from_the_mean)(q)
    subject, law, swapped = q.pick(("T^2", f"F(1, {df})", f"F({df}, 1)"), ("1/T^2", f"F({df}, 1)", f"F(1, {df})"))
    ratio = T(
        "$T^2$ 的分子是一个标准正态变量的平方，分母是 $χ²$ 变量除以其自由度；取倒数则两个自由度互换。",
        "$T^2$ is one squared standard normal over a $χ²$ divided by its df. Inverting swaps the two df.",
    )
    q.formula(
        None,
        law,
        2,
        T("写出 {it} 的分布。", "State the distribution of {it}.").fill(it=math(subject)),
        id="square",
        hints=[T("把它写成两个独立的 $χ²$ 变量各除以自由度之比。", "Write it as a ratio of two mean squares."), ratio],
        terms=["n"],
        mistakes={"f-df-swapped": swapped},
        solution=(Display(f"T ~ t({df})"), ratio, Display(f"{subject} ~ {law}")),
    )
    _why_t(q)


def _from_separate_values(q: Question) -> str:
    weights = q.pick((1, 1), (1, -1), (1, 1, 1), (1, -2), (2, 1), (1, 1, -1), (1, 1, 1, 1), (3, -4), (1, 2, -2))
    spread, df = sum(weight**2 for weight in weights), q.whole(3, 6)
    q.require(spread != df)
    top = added(times(weight, f"y_{at}") for at, weight in enumerate(weights, 1))
    bottom = added(f"y_{len(weights) + at}^2" for at in range(1, df + 1))
    opening = T(
        "设 $y_1$，$y_2$，…，{last} 是来自正态总体 $N(0, σ²)$ 的简单随机样本，记",
        "Let $y_1$, $y_2$, …, {last} be a random sample from $N(0, σ²)$, and put",
    )
    q.say(opening.fill(last=math(f"y_{len(weights) + df}")), Display(f"U = {top}"), Display(f"V = {bottom}"))
    variances = added(times(weight**2, "σ²") for weight in weights)
    _law_of_u(q, f"{spread} σ²", f"Var(U) = {variances}", f"{sum(weights)} σ²" if sum(weights) > 0 else "σ²")
    nothing_fitted = T(
        "各项都以真实的均值 0 为中心且相互独立，不损失自由度。",
        "The terms are independent and centred on the true mean 0, so no degree of freedom is lost.",
    )
    _law_of_v(q, str(df), nothing_fitted, {"df-lost-for-nothing": (f"chi2({df - 1})", nothing_fitted)})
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
    built = Display(f"T = (U/sqrt({spread} σ²))/sqrt(V/({df} σ²)) ~ t({df})")
    q.ask("constant", 3, _CONSTANT, idea=_DEFINITION, then=(_DEFINITION, built))
    return str(df)


def _from_the_mean(q: Question) -> str:
    top, factor, step, wrong, constant = q.pick(
        ("ybar - mu", "σ²/n", "Var(U) = Var(ybar)", "σ²", "sqrt(n (n-1))"),
        ("Σ (y_i - mu)", "n σ²", "Var(U) = Σ Var(y_i)", "n^2 σ²", "sqrt((n-1)/n)"),
        ("ynew - ybar", "σ² (1 + 1/n)", "Var(U) = Var(ynew) + Var(ybar)", "σ² (1 - 1/n)", "sqrt(n (n-1)/(n+1))"),
    )
    another = T("$ynew$ 是来自同一总体的又一个独立观测。", "$ynew$ is one more independent observation.")
    opening = NORMAL_POPULATION + another if "ynew" in top else NORMAL_POPULATION
    q.say(opening + T("记", "Put"), Display(f"U = {top}"), Display("V = Σ (y_i - ybar)^2"))
    _law_of_u(q, factor, step, wrong)
    one_lost = T("各离差之和为 0，损失一个自由度。", "The deviations add to 0, which costs one degree of freedom.")
    _law_of_v(q, "n-1", one_lost, {"df-n": "chi2(n)", "one-parameter-df": "chi2(n-2)"})
    built = f"T = (U/sqrt({factor}))/sqrt(V/((n-1) σ²))"
    q.formula(
        None,
        constant,
        3,
        _CONSTANT,
        id="constant",
        hints=[_DEFINITION, T("化简 {it}。", "Simplify {it}.").fill(it=math(built))],
        terms=["n"],
        mistakes={
            "chi2-not-over-df": (f"{constant}/sqrt(n-1)", _DF_FORGOTTEN),
            "not-standardized": ("sqrt(n-1)", _NOT_STANDARD),
            "no-square-root": f"{constant}^2",
        },
        solution=(_DEFINITION, Display(f"{built} ~ t(n-1)"), Display(f"C = {constant}")),
        derivation="t-pivot",
    )
    return "n-1"


def _law_of_u(q: Question, variance: str, step: str, wrong: str) -> None:
    rule = T(
        "独立变量的方差相加，系数要平方，相减时也是如此。",
        "Independent variances add, even in a difference, and each coefficient is squared.",
    )
    q.formula(
        None,
        f"N(0, {variance})",
        2,
        T("写出 $U$ 的分布。", "State the distribution of $U$."),
        id="law_u",
        hints=[_LINEAR, rule, math(step)],
        terms=["n", "sigma"],
        mistakes={"coefficient-not-squared": (f"N(0, {wrong})", rule)} if wrong != variance else None,
        solution=(_LINEAR, Display("E(U) = 0"), Display(f"{step} = {variance}"), Display(f"U ~ N(0, {variance})")),
        derivation="var-mean",
    )


def _law_of_v(q: Question, df: str, why: T, mistakes: dict[str, str | tuple[str, T]]) -> None:
    q.formula(
        None,
        f"chi2({df})",
        2,
        T("写出 $V/σ²$ 的分布。", "State the distribution of $V/σ²$."),
        id="law_v",
        hints=[COUNT_THE_SQUARES, why],
        terms=["n"],
        mistakes=mistakes,
        solution=(why, Display(f"V/σ² ~ chi2({df})")),
    )


def _why_t(q: Question) -> None:
    q.choice(
        T(
            "断定 $T$ 服从 $t$ 分布，除 $U$、$V$ 各自的分布外，还用到了：",
            "Beyond the laws of $U$ and $V$, what makes $T$ a $t$?",
        ),
        Right(
            T("$U$ 与 $V$ 相互独立", "$U$ and $V$ are independent"),
            T(
                "这是 $t$ 分布定义的一部分。不同的观测相互独立，正态样本的均值与离差平方和也相互独立。",
                "The definition needs it. Observations are independent, as are a normal sample's mean and spread.",
            ),
        ),
        Wrong(
            T("样本量足够大", "The sample is large"),
            T("这是精确分布，对小样本同样成立。", "The law is exact, however small the sample."),
        ),
        Wrong(
            T("$σ²$ 已知", "$σ²$ is known"),
            T("$σ$ 在分子、分母中约去了，不必知道。", "$σ$ cancels between top and bottom, so it need not be known."),
        ),
        Wrong(
            T("$U$ 与 $V$ 的方差相等", "$U$ and $V$ have equal variances"),
            T("两者各自标准化，方差不必相等。", "Each is scaled on its own; their variances need not agree."),
        ),
        marks=1,
        id="condition",
        hints=[T("回想 $t$ 分布定义中的全部条件。", "Recall every condition in the definition of $t$.")],
        derivation="t-pivot",
    )
