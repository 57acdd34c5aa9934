"""Splitting the variation in y, and the figures that sum the split up: R², r, F, t and s."""

from problems.families.shared.phrases import RAW_SUMS, SLOPE_F, UNBIASED_VARIANCE
from problems.setting import Question, Right, Wrong, family
from problems.setting.figures import Mistakes
from solutions_engine.text import T, math


@family("anova-from-sums", T("由数据的和作方差分析", "ANOVA from the sums"), topic="anova")
def anova_from_sums(q: Question) -> None:
    from_raw_sums = q.coin()
    q.sample(n=range(6, 15), show=RAW_SUMS if from_raw_sums else ["lxx", "lxy", "lyy"], strength="mixed")
    if from_raw_sums:
        q.ask("lxx", 1)
        q.ask("lxy", 1)
        q.ask("ssto", 2)
    q.ask("ssr", 2)
    q.ask("sse", 2)
    q.ask("F", 2, SLOPE_F)
    q.level(0.05, 0.01)
    q.decide("F", "F_crit", marks=2, side="upper")


@family("r-and-r2", T("相关系数与判定系数", "r and R²"), topic="anova")
def r_and_r2(q: Question) -> None:
    figures = q.pick(["lxx", "lxy", "lyy"], ["b1", "ssr", "sse"], ["b1", "sse", "ssto"])
    q.sample(n=range(8, 21), show=figures, strength=q.pick("strong", "mixed"))
    if "b1" in figures:
        sign = T("$r$ 与 $b1$ 同号。", "$r$ has the sign of $b1$.")
        mistakes = {"r-sign": "-(b1/abs(b1)) sqrt(r2)", "r2-for-r": "r2"}
        q.define("r", q.sheet["r"].title, "(b1/abs(b1)) sqrt(r2)", mistakes=mistakes, derivation="r2-is-r-squared")
        q.define("r2", q.sheet["r2"].title, "ssr/(ssr + sse)" if "ssr" in figures else "1 - sse/ssto", "ssr/ssto",
                 mistakes=q.sheet["r2"].mistakes, within=q.sheet["r2"].range)  # fmt: skip
        q.ask("r2", 3)
        q.ask("r", 3, idea=sign)
    else:
        q.ask("r", 3)
        q.ask("r2", 3)
    names = {"x": q.story.x.name, "y": q.story.y.name}
    q.choice(
        T("对本题的 $R^2$，下列解释正确的是", "What does this $R^2$ measure?"),
        Right(
            T(
                "{y}的总变差中，能由它与{x}的线性关系解释的比例",
                "The share of the variation in {y} that the line in {x} explains",
            ).fill(**names),
            T("$R^2 = SSR/SSTO$。", "$R^2 = SSR/SSTO$."),
        ),
        Wrong(
            T("落在回归直线上的样本点所占的比例", "The share of the points that lie on the fitted line"),
            T("$R^2$ 是平方和之比，不是点数之比。", "$R^2$ is a ratio of sums of squares, not of counts."),
        ),
        Wrong(
            T("{x}每增加一个单位，{y}变动的比例", "The proportional change in {y} for one more unit of {x}").fill(
                **names
            ),
            T("变动多少由斜率描述，$R^2$ 与计量单位无关。", "The slope measures change; $R^2$ has no units."),
        ),
        Wrong(
            T("{y}的总变差中，由随机误差造成的比例", "The share of the variation in {y} due to error").fill(**names),
            T("那是 $1 - R^2 = SSE/SSTO$。", "That is $1 - R^2 = SSE/SSTO$."),
            "r2-unexplained",
        ),
        Wrong(
            T("{x}是{y}变动原因的概率", "The probability that {x} causes {y} to change").fill(**names),
            T("$R^2$ 不是概率，相关也不等于因果。", "$R^2$ is no probability, and correlation is not cause."),
        ),
        id="meaning",
        hints=[T("写出 $R^2$ 的定义，看分子、分母各是什么。", "Write $R^2$ out: what are its top and its bottom?")],
        derivation="ss-split",
    )


