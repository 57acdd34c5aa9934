"""The normal Q-Q plot of residuals: working out its points, and reading its shape."""

import math
from collections.abc import Callable
from statistics import NormalDist, fmean

from msgspec import Struct

from problems.families.shared.phrases import UNBIASED_VARIANCE
from problems.families.shared.residual_draws import first_that, in_units, whole_residuals
from problems.families.shared.written_out import squares
from problems.setting import Question, Right, Wrong, family
from solutions_engine.document import Plot, Series, Table
from solutions_engine.formulas import figure
from solutions_engine.formulas.formula import NOT_NEGATIVE, POSITIVE
from solutions_engine.text import T, both


class _Shape(Struct, frozen=True):
    """`error` makes an error from a standard normal one."""

    error: Callable[[float], float]
    finding: T
    look: T


_SHAPES = (
    _Shape(
        lambda z: z,
        T("近似服从正态分布", "Close to normal"),
        T("各点都紧靠对角线", "all the points keep close to the diagonal"),
    ),
    _Shape(
        lambda z: math.exp(0.85 * z),
        T("右偏", "Skewed to the right"),
        T("两端的点都在对角线上方，中段在下方", "both ends lie above the diagonal and the middle below it"),
    ),
    _Shape(
        lambda z: -math.exp(-0.85 * z),
        T("左偏", "Skewed to the left"),
        T("两端的点都在对角线下方，中段在上方", "both ends lie below the diagonal and the middle above it"),
    ),
    _Shape(
        lambda z: math.sinh(2 * z),
        T("大致对称，但尾部比正态分布厚", "Symmetric, with heavier tails than the normal"),
        T(
            "左端的点落在对角线下方，右端的点翘到上方",
            "the left end drops below the diagonal and the right end rises above it",
        ),
    ),
    _Shape(
        lambda z: math.tanh(1.6 * z),
        T("大致对称，但尾部比正态分布薄", "Symmetric, with lighter tails than the normal"),
        T(
            "两端变平，左端在对角线上方，右端在下方",
            "both ends flatten, the left above the diagonal and the right below it",
        ),
    ),
)


@family("read-qq-plot", T("读正态 Q-Q 图", "Read a normal Q-Q plot"), topic="residuals")
def read_qq_plot(q: Question) -> None:
    shape, n = q.one_of(_SHAPES), q.whole(30, 45)
    lead = T(
        "拟合直线后，作残差的正态 Q-Q 图如下，图中的直线是对角线。",
        "A line was fitted. The normal Q-Q plot of its residuals follows, with the diagonal drawn in.",
    )
    q.say(q.pick_story().opening(n) + lead, _plot(q, shape, n))
    q.choice(
        T("由图判断，误差的分布有什么特点？", "What does the plot suggest about the distribution of the errors?"),
        Right(shape.finding, T("图中{it}。", "In this plot {it}.").fill(it=shape.look)),
        *(
            Wrong(other.finding, T("那样的话，应看到{it}。", "In that case {it}.").fill(it=other.look))
            for other in _SHAPES
            if other is not shape
        ),
        marks=3,
        id="shape",
        hints=[
            T("分别看左端和右端的点在对角线的哪一侧。", "See on which side of the diagonal each end lies."),
            T(
                "右端高于对角线，说明右尾比正态的长；左端低于对角线，说明左尾比正态的长。",
                "A right end above the diagonal is a long right tail; a left end below it is a long left tail.",
            ),
        ],
    )
    q.pick(_what_needs_normality, _what_the_plot_checks)(q)


@family("qq-scores", T("残差的正态期望值", "Expected residuals for a Q-Q plot"), topic="residuals", tier="extended")
def qq_scores(q: Question) -> None:
    n = q.whole(7, 9)
    q.say(
        q.pick_story().opening(n)
        + q.assumptions()
        + T("拟合直线后得残差如下。", "The fitted line left these residuals.")
    )
    residuals = in_units(q, first_that(lambda e: len(set(e)) == n - 1, lambda: whole_residuals(q, [4] * n)))
    q.say(Table(((both("$i$"), *map(str, range(1, n + 1))), (both("$e_i$"), *map(figure, residuals)))))
    q.say(
        T(
            "现作正态 Q-Q 图：从小到大秩为 $k$ 的残差对应概率 $(k - 0.375)/(n + 0.25)$，相等的残差取平均秩。",
            "For a normal Q-Q plot, the residual of rank $k$ from the smallest takes the probability "
            "$(k - 0.375)/(n + 0.25)$. Equal residuals share their mean rank.",
        )
    )
    q.give(n=n)
    q.define("sse", q.sheet["sse"].title, squares(residuals), within=NOT_NEGATIVE)
    q.ask("mse", 2, UNBIASED_VARIANCE)
    ordered = sorted(residuals)
    off_centre = [e for e in ordered[1:] if ordered.index(e) + 1 != n - ordered.index(e) - ordered.count(e) + 1]
    tied = [e for e in off_centre if ordered.count(e) > 1]
    chosen = q.one_of(tied if tied and q.coin() else off_centre)
    _define_rank(q, ordered, chosen)
    idea = T(
        "先由秩算出概率，查标准正态分位数，再乘 $σ$ 的估计。",
        "Turn the rank into a probability, look up its normal quantile, and scale by the estimate of $σ$.",
    )
    order = T("残差从小到大依次为 {all}。", "In rising order the residuals are {all}.")
    order = order.fill(all=", ".join(map(figure, ordered)))
    prompt = T(
        "求 Q-Q 图中与 {it} 对应的正态期望值。", "Find the expected value under normality that is plotted against {it}."
    )
    prompt = prompt.fill(it=both(f"$e_{residuals.index(chosen) + 1}$"))
    q.ask("qq_expected_i", 4, prompt, id="expected", idea=idea, then=(order,))
    is_least = chosen == ordered[-1] or ordered[-1] == ordered[-2] or (ordered[0] != ordered[1] and q.coin())
    q.require(not is_least or ordered[0] != ordered[1])
    q.case("end", rank_i=1 if is_least else n)
    prompt = T("求正态假定下{which}残差的期望值。", "Find the expected value of the {which} residual under normality.")
    which = T("最小", "smallest") if is_least else T("最大", "largest")
    q.ask("end_qq_expected_i", 3, prompt.fill(which=which), id="extreme", idea=idea)


