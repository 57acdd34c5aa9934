"""The Box-Cox family of transformations of y."""

from solutions_engine.formulas.formula import POSITIVE, Entry, Formula
from solutions_engine.text import T

BOX_COX: tuple[Entry, ...] = (
    Formula("geometric_mean", T("y 的几何平均数", "geometric mean of y"), range=POSITIVE),
    Formula("boxcox_lambda", T("Box-Cox 变换的幂", "Box-Cox power")),
    Formula(
        "boxcox_i",
        T("Box-Cox 变换值", "Box-Cox transformed value"),
        routes=("(y_i^boxcox_lambda - 1)/(boxcox_lambda geometric_mean^(boxcox_lambda - 1))",),
        mistakes={
            "box-cox-unscaled": "(y_i^boxcox_lambda - 1)/boxcox_lambda",
            "box-cox-bare-power": "y_i^boxcox_lambda",
        },
        diagnoses={
            "box-cox-unscaled": T(
                "还要用几何平均数标准化，不同 λ 的残差平方和才能比较。",
                "Scale by the geometric mean, or the error sums of different powers cannot be compared.",
            ),
            "box-cox-bare-power": T(
                "这只是 y 的幂，还要减 1 并用 λ 和几何平均数标准化。",
                "That is the bare power of y. Subtract 1, then scale by λ and the geometric mean.",
            ),
        },
    ),
    Formula(
        "boxcox_log_i",
        T("幂为 0 时的 Box-Cox 变换值", "Box-Cox transformed value at power 0"),
        routes=("geometric_mean ln(y_i)",),
        mistakes={"box-cox-unscaled": "ln(y_i)"},
    ),
)
