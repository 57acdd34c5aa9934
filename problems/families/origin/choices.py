"""The choices that follow a calculation on a line through the origin."""

from problems.setting import Concept, Right, Wrong
from solutions_engine.text import T

ONE_NORMAL_EQUATION = Concept(
    T("对过原点的回归，下列等式一定成立的是", "Which always holds for a line through the origin?"),
    Right("Σ x_i e_i = 0", T("这正是 $beta1$ 的正规方程。", "That is the normal equation for $beta1$.")),
    Wrong(
        "Σ e_i = 0", T("它来自截距的正规方程，而这里没有截距。", "That comes from the intercept, and there is none.")
    ),
    Wrong(
        "ybar = b1 xbar",
        T(
            "它等价于 $Σ e_i = 0$，而这里没有这个正规方程。",
            "That amounts to $Σ e_i = 0$, which is no normal equation here.",
        ),
        "ratio-of-means",
    ),
    Wrong("Σ y_i e_i = 0", "Σ y_i e_i = SSE"),
    hint=T("对 $Σ (y_i - beta1 x_i)^2$ 求导并令其为零。", "Set the derivative of $Σ (y_i - beta1 x_i)^2$ to zero."),
    derivation="origin-b1",
    id="identity",
)
