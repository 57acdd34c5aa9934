"""Pure error, and the test of whether a line fits."""

from problems.families.lack_of_fit.replicate_draws import Level, draw_levels, within_squares
from problems.families.shared.written_out import line_of
from problems.setting import Question, Right, Wrong, family
from solutions_engine.document import Cell, Table
from solutions_engine.formulas import DIAGNOSES, figure
from solutions_engine.text import T, math

_EVEN_DESIGNS = ((2, 2, 2, 2), (2, 2, 2, 2, 2), (3, 3, 3), (3, 3, 3, 3))
_UNEVEN_DESIGNS = (
    (2, 3, 3, 2),
    (3, 2, 2, 3),
    (2, 2, 1, 2, 2),
    (2, 3, 2, 3, 2),
    (2, 4, 2),
    (3, 1, 2, 3),
    (2, 1, 3, 2, 2),
)
_LARGE_DESIGNS = ((3,) * 4, (4,) * 4, (3,) * 5, (4,) * 5, (2,) * 6, (3,) * 6)

_NOT_A_LINE = T("回归函数不是直线（存在失拟）", "the regression function is not a line")
_SSPE = T("求纯误差平方和。", "Find the pure error sum of squares.")
_SSLF = T("求失拟平方和。", "Find the lack of fit sum of squares.")
_F = T("求失拟检验的 $F$ 统计量。", "Find $F$ for the lack of fit test.")
_WITHIN = T(
    "在每个 $x$ 水平内求 $y$ 对本水平均值的离差平方和，再相加。",
    "At each level of $x$, add the squares of $y$ about that level's own mean. Then add the levels.",
)

_HEADER = (T("来源", "Source"), T("平方和", "Sum of squares"), T("自由度", "df"), T("均方", "Mean square"))
_ROWS = (
    (T("回归", "Regression"), "ssr", "1", "msr"),
    (T("残差", "Error"), "sse", "df", "mse"),
    (T("其中：失拟", "of which lack of fit"), "sslf", "df_lf", "mslf"),
    (T("其中：纯误差", "of which pure error"), "sspe", "df_pe", "mspe"),
    (T("总计", "Total"), "ssto", "df_total", ""),
)
# What the table prints, and then what is asked, in an order in which it can be found.
_GAPS = (
    (("ssr", "sse", "sspe", "ssto"), ("sslf", "df_lf", "df_pe", "mslf", "mspe")),
    (("ssr", "sslf", "ssto"), ("sse", "sspe", "df_lf", "mslf", "mspe")),
    (("ssr", "sspe", "ssto"), ("sse", "sslf", "df_pe", "mslf", "mspe")),
    (("ssr", "sse", "mslf", "ssto"), ("df_lf", "sslf", "sspe", "df_pe", "mspe")),
)


@family("pure-error", T("纯误差", "Pure error"), topic="lack-of-fit", tier="extended")
def pure_error(q: Question) -> None:
    levels = draw_levels(q, q.one_of(_UNEVEN_DESIGNS))
    q.take_back("alpha")
    q.pick(_show_rows, _show_rows, _show_variances)(q, levels)
    q.show("sse")
    q.ask("sspe", 4, _SSPE, idea=_WITHIN)
    q.ask("df_pe", 1, T("求纯误差的自由度。", "Find the degrees of freedom of pure error."))
    prompt = T(
        "求 $σ²$ 的一个估计，要求无论回归函数是否为直线，它都是无偏的。",
        "Find the estimate of $σ²$ that is unbiased whether or not the regression function is a line.",
    )
    q.ask("mspe", 2, prompt, idea=T("纯误差不依赖于所拟合的直线。", "Pure error does not depend on the fitted line."))
    q.ask("sslf", 2, _SSLF)
    q.pick(_why_replicates, _expected_lack_of_fit)(q)


@family(
    "lack-of-fit-table",
    T("含失拟项的方差分析表", "An ANOVA table with lack of fit"),
    topic="lack-of-fit",
    tier="extended",
)
def lack_of_fit_table(q: Question) -> None:
    levels = draw_levels(q, q.one_of(_LARGE_DESIGNS))
    c, sspe = len(levels), sum(map(within_squares, levels))
    table = {name: q.value(name) for name in ("ssr", "sse", "ssto")} | {"sspe": sspe}
    table |= {"sslf": table["sse"] - sspe, "mslf": (table["sse"] - sspe) / (c - 2)}
    # A mean square that had to be rounded would not lead back to its sum of squares.
    printed, asked = q.one_of(_GAPS if c != 5 else _GAPS[:-1])
    q.give(**{name: table[name] for name in printed})
    cells = {"1": "1", "": "", "df_total": str(len(q.x) - 1)} | {name: figure(table[name], 8) for name in printed}
    cells |= {name: f"({number})" for number, name in enumerate(asked, 1)}
    lead = T(
        "$x$ 取 {c} 个不同的值，每个值下都有重复观测。拟合直线后，方差分析表的一部分如下。",
        "$x$ took {c} different values, each more than once. Part of the ANOVA table of the fitted line follows.",
    )
    rows: list[tuple[Cell, ...]] = [(row[0], *(cells.get(name, "?") for name in row[1:])) for row in _ROWS]
    q.say(q.story.opening(len(q.x)) + lead.fill(c=c), Table(tuple(rows), _HEADER))
    for name in asked:
        q.ask(name, marks=1 if name.startswith("df") else 2)
    q.ask("lof_F", 2, _F, id="F")
    q.decide("lof_F", "lof_F_crit", 2, side="upper", claim=_NOT_A_LINE)


