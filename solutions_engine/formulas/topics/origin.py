"""Lines with one coefficient to fit: through the origin, through a known intercept, and weighted."""

from solutions_engine.formulas.formula import ANY, NOT_NEGATIVE, POSITIVE, SHARE, Entry, Formula
from solutions_engine.formulas.topics.anova import ERROR_SQUARES
from solutions_engine.formulas.topics.least_squares import SLOPE, SLOPE_ERROR, SLOPE_VARIANCE, SLOPE_WEIGHT
from solutions_engine.formulas.topics.prediction import ESTIMATE, standard_errors
from solutions_engine.formulas.topics.residuals import FITTED, HAT_WEIGHT, LEVERAGE
from solutions_engine.text import T

WEIGHTED_SUMS: tuple[Entry, ...] = tuple(
    Formula(f"sum_w{pair}", title, (f"Σ w_i {term}",), range=within)
    for pair, term, title, within in (
        ("xx", "x_i^2", T("x 的加权平方和", "weighted sum of the squares of x"), POSITIVE),
        ("xy", "x_i y_i", T("加权乘积和", "weighted sum of products"), ANY),
        ("yy", "y_i^2", T("y 的加权平方和", "weighted sum of the squares of y"), NOT_NEGATIVE),
    )
)


def _sums(model: str) -> tuple[str, str, tuple[str, ...]]:
    """Q, the numerator of the slope, and the routes to the uncentred total."""
    if model == "weighted":
        return "sum_wxx", "sum_wxy", ("sum_wyy",)
    if model == "known-intercept":
        return "sum_xx", "(sum_xy - beta0 sum_x)", ("Σ (y_i - beta0)^2", "sum_yy - 2 beta0 sum_y + n beta0^2")
    return "sum_xx", "sum_xy", ("sum_yy",)


def line(model: str) -> tuple[Entry, ...]:
    q, products, total = _sums(model)
    w = "w_i " if model == "weighted" else ""
    slips = {"weighted": "weights-ignored", "known-intercept": "known-intercept-ignored"}
    return (
        Formula(
            "b1",
            SLOPE,
            (f"{products}/{q}",),
            {"origin-centred": "lxy/lxx", "ratio-of-means": "ybar/xbar"}
            | ({slips[model]: "sum_xy/sum_xx"} if model in slips else {}),
            "origin-b1",
            ("t_b1 se_b1", "(b1_lo + b1_hi)/2"),
        ),
        Formula(
            "sstou",
            T("未中心化的总平方和", "uncentred total sum of squares"),
            total,
            {"origin-centred": "lyy"},
            "origin-ss-split",
            ("ssru + sse", "ssru/r2_uncentred", "sse/(1 - r2_uncentred)"),
            NOT_NEGATIVE,
        ),
        Formula(
            "ssru",
            T("未中心化的回归平方和", "uncentred regression sum of squares"),
            (f"{products}^2/{q}", f"b1^2 {q}", f"b1 {products}"),
            {"origin-centred": "b1^2 lxx", "slope-not-squared": f"b1 {q}"},
            "origin-ss-split",
            ("msru", "sstou - sse", "r2_uncentred sstou"),
            NOT_NEGATIVE,
        ),
        Formula(
            "sse",
            ERROR_SQUARES,
            (f"Σ {w}e_i^2", "sstou - ssru"),
            {"origin-centred": "lyy - lxy^2/lxx", "ssr-sse-swapped": "ssru"},
            "origin-ss-split",
            ("(n-1) mse",),
            NOT_NEGATIVE,
        ),
        Formula(
            "msru",
            T("未中心化的回归均方", "uncentred regression mean square"),
            ("ssru/1",),
            derivation="origin-e-msr",
            inverses=("F mse",),
            range=NOT_NEGATIVE,
        ),
        Formula(
            "r2_uncentred",
            T("未中心化的判定系数", "uncentred coefficient of determination"),
            ("ssru/sstou", "1 - sse/sstou"),
            {"origin-centred": "1 - sse/lyy", "r2-unexplained": "sse/sstou"},
            "origin-ss-split",
            ("F/(F + n - 1)",),
            SHARE,
        ),
    )


def spread(model: str) -> tuple[Entry, ...]:
    q = _sums(model)[0]
    return (
        Formula(
            "se_b1",
            SLOPE_ERROR,
            (f"sqrt(mse/{q})", f"s/sqrt({q})"),
            {"origin-centred": "sqrt(mse/lxx)", "no-square-root": f"mse/{q}", "mse-for-s": f"mse/sqrt({q})"},
            "origin-var-b1",
            ("b1/t_b1", "abs(b1)/sqrt(F)", "(b1_hi - b1_lo)/(2 t_crit)"),
            NOT_NEGATIVE,
        ),
        Formula(
            "var_b1",
            SLOPE_VARIANCE,
            (f"sigma^2/{q}",),
            {"origin-centred": "sigma^2/lxx", "sigma-not-squared": f"sigma/{q}"},
            "origin-var-b1",
            range=NOT_NEGATIVE,
        ),
        Formula(
            "expected_msru",
            T("未中心化回归均方的期望", "expected uncentred regression mean square"),
            (f"sigma^2 + beta1^2 {q}",),
            {"lxx-squared": f"sigma^2 + beta1^2 {q}^2", "origin-centred": "sigma^2 + beta1^2 lxx"},
            "origin-e-msr",
            range=NOT_NEGATIVE,
        ),
    )


def points(model: str) -> tuple[Entry, ...]:
    """The line at an observed x and at a new one. A new observation has weight 1."""
    q = _sums(model)[0]
    w_i, w_j = ("w_i ", "w_j ") if model == "weighted" else ("", "")
    start = "beta0 + " if model == "known-intercept" else ""
    return (
        Formula("k_i", SLOPE_WEIGHT, (f"{w_i}x_i/{q}",), {"origin-centred": "(x_i - xbar)/lxx"}, "origin-b1"),
        Formula("h_ij", HAT_WEIGHT, (f"{w_j}x_i x_j/{q}",), derivation="origin-cov-e"),
        Formula(
            "h_ii",
            LEVERAGE,
            (f"{w_i}x_i^2/{q}",),
            {"origin-centred": "1/n + (x_i - xbar)^2/lxx", "origin-1-over-n": f"1/n + {w_i}x_i^2/{q}"},
            "origin-var-e",
            range=SHARE,
        ),
        Formula("yhat_i", FITTED, (f"{start}b1 x_i",)),
        Formula("yhat_h", ESTIMATE, (f"{start}b1 xh",)),
        *standard_errors(
            f"xh^2/{q}",
            {"origin-centred": "1/n + (xh - xbar)^2/lxx", "origin-1-over-n": f"1/n + xh^2/{q}"},
            "origin-var-pred",
        ),
    )
