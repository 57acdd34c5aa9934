"""The slope as a weighted sum of the responses, and its law."""

from solutions_engine.derivations import reasons as why
from solutions_engine.derivations.derivation import Derivation, Step, only, route
from solutions_engine.text import T

DERIVATIONS = (
    Derivation(
        "sum-k",
        T("权数之和", "The weights sum to zero"),
        ("Σ k_i = 0",),
        only(
            Step("Σ k_i = Σ (x_i - xbar)/lxx", why.DEFINITION),
            Step("= (Σ x_i - n xbar)/lxx", why.TERM_BY_TERM, key=True),
            Step("= (n xbar - n xbar)/lxx", why.TOTAL_X),
            Step("= 0", why.SIMPLIFY),
        ),
        variants=("Σ k_i = (1/lxx) Σ (x_i - xbar)", "Σ k_i = (n xbar - n xbar)/lxx"),
        marks=2,
        headline=True,
    ),
    Derivation(
        "sum-kx",
        T("权数与自变量的乘积之和", "The weights times x sum to one"),
        ("Σ k_i x_i = 1",),
        (
            route(
                Step("Σ k_i x_i = (Σ (x_i - xbar) x_i)/lxx", why.WEIGHT),
                Step(
                    "= (Σ (x_i - xbar)^2 + xbar Σ (x_i - xbar))/lxx",
                    T("把 $x_i$ 写成 $(x_i - xbar) + xbar$", "write $x_i$ as $(x_i - xbar) + xbar$"),
                    key=True,
                ),
                Step("= lxx/lxx", why.SPREAD, uses="sum-dev"),
                Step("= 1", why.SIMPLIFY),
                title=T("中心化", "By centring x"),
            ),
            route(
                Step("Σ k_i x_i = (Σ (x_i - xbar) x_i)/lxx", why.WEIGHT),
                Step("= (Σ x_i^2 - xbar Σ x_i)/lxx", why.EXPAND),
                Step("= (Σ x_i^2 - n xbar^2)/lxx", why.TOTAL_X, key=True),
                Step("= lxx/lxx", uses="lxx-shortcut"),
                Step("= 1", why.SIMPLIFY),
                title=T("利用简算公式", "Through the short formula"),
            ),
        ),
        variants=(
            "Σ k_i x_i = (Σ x_i^2 - xbar Σ x_i)/lxx",
            "Σ k_i x_i = (Σ (x_i - xbar) x_i)/lxx; Σ k_i x_i = lxx/lxx",
        ),
        marks=3,
        headline=True,
    ),
    Derivation(
        "sum-k2",
        T("权数的平方和", "The sum of the squared weights"),
        ("Σ k_i^2 = 1/lxx",),
        only(
            Step("Σ k_i^2 = Σ ((x_i - xbar)/lxx)^2", why.DEFINITION),
            Step("= (Σ (x_i - xbar)^2)/lxx^2", why.FACTOR_OUT, key=True),
            Step("= lxx/lxx^2", why.SPREAD),
            Step("= 1/lxx", why.SIMPLIFY),
        ),
        variants=(
            "Σ k_i^2 = Σ ((x_i - xbar)/lxx)^2; Σ k_i^2 = lxx/lxx^2",
            "k_i = (x_i - xbar)/lxx; Σ k_i^2 = lxx/lxx^2",
        ),
        marks=2,
        headline=True,
    ),
    Derivation(
        "b1-linear",
        T("斜率估计是观测值的线性组合", "The slope is linear in the responses"),
        ("b1 = Σ k_i y_i",),
        only(
            Step("b1 = (Σ (x_i - xbar)(y_i - ybar))/lxx", uses="normal-equations"),
            Step("= (Σ (x_i - xbar) y_i - ybar Σ (x_i - xbar))/lxx", why.EXPAND, key=True),
            Step("= (Σ (x_i - xbar) y_i)/lxx", uses="sum-dev"),
            Step("= Σ k_i y_i", why.WEIGHT),
        ),
        variants=("b1 = (Σ x_i y_i - xbar Σ y_i)/lxx",),
        marks=3,
    ),
    Derivation(
        "e-b1",
        T("斜率估计的无偏性", "The slope is unbiased"),
        ("E(b1) = beta1",),
        only(
            Step("E(b1) = E(Σ k_i y_i)", uses="b1-linear"),
            Step("= Σ k_i E(y_i)", why.LINEARITY),
            Step("= Σ k_i (beta0 + beta1 x_i)", why.MEAN_OF_Y),
            Step("= beta0 Σ k_i + beta1 Σ k_i x_i", why.FACTOR_OUT, key=True),
            Step("= beta1 Σ k_i x_i", uses="sum-k"),
            Step("= beta1", uses="sum-kx"),
        ),
        variants=("E(b1) = Σ k_i (beta0 + beta1 x_i)", "E(b1) = beta1 + Σ k_i E(eps_i)"),
    ),
    Derivation(
        "var-b1",
        T("斜率估计的方差", "The variance of the slope"),
        ("Var(b1) = σ²/lxx",),
        only(
            Step("Var(b1) = Var(Σ k_i y_i)", uses="b1-linear"),
            Step("= Σ k_i^2 Var(y_i)", why.INDEPENDENT, key=True),
            Step("= σ² Σ k_i^2", why.EQUAL_VARIANCES),
            Step("= σ²/lxx", uses="sum-k2"),
        ),
        variants=("Var(b1) = Var(Σ (x_i - xbar) y_i)/lxx^2; Var(b1) = (σ² lxx)/lxx^2",),
        marks=5,
        headline=True,
    ),
    Derivation(
        "law-b1",
        T("斜率估计的分布", "The distribution of the slope"),
        ("b1 ~ N(beta1, σ²/lxx)",),
        only(
            Step("b1 = Σ k_i y_i", uses="b1-linear", key=True),
            Step("E(b1) = beta1", uses="e-b1"),
            Step("Var(b1) = σ²/lxx", uses="var-b1"),
            Step("b1 ~ N(beta1, σ²/lxx)", why.NORMAL),
        ),
        variants=("b1 = beta1 + Σ k_i eps_i",),
    ),
)
