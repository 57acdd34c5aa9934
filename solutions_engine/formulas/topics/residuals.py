"""What belongs to one observation, and the tests of constant variance."""

from solutions_engine.formulas.formula import CORRELATION, COUNT, NOT_NEGATIVE, POSITIVE, SHARE, Entry, Formula
from solutions_engine.formulas.topics.inference import critical
from solutions_engine.formulas.topics.least_squares import SLOPE_WEIGHT
from solutions_engine.text import T

FITTED = T("拟合值", "fitted value")
RESIDUAL = T("残差", "residual")
HAT_WEIGHT = T("拟合值中各观测的权", "weight of one observation in another's fitted value")
LEVERAGE = T("杠杆值", "leverage")

OBSERVATION: tuple[Entry, ...] = (
    Formula("k_i", SLOPE_WEIGHT, ("(x_i - xbar)/lxx",), {"xi-not-centred": "x_i/lxx"}, "b1-linear"),
    Formula(
        "h_ij",
        HAT_WEIGHT,
        ("1/n + (x_i - xbar)(x_j - xbar)/lxx",),
        {"no-1-over-n": "(x_i - xbar)(x_j - xbar)/lxx"},
        "hat-weights",
    ),
    Formula(
        "h_ii",
        LEVERAGE,
        ("1/n + (x_i - xbar)^2/lxx",),
        {"no-1-over-n": "(x_i - xbar)^2/lxx", "xi-not-centred": "1/n + x_i^2/lxx"},
        "hat-weights",
        range=SHARE,
    ),
    Formula("yhat_i", FITTED, ("b0 + b1 x_i",), {"intercept-forgotten": "b1 x_i"}, "normal-equations"),
)


def residuals(weighted: bool = False, origin: bool = False) -> tuple[Entry, ...]:
    per_weight, scaled = ("/w_i", "sqrt(w_i) e_i") if weighted else ("", "e_i")
    return (
        Formula("e_i", RESIDUAL, ("y_i - yhat_i",), {"residual-sign": "yhat_i - y_i"}),
        Formula(
            "var_e_i",
            T("残差的方差", "variance of a residual"),
            (f"sigma^2 (1 - h_ii){per_weight}",),
            {"leverage-ignored": f"sigma^2{per_weight}", "leverage-added": f"sigma^2 (1 + h_ii){per_weight}"},
            "origin-var-e" if origin else "var-e",
            range=NOT_NEGATIVE,
        ),
        Formula(
            "cov_e_ij",
            T("两个残差的协方差", "covariance of two residuals"),
            ("-sigma^2 h_ij/w_j" if weighted else "-sigma^2 h_ij",),
            {"covariance-zero": "0"} | ({} if weighted else {"covariance-sign": "sigma^2 h_ij"}),
            "origin-cov-e" if origin else "cov-e",
        ),
        Formula(
            "semistudentized_i",
            T("半学生化残差", "semistudentized residual"),
            (f"{scaled}/sqrt(mse)", f"{scaled}/s"),
            {"mse-for-s": f"{scaled}/mse"},
        ),
        Formula(
            "studentized_i",
            T("学生化残差", "studentized residual"),
            (f"{scaled}/sqrt(mse (1 - h_ii))", f"{scaled}/(s sqrt(1 - h_ii))"),
            {
                "leverage-ignored": f"{scaled}/sqrt(mse)",
                "leverage-added": f"{scaled}/sqrt(mse (1 + h_ii))",
                "no-square-root": f"{scaled}/(mse (1 - h_ii))",
            },
            "origin-var-e" if origin else "var-e",
        ),
    )


NORMALITY: tuple[Entry, ...] = (
    Formula("rank_i", T("残差从小到大的秩", "rank of the residual, from the smallest"), range=POSITIVE),
    Formula(
        "qq_expected_i",
        T("正态假定下残差的期望值", "expected value of the residual under normality"),
        ("sqrt(mse) u((rank_i - 0.375)/(n + 0.25))",),
        {
            "qq-unscaled": "u((rank_i - 0.375)/(n + 0.25))",
            "mse-for-s": "mse u((rank_i - 0.375)/(n + 0.25))",
            "qq-position": "sqrt(mse) u(rank_i/(n + 1))",
        },
    ),
    Formula(
        "qq_corr", T("残差与其期望值的相关系数", "correlation of residuals and expected values"), range=CORRELATION
    ),
)

