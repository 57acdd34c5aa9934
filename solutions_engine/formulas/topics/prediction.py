"""Estimating the mean response at a new x, predicting there, and choosing x to control y."""

from solutions_engine.formulas.formula import COUNT, NOT_NEGATIVE, Entry, Formula, Interval
from solutions_engine.text import T

ESTIMATE = T("新点处的点估计", "point estimate at the new x")


def standard_errors(h: str, slips: dict[str, str], derivation: str | None = None) -> tuple[Entry, ...]:
    """`h` is Var(ŷₕ)/σ² in the model, and `slips` the wrong forms of it."""

    def error(name: str, title: T, lead: str, behind: str, others: dict[str, str]) -> Formula:
        factor = f"{lead}{h}"
        return Formula(
            name,
            title,
            (f"sqrt(mse ({factor}))", f"s sqrt({factor})", f"s sqrt({lead}hh)"),
            others
            | {slip: f"sqrt(mse ({lead}{wrong}))" for slip, wrong in slips.items()}
            | {"no-square-root": f"mse ({factor})", "mse-for-s": f"mse sqrt({factor})"},
            derivation or behind,
            range=NOT_NEGATIVE,
        )

    for_mean, for_one = f"sqrt(mse ({h}))", f"sqrt(mse (1 + {h}))"
    return (
        Formula("xh", T("新的 x 值", "new value of x")),
        Formula("m", T("新观测的个数", "number of new observations"), range=COUNT),
        Formula("hh", T("新点的杠杆值", "leverage of the new x"), (h,), slips, "var-yhat-h", range=NOT_NEGATIVE),
        error(
            "se_mean",
            T("均值估计的标准误", "standard error of the estimated mean"),
            "",
            "var-yhat-h",
            {"prediction-for-mean": for_one},
        ),
        error(
            "se_pred",
            T("预测误差的标准误", "standard error of prediction"),
            "1 + ",
            "var-pred",
            {"mean-for-prediction": for_mean, "s-alone": "s"},
        ),
        error(
            "se_predmean",
            T("m 个新观测均值的预测标准误", "standard error for the mean of m new observations"),
            "1/m + ",
            "var-pred-mean",
            {"m-forgotten": for_one, "mean-for-prediction": for_mean, "all-over-m": f"sqrt(mse (1 + {h})/m)"},
        ),
    )


NEW_POINT: tuple[Entry, ...] = (
    Formula(
        "yhat_h",
        ESTIMATE,
        ("b0 + b1 xh", "ybar + b1 (xh - xbar)"),
        {"intercept-forgotten": "b1 xh", "coefficients-swapped": "b1 + b0 xh"},
        "e-yhat-h",
    ),
    *standard_errors(
        "1/n + (xh - xbar)^2/lxx",
        {
            "xh-not-centred": "1/n + xh^2/lxx",
            "no-1-over-n": "(xh - xbar)^2/lxx",
            "distance-not-squared": "1/n + abs(xh - xbar)/lxx",
        },
    ),
)

INTERVALS: tuple[Entry, ...] = (
    Interval(
        "mean",
        T("均值的置信区间", "confidence interval for the mean response"),
        "yhat_h",
        "t_crit se_mean",
        {"prediction-for-mean": "t_crit se_pred"},
        "var-yhat-h",
    ),
    Interval(
        "pred",
        T("预测区间", "prediction interval"),
        "yhat_h",
        "t_crit se_pred",
        {"mean-for-prediction": "t_crit se_mean"},
        "var-pred",
    ),
    Interval(
        "predmean",
        T("m 个新观测均值的预测区间", "prediction interval for the mean of m new observations"),
        "yhat_h",
        "t_crit se_predmean",
        {"m-forgotten": "t_crit se_pred", "mean-for-prediction": "t_crit se_mean"},
        "var-pred-mean",
    ),
)

_CONTROL = Interval("control", T("x 的控制范围", "range in which to hold x"))
CONTROL: tuple[Entry, ...] = (
    Formula("y_low", T("y 的控制下限", "lower limit for y")),
    Formula("y_high", T("y 的控制上限", "upper limit for y")),
    Formula(
        "x_for_low",
        T("y 的下限所对应的 x", "x at the lower limit for y"),
        ("(y_low - b0 + u_crit s)/b1",),
        {"control-without-error": "(y_low - b0)/b1", "control-widened": "(y_low - b0 - u_crit s)/b1"},
    ),
    Formula(
        "x_for_high",
        T("y 的上限所对应的 x", "x at the upper limit for y"),
        ("(y_high - b0 - u_crit s)/b1",),
        {"control-without-error": "(y_high - b0)/b1", "control-widened": "(y_high - b0 + u_crit s)/b1"},
    ),
    _CONTROL,
    # The smaller and the larger of the two, since a falling line swaps them.
    _CONTROL.lower("(x_for_low + x_for_high - abs(x_for_high - x_for_low))/2"),
    _CONTROL.upper("(x_for_low + x_for_high + abs(x_for_high - x_for_low))/2"),
)
