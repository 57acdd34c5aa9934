"""Concept questions on pure error and the lack of fit test."""

from problems.concepts.entries import Concept, slip
from problems.setting import Right, Wrong
from solutions_engine.text import T

LACK_OF_FIT = (
    Concept(
        T(
            "记失拟均方为 $MSLF$，纯误差均方为 $MSPE$，则失拟检验的统计量是",
            "With $MSLF$ and $MSPE$ the lack of fit and pure error mean squares, the test statistic is",
        ),
        T(
            "分母应当不论直线是否正确都能估计 $σ²$。",
            "The denominator must estimate $σ²$ whether or not the line is right.",
        ),
        "sse-split",
        (
            Right(
                "MSLF/MSPE",
                T("纯误差不依赖回归函数的形式。", "Pure error does not depend on the form of the regression."),
            ),
            slip("MSLF/MSE", "lack-of-fit-over-mse"),
            slip("MSPE/MSLF", "f-upside-down"),
            Wrong(
                "MSE/MSPE",
                T(
                    "残差均方中含有纯误差，分子与分母不独立。",
                    "The error mean square includes pure error, so the two are not independent.",
                ),
            ),
        ),
        subject="lof_F",
        also=("e-mspe",),
    ),
    Concept(
        T(
            "不论回归函数是否为直线，期望都等于 $σ²$ 的是",
            "Which has mean $σ²$ whether or not the regression function is a line?",
        ),
        T("哪个量只比较同一水平上的观测？", "Which compares only observations at the same level?"),
        "e-mspe",
        (
            Right(
                T("纯误差均方", "The pure error mean square"),
                T(
                    "同一水平上的观测均值相同，离差只含误差。",
                    "Observations at one level share a mean, so only error is left.",
                ),
            ),
            Wrong(
                T("纯误差平方和", "The pure error sum of squares"),
                T(
                    "它的期望是 $(n - c) σ²$，还要除以自由度。",
                    "Its mean is $(n - c) σ²$: divide by the degrees of freedom.",
                ),
            ),
            Wrong(
                T("失拟均方", "The lack of fit mean square"),
                T("直线不正确时，它的期望大于 $σ²$。", "Its mean exceeds $σ²$ when the line is wrong."),
            ),
            Wrong(
                T("残差均方", "The residual mean square"),
                T("残差中含有失拟的部分。", "The residuals include the lack of fit."),
            ),
        ),
        also=("e-mslf",),
    ),
    Concept(
        T(
            "记 $D = Σ n_j (mu_j - E(yhat_j))^2$，其中 $n_j$、$mu_j$ 是第 $j$ 个水平的观测数和真实均值，"
            "则失拟平方和的期望是",
            "Level $j$ has $n_j$ observations and true mean $mu_j$. With $D = Σ n_j (mu_j - E(yhat_j))^2$, the "
            "lack of fit sum of squares has mean",
        ),
        T("问的是平方和，不是均方。", "This is the sum of squares, not the mean square."),
        "e-mslf",
        (
            Right(
                "(c - 2) σ² + D",
                T(
                    "每个自由度贡献一个 $σ²$，再加上偏离直线的部分。",
                    "Each degree of freedom brings one $σ²$, and the departure from the line adds the rest.",
                ),
            ),
            Wrong("σ² + D/(c - 2)", T("这是失拟均方的期望。", "That is the mean of the mean square.")),
            Wrong(
                "(n - c) σ² + D", T("$n - c$ 是纯误差的自由度。", "$n - c$ belongs to pure error."), "lack-of-fit-df"
            ),
            Wrong("(c - 2) σ²", T("只在直线正确时才如此。", "That holds only when the line is right.")),
        ),
    ),
    Concept(
        T("下列哪种试验安排可以对直线作失拟检验？", "Which design allows a lack of fit test of the line?"),
        T("两个自由度都必须为正。", "Both degrees of freedom must be positive."),
        "sse-split",
        (
            Right(
                T("3 个水平，各观测 2 次", "3 levels, each observed twice"),
                T("失拟有 1 个自由度，纯误差有 3 个。", "Lack of fit has 1 degree of freedom and pure error has 3."),
            ),
            Wrong(
                T("2 个水平，各观测 6 次", "2 levels, each observed 6 times"),
                T(
                    "直线必过两个水平的均值，失拟没有自由度。",
                    "The line meets both level means, so lack of fit has no degree of freedom.",
                ),
            ),
            Wrong(
                T("12 个水平，各观测 1 次", "12 levels, each observed once"),
                T("没有重复观测，无法估计纯误差。", "Without replicates there is no pure error."),
            ),
            Wrong(
                T("1 个水平，共观测 12 次", "1 level, observed 12 times"),
                T("只有一个水平，连斜率也无法估计。", "One level cannot even give a slope."),
            ),
        ),
    ),
)
