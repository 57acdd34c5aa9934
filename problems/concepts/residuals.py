"""Concept questions on residuals and the checks made with them."""

from problems.concepts.entries import Concept, slip
from problems.setting import Right, Wrong
from solutions_engine.text import T

RESIDUALS = (
    Concept(
        T(
            "记 $h_ii = 1/n + (x_i - xbar)^2/lxx$，则残差 $e_i$ 的方差等于",
            "With $h_ii = 1/n + (x_i - xbar)^2/lxx$, the residual $e_i$ has variance",
        ),
        T("$y_i$ 与 $yhat_i$ 是相关的。", "$y_i$ and $yhat_i$ are correlated."),
        "var-e",
        (
            Right(
                "σ² (1 - h_ii)",
                T(
                    "$Var(yhat_i)$ 与 $Cov(y_i, yhat_i)$ 都等于 $σ² h_ii$。",
                    "$Var(yhat_i)$ and $Cov(y_i, yhat_i)$ both equal $σ² h_ii$.",
                ),
            ),
            slip("σ²", "leverage-ignored"),
            slip("σ² (1 + h_ii)", "leverage-added"),
            Wrong("σ² h_ii", T("这是拟合值的方差。", "That is the variance of the fitted value.")),
        ),
        subject="Var(e_i)",
    ),
    Concept(
        T("残差与误差都具有的性质是", "Which property do the residuals share with the errors?"),
        T(
            "残差是各 $y_i$ 的线性组合，且受正规方程约束。",
            "Residuals are linear in the $y_i$ and bound by the normal equations.",
        ),
        "e-e",
        (
            Right(
                T("期望都为 0", "Each has mean 0"),
                T("拟合值无偏，所以 $E(e_i) = 0$。", "Fitted values are unbiased, so $E(e_i) = 0$."),
            ),
            Wrong(
                T("总和恒为 0", "They sum to 0"),
                T("只有残差如此，误差之和是随机的。", "Only the residuals do. The errors' sum is random."),
            ),
            Wrong(
                T("彼此相互独立", "They are independent"),
                T("残差之和为 0，不可能相互独立。", "Residuals sum to 0, so they cannot be independent."),
            ),
            Wrong(
                T("方差都为 $σ²$", "Each has variance $σ²$"),
                T("残差的方差小于 $σ²$。", "A residual's variance is below $σ²$."),
                "leverage-ignored",
            ),
        ),
        also=("sum-e", "var-e"),
    ),
    Concept(
        T(
            "残差图通常以拟合值 $yhat_i$ 而不以观测值 $y_i$ 为横轴，是因为残差",
            "Residuals are plotted against $yhat_i$ rather than $y_i$ because they are",
        ),
        T("比较 $Σ yhat_i e_i$ 与 $Σ y_i e_i$。", "Compare $Σ yhat_i e_i$ with $Σ y_i e_i$."),
        "sum-yhat-e",
        (
            Right(
                T("与 $yhat_i$ 不相关，与 $y_i$ 正相关", "correlated with $y_i$ but not with $yhat_i$"),
                T(
                    "对 $y_i$ 作图，即使模型正确也会出现上升趋势。",
                    "Against $y_i$ they slope upwards even when the model is right.",
                ),
            ),
            Wrong(
                T("与 $y_i$ 不相关，与 $yhat_i$ 正相关", "correlated with $yhat_i$ but not with $y_i$"),
                T("恰好相反：$Σ yhat_i e_i = 0$。", "The reverse: $Σ yhat_i e_i = 0$."),
            ),
            Wrong(
                T("与两者都相关，与 $yhat_i$ 更强", "correlated with both, more with $yhat_i$"),
                T(
                    "由正规方程，残差与拟合值不相关。",
                    "The normal equations leave them uncorrelated with the fitted values.",
                ),
            ),
            Wrong(
                T("与两者都不相关，只是习惯如此", "correlated with neither: it is a custom"),
                T("$Σ y_i e_i = SSE$，一般不为 0。", "$Σ y_i e_i = SSE$, which is not 0 in general."),
            ),
        ),
    ),
    Concept(
        T(
            "在同一样本中，$x_i$ 离 $xbar$ 越远，残差 $e_i$ 的方差",
            "Within one sample, for an $x_i$ further from $xbar$, the variance of the residual $e_i$ is",
        ),
        T("远处的点对直线的拉力大还是小？", "Does a distant point pull the line more, or less?"),
        "var-e",
        (
            Right(
                T("越小，因为直线被拉向该点", "smaller, as the line is drawn to the point"),
                T(
                    "杠杆值 $h_ii$ 越大，$σ² (1 - h_ii)$ 越小。",
                    "A larger leverage $h_ii$ makes $σ² (1 - h_ii)$ smaller.",
                ),
            ),
            Wrong(
                T("越大，因为直线在远处不准", "larger, as the line is less certain there"),
                T("变大的是拟合值和预测误差的方差。", "That is true of the fitted value and of a prediction error."),
                "leverage-added",
            ),
            Wrong(
                T("不变，因为误差的方差相等", "the same, as the errors have one variance"),
                T("误差等方差，残差却不等方差。", "The errors have equal variances, but the residuals do not."),
                "leverage-ignored",
            ),
            Wrong(
                T("不定，取决于斜率的正负", "larger or smaller, by the sign of the slope"),
                T("残差的分布与斜率无关。", "The residuals' law does not depend on the slope."),
            ),
        ),
    ),
)