BROWN_FORSYTHE: tuple[Entry, ...] = (
    Formula("bf_n1", T("第 1 组的观测数", "size of group 1"), range=COUNT),
    Formula("bf_n2", T("第 2 组的观测数", "size of group 2"), inverses=("n - bf_n1",), range=COUNT),
    Formula("bf_median1", T("第 1 组残差的中位数", "median residual of group 1")),
    Formula("bf_median2", T("第 2 组残差的中位数", "median residual of group 2")),
    Formula("bf_dbar1", T("第 1 组绝对离差的均值", "mean absolute deviation of group 1"), range=NOT_NEGATIVE),
    Formula("bf_dbar2", T("第 2 组绝对离差的均值", "mean absolute deviation of group 2"), range=NOT_NEGATIVE),
    Formula("bf_ss1", T("第 1 组 d 的离差平方和", "sum of squared deviations of d in group 1"), range=NOT_NEGATIVE),
    Formula("bf_ss2", T("第 2 组 d 的离差平方和", "sum of squared deviations of d in group 2"), range=NOT_NEGATIVE),
    Formula(
        "bf_s",
        T("d 的合并标准差", "pooled standard deviation of d"),
        ("sqrt((bf_ss1 + bf_ss2)/(bf_n1 + bf_n2 - 2))",),
        {
            "no-square-root": "(bf_ss1 + bf_ss2)/(bf_n1 + bf_n2 - 2)",
            "pooled-df": "sqrt((bf_ss1 + bf_ss2)/(bf_n1 + bf_n2 - 1))",
        },
        range=NOT_NEGATIVE,
    ),
    Formula(
        "bf_t",
        T("Brown-Forsythe 检验统计量", "Brown-Forsythe statistic"),
        ("(bf_dbar1 - bf_dbar2)/(bf_s sqrt(1/bf_n1 + 1/bf_n2))",),
        {
            "group-sizes-forgotten": "(bf_dbar1 - bf_dbar2)/bf_s",
            "t-over-variance": "(bf_dbar1 - bf_dbar2)/(bf_s^2 (1/bf_n1 + 1/bf_n2))",
        },
    ),
    critical(
        "bf_crit",
        T("Brown-Forsythe 检验的临界值", "critical value of the Brown-Forsythe test"),
        "t(1-alpha/2; n-2)",
        {"one-sided-quantile": "t(1-alpha; n-2)", "normal-quantile": "u(1-alpha/2)"},
    ),
    Formula(
        "bf_p",
        T("Brown-Forsythe 检验的 p 值", "p-value of the Brown-Forsythe test"),
        ("2 t_tail(abs(bf_t), n-2)",),
        {"p-one-tail": "t_tail(abs(bf_t), n-2)"},
        range=SHARE,
    ),
)

BREUSCH_PAGAN: tuple[Entry, ...] = (
    Formula(
        "bp_ssr",
        T("残差平方对 x 回归的回归平方和", "regression sum of squares of the squared residuals on x"),
        range=NOT_NEGATIVE,
    ),
    Formula(
        "bp",
        T("Breusch-Pagan 检验统计量", "Breusch-Pagan statistic"),
        ("(bp_ssr/2)/(sse/n)^2",),
        {
            "bp-with-mse": "(bp_ssr/2)/mse^2",
            "bp-not-halved": "bp_ssr/(sse/n)^2",
            "bp-not-squared": "(bp_ssr/2)/(sse/n)",
        },
        range=NOT_NEGATIVE,
    ),
    critical(
        "bp_crit",
        T("Breusch-Pagan 检验的临界值", "critical value of the Breusch-Pagan test"),
        "chi2(1-alpha; 1)",
        {"two-sided-quantile": "chi2(1-alpha/2; 1)"},
    ),
    Formula(
        "bp_p",
        T("Breusch-Pagan 检验的 p 值", "p-value of the Breusch-Pagan test"),
        ("chi2_tail(bp, 1)",),
        range=SHARE,
    ),
)