def _define_rank(q: Question, ordered: list[float], residual: float) -> None:
    first, is_tied = ordered.index(residual) + 1, ordered.count(residual) > 1
    rank = f"({first} + {first + 1})/2" if is_tied else str(first)
    downwards = T("秩要从最小的残差数起。", "Ranks count up from the smallest residual.")
    mistakes = {"ranked-from-the-top": (f"n + 1 - {rank}", downwards)}
    if is_tied:
        mistakes["tie-ignored"] = str(first), T("相等的残差要取平均秩。", "Equal residuals share their mean rank.")
    q.define("rank_i", q.sheet["rank_i"].title, rank, mistakes=mistakes, within=POSITIVE)


def _plot(q: Question, shape: _Shape, n: int) -> Plot:
    scores = [NormalDist().inv_cdf((rank - 0.375) / (n + 0.25)) for rank in range(1, n + 1)]
    errors = sorted(shape.error(score + q.between(-0.08, 0.08)) for score in scores)
    mean, s = fmean(errors), q.between(2, 4) * q.story.y.step
    scale = s / math.sqrt(math.fsum((error - mean) ** 2 for error in errors) / (n - 2))
    expected = tuple(round(s * score, 3) for score in scores)
    ends = (expected[0], expected[-1])
    points = Series("points", expected, tuple(round(scale * (error - mean), 3) for error in errors))
    across = T("正态假定下的期望值", "Expected value under normality")
    return Plot((Series("line", ends, ends), points), across, T("残差 $e$", "Residual $e$"))


def _what_needs_normality(q: Question) -> None:
    moments = T(
        "这只用到误差的期望为 0、方差相等且互不相关。",
        "That needs only errors of mean 0 and equal variance that are uncorrelated.",
    )
    q.choice(
        T(
            "假如误差不服从正态分布，而其余假定都成立，下列哪个结论不再有保证？",
            "If the errors were not normal but all else held, which of these would no longer be assured?",
        ),
        Right(
            T("预测区间的覆盖概率等于给定的置信水平", "A prediction interval covers with its stated probability"),
            T(
                "它依赖于新观测的误差服从正态分布，样本再大也是如此。",
                "It rests on the new error being normal, however large the sample.",
            ),
        ),
        Wrong(
            T("$b1$ 是 $beta1$ 的无偏估计", "$b1$ is unbiased for $beta1$"),
            T("无偏性只用到 $E(eps_i) = 0$。", "That needs only $E(eps_i) = 0$."),
        ),
        Wrong("Var(b1) = σ²/lxx", moments),
        Wrong("E(MSE) = σ²", moments),
        Wrong(
            T("$b1$ 在线性无偏估计中方差最小", "$b1$ has the least variance among linear unbiased estimators"), moments
        ),
        id="needs",
        hints=[
            T(
                "区分只涉及期望、方差的结论与涉及分布的结论。",
                "Tell results on means and variances from results on distributions.",
            )
        ],
        derivation="t-pivot",
    )


def _what_the_plot_checks(q: Question) -> None:
    q.choice(
        T("图中最右边那个点的横坐标是什么？", "What is the horizontal coordinate of the rightmost point?"),
        Right(
            T(
                "误差为正态时，最大残差的近似期望值",
                "Roughly what the largest residual would average with normal errors",
            ),
            T(
                "它等于 $sqrt(MSE)$ 乘以与秩 $n$ 对应的标准正态分位数。",
                "It is $sqrt(MSE)$ times the normal quantile for rank $n$.",
            ),
        ),
        Wrong(
            T("样本中最大的残差", "The largest residual in the sample"),
            T("那是它的纵坐标。", "That is its vertical coordinate."),
        ),
        Wrong(
            T("最大的拟合值", "The largest fitted value"),
            T(
                "以拟合值为横轴的是普通残差图，不是 Q-Q 图。",
                "Fitted values go on an ordinary residual plot, not on a Q-Q plot.",
            ),
        ),
        Wrong(
            T("$x$ 最大的那个观测的残差的期望", "The expected residual of the observation with the largest $x$"),
            T(
                "各点按残差的大小排序，与 $x$ 无关；指定观测的残差期望总是 0。",
                "Points are ordered by residual, not by $x$. A given observation's residual has mean 0.",
            ),
        ),
        id="axis",
        hints=[T("Q-Q 图先把残差从小到大排序。", "A Q-Q plot first puts the residuals in order.")],
        derivation="e-e",
    )
