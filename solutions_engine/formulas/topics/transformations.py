"""The Box-Cox family of transformations of y."""

from solutions_engine.formulas.formula import POSITIVE, Entry, Formula
from solutions_engine.text import T

BOX_COX: tuple[Entry, ...] = (
    Formula("geometric_mean", T("y 的几何平均数", "geometric mean of y"), range=POSITIVE),
    Formula("boxcox_lambda", T("Box-Cox 变换的幂", "Box-Cox power")),
    Formula(
        "boxcox_i",
        T("Box-Cox 变换值", "Box-Cox transformed value"),
        ("(y_i^boxcox_lambda - 1)/(boxcox_lambda geometric_mean^(boxcox_lambda - 1))",),
        {"box-cox-unscaled": "(y_i^boxcox_lambda - 1)/boxcox_lambda", "box-cox-bare-power": "y_i^boxcox_lambda"},
    ),
    Formula(
        "boxcox_log_i",
        T("幂为 0 时的 Box-Cox 变换值", "Box-Cox transformed value at power 0"),
        ("geometric_mean ln(y_i)",),
        {"box-cox-unscaled": "ln(y_i)"},
    ),
)
