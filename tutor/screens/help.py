"""F1: what a screen is for, its keys, and how to type every symbol."""

from collections.abc import Sequence

from solutions_engine.document import Document, Heading, Table
from solutions_engine.text import T, math
from tutor.screens.page import BACK
from tutor.screens.reading import SCROLL, Reading
from tutor.widgets.bars import Key

FORMS = (
    "sigma^2/lxx",
    "b1(xh - xbar)",
    "sqrt(MSE/lxx)",
    "sum (x_i - xbar)^2",
    "(sum x_i)^2",
    "sum_j h_ij y_j",
    "E(MSR)",
    "Var(b1)",
    "Cov(ybar, b1)",
    "abs(r)",
    "R^2",
    "s(b1)",
    "N(0, sigma^2)",
    "chi2(n-2)",
    "t(n-2)",
    "F(1, n-2)",
)
NAMES = """
    x_i y_i eps_i  xbar ybar epsbar  lxx lxy lyy  beta0 beta1 sigma  b0 b1 s  yhat_i e_i k_i  h_ii h_ij w_i
    SSR SSE SSTO  MSR MSE r  xh yhat_h ynew  alpha mu n  SSRU SSTOU MSRU  y_ij ybar_j mu_j  SSPE SSLF n_j  MSPE MSLF c
"""
_ANSWERS = (
    (T("数值", "A number"), "2.4    96/40    b1 = 96/40 = 2.4    1e-3    97.5%"),
    (T("区间", "An interval"), "(1.65, 3.15)    2.4 +- 0.75"),
    (T("回归方程", "A fitted line"), "y = 8 + 2.4x"),
    (T("选择题", "A choice"), T("按字母键，或用 ↑ ↓ 选择", "Press its letter, or use ↑ ↓")),
    (
        T("证明", "A proof"),
        T("每行一步；以 = 开头则接上一行；# 后为批注", "A step a line; = continues a chain; # starts a note"),
    ),
)


def _in_columns(typed: Sequence[str], count: int) -> Table:
    header = (T("输入", "Type"), T("显示", "for")) * count
    rows = [typed[start : start + count] for start in range(0, len(typed), count)]
    return Table(tuple(tuple(cell for text in row for cell in (text, math(text))) for row in rows), header)


def typing_guide() -> Document:
    return (
        Heading(T("怎样输入答案", "How to type an answer")),
        Table(_ANSWERS),
        Heading(T("怎样输入公式", "How to type a formula")),
        T(
            "照纸上的写法输入即可，乘号可以省略。LaTeX、希腊字母和全角字符都能识别，不必切换输入法；输入框下方会显示读到的公式。",
            "Type what you would write on paper; things side by side multiply. LaTeX, Greek letters and full-width "
            "characters are read too, and the preview shows how your text was understood.",
        ),
        _in_columns(FORMS, 2),
        Heading(T("怎样输入符号", "How to type each symbol")),
        _in_columns(NAMES.split(), 3),
    )


class Help(Reading):
    def __init__(self, about: Document, keys: Sequence[Key]) -> None:
        table = Table(tuple({"  ".join(key.names): key.label for key in keys}.items()))
        super().__init__(T("帮助", "Help"), (*about, Heading(T("按键", "Keys")), table, *typing_guide()))

    def current_keys(self) -> list[Key]:
        return [SCROLL._replace(label=T("往下看符号的输入方法", "scroll down for how to type symbols")), BACK]

    def action_help(self) -> None:
        self.action_back()
