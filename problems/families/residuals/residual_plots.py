"""Reading a plot of residuals."""

import math
from collections.abc import Callable

from msgspec import Struct

from problems.families.shared.residual_draws import detrended
from problems.setting import Question, Right, Wrong, family
from solutions_engine.document import Plot, Series
from solutions_engine.text import T

# Every run of eight errors takes these values in some order, so that chance alone draws no pattern.
_SCORES = (-1.4, -0.9, -0.5, -0.15, 0.15, 0.5, 0.9, 1.4)

_ORDER = T("观测顺序", "Order of observation")
_AGAINST_X = (T("自变量 $x$", "$x$"), T("拟合值 $yhat$", "Fitted value $yhat$"))


class _Pattern(Struct, frozen=True):
    """`error` makes an error from a place, from −1 at the left to 1 at the right, and from plain noise."""

    id: str
    error: Callable[[float, float], float]
    axes: tuple[T, ...]
    finding: T
    look: T
    remedy: T
    purpose: T


_PATTERNS = (
    _Pattern(
        "sound",
        lambda place, noise: noise,
        (*_AGAINST_X, _ORDER),
        T("未见明显违背模型假定之处", "Nothing speaks against the model"),
        T(
            "点随机散布在 0 上下一条宽度不变的水平带内",
            "the points scatter at random in a level band of even width about 0",
        ),
        T("保留现有模型", "Keep the model"),
        T("残差图没有显示问题", "the plot shows no fault"),
    ),
    _Pattern(
        "curve",
        lambda place, noise: 4 * place * place + 0.35 * noise,
        _AGAINST_X,
        T("回归函数不是直线", "The regression function is not a line"),
        T(
            "点排成一条弧，两端在 0 的一侧，中段在另一侧",
            "the points form an arc, its ends on one side of 0 and its middle on the other",
        ),
        T("加入 $x^2$ 项，或对 $x$ 作变换", "Add a term in $x^2$, or transform $x$"),
        T("回归函数是弯曲的", "the regression function is curved"),
    ),
    _Pattern(
        "fan",
        lambda place, noise: (1.1 + place) * noise,
        _AGAINST_X,
        T("误差方差不是常数", "The error variance is not constant"),
        T("点呈喇叭形，一端窄、一端宽", "the points fan out, narrow at one end and wide at the other"),
        T(
            "改用加权最小二乘，或对 $y$ 作方差稳定化变换",
            "Use weighted least squares, or transform $y$ to steady its variance",
        ),
        T("误差方差不相等", "the error variances differ"),
    ),
    _Pattern(
        "outlier",
        lambda place, noise: 0.45 * noise,
        (*_AGAINST_X, _ORDER),
        T("有一个异常值", "There is one outlier"),
        T("有一个点孤立地远离其余各点所在的水平带", "one point lies alone, far from the level band of the rest"),
        T(
            "核查残差最大的那个观测，再决定取舍",
            "Check the observation with the largest residual before keeping or dropping it",
        ),
        T("个别观测远离其余各点", "one observation lies far from the rest"),
    ),
    _Pattern(
        "waves",
        lambda place, noise: 2 * math.cos(8 * place) + 0.25 * noise,
        (_ORDER,),
        T("误差不独立，存在正自相关", "The errors are not independent: neighbours are alike"),
        T(
            "残差随观测顺序成串地为正、成串地为负，呈波浪形",
            "in time order the residuals come in waves, a run above 0 and then a run below",
        ),
        T("改用考虑误差自相关的模型", "Use a model with autocorrelated errors"),
        T("相邻的误差彼此相关", "neighbouring errors are correlated"),
    ),
)


@family("read-residual-plot", T("读残差图", "Read a residual plot"), topic="residuals")
def read_residual_plot(q: Question) -> None:
    pattern, n = q.one_of(_PATTERNS), q.pick(40, 48)
    lead = T(
        "用最小二乘法拟合直线，残差图如下。", "A line was fitted by least squares. Its residuals are plotted below."
    )
    q.say(q.pick_story().opening(n) + lead, _plot(q, _residuals(q, pattern, n), q.one_of(pattern.axes)))
    # Waves are also a curve of a kind, so neither is offered against the other.
    others = [other for other in _PATTERNS if other is not pattern and {other.id, pattern.id} != {"curve", "waves"}]
    # Both parts offer the same four cases, or what they had in common would point to the answer.
    others = q.some(others, 3)
    seen = T("图中{look}。", "In this plot {look}.").fill(look=pattern.look)
    q.choice(
        T("这张残差图最能说明什么？", "What does the plot show most clearly?"),
        Right(pattern.finding, seen),
        *(
            Wrong(other.finding, T("那样的话，应看到{it}。", "In that case {it}.").fill(it=other.look))
            for other in others
        ),
        marks=3,
        id="finding",
        hints=[
            T(
                "从左到右看三件事：点带的中心是否偏离 0，宽度是否改变，有没有孤立的点。",
                "Read from left to right. Does the band leave 0? Does its width change? Is any point alone?",
            )
        ],
    )
    suits = T("这适用于{it}的情形。", "That is for when {it}.")
    q.choice(
        T("下一步怎样做最合适？", "What is the best next step?"),
        Right(pattern.remedy, seen + suits.fill(it=pattern.purpose)),
        *(Wrong(other.remedy, suits.fill(it=other.purpose)) for other in others),
        id="remedy",
        hints=[T("措施要针对图中显示的问题。", "The remedy must answer what the plot shows.")],
    )
    q.pick(_why_not_against_y, _what_is_no_evidence)(q)