@family("r-f-t", T("r、F 与 t 的互求", "r, F and t from one another"), topic="anova")
def r_f_t(q: Question) -> None:
    q.sample(n=range(8, 28), strength="mixed", quiet=True)
    rises = q.value("b1") > 0
    q.require(abs(q.value("r")) > 0.1)
    direction = T("斜率的估计值为正。", "The slope is positive.") if rises else _FALLS
    q.say(q.story.opening(len(q.x)) + T("作一元线性回归。", "A straight line was fitted."))
    sign, other_sign = ("", "-") if rises else ("-", "")
    given = q.pick("r", "t_b1", "F")
    q.show(given, digits=3)
    if given == "r":
        q.ask("r2", 2)
        q.ask("t_b1", 3)
        q.ask("F", 2)
    else:
        share = {"r2-unexplained": "(n-2)/(F + n - 2)", "df-n-1": "F/(F + n - 1)", "df-n": "F/(F + n)"}
        q.define("r2", q.sheet["r2"].title, "F/(F + n - 2)", mistakes=share, within=q.sheet["r2"].range)
        wrong_r = {"r-sign": f"{other_sign}sqrt(r2)", "r2-for-r": "r2"}
        q.define("r", q.sheet["r"].title, f"{sign}sqrt(r2)", mistakes=wrong_r, derivation="r2-is-r-squared")
        if given == "F":
            q.say(direction)
            wrong_t: Mistakes = {"t-sign": (f"{other_sign}sqrt(F)", _T_SIGN), "f-for-t": "F"}
            q.define("t_b1", q.sheet["t_b1"].title, f"{sign}sqrt(F)", mistakes=wrong_t, derivation="f-is-t2")
        q.ask("t_b1" if given == "F" else "F", 2)
        q.ask(
            "r2", 3, idea=T("由 $F = (n-2) R^2/(1 - R^2)$ 解出 $R^2$。", "Solve $F = (n-2) R^2/(1 - R^2)$ for $R^2$.")
        )
        q.ask("r", 2)
    q.level(0.05, 0.01)
    q.decide("F", "F_crit", marks=2, side="upper")


_FALLS = T("斜率的估计值为负。", "The slope is negative.")
_T_SIGN = T("$t$ 与斜率的估计值同号。", "$t$ has the sign of the slope.")


@family("residual-standard-error", T("估计标准误差", "The residual standard error"), topic="anova")
def residual_standard_error(q: Question) -> None:
    figures = q.pick(["sse"], ["ssto", "ssr"], ["lxx", "lxy", "lyy"], ["ssto", "r2"])
    q.sample(n=range(8, 25), show=["ybar", *figures])
    if "sse" not in figures:
        q.ask("sse", 2)
    q.ask("mse", 2, UNBIASED_VARIANCE)
    q.ask("s", 2)
    q.define(
        "relative_error",
        T("相对误差", "relative error"),
        "s/ybar",
        mistakes={"mse-for-s": "mse/ybar"},
        shown="V",
    )
    q.ask("relative_error", 2, T("求相对误差 $s/ybar$。", "Find the relative error $s/ybar$."))
    y = q.story.y.name
    q.choice(
        T("{it} 反映的是", "What does {it} describe?").fill(it=math("s")),
        Right(
            T("{y}的观测值偏离回归直线的平均程度", "How far the {y} typically lies from the line").fill(y=y),
            T("它是误差标准差 $σ$ 的估计，单位与 $y$ 相同。", "It estimates the error SD $σ$, in the units of $y$."),
        ),
        Wrong(
            T("{y}的观测值偏离其均值的平均程度", "How far the {y} typically lies from its mean").fill(y=y),
            T("那是 $y$ 的样本标准差，没有扣除 $x$ 的影响。", "That is the SD of $y$, which takes no account of $x$."),
        ),
        Wrong(
            T("斜率的估计值在重复抽样中的波动程度", "How much the slope varies from sample to sample"),
            T("那是 $s(b1) = s/sqrt(lxx)$。", "That is $s(b1) = s/sqrt(lxx)$."),
        ),
        Wrong(
            T("回归直线未能解释的变差所占的比例", "The share of the variation that the line leaves unexplained"),
            T("那是 $1 - R^2$，它没有单位。", "That is $1 - R^2$, which has no units."),
        ),
        id="meaning",
        hints=[T("$s = sqrt(SSE/(n-2))$，想一想 $SSE$ 度量什么。", "$s = sqrt(SSE/(n-2))$: what does $SSE$ measure?")],
    )
