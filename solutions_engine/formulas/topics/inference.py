"""Critical values, tests and confidence intervals for the coefficients and the error variance."""

from solutions_engine.formulas.formula import COUNT, NOT_NEGATIVE, POSITIVE, SHARE, Entry, Formula, Interval, Range
from solutions_engine.text import T


def critical(name: str, title: T, quantile: str, mistakes: dict[str, str], within: Range = POSITIVE) -> Formula:
    return Formula(name, title, (quantile,), mistakes, range=within, shown=quantile)


def critical_values(p: int) -> tuple[Entry, ...]:
    df = f"n-{p}"
    slip, other = ("df-n-1", "n-1") if p == 2 else ("one-parameter-df", "n-2")
    return (
        critical(
            "t_crit",
            T("t 的双侧临界值", "two-sided critical value of t"),
            f"t(1-alpha/2; {df})",
            {
                "normal-quantile": "u(1-alpha/2)",
                "one-sided-quantile": f"t(1-alpha; {df})",
                slip: f"t(1-alpha/2; {other})",
                "df-n": "t(1-alpha/2; n)",
            },
        ),
        critical(
            "t_crit_one",
            T("t 的单侧临界值", "one-sided critical value of t"),
            f"t(1-alpha; {df})",
            {
                "normal-quantile": "u(1-alpha)",
                "two-sided-quantile": f"t(1-alpha/2; {df})",
                slip: f"t(1-alpha; {other})",
            },
            Range(),
        ),
        critical(
            "F_crit",
            T("F 的临界值", "critical value of F"),
            f"F(1-alpha; 1, {df})",
            {
                "f-half-alpha": f"F(1-alpha/2; 1, {df})",
                "f-df-swapped": f"F(1-alpha; {df}, 1)",
                slip: f"F(1-alpha; 1, {other})",
            },
        ),
        critical("u_crit", T("正态双侧临界值", "two-sided normal critical value"), "u(1-alpha/2)", {}),
        critical(
            "chi2_upper",
            T("χ² 的上临界值", "upper critical value of χ²"),
            f"chi2(1-alpha/2; {df})",
            {"one-sided-quantile": f"chi2(1-alpha; {df})", slip: f"chi2(1-alpha/2; {other})"},
        ),
        critical(
            "chi2_lower",
            T("χ² 的下临界值", "lower critical value of χ²"),
            f"chi2(alpha/2; {df})",
            {"one-sided-quantile": f"chi2(alpha; {df})", slip: f"chi2(alpha/2; {other})"},
        ),
    )


def coefficient(b: str, word: T, p: int) -> tuple[Entry, ...]:
    """Tests of `b` against zero and against the value `{b}_null`, and its interval."""
    t, df = f"t_{b}", f"n-{p}"
    from_r = b == "b1" and p == 2

    def titled(zh: str, en: str) -> T:
        return T(zh, en).fill(it=word)

    return (
        Formula(
            t,
            titled("{it}的 t 统计量", "t statistic for the {it}"),
            (f"{b}/se_{b}", *(["r sqrt(n-2)/sqrt(1 - r^2)"] if from_r else [])),
            {"t-over-variance": f"{b}/se_{b}^2", "t-over-s": f"{b}/s"}
            | ({"r-for-r2": "r sqrt(n-2)/sqrt(1 - r)", "f-for-t": "F"} if from_r else {}),
            "t-pivot",
            ("sqrt(F) b1/abs(b1)",) if b == "b1" else (),
        ),
        Formula(
            f"p_{b}",
            titled("{it}检验的双侧 p 值", "two-sided p-value for the {it}"),
            (f"2 t_tail(abs({t}), {df})",),
            {"p-one-tail": f"t_tail(abs({t}), {df})", "p-normal": f"2 u_tail(abs({t}))"},
            inverses=("p_F",) if b == "b1" else (),
            range=SHARE,
        ),
        Formula(f"{b}_null", titled("原假设下的{it}", "{it} under the null hypothesis")),
        Formula(
            f"{t}_null",
            titled("{it}等于给定值的 t 统计量", "t statistic for a stated {it}"),
            (f"({b} - {b}_null)/se_{b}",),
            {"null-value-forgotten": f"{b}/se_{b}", "t-over-variance": f"({b} - {b}_null)/se_{b}^2"},
            "t-pivot",
        ),
        Formula(
            f"p_{b}_null",
            titled("{it}等于给定值的双侧 p 值", "two-sided p-value for a stated {it}"),
            (f"2 t_tail(abs({t}_null), {df})",),
            {"p-one-tail": f"t_tail(abs({t}_null), {df})"},
            range=SHARE,
        ),
        Interval(
            b,
            titled("{it}的置信区间", "confidence interval for the {it}"),
            b,
            f"t_crit se_{b}",
            {"two-se-rule": f"2 se_{b}", "margin-with-s": "t_crit s", "margin-with-variance": f"t_crit se_{b}^2"},
            "slope-interval",
        ),
    )


