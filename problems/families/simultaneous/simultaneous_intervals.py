"""Intervals that hold together: Bonferroni, Working-Hotelling and Scheffé."""

from problems.chance import plain
from problems.setting import Question, Right, Wrong, family
from solutions_engine.document import Table
from solutions_engine.formulas import figure
from solutions_engine.formulas.formula import POSITIVE
from solutions_engine.text import T, listed, math

_SHARE = T(
    "把 $alpha$ 平均分给各个区间，每个区间再平分到两侧。",
    "Share $alpha$ equally among the intervals, and then between each one's two tails.",
)
_MULTIPLIERS = {
    "B": (T("求 Bonferroni 法的乘数 $B$。", "Find the Bonferroni multiplier $B$."), _SHARE),
    "W": (
        T("求 Working-Hotelling 法的乘数 $W$。", "Find the Working-Hotelling multiplier $W$."),
        T(
            "整条直线由两个系数决定，所以用分子自由度为 2 的 $F$ 分布。",
            "Two coefficients fix the whole line, so use $F$ with 2 degrees of freedom on top.",
        ),
    ),
    "S": (
        T("求 Scheffé 法的乘数 $S$。", "Find the Scheffé multiplier $S$."),
        T(
            "用 $F$ 分布，其分子自由度等于预测的个数。",
            "Use $F$, with as many degrees of freedom on top as there are predictions.",
        ),
    ),
}


@family(
    "joint-coefficients",
    T("两个系数的联合置信区间", "Joint intervals for both coefficients"),
    topic="simultaneous",
    tier="extended",
)
def joint_coefficients(q: Question) -> None:
    q.sample(n=range(8, 21))
    q.level(0.1, 0.1, 0.05, 0.02)
    is_printed = q.coin()
    if is_printed:
        rows = (
            (T("截距", "Intercept"), q.reveal("b0"), q.reveal("se_b0")),
            (math("x"), q.reveal("b1"), q.reveal("se_b1")),
        )
        q.say(
            T("软件输出如下。", "The software prints:"),
            Table(rows, ("", T("系数", "Coefficient"), T("标准误", "Standard error"))),
        )
    else:
        q.show("xbar", "lxx", "b0", "b1", "mse")
    aim = T(
        "现用 Bonferroni 法求 $beta0$ 与 $beta1$ 的联合置信区间，使两者同时成立的概率不低于 {level}。",
        "Bonferroni intervals for $beta0$ and $beta1$ are wanted, with family confidence {level}.",
    )
    q.say(aim.fill(level=q.confidence()))
    q.ask(
        "B_joint",
        2,
        T("求区间半宽中标准误的乘数 $B$。", "Find $B$, which multiplies each standard error."),
        id="B",
        idea=_SHARE,
    )
    for name, parameter in (("b0", "beta0"), ("b1", "beta1")):
        if not is_printed:
            q.ask(f"se_{name}", 2)
        q.interval(
            f"joint_{name}",
            3,
            T("求其中 {it} 的区间。", "Find the interval for {it}.").fill(it=math(parameter)),
            id=f"{name}_interval",
        )
    _meaning_of_joint(q)


@family(
    "confidence-band", T("回归直线的置信带", "A confidence band for the line"), topic="simultaneous", tier="extended"
)
def confidence_band(q: Question) -> None:
    _fit(q)
    q.level(0.05, 0.1)
    aim = T(
        "现求整条回归直线的 {level} Working-Hotelling 置信带。",
        "A {level} Working-Hotelling confidence band for the whole line is wanted.",
    )
    q.say(aim.fill(level=q.confidence()))
    _ask_multiplier(q, "W")
    at = math(f"xh = {q.new_x()}")
    _ask_estimate(q, at, "se_mean")
    q.interval(
        "wh",
        3,
        T("求置信带在该处的下、上边界（写成区间）。", "Find the band's lower and upper edge there, as an interval."),
        id="band",
    )
    q.pick(_ratio_of_widths, _shape_of_the_band)(q)


