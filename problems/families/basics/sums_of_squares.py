"""Sums of squares from one normal sample, and their degrees of freedom."""

from msgspec import Struct

from solutions_engine.text import T


class Squares(Struct, frozen=True):
    """`subject` is χ² on `df` degrees of freedom, as `step` and `why` show. `slips` are wrong ones, by mistake."""

    subject: str
    df: str
    why: T
    step: str
    slips: dict[str, str]
    derivation: str | None = None


COUNT_THE_SQUARES = T(
    "先标准化，再数一数它相当于几个相互独立的标准正态变量的平方和。",
    "Standardize, then count how many independent squared standard normals it amounts to.",
)
NONE_LOST = T(
    "这里减去的是真值 $mu$，各项相互独立，有几项就有几个自由度。",
    "The true $mu$ is subtracted, so the terms are independent and each brings a degree of freedom.",
)
ONE_LOST = T(
    "用 $ybar$ 代替 $mu$ 后，各离差之和为 0，损失一个自由度。",
    "With $ybar$ in place of $mu$ the deviations add to 0, which costs one degree of freedom.",
)
_ONE_SQUARE = T(
    "这只是一个标准正态变量的平方，自由度与样本量无关。",
    "This is the square of a single standard normal, whatever the size of the sample.",
)
_STANDARD = "(y_i - mu)/σ ~ N(0, 1)"

# fmt: off
ABOUT_MU = (
    Squares("(Σ (y_i - mu)^2)/σ²", "n", NONE_LOST, _STANDARD, {"df-lost-for-nothing": "n-1"}),
    Squares("Σ ((y_i - mu)/σ)^2", "n", NONE_LOST, _STANDARD, {"df-lost-for-nothing": "n-1"}),
    Squares("(Σ_{i=2}^{n} (y_i - mu)^2)/σ²", "n-1", NONE_LOST, _STANDARD,
            {"df-lost-for-nothing": "n-2", "squares-miscounted": "n"}),
)
ABOUT_YBAR = (
    Squares("(Σ (y_i - ybar)^2)/σ²", "n-1", ONE_LOST, "Σ (y_i - mu)^2 = Σ (y_i - ybar)^2 + n (ybar - mu)^2",
            {"df-n": "n", "one-parameter-df": "n-2"}, "spread-split"),
    Squares("(Σ y_i^2 - n ybar^2)/σ²", "n-1", ONE_LOST, "Σ y_i^2 - n ybar^2 = Σ (y_i - ybar)^2",
            {"df-n": "n", "one-parameter-df": "n-2"}, "spread-split"),
)
SINGLE = (
    Squares("n (ybar - mu)^2/σ²", "1", _ONE_SQUARE, "ybar ~ N(mu, σ²/n)", {"squares-miscounted": "n"}, "var-mean"),
    Squares("(y_1 - y_2)^2/(2 σ²)", "1", _ONE_SQUARE, "y_1 - y_2 ~ N(0, 2 σ²)", {"squares-miscounted": "2"}),
    Squares("n (y_1 - ybar)^2/((n-1) σ²)", "1", _ONE_SQUARE, "y_1 - ybar ~ N(0, (n-1) σ²/n)",
            {"squares-miscounted": "n"}),
)
# fmt: on
