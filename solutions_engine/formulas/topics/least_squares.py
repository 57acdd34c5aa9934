"""The fitted line, and the spread of its coefficients."""

from solutions_engine.formulas.formula import NOT_NEGATIVE, Entry, Formula
from solutions_engine.text import T

SLOPE = T("斜率", "slope")
SLOPE_ERROR = T("斜率的标准误", "standard error of the slope")
SLOPE_VARIANCE = T("斜率估计的方差", "variance of the estimated slope")
SLOPE_WEIGHT = T("斜率中各观测的权", "weight of an observation in the slope")

PRODUCTS: tuple[Entry, ...] = (
    Formula(
        "sum_xy",
        T("x 与 y 的乘积和", "sum of the products of x and y"),
        ("Σ x_i y_i",),
        {"product-of-sums": "sum_x sum_y"},
        inverses=("lxy + n xbar ybar",),
    ),
    Formula(
        "lxy",
        T("离差乘积和", "sum of products of deviations"),
        ("Σ (x_i - xbar)(y_i - ybar)", "sum_xy - sum_x sum_y/n", "sum_xy - n xbar ybar"),
        {"correction-without-n": "sum_xy - xbar ybar", "not-centred": "sum_xy"},
        "lxy-shortcut",
        ("b1 lxx", "r sqrt(lxx lyy)", "ssr/b1"),
    ),
)

LINE: tuple[Entry, ...] = (
    Formula(
        "b1",
        SLOPE,
        ("lxy/lxx", "r sd_y/sd_x", "r sqrt(lyy/lxx)"),
        {
            "slope-over-lyy": "lxy/lyy",
            "slope-upside-down": "lxx/lxy",
            "slope-through-origin": "sum_xy/sum_xx",
            "sd-ratio-upside-down": "r sd_x/sd_y",
        },
        "normal-equations",
        ("t_b1 se_b1", "(ybar - b0)/xbar", "ssr/lxy", "(b1_lo + b1_hi)/2"),
    ),
    Formula(
        "b0",
        T("截距", "intercept"),
        ("ybar - b1 xbar",),
        {"intercept-sign": "ybar + b1 xbar", "means-swapped": "xbar - b1 ybar"},
        "normal-equations",
        ("t_b0 se_b0", "(b0_lo + b0_hi)/2"),
    ),
)

SPREAD: tuple[Entry, ...] = (
    Formula(
        "se_b1",
        SLOPE_ERROR,
        ("sqrt(mse/lxx)", "s/sqrt(lxx)"),
        {
            "no-square-root": "mse/lxx",
            "root-misses-lxx": "s/lxx",
            "mse-for-s": "mse/sqrt(lxx)",
            "s-for-mse": "sqrt(s/lxx)",
            "sse-for-mse": "sqrt(sse/lxx)",
            "raw-sum-for-lxx": "sqrt(mse/sum_xx)",
        },
        "var-b1",
        ("b1/t_b1", "abs(b1)/sqrt(F)", "(b1_hi - b1_lo)/(2 t_crit)"),
        NOT_NEGATIVE,
    ),
    Formula(
        "se_b0",
        T("截距的标准误", "standard error of the intercept"),
        ("sqrt(mse (1/n + xbar^2/lxx))", "s sqrt(1/n + xbar^2/lxx)", "se_b1 sqrt(sum_xx/n)"),
        {
            "no-square-root": "mse (1/n + xbar^2/lxx)",
            "xbar-not-squared": "sqrt(mse (1/n + xbar/lxx))",
            "no-1-over-n": "sqrt(mse xbar^2/lxx)",
            "mse-for-s": "mse sqrt(1/n + xbar^2/lxx)",
        },
        "var-b0",
        ("b0/t_b0", "(b0_hi - b0_lo)/(2 t_crit)"),
        NOT_NEGATIVE,
    ),
    Formula(
        "cov_b0_b1",
        T("截距与斜率协方差的估计", "estimated covariance of intercept and slope"),
        ("-xbar mse/lxx", "-xbar se_b1^2"),
        {"covariance-sign": "xbar mse/lxx", "covariance-zero": "0"},
        "cov-b0-b1",
    ),
    Formula(
        "var_b1",
        SLOPE_VARIANCE,
        ("sigma^2/lxx",),
        {"sigma-not-squared": "sigma/lxx", "raw-sum-for-lxx": "sigma^2/sum_xx"},
        "var-b1",
        range=NOT_NEGATIVE,
    ),
    Formula(
        "var_b0",
        T("截距估计的方差", "variance of the estimated intercept"),
        ("sigma^2 (1/n + xbar^2/lxx)",),
        {"xbar-not-squared": "sigma^2 (1/n + xbar/lxx)", "no-1-over-n": "sigma^2 xbar^2/lxx"},
        "var-b0",
        range=NOT_NEGATIVE,
    ),
)