@family("lack-of-fit-test", T("失拟检验", "The lack of fit test"), topic="lack-of-fit", tier="extended")
def lack_of_fit_test(q: Question) -> None:
    levels = draw_levels(q, q.one_of(_EVEN_DESIGNS + _UNEVEN_DESIGNS[:3]))
    _show_rows(q, levels)
    is_line_given = q.coin() and all(round(q.value(name), 3) == q.value(name) for name in ("b0", "b1"))
    if is_line_given:
        line = line_of(q.value("b0"), q.value("b1"))
        q.say(T("最小二乘回归方程为 {it}。", "The least-squares line is {it}.").fill(it=line))
    else:
        q.show("lxx", "lxy", "lyy")
        q.ask("sse", 3, T("求拟合直线的残差平方和。", "Find the error sum of squares of the fitted line."))
    q.ask("sspe", 3, _SSPE, idea=_WITHIN)
    if is_line_given:
        _ask_from_level_means(q, levels)
    else:
        q.ask("sslf", 2, _SSLF)
    q.ask("lof_F", 3, _F, id="F")
    q.decide("lof_F", "lof_F_crit", 2, side="upper", claim=_NOT_A_LINE)
    if q.coin():
        _what_the_test_says(q)


def _opening(q: Question) -> T:
    errors = T(
        "设各观测独立，服从方差同为 $σ²$ 的正态分布。现用直线拟合，数据如下。",
        "The observations are independent and normal with one variance $σ²$. A line is fitted to these data.",
    )
    return q.story.opening(len(q.x)) + errors


def _show_rows(q: Question, levels: list[Level]) -> None:
    rows = tuple((figure(level.x), ", ".join(map(figure, level.y))) for level in levels)
    q.say(_opening(q), Table(rows, (math("x"), T("$y$ 的观测值", "Values of $y$"))))
    squares = " + ".join(f"({y} - {level.mean})^2" for level in levels for y in level.y if len(level.y) > 1)
    about_all = T(
        "纯误差是对各水平自己的均值求离差，不是对总均值。",
        "Pure error is measured from each level's own mean, not from the overall mean.",
    )
    q.restate("sspe", squares, mistakes={"pure-error-about-grand-mean": (figure(q.value("lyy"), 8), about_all)})


def _show_variances(q: Question, levels: list[Level]) -> None:
    variances = [within_squares(level) / max(len(level.y) - 1, 1) for level in levels]
    q.require(all(round(variance, 4) == round(variance, 9) for variance in variances))
    pairs = [(len(level.y), figure(variance)) for level, variance in zip(levels, variances, strict=True)]
    rows: tuple[tuple[Cell, ...], ...] = (
        (math("x"), *(figure(level.x) for level in levels)),
        (T("观测次数", "Observations"), *(str(size) for size, _ in pairs)),
        (T("$y$ 的均值", "Mean of $y$"), *(figure(level.mean) for level in levels)),
        (T("$y$ 的样本方差", "Sample variance of $y$"), *(variance if size > 1 else "-" for size, variance in pairs)),
    )
    q.say(_opening(q), Table(rows))
    weight = T(
        "样本方差乘以 $n_j - 1$ 才是该水平的离差平方和。",
        "A level's sum of squares is its sample variance times $n_j - 1$.",
    )
    mistakes = {
        "level-size-for-df": (" + ".join(f"{size} * {variance}" for size, variance in pairs), weight),
        "variances-added": (" + ".join(variance for _, variance in pairs), weight),
    }
    q.restate(
        "sspe", " + ".join(f"({size} - 1) * {variance}" for size, variance in pairs if size > 1), mistakes=mistakes
    )


def _ask_from_level_means(q: Question, levels: list[Level]) -> None:
    squares = [f"({level.mean} - {level.fitted})^2" for level in levels]
    weighted = " + ".join(f"{len(level.y)} {square}" for level, square in zip(levels, squares, strict=True))
    weights = T(
        "每个水平的平方要乘该水平的观测次数 $n_j$。",
        "Each level's square counts $n_j$ times, once for each observation.",
    )
    q.restate("sse", " + ".join(f"({y} - {level.fitted})^2" for level in levels for y in level.y))
    q.restate("sslf", weighted, mistakes={"level-sizes-forgotten": (" + ".join(squares), weights)})
    idea = T(
        "比较各水平的均值与直线在该处的值：$SSLF = Σ_j n_j (ybar_j - yhat_j)^2$。",
        "Compare each level's mean with the line there: $SSLF = Σ_j n_j (ybar_j - yhat_j)^2$.",
    )
    q.ask("sslf", 3, _SSLF, idea=idea, then=(idea,))


