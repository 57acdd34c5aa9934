"""Two models that reduce to a line through the origin: a known intercept, and unequal variances."""

from problems.setting import Question, family
from solutions_engine.formulas import rounded
from solutions_engine.text import T

_SHIFT = T("令 $z_i = y_i - beta0$，化为过原点的回归。", "Put $z_i = y_i - beta0$, and fit a line through the origin.")
_RESCALE = T(
    "两边同乘 $sqrt(w_i)$，化为等方差的过原点回归。", "Multiply through by $sqrt(w_i)$ to make the variances equal."
)
_ITS_VARIANCE = T("求该估计量的方差（写出表达式）。", "Find a formula for that estimator's variance.")


@family("known-intercept", T("截距已知的回归", "A known intercept"), topic="origin")
def known_intercept(q: Question) -> None:
    q.sample(n=range(5, 11))
    intercept = float(rounded(q.value("b0"), 2))
    q.require(intercept)
    q.model = "known-intercept"
    q.show(beta0=intercept)
    q.show("sum_x", "sum_y", "sum_xx", "sum_xy", "sum_yy")
    q.ask("b1", 3, T("求 $beta1$ 的最小二乘估计。", "Find the least-squares estimate of $beta1$."), because=_SHIFT)
    q.formula(
        "Var(b1)",
        "σ²/Σ x_i^2",
        3,
        _ITS_VARIANCE,
        id="var_b1",
        hints=[
            _SHIFT,
            T("$b1 = (Σ x_i z_i)/Σ x_i^2$，且 $Var(z_i) = σ²$。", "$b1 = (Σ x_i z_i)/Σ x_i^2$, and $Var(z_i) = σ²$."),
        ],
        solution="Var(b1) = (σ² Σ x_i^2)/(Σ x_i^2)^2 = σ²/Σ x_i^2",
        mistakes={"origin-centred": "σ²/lxx", "sigma-not-squared": "σ/Σ x_i^2"},
        derivation="origin-var-b1",
    )
    q.ask("df", 1, T("残差平方和的自由度是多少？", "How many degrees of freedom does the error sum of squares have?"))
    q.ask("mse", 4)


@family("weighted", T("加权最小二乘", "Weighted least squares"), topic="origin")
def weighted(q: Question) -> None:
    q.model = "weighted"
    q.sample(n=range(4, 7), quiet=True)
    averaged = T(
        "每个 $y_i$ 是 $w_i$ 次独立测量的平均值。", "Each $y_i$ is the mean of $w_i$ independent measurements."
    )
    q.introduce(averaged, q.assumptions())
    q.show("data")
    prompt = T("求 $beta1$ 的加权最小二乘估计。", "Find the weighted least-squares estimate of $beta1$.")
    q.ask("b1", 4, prompt, because=_RESCALE)
    unweighted = T("漏掉了权 $w_i$。", "The weights $w_i$ are left out.")
    q.formula(
        "Var(b1)",
        "σ²/Σ w_i x_i^2",
        3,
        _ITS_VARIANCE,
        id="var_b1",
        hints=[_RESCALE, "b1 = (Σ w_i x_i y_i)/Σ w_i x_i^2"],
        solution="Var(b1) = (Σ w_i^2 x_i^2 (σ²/w_i))/(Σ w_i x_i^2)^2 = σ²/Σ w_i x_i^2",
        mistakes={"weights-left-out": ("σ²/Σ x_i^2", unweighted), "origin-centred": "σ²/lxx"},
        derivation="origin-var-b1",
    )
    q.ask("mse", 4)
    q.ask("se_b1", 2)
