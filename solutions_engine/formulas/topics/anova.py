"""The analysis of variance, and the measures of fit that come from it."""

from solutions_engine.formulas.formula import CORRELATION, DEGREES, NOT_NEGATIVE, SHARE, Entry, Formula
from solutions_engine.text import T

ERROR_SQUARES = T("残差平方和", "error sum of squares")


def error_df(p: int) -> Formula:
    slips = {"df-n-1": "n-1", "df-n": "n"} if p == 2 else {"one-parameter-df": "n-2", "df-n": "n"}
    return Formula(
        "df",
        T("残差自由度", "error degrees of freedom"),
        (f"n-{p}",),
        slips,
        inverses=("sse/mse", "(1 - r2) F/r2" if p == 2 else "(1 - r2_uncentred) F/r2_uncentred"),
        range=DEGREES,
    )


def error_variance(p: int) -> tuple[Entry, ...]:
    slips = {"df-n-1": "sse/(n-1)"} if p == 2 else {"one-parameter-df": "sse/(n-2)"}
    backwards = ("msr/F", "se_b1^2 lxx") if p == 2 else ("msru/F",)
    return (
        Formula(
            "mse",
            T("均方误差", "mean squared error"),
            (f"sse/(n-{p})",),
            slips | {"df-n": "sse/n", "sse-for-mse": "sse"},
            "e-mse" if p == 2 else "origin-e-mse",
            ("s^2", *backwards),
            NOT_NEGATIVE,
        ),
        Formula(
            "s",
            T("残差标准误", "residual standard error"),
            ("sqrt(mse)",),
            {"no-square-root": "mse", "sse-for-mse": "sqrt(sse)"},
            range=NOT_NEGATIVE,
        ),
        Formula(
            "sigma2_mle",
            T("误差方差的最大似然估计", "maximum likelihood estimate of the error variance"),
            ("sse/n",),
            {"mle-unbiased": f"sse/(n-{p})"},
            "mle",
            range=NOT_NEGATIVE,
        ),
        Formula(
            "percent_error",
            T("相对误差（%）", "percentage error"),
            ("100 s/ybar",),
            {"mse-for-s": "100 mse/ybar"},
        ),
    )


SQUARES: tuple[Entry, ...] = (
    Formula(
        "ssto",
        T("总平方和", "total sum of squares"),
        ("lyy",),
        {"not-centred": "sum_yy"},
        "ss-split",
        ("ssr + sse", "ssr/r2", "sse/(1 - r2)"),
        NOT_NEGATIVE,
    ),
    Formula(
        "ssr",
        T("回归平方和", "regression sum of squares"),
        ("Σ (yhat_i - ybar)^2", "lxy^2/lxx", "b1 lxy", "b1^2 lxx"),
        {"slope-not-squared": "b1 lxx", "lxx-squared": "b1^2 lxx^2", "ssr-sse-swapped": "sse"},
        "ssr-forms",
        ("msr", "ssto - sse", "r2 ssto"),
        NOT_NEGATIVE,
    ),
    Formula(
        "sse",
        ERROR_SQUARES,
        ("Σ e_i^2", "ssto - ssr", "lyy - lxy^2/lxx", "lyy - b1 lxy", "lyy - b1^2 lxx", "(1 - r2) ssto"),
        {"ssr-sse-swapped": "ssr", "slope-not-squared": "lyy - b1 lxx", "r-for-r2": "(1 - r) ssto"},
        "sse-shortcut",
        ("(n-2) mse", "sspe + sslf"),
        NOT_NEGATIVE,
    ),
    Formula(
        "df_total",
        T("总自由度", "total degrees of freedom"),
        ("n-1",),
        {"total-df-n": "n"},
        range=DEGREES,
    ),
    Formula(
        "msr",
        T("回归均方", "regression mean square"),
        ("ssr/1",),
        {"regression-df": "ssr/2", "regression-df-n-2": "ssr/(n-2)"},
        "e-msr",
        ("F mse",),
        NOT_NEGATIVE,
    ),
)

FIT: tuple[Entry, ...] = (
    Formula(
        "r",
        T("相关系数", "correlation coefficient"),
        ("lxy/sqrt(lxx lyy)", "b1 sqrt(lxx/lyy)"),
        {"r-without-root": "lxy/(lxx lyy)", "r-sign": "sqrt(r2)", "r2-for-r": "r2"},
        "r2-is-r-squared",
        ("sqrt(r2) b1/abs(b1)", "t_b1/sqrt(t_b1^2 + n - 2)", "b1 sd_x/sd_y", "sqrt(r2) lxy/abs(lxy)"),
        CORRELATION,
    ),
    Formula(
        "r2",
        T("判定系数", "coefficient of determination"),
        ("ssr/ssto", "1 - sse/ssto", "r^2"),
        {"r2-unexplained": "sse/ssto", "r2-over-sse": "ssr/sse", "r-for-r2": "abs(r)"},
        "r2-is-r-squared",
        ("F/(F + n - 2)",),
        SHARE,
    ),
    Formula(
        "r2_adjusted",
        T("调整的判定系数", "adjusted coefficient of determination"),
        ("1 - (1 - r2)(n-1)/(n-2)",),
    ),
    Formula(
        "expected_msr",
        T("回归均方的期望", "expected regression mean square"),
        ("sigma^2 + beta1^2 lxx",),
        {"lxx-squared": "sigma^2 + beta1^2 lxx^2", "slope-not-squared": "sigma^2 + beta1 lxx"},
        "e-msr",
        range=NOT_NEGATIVE,
    ),
)
