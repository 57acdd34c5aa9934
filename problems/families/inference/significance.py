"""Is the regression significant? By F, by the general linear test, and by r."""

from problems.families.shared.phrases import SLOPE_F, UNBIASED_VARIANCE, ask_t
from problems.setting import Question, Right, Wrong, family
from solutions_engine.formulas import figure, rounded
from solutions_engine.formulas.formula import DEGREES, NOT_NEGATIVE
from solutions_engine.text import T, math

_CORRELATED = T("$x$ 与 $y$ 线性相关", "$x$ and $y$ are correlated")


@family("f-test", T("回归方程的 F 检验", "The F test of the regression"), topic="inference")
def f_test(q: Question) -> None:
    figures = q.pick(["lxx", "lxy", "lyy"], ["b1", "lxx", "ssto"], ["ssto", "sse"], ["ssto", "r2"])
    q.sample(n=range(6, 23), show=figures, strength="mixed")
    q.level(0.05, 0.05, 0.01)
    q.ask("ssr", 2)
    q.ask("mse", 3, UNBIASED_VARIANCE)
    q.ask("F", 3, SLOPE_F)
    q.decide("F", "F_crit", marks=2, side="upper")
    q.choice(
        T("若改用双侧 $t$ 检验（显著性水平相同），则", "A two-sided $t$ test of the slope at the same level would"),
        Right(
            T("结论一定相同", "always agree"),
            T("$F = t^2$，且两个临界值也是平方关系。", "$F = t^2$, and one critical value is the other's square."),
        ),
        Wrong(T("更容易拒绝 $H0$", "reject more readily"), _SAME_REGION),
        Wrong(T("更难拒绝 $H0$", "reject less readily"), _SAME_REGION),
        Wrong(
            T("只在斜率为正时结论相同", "agree only for a positive slope"),
            T("双侧检验用 $abs(t)$，与符号无关。", "A two-sided test uses $abs(t)$, whatever the sign."),
        ),
        id="versus_t",
        hints=[T("比较 $F$ 与 $t^2$ 的表达式。", "Compare the formulas for $F$ and $t^2$.")],
        derivation="f-is-t2",
    )


_SAME_REGION = T("两种检验的拒绝域完全相同。", "The two tests have the very same rejection region.")


@family("general-linear-test", T("一般线性检验", "The general linear test"), topic="inference")
def general_linear_test(q: Question) -> None:
    q.sample(n=range(8, 21), strength="mixed", quiet=True)
    q.say(q.story.opening(len(q.x)) + q.assumptions())
    hypothesis, free, claim = q.pick(_no_slope, _stated_slope, _stated_line)(q)
    q.define("df_full", T("全模型的自由度", "df of the full model"), "n - 2", within=DEGREES,
             mistakes={"df-n-1": "n - 1", "df-n": "n"})  # fmt: skip
    counted = T(
        "自由度等于 $n$ 减去该模型中待估系数的个数。", "The df are $n$ less the coefficients that the model fits."
    )
    wrong = {"reduced-df": ("n - 2", counted), "reduced-df-off": (f"n - {1 - free}", counted)}
    q.define(
        "df_reduced", T("简约模型的自由度", "df of the reduced model"), f"n - {free}", within=DEGREES, mistakes=wrong
    )
    q.level(0.05, 0.05, 0.01)
    prompt = T(
        "用一般线性检验法检验 {it}。求简约模型的残差自由度。",
        "For the general linear test of {it}, find the reduced model's df.",
    )
    q.ask("df_reduced", 2, prompt.fill(it=math(hypothesis)), idea=counted)
    q.ask("sse_full", 2, T("求全模型的残差平方和。", "Find the full model's error sum of squares."))
    q.ask("glt_F", 4, T("求 $F$ 统计量。", "Find $F$."), id="F")
    q.decide("glt_F", "glt_F_crit", marks=2, side="upper", claim=claim)


def _full_model(q: Question) -> None:
    q.show("lxx", "lxy", "lyy")
    title = T("全模型的残差平方和", "SSE of the full model")
    routes = ("lyy - lxy^2/lxx", "lyy - b1 lxy")
    q.define("sse_full", title, *routes, mistakes={"ssr-sse-swapped": "lxy^2/lxx"}, within=NOT_NEGATIVE)


