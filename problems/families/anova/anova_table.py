"""Completing an analysis of variance table."""

from problems.families.shared.gaps import ERROR, REGRESSION, TOTAL, anova_table, ask_gaps, cells
from problems.families.shared.written_out import short
from problems.setting import Question, family
from solutions_engine.formulas import figure
from solutions_engine.text import T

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
    printed, asked = q.one_of(_GAPS)
    q.take_back("n")
    q.give(**{name: table[name] for name in printed})
    q.introduce(T("作一元线性回归，方差分析表的一部分如下。", "Part of the ANOVA table of the fitted line follows."))
    q.say(anova_table((REGRESSION, ERROR, TOTAL), cells({name: figure(table[name]) for name in printed}, asked)))
    q.level(0.05, 0.01)
    ask_gaps(q, asked)
    q.decide("F", "F_crit", 2, side="upper")
