"""The general linear test: the full model against a reduced one."""

from problems.families.shared.written_out import added, number, short, times
from problems.setting import Question, family
from solutions_engine.formulas import figure, rounded
from solutions_engine.text import T

Hypothesis = tuple[str, int, T]
"""H₀, the number of coefficients that it leaves free, and what its rejection shows."""

_COUNTED = T("自由度等于 $n$ 减去该模型中待估系数的个数。", "The df are $n$ less the coefficients that the model fits.")


@family("general-linear-test", T("一般线性检验", "The general linear test"), topic="inference")
def general_linear_test(q: Question) -> None:
    q.sample(n=range(8, 21), show=["lxx", "lxy", "lyy"], strength="mixed")
    q.redefine("sse_full", "lyy - lxy^2/lxx", "lyy - b1 lxy", mistakes={"ssr-sse-swapped": "lxy^2/lxx"})
    null, free, claim = q.pick(_no_slope, _stated_slope, _stated_line)(q)
    q.redefine("df_full", "n - 2", mistakes={"df-n-1": "n - 1", "df-n": "n"})
    slips = {"reduced-df": ("n - 2", _COUNTED), "reduced-df-off": (f"n - {1 - free}", _COUNTED)}
    q.redefine("df_reduced", f"n - {free}", mistakes=slips)
    q.level(0.05, 0.05, 0.01)
    prompt = T(
        f"用一般线性检验法检验 $H0: {null}$。求简化模型的残差自由度。",
        f"For the general linear test of $H0: {null}$, find the reduced model's error df.",
    )
    q.ask("df_reduced", 2, prompt, idea=_COUNTED)
    q.ask("sse_full", 2, T("求全模型的残差平方和。", "Find the full model's error sum of squares."))
    q.ask("glt_F", 4, T("求 $F$ 统计量。", "Find $F$."), id="F")
    q.decide("glt_F", "glt_F_crit", 2, side="upper", claim=claim)


def _no_slope(q: Question) -> Hypothesis:
    q.redefine("sse_reduced", "lyy", derivation="general-linear-test")
    q.restate("glt_F", *q.sheet["glt_F"].routes, "(lxy^2/lxx)/(sse_full/df_full)")  # here it is also MSR/MSE
    return "beta1 = 0", 1, T("斜率不为零", "the slope is not zero")


def _stated_slope(q: Question) -> Hypothesis:
    slope = _another_slope(q)
    _give_reduced(q, "beta0", slope, miss=0)
    stated = number(slope)
    return f"beta1 = {stated}", 1, T(f"斜率不等于 ${stated}$", f"the slope differs from ${stated}$")


def _stated_line(q: Question) -> Hypothesis:
    slope = _another_slope(q)
    through_the_means = q.value("ybar") - slope * q.value("xbar")
    intercept = float(rounded(through_the_means, 3))
    _give_reduced(q, number(intercept), slope, miss=through_the_means - intercept)
    claim = T("真实的回归直线不是所给的直线", "the true line is not the one stated")
    return f"beta0 = {number(intercept)}, beta1 = {number(slope)}", 0, claim


def _another_slope(q: Question) -> float:
    away = q.pick(q.between(0.8, 1.6), q.between(3.5, 4.5)) * q.pick(1, -1)
    slope = short(q.value("b1") + away * q.value("se_b1"))
    q.require(slope not in (0, q.value("b1")))
    return slope


def _give_reduced(q: Question, intercept: str, slope: float, miss: float) -> None:
    """The reduced model's line has this slope, and passes the means at a distance of `miss`."""
    extra = len(q.x) * miss**2 + q.value("lxx") * (q.value("b1") - slope) ** 2
    total = figure(float(rounded(q.value("sse_full") + extra, 5)))
    q.give(sse_reduced=float(total))
    model = added([intercept, times(slope, "x"), "ε"])
    q.say(
        T(
            f"简化模型 $y = {model}$ 的残差平方和为 $sse_reduced = {total}$。",
            f"The reduced model $y = {model}$ leaves $sse_reduced = {total}$.",
        )
    )