@family("family-of-means", T("多个均值的同时置信区间", "Several means at once"), topic="simultaneous", tier="extended")
def family_of_means(q: Question) -> None:
    _fit(q)
    aim = T(
        "现要同时估计 $x$ 取 {points} 时{y}的均值，使各区间同时成立的概率不低于 {level}。",
        "The mean {y} is to be estimated where $x$ is {points}, with family confidence {level}.",
    )
    at = _several_points(q, aim, (2, 0.1), (2, 0.05), (2, 0.1), (3, 0.1), (4, 0.1), (5, 0.1), (5, 0.05))
    _ask_multiplier(q, "B")
    _ask_multiplier(q, "W")
    _ask_estimate(q, at, "se_mean")
    _ask_shorter(q, "se_mean", {"B": "bonf_mean", "W": "wh"})


@family(
    "family-of-predictions",
    T("多个新观测的同时预测区间", "Several predictions at once"),
    topic="simultaneous",
    tier="extended",
)
def family_of_predictions(q: Question) -> None:
    _fit(q)
    aim = T(
        "现要同时预测 $x$ 取 {points} 时{y}的个别值，使各预测区间同时成立的概率不低于 {level}。",
        "One new value of {y} is to be predicted where $x$ is each of {points}, with family confidence {level}.",
    )
    at = _several_points(q, aim, (2, 0.1), (2, 0.05), (3, 0.1), (4, 0.1), (5, 0.1))
    _ask_multiplier(q, "B")
    _ask_multiplier(q, "S")
    _ask_estimate(q, at, "se_pred")
    if q.coin():
        _ask_shorter(q, "se_pred", {"B": "bonf_pred", "S": "scheffe_pred"})
    else:
        q.interval(
            "scheffe_pred",
            3,
            T("用 Scheffé 法求该处的预测区间。", "Find the Scheffé prediction interval there."),
            id="interval",
        )


def _fit(q: Question) -> None:
    figures = q.pick(
        ["xbar", "lxx", "b0", "b1", "mse"], ["xbar", "ybar", "lxx", "lxy", "mse"], ["xbar", "lxx", "b0", "b1", "sse"]
    )
    q.sample(n=range(8, 21), show=figures)
    if "lxy" in figures:
        q.line(3)


def _several_points(q: Question, aim: T, *plans: tuple[int, float]) -> T:
    """State the aim for one of the plans, each a number of points and α, and return the point to work at."""
    count, alpha = q.one_of(plans)
    q.give(g=count, alpha=alpha)
    xh, step = q.new_x(), q.story.x.step
    grid = [plain(at * step) for at in range(round(min(q.x) / step), round(max(q.x) / step) + 1)]
    points = sorted([xh, *q.some([x for x in grid if x != xh], count - 1)])
    q.require(len(points) == count)
    q.say(aim.fill(points=listed(map(figure, points)), y=q.story.y.name, level=q.confidence()))
    return math(f"xh = {xh}")


def _ask_multiplier(q: Question, name: str) -> None:
    prompt, idea = _MULTIPLIERS[name]
    q.ask(name, 2, prompt, idea=idea)


def _ask_estimate(q: Question, at: T, error: str) -> None:
    q.ask("yhat_h", 1, T("求 {at} 处的 $yhat_h$。", "Find $yhat_h$ at {at}.").fill(at=at), id="yhat")
    prompts = {
        "se_mean": T("求该处均值估计的标准误。", "Find the standard error of the estimated mean there."),
        "se_pred": T("求该处预测误差的标准误。", "Find the standard error of prediction there."),
    }
    q.ask(error, 3, prompts[error], id="se")


def _ask_shorter(q: Question, error: str, stems: dict[str, str]) -> None:
    smaller, larger = sorted(stems, key=q.value)
    q.require(q.value(larger) > 1.015 * q.value(smaller))
    rule = T(
        "两种方法都能保证联合置信水平，所以取较小的乘数。",
        "Both methods keep the family confidence, so take the smaller multiplier.",
    )
    # A student whose own multipliers came out in the other order is right to take the other.
    least = f"({smaller} + {larger} - abs({smaller} - {larger})) {error}/2"
    mistakes = {"larger-multiplier": (f"{larger} {error}", rule)}
    q.restate(f"{stems[smaller]}_margin", f"{smaller} {error}", least, mistakes=mistakes)
    prompt = T(
        "选用两种方法中区间较短的一种，求该处的区间。",
        "By whichever method gives shorter intervals, find the interval there.",
    )
    here = T("本题中 {it}。", "Here {it}.").fill(it=math(f"{smaller} < {larger}"))
    q.interval(stems[smaller], 3, prompt, id="interval", idea=rule, before=rule + here)


