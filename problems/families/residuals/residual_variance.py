"""The variance of a residual."""

from problems.chance import plain
from problems.families.residuals.leverage import FROM_THE_MEAN, LEAST_VARIABLE, RESIDUALS_AND_ERRORS, TERMS
from problems.setting import NOT_NEGATIVE, Question, across, family
from solutions_engine.formulas import figure
from solutions_engine.text import T

_EXPANDED = "Var(e_i) = Var(y_i) - 2 Cov(y_i, yhat_i) + Var(yhat_i)"
_WORKED = "= σ² - 2 σ² h_ii + σ² h_ii = σ² (1 - h_ii)"
_PUT_IN = T("代入 $Cov(y_i, yhat_i) = Var(yhat_i) = σ² h_ii$。", "Put in $Cov(y_i, yhat_i) = Var(yhat_i) = σ² h_ii$.")


@family("residual-variance", T("残差的方差", "The variance of a residual"), topic="residuals")
def residual_variance(q: Question) -> None:
    if q.coin():
        q.sample(n=(5, 6, 8))
        q.say(T("$x$ 的取值如下。", "The values of $x$ were:"), across(x=q.x))
        q.give_design(q.x)
    else:
        q.sample(n=(8, 10, 16, 20))
        q.show(*q.pick(("xbar", "lxx"), ("sum_x", "sum_xx")))
    sigma, mean = plain(q.story.y.step * q.whole(2, 5)), q.value("xbar")
    outlying = q.one_of(sorted(q.x, key=lambda x: -abs(x - mean))[:3])
    q.give(sigma=sigma, x_i=outlying)
    known = q.pick(f"σ = {sigma}", f"σ² = {figure(sigma**2)}")
    q.say(
        T(
            f"已知 ${known}$。记 $e_i$ 为第 $i$ 个观测的残差，$h_ii$ 为它的杠杆值（$yhat_i$ 中 $y_i$ 的系数）。",
            f"Suppose ${known}$. Observation $i$ has residual $e_i$ and leverage $h_ii$, "
            "the weight of $y_i$ in $yhat_i$.",
        )
    )
    q.pick(_ask_formula, _ask_law)(q)
    prompt = T(f"求 $x_i = {outlying}$ 处的杠杆值。", f"Find the leverage at $x_i = {outlying}$.")
    q.ask("h_ii", 3, prompt, id="leverage", idea=FROM_THE_MEAN)
    q.ask("var_e_i", 2, T("求该点残差的方差。", "Find the variance of the residual there."), id="variance")
    if concept := q.pick(None, LEAST_VARIABLE, RESIDUALS_AND_ERRORS):
        q.concept(concept)
    else:
        _ask_total(q)


def _ask_formula(q: Question) -> None:
    idea = T(
        "$e_i = y_i - yhat_i$，而 $y_i$ 与 $yhat_i$ 并不独立。",
        "$e_i = y_i - yhat_i$, and the two are not independent.",
    )
    q.formula(
        "Var(e_i)",
        "σ² (1 - h_ii)",
        3,
        T(
            "写出 $Var(e_i)$ 的一般表达式（用 $σ²$ 和 $h_ii$ 表示）。",
            "Give a formula for $Var(e_i)$ in terms of $σ²$ and $h_ii$.",
        ),
        id="formula",
        hints=(idea, _EXPANDED, _PUT_IN),
        terms=TERMS,
        mistakes={"leverage-ignored": "σ²", "leverage-added": "σ² (1 + h_ii)"},
        solution=(_EXPANDED, _WORKED),
        derivation="var-e",
    )


def _ask_law(q: Question) -> None:
    idea = T(
        "$e_i$ 是独立正态变量的线性组合，所以服从正态分布，且 $E(e_i) = 0$。",
        "$e_i$ is linear in independent normal variables, so it is normal, and $E(e_i) = 0$.",
    )
    q.formula(
        "e_i",
        "N(0, σ² (1 - h_ii))",
        3,
        T(
            "写出 $e_i$ 的分布（用 $σ²$ 和 $h_ii$ 表示）。",
            "State the distribution of $e_i$ in terms of $σ²$ and $h_ii$.",
        ),
        id="law",
        hints=(idea, _EXPANDED, _PUT_IN),
        terms=TERMS,
        mistakes={"leverage-ignored": "N(0, σ²)", "leverage-added": "N(0, σ² (1 + h_ii))"},
        solution=(idea, _EXPANDED, _WORKED, "e_i ~ N(0, σ² (1 - h_ii))"),
        derivation="var-e",
    )


def _ask_total(q: Question) -> None:
    not_one = T(
        "杠杆值之和等于回归系数的个数 2，不是 1。", "The leverages add up to 2, the number of coefficients, not 1."
    )
    q.define(
        "total_variance",
        T("残差方差之和", "sum of the residuals' variances"),
        "(n - 2) sigma^2",
        mistakes={"leverage-ignored": "n sigma^2", "leverages-sum-to-one": ("(n - 1) sigma^2", not_one)},
        shown="Σ Var(e_i)",
        within=NOT_NEGATIVE,
        derivation="sum-leverage",
    )
    prompt = T("求全部残差的方差之和。", "Find the sum of the variances of all the residuals.")
    idea = T("不必逐点计算：先想 $Σ h_ii$ 等于多少。", "There is no need to go point by point: what is $Σ h_ii$?")
    q.ask(
        "total_variance", 2, prompt, id="total", idea=idea, then=T("这里用到 $Σ h_ii = 2$。", "This uses $Σ h_ii = 2$.")
    )