def _no_slope(q: Question) -> tuple[str, int, T]:
    _full_model(q)
    title = T("简约模型只用 $ybar$ 拟合", "the reduced model fits $ybar$ alone")
    q.define("sse_reduced", title, "lyy", within=NOT_NEGATIVE, derivation="general-linear-test")
    return "H0: beta1 = 0", 1, T("斜率不为零", "the slope is not zero")


def _stated_slope(q: Question) -> tuple[str, int, T]:
    _full_model(q)
    slope = _near(q, "b1", "se_b1")
    _give_reduced(q, q.value("lxx") * (q.value("b1") - slope) ** 2, f"y = beta0 + {_term(slope)} + ε")
    return f"H0: beta1 = {figure(slope)}", 1, T("斜率不是所给的值", "the slope is not the one stated")


def _stated_line(q: Question) -> tuple[str, int, T]:
    _full_model(q)
    slope = _near(q, "b1", "se_b1")
    intercept = float(rounded(q.value("ybar") - slope * q.value("xbar"), 3))
    off_centre = q.value("ybar") - intercept - slope * q.value("xbar")
    extra = len(q.x) * off_centre**2 + q.value("lxx") * (q.value("b1") - slope) ** 2
    _give_reduced(q, extra, f"y = {figure(intercept)} + {_term(slope)} + ε")
    hypothesis = f"H0: beta0 = {figure(intercept)}, beta1 = {figure(slope)}"
    return hypothesis, 0, T("真实的回归直线不是所给的直线", "the true line is not the one stated")


def _near(q: Question, estimate: str, standard_error: str) -> float:
    away = q.pick(q.between(0.8, 1.6), q.between(3.5, 4.5)) * q.pick(1, -1)
    value = float(rounded(q.value(estimate) + away * q.value(standard_error), 2))
    q.require(value not in (0, q.value(estimate)))
    return value


def _term(slope: float) -> str:
    return f"({figure(slope)}) x" if slope < 0 else f"{figure(slope)} x"


def _give_reduced(q: Question, extra: float, model: str) -> None:
    total = float(rounded(q.value("sse_full") + extra, 5))
    q.give(sse_reduced=total)
    sentence = T("拟合简约模型 {model}，得残差平方和 {total}。", "The reduced model {model} leaves {total}.")
    q.say(sentence.fill(model=math(model), total=math(f"sse_reduced = {figure(total)}")))


@family("correlation-test", T("相关系数的显著性检验", "Testing the correlation"), topic="inference")
def correlation_test(q: Question) -> None:
    figures = q.pick(["lxx", "lxy", "lyy"], ["b1", "lxx", "lyy"])
    q.sample(n=range(7, 23), show=figures, strength="mixed")
    q.level(0.05, 0.05, 0.01)
    q.ask("r", 3)
    if q.coin():
        usual = q.sheet["t_b1"]
        slips = {"r-for-r2": "r sqrt(n-2)/sqrt(1 - r)", "df-n-1": "r sqrt(n-1)/sqrt(1 - r^2)", "f-for-t": "F"}
        routes = ("r sqrt(n-2)/sqrt(1 - r^2)", "b1/se_b1")
        q.define("t_b1", usual.title, *routes, mistakes=slips, derivation="t-from-r")
        ask_t(q, "t_b1", 3, "rho")
        q.decide("t_b1", "t_crit", marks=2, claim=_CORRELATED)
    else:
        prompt = T(
            "检验 $H0: rho = 0$，{level}。$abs(r)$ 超过多少才能拒绝 $H0$？",
            "Above what value of $abs(r)$ is $H0: rho = 0$ rejected at {level}?",
        )
        idea = T(
            "令 $r sqrt(n-2)/sqrt(1 - r^2)$ 等于 $t$ 的临界值，解出 $r$。",
            "Set $r sqrt(n-2)/sqrt(1 - r^2)$ equal to the critical $t$, and solve for $r$.",
        )
        q.ask("r_crit", 3, prompt.fill(level=math(f"alpha = {q.level()}")), idea=idea)
        q.decide("r", "r_crit", marks=2, claim=_CORRELATED)