def _ratio_of_widths(q: Question) -> None:
    q.define(
        "widening",
        T("宽度之比", "ratio of the widths"),
        "W/t_crit",
        shown="k",
        within=POSITIVE,
        derivation="working-hotelling",
    )
    prompt = T(
        "该处置信带的宽度，是同一置信水平下单个均值置信区间宽度的多少倍？",
        "How many times as wide is the band there as a single interval for the mean at the same level?",
    )
    idea = T(
        "两者的标准误相同，只有乘数不同。", "They have the same standard error, and differ only in the multiplier."
    )
    q.ask("widening", 2, prompt, id="ratio", idea=idea)


def _shape_of_the_band(q: Question) -> None:
    q.choice(
        T("关于这条置信带，下列说法哪个正确？", "Which statement about the band is right?"),
        Right(
            T("它在 $x = xbar$ 处最窄，向两侧逐渐变宽", "It is narrowest at $x = xbar$ and widens to either side"),
            T(
                "乘数不变，而标准误随 $(x - xbar)^2$ 增大。",
                "The multiplier is fixed, and the standard error grows with $(x - xbar)^2$.",
            ),
        ),
        Wrong(
            T("它的边界是两条与回归直线平行的直线", "Its edges are lines parallel to the fitted one"),
            T("标准误随 $x$ 变化，边界是双曲线。", "The standard error changes with $x$: the edges form a hyperbola."),
        ),
        Wrong(
            T("约有 {it} 的观测点落在带内", "About {it} of the observations fall inside it").fill(it=q.confidence()),
            T("它要覆盖的是真实的回归直线，不是个别观测。", "It is to cover the true line, not single observations."),
            "mean-for-prediction",
        ),
        Wrong(
            T(
                "把各点处同一水平的均值置信区间连起来就得到它",
                "It joins up the single intervals for the mean at that level",
            ),
            T(
                "逐点区间只保证各自的覆盖概率，置信带必须更宽。",
                "Those hold only one at a time. The band must be wider.",
            ),
            "not-simultaneous",
        ),
        id="shape",
        hints=[T("看半宽中哪一部分随 $x$ 变化。", "See which factor of the half-width changes with $x$.")],
        derivation="working-hotelling",
    )


def _meaning_of_joint(q: Question) -> None:
    level = q.confidence()
    q.choice(
        T("怎样理解这两个区间的置信水平？", "What does the family confidence mean?"),
        Right(
            T(
                "反复抽样时，两个区间都包含真值的样本至少占 {it}",
                "In at least {it} of samples, both intervals cover their true values",
            ).fill(it=level),
            T("Bonferroni 不等式给出的是下界。", "The Bonferroni inequality gives a lower bound."),
        ),
        Wrong(
            T(
                "反复抽样时，两个区间都包含真值的样本恰好占 {it}",
                "In exactly {it} of samples, both intervals cover their true values",
            ).fill(it=level),
            T(
                "两个区间可能同时出错，所以实际的比例更高。",
                "Both can miss in the same sample, so the true share is higher.",
            ),
        ),
        Wrong(
            T("每个区间各自的置信水平都是 {it}", "Each interval by itself has confidence {it}").fill(it=level),
            T("每个区间各自的置信水平必须更高。", "Each by itself must have a higher confidence."),
            "not-simultaneous",
        ),
        Wrong(
            T(
                "只有 $b0$ 与 $b1$ 独立时，才能保证 {it}", "The {it} is assured only if $b0$ and $b1$ are independent"
            ).fill(it=level),
            T("Bonferroni 不等式不要求独立。", "The Bonferroni inequality needs no independence."),
        ),
        id="meaning",
        hints=[
            T(
                "至少一个区间出错的概率，不超过各自出错的概率之和。",
                "The chance that either misses is at most the sum of the two chances.",
            )
        ],
        derivation="bonferroni",
    )
