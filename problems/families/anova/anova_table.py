"""The analysis of variance table, and what its mean squares estimate."""

from problems.families.shared.written_out import short
from problems.setting import Question, Right, Wrong, family
from solutions_engine.document import Cell, Display, Table
from solutions_engine.formulas import figure
from solutions_engine.text import T

_HEADER = (T("来源", "Source"), T("平方和", "Sum of squares"), T("自由度", "df"), T("均方", "Mean square"), "F")
_SOURCES = (T("回归", "Regression"), T("残差", "Error"), T("总计", "Total"))
_CELLS = (("ssr", "1", "msr", "F"), ("sse", "df", "mse", ""), ("ssto", "df_total", "", ""))

# What the table prints, and then what is asked, in an order in which it can be found.
_GAPS = (
    (("ssr", "msr", "ssto", "df_total"), ("sse", "df", "mse", "F")),
    (("sse", "ssto", "df_total"), ("ssr", "df", "mse", "F")),
    (("ssr", "msr", "mse", "df_total"), ("df", "sse", "ssto", "F")),
    (("ssto", "mse", "df"), ("sse", "ssr", "df_total", "F")),
    (("F", "mse", "df"), ("sse", "msr", "ssto", "df_total")),
)


@family("anova-blanks", T("补全方差分析表", "Complete an ANOVA table"), topic="anova")
def anova_blanks(q: Question) -> None:
    q.sample(n=range(8, 25), strength="mixed", quiet=True)
    df, mse, f = len(q.x) - 2, short(q.value("mse")), round(q.value("F"), 1)
    q.require(f not in (0, 1) and mse != 1)  # a factor of 1 would let a copied answer pass for method
    table = {"ssr": f * mse, "msr": f * mse, "sse": df * mse, "ssto": (df + f) * mse}
    table |= {"mse": mse, "F": f, "df": df, "df_total": df + 1}
    q.take_back("n")
    printed, asked = q.one_of(_GAPS)
    q.give(**{name: table[name] for name in printed})
    cells = {"1": "1", "": ""} | {name: figure(table[name]) for name in printed}
    cells |= {name: f"({number})" for number, name in enumerate(asked, 1)}
    rows: list[tuple[Cell, ...]]
    rows = [(source, *(cells.get(name, "?") for name in row)) for source, row in zip(_SOURCES, _CELLS, strict=True)]
    lead = T("作一元线性回归，方差分析表的一部分如下。", "Part of the ANOVA table of the fitted line follows.")
    q.say(q.story.opening() + lead, Table(tuple(rows), _HEADER))
    q.level(0.05, 0.01)
    for name in asked:
        q.ask(name, marks=1 if name.startswith("df") else 2)
    q.decide("F", "F_crit", marks=2, side="upper")


