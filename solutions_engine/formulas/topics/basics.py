"""Sums, means and spreads of the data, and inference from one sample."""

from solutions_engine.formulas.formula import COUNT, NOT_NEGATIVE, POSITIVE, Entry, Formula, Interval, Range
from solutions_engine.text import T


def sample_size(p: int) -> Formula:
    backwards: tuple[str, ...] = (f"df + {p}", "sum_y/ybar", "lyy/sd_y^2 + 1")
    if p == 2:
        backwards += ("df_total + 1", "sum_x/xbar", "lxx/sd_x^2 + 1")
    return Formula("n", T("样本量", "sample size"), inverses=backwards, range=COUNT)


ALPHA = Formula("alpha", T("显著性水平", "significance level"), range=Range(0, 1, open=True))
SIGMA = Formula("sigma", T("误差的标准差", "standard deviation of the errors"), range=POSITIVE)


def summaries(v: str) -> tuple[Entry, ...]:
    """The sums, mean and spread of the variable `v`, x or y."""
    return (
        Formula(f"sum_{v}", T(f"{v} 的和", f"sum of {v}"), (f"Σ {v}_i",), inverses=(f"n {v}bar",)),
        Formula(
            f"sum_{v}{v}",
            T(f"{v} 的平方和", f"sum of the squares of {v}"),
            (f"Σ {v}_i^2",),
            {"square-of-sum": f"sum_{v}^2"},
            inverses=(f"l{v}{v} + n {v}bar^2",),
            range=NOT_NEGATIVE,
        ),
        Formula(
            f"{v}bar",
            T(f"{v} 的均值", f"mean of {v}"),
            (f"sum_{v}/n",),
            {"mean-n-1": f"sum_{v}/(n-1)"},
            inverses=("(ybar - b0)/b1", "-cov_b0_b1/se_b1^2") if v == "x" else ("b0 + b1 xbar",),
        ),
        Formula(
            f"l{v}{v}",
            T(f"{v} 的离差平方和", f"sum of squared deviations of {v}"),
            (
                f"Σ ({v}_i - {v}bar)^2",
                f"sum_{v}{v} - sum_{v}^2/n",
                f"sum_{v}{v} - n {v}bar^2",
                f"(n-1) sd_{v}^2",
            ),
            {
                "correction-without-n": f"sum_{v}{v} - {v}bar^2",
                "not-centred": f"sum_{v}{v}",
                "correction-not-squared": f"sum_{v}{v} - n {v}bar",
                "n-times-variance": f"n sd_{v}^2",
                "sd-not-squared": f"(n-1) sd_{v}",
            },
            "lxx-shortcut",
            ("lxy/b1", "ssr/b1^2", "mse/se_b1^2", "lxy^2/ssr") if v == "x" else ("ssto", "lxy^2/(r^2 lxx)"),
            NOT_NEGATIVE,
        ),
        Formula(
            f"sd_{v}",
            T(f"{v} 的样本标准差", f"sample standard deviation of {v}"),
            (f"sqrt(l{v}{v}/(n-1))",),
            {"sd-divisor-n": f"sqrt(l{v}{v}/n)", "no-square-root": f"l{v}{v}/(n-1)"},
            "e-sample-var",
            ("r sd_y/b1",) if v == "x" else ("b1 sd_x/r",),
            NOT_NEGATIVE,
        ),
    )


ONE_SAMPLE: tuple[Entry, ...] = (
    Formula(
        "mse",
        T("样本方差", "sample variance"),
        ("lyy/(n-1)",),
        {"sd-divisor-n": "lyy/n"},
        "e-sample-var",
        ("s^2",),
        NOT_NEGATIVE,
        "s^2",
    ),
    Formula(
        "s",
        T("样本标准差", "sample standard deviation"),
        ("sqrt(mse)",),
        {"sd-divisor-n": "sqrt(lyy/n)", "no-square-root": "mse"},
        "e-sample-var",
        range=NOT_NEGATIVE,
    ),
    Formula(
        "sd_population",
        T("总体标准差", "population standard deviation"),
        ("sqrt(lyy/n)",),
        {"population-n-1": "sqrt(lyy/(n-1))", "no-square-root": "lyy/n"},
        range=NOT_NEGATIVE,
    ),
    Formula(
        "se_ybar",
        T("样本均值的标准误", "standard error of the mean"),
        ("s/sqrt(n)", "sqrt(mse/n)"),
        {"se-root-n-1": "s/sqrt(n-1)", "se-over-n": "s/n", "sd-for-se": "s"},
        "var-mean",
        range=NOT_NEGATIVE,
    ),
    Formula(
        "t_mu",
        T("均值的 t 统计量", "t statistic for the mean"),
        ("(ybar - mu)/se_ybar",),
        {"sd-for-se": "(ybar - mu)/s"},
    ),
    Formula(
        "p_mu",
        T("均值检验的双侧 p 值", "two-sided p-value for the mean"),
        ("2 t_tail(abs(t_mu), n-1)",),
        {"p-one-tail": "t_tail(abs(t_mu), n-1)"},
        range=Range(0, 1),
    ),
    Interval(
        "mu",
        T("均值的置信区间", "confidence interval for the mean"),
        "ybar",
        "t_crit se_ybar",
        {"sd-for-se": "t_crit s"},
    ),
)
