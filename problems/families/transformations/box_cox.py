"""The scaled Box-Cox transformation, and data that one of its powers straightens."""

import math

from problems.chance import plain
from problems.setting import Question
from solutions_engine.text import T

DEFINITION = T(
    "标准化的 Box-Cox 变换为 $w = (y^lambda - 1)/(lambda g^(lambda - 1))$，$lambda = 0$ 时取其极限，"
    "其中 $g$ 是 $y$ 的几何平均数。",
    "The scaled Box-Cox transformation is $w = (y^lambda - 1)/(lambda g^(lambda - 1))$, or its limit at $lambda = 0$, "
    "where $g$ is the geometric mean of $y$.",
)


def curved_y(q: Question, n: int, power: float) -> list[float]:
    """y at n equally spaced x, whose given power is nearly a line in x."""
    middle, reach = (q.story.middle or 0) + q.between(-0.3, 0.3), q.story.slope * q.between(3, 4)
    first, last = (math.exp(power * log) if power else log for log in (middle - reach, middle + reach))
    line = [first + (last - first) * (at + q.between(-0.3, 0.3)) / (n - 1) for at in range(n)]
    return [plain(round(value ** (1 / power) if power else math.exp(value), 1)) for value in line]