@family("expected-mean-squares", T("均方的期望", "Expected mean squares"), topic="anova")
def expected_mean_squares(q: Question) -> None:
    q.sample(n=range(6, 21), quiet=True)
    q.say(q.story.opening(len(q.x)) + q.assumptions())
    q.show(lxx=q.value("lxx"), beta1=q.value("b1"), sigma=short(q.value("s"), 1))
    q.pick(_expected_mse, _expected_sse)(q)
    q.formula(
        "E(MSR)",
        "σ² + beta1^2 lxx",
        3,
        T(
            "求回归均方的期望 $E(MSR)$ 的一般表达式。",
            "Find a formula for $E(MSR)$, the expected regression mean square.",
        ),
        id="e_msr",
        hints=[
            T("$MSR = b1^2 lxx$，所以只需求 $E(b1^2)$。", "$MSR = b1^2 lxx$, so you need $E(b1^2)$."),
            T("$E(b1^2) = Var(b1) + E(b1)^2$。", "$E(b1^2) = Var(b1) + E(b1)^2$."),
            T("代入 $Var(b1) = σ²/lxx$，$E(b1) = beta1$。", "Put in $Var(b1) = σ²/lxx$ and $E(b1) = beta1$."),
        ],
        mistakes={
            "lxx-squared": "σ² + beta1^2 lxx^2",
            "slope-not-squared": "σ² + beta1 lxx",
            "square-of-mean": (
                "beta1^2 lxx",
                T("$E(b1^2)$ 不等于 $E(b1)^2$，还要加上 $Var(b1)$。", "$E(b1^2)$ is $E(b1)^2$ plus $Var(b1)$."),
            ),
            "null-assumed": ("σ²", T("这只在 $beta1 = 0$ 时成立。", "That holds only when $beta1 = 0$.")),
        },
        solution=(
            Display("E(MSR) = lxx E(b1^2) = lxx (Var(b1) + E(b1)^2)"),
            Display("= lxx (σ²/lxx + beta1^2) = σ² + beta1^2 lxx"),
        ),
        derivation="e-msr",
    )
    q.ask("expected_msr", 2, T("代入本题的数值，求 $E(MSR)$。", "Evaluate $E(MSR)$ for the figures given."))
    q.choice(
        T(
            "由这两个期望可知，$F$ 检验的拒绝域为什么只取右侧？",
            "Given these, why does the $F$ test reject only for large $F$?",
        ),
        Right(
            T(
                "$beta1 ≠ 0$ 时，无论正负都有 $E(MSR) > E(MSE)$",
                "$E(MSR) > E(MSE)$ whenever $beta1 ≠ 0$, of either sign",
            ),
            T("两者之差含 $beta1^2$，不会为负。", "Their difference holds $beta1^2$, which cannot be negative."),
        ),
        Wrong(
            T("它只检验 $beta1 > 0$", "It tests only for $beta1 > 0$"),
            T("$F = t^2$，负的斜率同样使 $F$ 变大。", "$F = t^2$, so a negative slope makes $F$ large too."),
        ),
        Wrong(
            T("每个样本都有 $MSR > MSE$", "$MSR > MSE$ in every sample"),
            T(
                "期望的大小关系不适用于每个样本，$F$ 可以小于 1。",
                "That is true of means. One sample's $F$ can be below 1.",
            ),
        ),
        Wrong(
            T("$beta1 ≠ 0$ 时 $E(MSE)$ 变小", "$E(MSE)$ shrinks when $beta1 ≠ 0$"),
            T("$E(MSE)$ 与 $beta1$ 无关。", "$E(MSE)$ does not depend on $beta1$."),
        ),
        id="why",
    )


def _expected_mse(q: Question) -> None:
    q.formula(
        "E(MSE)",
        "σ²",
        2,
        T("求均方误差的期望 $E(MSE)$ 的一般表达式。", "Find a formula for $E(MSE)$, the expected mean squared error."),
        id="e_mse",
        hints=[_LAW_OF_SSE, T("$MSE = SSE/(n-2)$。", "$MSE = SSE/(n-2)$.")],
        mistakes={"sse-for-mse": "(n-2) σ²", "df-n": "(n-2) σ²/n", "df-n-1": "(n-2) σ²/(n-1)"},
        solution=(Display("E(MSE) = E(SSE)/(n-2) = (n-2) σ²/(n-2) = σ²"),),
        derivation="e-mse",
    )


def _expected_sse(q: Question) -> None:
    lost = T("估计两个系数用去了两个自由度。", "Fitting two coefficients uses up two degrees of freedom.")
    q.formula(
        "E(SSE)",
        "(n-2) σ²",
        2,
        T(
            "求残差平方和的期望 $E(SSE)$ 的一般表达式。",
            "Find a formula for $E(SSE)$, the expected error sum of squares.",
        ),
        id="e_sse",
        hints=[_LAW_OF_SSE, lost],
        mistakes={"residuals-for-errors": ("n σ²", lost), "df-n-1": "(n-1) σ²"},
        solution=(Display("SSE/σ² ~ chi2(n-2)"), Display("E(SSE) = (n-2) σ²")),
        derivation="e-mse",
    )


_LAW_OF_SSE = T(
    "$SSE/σ²$ 服从 $χ²$ 分布，而 $χ²$ 变量的期望等于它的自由度。",
    "$SSE/σ²$ has a $χ²$ law, whose mean is its degrees of freedom.",
)