def _why_replicates(q: Question) -> None:
    q.choice(
        T(
            "要对直线作失拟检验，$x$ 的取值至少应满足什么条件？",
            "What is the least that the lack of fit test of a line needs of $x$?",
        ),
        Right(
            T("至少取 3 个不同的值，且至少一个值下有重复观测", "Three different values, one of them repeated"),
            T(
                "这样两个自由度 $c - 2$ 与 $n - c$ 才都为正。",
                "Then both degrees of freedom, $c - 2$ and $n - c$, are positive.",
            ),
        ),
        Wrong(
            T("至少取 2 个不同的值，且都有重复观测", "Two different values, both repeated"),
            T(
                "直线总能通过两个水平的均值，失拟平方和恒为 0。",
                "A line always passes through two level means, leaving no lack of fit.",
            ),
        ),
        Wrong(
            T("至少取 3 个不同的值，不必有重复观测", "Three different values, with no need of repeats"),
            T("没有重复观测，就无法估计纯误差。", "Without repeats there is no estimate of pure error."),
        ),
        Wrong(
            T("至少取 3 个不同的值，且各值下的观测次数必须相同", "Three different values, all repeated equally often"),
            T(
                "各水平的观测次数可以不同，有的水平可以只观测一次。",
                "Levels may differ in size, and some may be observed only once.",
            ),
        ),
        id="needs",
        hints=[T("$F$ 统计量的两个自由度都必须为正。", "Both degrees of freedom of $F$ must be positive.")],
        derivation="sse-split",
    )


def _expected_lack_of_fit(q: Question) -> None:
    q.choice(
        T(
            "若各水平的真实均值不在一条直线上，下列哪个结论成立？",
            "If the true means at the levels do not lie on a line, which of these holds?",
        ),
        Right(
            "E(MSLF) > σ²",
            T(
                "$E(MSLF)$ 等于 $σ²$ 加上一个反映均值偏离直线的正数。",
                "$E(MSLF)$ is $σ²$ plus a positive term for the means' departure from a line.",
            ),
        ),
        Wrong(
            "E(MSPE) > σ²",
            T(
                "纯误差只反映水平内部的波动，总有 $E(MSPE) = σ²$。",
                "Pure error is variation within levels, so always $E(MSPE) = σ²$.",
            ),
        ),
        Wrong(
            "E(MSE) = σ²",
            T(
                "残差平方和包含失拟部分，此时 $MSE$ 偏大。",
                "The error sum of squares includes lack of fit, so $MSE$ runs high.",
            ),
        ),
        Wrong(
            "E(SSPE) = σ²",
            T(
                "期望为 $σ²$ 的是均方；$E(SSPE) = (n - c) σ²$。",
                "That is true of the mean square: $E(SSPE) = (n - c) σ²$.",
            ),
            "sse-for-mse",
        ),
        id="expectation",
        hints=[T("哪些平方和用到了所拟合的直线？", "Which sums of squares make use of the fitted line?")],
        derivation="e-mslf",
    )


def _what_the_test_says(q: Question) -> None:
    q.choice(
        T("关于失拟检验，下列说法哪个正确？", "Which statement about the lack of fit test is right?"),
        Right(
            T("斜率的检验显著时，失拟检验仍可能显著", "It can be significant even when the slope is"),
            T("数据可以既有明显的升降趋势，又明显弯曲。", "Data can have a clear trend and a clear bend at once."),
        ),
        Wrong(
            T(
                "不拒绝原假设，就证明了回归函数是直线",
                "Failing to reject proves that the regression function is a line",
            ),
            T(
                "不拒绝只表示没有足够的证据反对直线。",
                "It means only that there is too little evidence against a line.",
            ),
        ),
        Wrong(
            T("它的原假设是 $beta1 = 0$", "Its null hypothesis is $beta1 = 0$"),
            T(
                "原假设是 $E(y) = beta0 + beta1 x$，斜率可以是任何值。",
                "The null hypothesis is $E(y) = beta0 + beta1 x$, with any slope.",
            ),
        ),
        Wrong(
            T("它的统计量以 $MSE$ 为分母", "Its statistic divides by $MSE$"),
            DIAGNOSES["lack-of-fit-over-mse"],
            "lack-of-fit-over-mse",
        ),
        id="meaning",
        hints=[
            T(
                "它比较的是直线模型与各水平均值任意的模型。",
                "It compares a line with a model that gives each level its own mean.",
            )
        ],
        derivation="general-linear-test",
    )