CHECKS = (
    Concept(
        T(
            "Brown-Forsythe 检验按 $x$ 把残差分为两组，再比较两组中哪个量的均值？",
            "The Brown-Forsythe test splits the residuals by $x$, and compares the two groups' means of",
        ),
        T("它比较离散程度，并且要对非正态稳健。", "It compares spreads, and must be robust to non-normality."),
        None,
        (
            Right(
                T("残差与组中位数之差的绝对值", "absolute deviations from the group median"),
                T("中位数不易受极端残差的影响。", "The median resists extreme residuals."),
            ),
            Wrong(
                T("残差与组平均数之差的绝对值", "absolute deviations from the group mean"),
                T("用平均数的是 Levene 检验的原始形式。", "That is Levene's original test."),
            ),
            Wrong(
                T("残差与组中位数之差的平方", "squared deviations from the group median"),
                T("平方会放大极端残差，这里取绝对值。", "Squares magnify extreme residuals; absolute values are used."),
            ),
            Wrong(
                T("残差与组中位数之差本身", "signed deviations from the group median"),
                T("正负相抵，不能反映离散程度。", "Signs cancel, so these do not measure spread."),
            ),
        ),
    ),
    Concept(
        T(
            "Brown-Forsythe 检验中，各绝对离差 $d$ 减去本组均值后，如何得到合并方差？",
            "In the Brown-Forsythe test, each absolute deviation $d$ is centred on its group's mean. The "
            "pooled variance is then",
        ),
        T("与两样本 $t$ 检验的做法相同。", "It is as in the two-sample $t$ test."),
        None,
        (
            Right(
                T("求平方和，除以 $n-2$", "their sum of squares over $n-2$"),
                T("两组各估计了一个均值。", "Each of the two groups has its own mean."),
            ),
            Wrong(
                T("直接求和，除以 $n-2$", "their plain sum over $n-2$"),
                T("不平方，离差之和恒为 0。", "Unsquared, they always sum to 0."),
            ),
            slip(T("求平方和，除以 $n-1$", "their sum of squares over $n-1$"), "pooled-df"),
            Wrong(
                T("求绝对值之和，除以 $n-1$", "their sum of absolute values over $n-1$"),
                T("方差要用平方和，自由度是 $n-2$。", "A variance takes squares, here on $n-2$ degrees of freedom."),
            ),
        ),
    ),
    Concept(
        T(
            "在带截距的一元线性回归中，各观测的杠杆值之和 $Σ h_ii$ 等于",
            "In simple linear regression with an intercept, the sum of the leverages $Σ h_ii$ is",
        ),
        T("对 $1/n + (x_i - xbar)^2/lxx$ 逐项求和。", "Sum $1/n + (x_i - xbar)^2/lxx$ term by term."),
        "sum-leverage",
        (
            Right(
                "2",
                T("两项的和各为 1，合计等于系数的个数。", "Each term sums to 1, for a total of one per coefficient."),
            ),
            Wrong("1", T("和为 1 的是同一行的权 $h_ij$。", "It is one row of the weights $h_ij$ that sums to 1.")),
            Wrong("n - 2", T("这是 $Σ(1 - h_ii)$。", "That is $Σ(1 - h_ii)$.")),
            Wrong("n", T("那要求每个杠杆值都达到上限 1。", "Every leverage would have to reach its limit of 1.")),
        ),
        subject="Σ h_ii",
        also=("hat-weights",),
    ),
    Concept(
        T("Breusch-Pagan 检验的原假设是各误差", "The null hypothesis of the Breusch-Pagan test is that the errors"),
        T("它把 $e_i^2$ 对 $x_i$ 作回归。", "It regresses $e_i^2$ on $x_i$."),
        None,
        (
            Right(
                T("具有相同的方差", "all have the same variance"),
                T(
                    "设 $ln(σ_i^2) = gamma0 + gamma1 x_i$，原假设是 $gamma1 = 0$。",
                    "With $ln(σ_i^2) = gamma0 + gamma1 x_i$, it is $gamma1 = 0$.",
                ),
            ),
            Wrong(
                T("都服从正态分布", "are normally distributed"),
                T("正态性是这个检验的前提，不是检验的对象。", "The test assumes normality and does not test it."),
            ),
            Wrong(
                T("彼此之间不相关", "are uncorrelated"),
                T("序列相关要用 Durbin-Watson 检验等方法。", "That calls for a test such as Durbin-Watson."),
            ),
            Wrong(
                T("方差随 $x$ 而变", "have a variance that changes with $x$"),
                T("这是备择假设。", "That is the alternative."),
            ),
        ),
    ),
)