def _residuals(q: Question, pattern: _Pattern, n: int) -> list[float]:
    noise = [score + q.between(-0.15, 0.15) for _ in range(n // len(_SCORES)) for score in q.shuffled(_SCORES)]
    errors = [pattern.error(2 * at / (n - 1) - 1, each) for at, each in enumerate(noise)]
    if pattern.id == "outlier":
        errors[q.whole(n // 4, 3 * n // 4)] = q.between(3.5, 4.5)
    scale = q.pick(-1, 1) * q.between(1.5, 2.5) * q.story.y.step
    return [round(scale * e, 2) for e in detrended(errors[:: q.pick(1, 1, -1)])]


def _plot(q: Question, residuals: list[float], axis: T) -> Plot:
    n, story = len(residuals), q.story
    low, high = (1, n) if axis is _ORDER else story.xs
    if axis is _AGAINST_X[1]:
        middle, reach = story.middle or 0, abs(story.slope) * (high - low) / 2
        low, high = middle - reach, middle + reach
    across = tuple(round(low + (high - low) * at / (n - 1), 3) for at in range(n))
    zero = Series("line", (across[0], across[-1]), (0, 0))
    return Plot((zero, Series("points", across, tuple(residuals))), axis, T("残差 $e$", "Residual $e$"))


def _why_not_against_y(q: Question) -> None:
    q.choice(
        T(
            "残差图的横轴可以取 $yhat$，却不宜取 $y$，原因是什么？",
            "Residuals are plotted against $yhat$ but not against $y$. Why?",
        ),
        Right(
            T("即使模型正确，$e$ 也与 $y$ 正相关", "Even in a correct model, $e$ is positively correlated with $y$"),
            T(
                "$y_i = yhat_i + e_i$ 含有 $e_i$，而 $Cov(e_i, yhat_i) = 0$。",
                "$y_i = yhat_i + e_i$ holds $e_i$, while $Cov(e_i, yhat_i) = 0$.",
            ),
        ),
        Wrong(
            T("$y$ 是随机变量，而 $yhat$ 不是", "$y$ is random and $yhat$ is not"),
            T("$yhat$ 由样本算出，也是随机变量。", "$yhat$ is worked from the sample, so it is random too."),
        ),
        Wrong(
            T(
                "$e$ 与 $yhat$ 高度相关，图形更清楚",
                "$e$ is strongly correlated with $yhat$, which makes a clearer plot",
            ),
            T(
                "由 $Σ e_i = 0$ 和 $Σ yhat_i e_i = 0$，两者的样本相关系数恰为 0。",
                "As $Σ e_i = 0$ and $Σ yhat_i e_i = 0$, their correlation is exactly 0.",
            ),
        ),
        Wrong(
            T("$y$ 与 $e$ 的单位不同", "$y$ and $e$ have different units"),
            T("$y$、$yhat$ 和 $e$ 的单位都相同。", "$y$, $yhat$ and $e$ all have the same unit."),
        ),
        id="axis",
        hints=[T("把 $y_i$ 写成 $yhat_i + e_i$。", "Write $y_i$ as $yhat_i + e_i$.")],
        derivation="cov-e-yhat",
    )


def _what_is_no_evidence(q: Question) -> None:
    forced = T(
        "这是正规方程的结果，对任何数据都成立。",
        "The normal equations make that so for any data at all.",
    )
    q.choice(
        T(
            "有人算出这些残差之和恰为 0。这说明什么？",
            "Someone finds that these residuals add up to exactly 0. What does that show?",
        ),
        Right(T("不能说明模型是否合适", "Nothing about whether the model suits"), forced),
        Wrong(
            T("回归函数确实是直线", "The regression function really is a line"),
            T(
                "用直线去拟合弯曲的数据，残差之和也是 0。",
                "A line fitted to curved data also leaves residuals that add up to 0.",
            ),
        ),
        Wrong(
            T("误差之和 $Σ eps_i$ 也是 0", "The errors too have $Σ eps_i = 0$"),
            T("残差不是误差；误差之和是随机变量。", "Residuals are not errors, whose sum is random."),
        ),
        Wrong(
            T("正、负残差的个数相等", "As many residuals are positive as negative"),
            T(
                "一个大的正残差可以抵消许多小的负残差。",
                "One large positive residual can balance many small negative ones.",
            ),
        ),
        id="sum",
        hints=[T("回想第一个正规方程。", "Recall the first normal equation.")],
        derivation="sum-e",
    )
