"""Reading what Excel, SPSS and R print, with some of it blotted out."""

from collections.abc import Callable

from problems.families.shared.gaps import ERROR, REGRESSION, TOTAL, ask_gaps, cells
from problems.setting import Question, family
from solutions_engine.document import Block, Cell, Table
from solutions_engine.text import T

Cells = Callable[[str], str]

# What is printed, and then what is asked, in an order in which it can be found.
_GAPS = (
    (("b1", "se_b1", "sse", "ssto"), ("ssr", "mse", "r2", "t_b1")),
    (("b1", "t_b1", "ssr", "ssto"), ("sse", "s", "r2", "se_b1")),
    (("se_b1", "t_b1", "ssr", "sse"), ("b1", "mse", "F", "r2")),
)
_GAPS_IN_R = (
    (("b1", "se_b1", "s"), ("t_b1", "F", "sse")),
    (("b1", "t_b1", "s"), ("se_b1", "F", "sse")),
)


@family("read-output", T("读软件输出", "Reading software output"), topic="anova")
def read_output(q: Question) -> None:
    program, layout, gaps = q.pick(("Excel", _excel, _GAPS), ("SPSS", _spss, _GAPS), ("R", _r, _GAPS_IN_R))
    q.sample(n=range(10, 28), strength="mixed", quiet=True)
    printed, asked = q.one_of(gaps)
    figures = {name: q.reveal(name, 5) for name in ("b0", "se_b0", *printed)}
    shown = cells(figures | {"n": str(len(q.x)), "df": str(len(q.x) - 2), "df_total": str(len(q.x) - 1)}, asked)
    lead = T(
        "用 {program} 作一元线性回归，部分输出如下（“*”处已略去）。",
        "Part of what {program} printed for the fitted line follows; “*” is left out.",
    )
    q.say(q.story.opening() + lead.fill(program=program), *layout(lambda name: shown.get(name, "*")))
    q.level(0.05, 0.01)
    ask_gaps(q, asked)
    q.interval("b1", 3)
    q.decide("t_b1", "t_crit", 2)


def _anova(cell: Cells, header: tuple[T | str, ...], regression: T, df_first: bool) -> Table:
    sources = (regression, T("残差", "Residual"), TOTAL[0])
    rows: list[tuple[Cell, ...]] = []
    for source, (_, squares, df, *rest) in zip(sources, (REGRESSION, ERROR, TOTAL), strict=True):
        names = (df, squares, *rest) if df_first else (squares, df, *rest)
        rows.append((source, *map(cell, names)))
    return Table(tuple(rows), header)


def _coefficients(cell: Cells, header: tuple[T | str, ...], intercept: T | str) -> Table:
    rows = ((intercept, cell("b0"), cell("se_b0"), "*"), ("x", cell("b1"), cell("se_b1"), cell("t_b1")))
    return Table(rows, header)


def _excel(cell: Cells) -> tuple[Block, ...]:
    summary = ("R Square", T("标准误差", "Standard Error"), T("观测值", "Observations"))
    return (
        Table(((cell("r2"), cell("s"), cell("n")),), summary),
        _anova(cell, ("", "df", "SS", "MS", "F"), T("回归分析", "Regression"), df_first=True),
        _coefficients(cell, ("", "Coefficients", T("标准误差", "Standard Error"), "t Stat"), "Intercept"),
    )


def _spss(cell: Cells) -> tuple[Block, ...]:
    summary = (T("R 方", "R Square"), T("标准估算的误差", "Std. Error of the Estimate"))
    header = ("", T("平方和", "Sum of Squares"), T("自由度", "df"), T("均方", "Mean Square"), "F")
    return (
        Table(((cell("r2"), cell("s")),), summary),
        _anova(cell, header, REGRESSION[0], df_first=False),
        _coefficients(cell, ("", "B", T("标准误差", "Std. Error"), "t"), T("（常量）", "(Constant)")),
    )


def _r(cell: Cells) -> tuple[Block, ...]:
    spread = f"{cell('s')} on {cell('df')} degrees of freedom"
    test = f"{cell('F')} on 1 and {cell('df')} DF"
    return (
        _coefficients(cell, ("", "Estimate", "Std. Error", "t value"), "(Intercept)"),
        Table((("Residual standard error", spread), ("F-statistic", test))),
    )
