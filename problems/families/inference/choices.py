"""The choices that follow a calculation on tests and intervals."""

from problems.setting import Concept, Right, Wrong
from solutions_engine.text import T

_SAME_REGION = T("两种检验的拒绝域完全相同。", "The two tests have the very same rejection region.")

F_OR_T = Concept(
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
    hint=T("比较 $F$ 与 $t^2$ 的表达式。", "Compare the formulas for $F$ and $t^2$."),
    derivation="f-is-t2",
    id="versus_t",
)

PIVOT_FOR_VARIANCE = Concept(
    T("构造 $σ²$ 的置信区间，所用的枢轴量及其分布是", "Which pivot gives an interval for $σ²$?"),
    Right("SSE/σ² ~ chi2(n-2)", T("估计两个系数用去了两个自由度。", "Two coefficients use up two degrees of freedom.")),
    Wrong(
        "SSE/σ² ~ chi2(n-1)", T("$n-1$ 是单个正态样本的自由度。", "$n-1$ belongs to a single normal sample."), "df-n-1"
    ),
    Wrong(
        "SSE/σ² ~ chi2(n)",
        T("$(Σ eps_i^2)/σ² ~ chi2(n)$，但残差不是误差。", "$(Σ eps_i^2)/σ² ~ chi2(n)$, but residuals are not errors."),
        "df-n",
    ),
    Wrong(
        "MSE/σ² ~ chi2(n-2)", T("$MSE/σ²$ 的期望是 1，不是 $n-2$。", "$MSE/σ²$ has mean 1, not $n-2$."), "mse-for-sse"
    ),
    hint=T("$χ²$ 变量的期望等于其自由度，而 $E(MSE) = σ²$。", "A $χ²$ variable's mean is its df, and $E(MSE) = σ²$."),
    derivation="sse-independent",
    id="pivot",
)