def f_test(p: int) -> tuple[Entry, ...]:
    routes = ("msr/mse", "t_b1^2", "(n-2) r2/(1 - r2)") if p == 2 else ("msru/mse", "t_b1^2")
    ssr, msr = ("ssr", "msr") if p == 2 else ("ssru", "msru")
    return (
        Formula(
            "F",
            T("F 统计量", "F statistic"),
            routes,
            {"f-without-df": f"{ssr}/sse", "f-upside-down": f"mse/{msr}", "t-for-f": "abs(t_b1)"},
            "f-is-t2",
            range=NOT_NEGATIVE,
        ),
        Formula(
            "p_F",
            T("F 检验的 p 值", "p-value of the F test"),
            (f"F_tail(F, 1, n-{p})",),
            {"p-doubled": f"2 F_tail(F, 1, n-{p})"},
            inverses=("p_b1",),
            range=SHARE,
        ),
    )


def variance_interval(squares: str) -> tuple[Entry, ...]:
    interval = Interval("sigma2", T("方差的置信区间", "confidence interval for the variance"))
    return (
        interval,
        interval.lower(f"{squares}/chi2_upper", {"mse-for-sse": "mse/chi2_upper"}, NOT_NEGATIVE),
        interval.upper(f"{squares}/chi2_lower", {"mse-for-sse": "mse/chi2_lower"}, NOT_NEGATIVE),
    )


CORRELATION_TEST = Formula(
    "r_crit",
    T("相关系数的临界值", "critical value of the correlation"),
    ("t_crit/sqrt(t_crit^2 + n - 2)", "sqrt(F_crit/(F_crit + n - 2))"),
    derivation="t-from-r",
    range=SHARE,
)

GENERAL_LINEAR_TEST: tuple[Entry, ...] = (
    Formula("sse_reduced", T("简化模型的残差平方和", "error sum of squares of the reduced model"), range=NOT_NEGATIVE),
    Formula("sse_full", T("全模型的残差平方和", "error sum of squares of the full model"), range=NOT_NEGATIVE),
    Formula("df_reduced", T("简化模型的残差自由度", "error degrees of freedom of the reduced model"), range=COUNT),
    Formula("df_full", T("全模型的残差自由度", "error degrees of freedom of the full model"), range=COUNT),
    Formula(
        "glt_F",
        T("一般线性检验的 F 统计量", "F statistic of the general linear test"),
        ("((sse_reduced - sse_full)/(df_reduced - df_full))/(sse_full/df_full)",),
        {
            "over-reduced-model": "((sse_reduced - sse_full)/(df_reduced - df_full))/(sse_reduced/df_reduced)",
            "f-without-df": "(sse_reduced - sse_full)/sse_full",
        },
        "general-linear-test",
        range=NOT_NEGATIVE,
    ),
    critical(
        "glt_F_crit",
        T("一般线性检验的临界值", "critical value of the general linear test"),
        "F(1-alpha; df_reduced - df_full, df_full)",
        {"f-half-alpha": "F(1-alpha/2; df_reduced - df_full, df_full)"},
    ),
    Formula(
        "glt_p",
        T("一般线性检验的 p 值", "p-value of the general linear test"),
        ("F_tail(glt_F, df_reduced - df_full, df_full)",),
        range=SHARE,
    ),
)
