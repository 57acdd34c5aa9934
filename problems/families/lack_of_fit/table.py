"""Completing an analysis of variance table that splits the error."""

from problems.families.lack_of_fit.replicate_draws import draw_levels, within_squares
from problems.families.lack_of_fit.replicates import ask_for_the_test
from problems.families.shared.gaps import ERROR, REGRESSION, TOTAL, anova_table, ask_gaps, cells
from problems.setting import Question, family
from solutions_engine.formulas import figure
from solutions_engine.text import T

_DESIGNS = ((3,) * 4, (4,) * 4, (3,) * 5, (4,) * 5, (2,) * 6, (3,) * 6)
_ROWS = (
    REGRESSION,
    ERROR,
    (T("其中：失拟", "of which lack of fit"), "sslf", "df_lf", "mslf", ""),
    (T("其中：纯误差", "of which pure error"), "sspe", "df_pe", "mspe", ""),
    TOTAL,
)
# What the table prints, and then what is asked, in an order in which it can be found.
_GAPS = (
    (("ssr", "sse", "sspe", "ssto"), ("sslf", "df_lf", "df_pe", "mslf", "mspe")),
    (("ssr", "sslf", "ssto"), ("sse", "sspe", "df_lf", "mslf", "mspe")),
    (("ssr", "sspe", "ssto"), ("sse", "sslf", "df_pe", "mslf", "mspe")),
    (("ssr", "sse", "mslf", "ssto"), ("df_lf", "sslf", "sspe", "df_pe", "mspe")),
)


@family(
    "lack-of-fit-table",
    T("含失拟项的方差分析表", "An ANOVA table with lack of fit"),
    topic="lack-of-fit",
    tier="extended",
)
def lack_of_fit_table(q: Question) -> None:
    levels = draw_levels(q, q.one_of(_DESIGNS))
    c, sspe = len(levels), sum(map(within_squares, levels))
    table = {name: q.value(name) for name in ("ssr", "sse", "ssto")} | {"sspe": sspe}
    table |= {"sslf": table["sse"] - sspe, "mslf": (table["sse"] - sspe) / (c - 2)}
    # A mean square that had to be rounded would not lead back to its sum of squares.
    printed, asked = q.one_of(_GAPS if c != 5 else _GAPS[:-1])
    q.give(**{name: table[name] for name in printed})
    figures = {name: figure(table[name], 8) for name in printed} | {"df_total": str(len(q.x) - 1)}
    lead = T(
        "$x$ 取 {c} 个不同的值，每个值下都有重复观测。拟合直线后，方差分析表的一部分如下。",
        "$x$ took {c} different values, each more than once. Part of the ANOVA table of the fitted line follows.",
    )
    q.introduce(lead.fill(c=c))
    q.say(anova_table(_ROWS, cells(figures, asked), with_f=False))
    ask_gaps(q, asked)
    ask_for_the_test(q, 2)
