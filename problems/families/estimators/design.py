"""Choosing the x so that the slope is estimated well."""

from problems.chance import plain
from problems.families.shared.written_out import in_a_row, number, short, squares
from problems.setting import Question, Right, Wrong, family
from solutions_engine.document import Table
from solutions_engine.formulas.formula import NOT_NEGATIVE
from solutions_engine.text import T, math

# Plans for six or eight observations, in steps from the middle of the range, which reaches five steps either way.
_PLANS = (
    ((-5, -3, -1, 1, 3, 5), (-5, -5, 0, 0, 5, 5), (-2, -1, 0, 0, 1, 2), (-5, 0, 0, 0, 0, 5), (-3, -3, -3, 3, 3, 3)),
    (
        (-4, -3, -2, -1, 1, 2, 3, 4),
        (-5, -5, 0, 0, 0, 0, 5, 5),
        (-5, -5, -2, -2, 2, 2, 5, 5),
        (-3, -3, -1, -1, 1, 1, 3, 3),
        (-5, -5, -5, -5, -5, -5, 3, 3),
    ),
)
_SPREAD_OUT = T(
    "$Var(b1) = σ²/lxx$：$x$ 越分散，斜率估计得越准。",
    "$Var(b1) = σ²/lxx$: the more spread the $x$, the better the slope.",
)


@family("design-points", T("试验点的安排", "Choosing the design points"), topic="estimators")
def design_points(q: Question) -> None:
    q.sample(n=8, quiet=True)
    step, low = q.story.x.step, q.story.xs[0]
    plans = [[plain(low + (5 + at) * step) for at in plan] for plan in q.some(q.one_of(_PLANS), 2)]
    high, n, sigma = plain(low + 10 * step), len(plans[0]), short(q.value("s"), 1)
    q.require(sigma != 1)
    opening = T(
        "为研究{y} $y$（{y_unit}）与{x} $x$（{x_unit}）的关系，计划作 {n} 次观测，$x$ 可在 {low} 到 {high} 之间选取。",
        "A study will relate {y} $y$ ({y_unit}) to {x} $x$ ({x_unit}) by {n} observations, $x$ from {low} to {high}.",
    ).fill(x=q.story.x.name, x_unit=q.story.x.unit, y=q.story.y.name, y_unit=q.story.y.unit, n=n, low=low, high=high)
    known = T("已知 {it}。现有两种方案：", "It is known that {it}. There are two plans.").fill(
        it=math(f"σ = {number(sigma)}")
    )
    rows = tuple((T("方案 {at}", "Plan {at}").fill(at=at), in_a_row(plan)) for at, plan in enumerate(plans, 1))
    q.say(opening + q.assumptions() + known, Table(rows))
    q.give(n=n, sigma=sigma)
    for at, plan in enumerate(plans, 1):
        _variance_under(q, at, plan)
    q.pick(_least_variance, _least_variance, _efficiency)(q, low, high)
    _what_helps(q)


def _variance_under(q: Question, at: int, plan: list[float]) -> None:
    mean, spread = sum(plan) / len(plan), f"spread{at}"
    title = T("$x$ 关于均值 {mean} 的离差平方和", "sum of squares of $x$ about its mean {mean}").fill(mean=number(mean))
    slips = {"raw-sum-for-lxx": squares(plan)}
    q.define(spread, title, squares(x - mean for x in plan), mistakes=slips, shown="lxx", within=NOT_NEGATIVE)
    _define_variance(q, f"plan{at}", spread, f"V_{at}")
    prompt = T(
        "求方案 {at} 下斜率估计 $b1$ 的方差 {it}。", "Find {it}, the variance of the slope $b1$ under plan {at}."
    )
    q.ask(f"plan{at}", 3, prompt.fill(at=at, it=math(f"V_{at}")), idea=_SPREAD_OUT)


def _define_variance(q: Question, name: str, spread: str, shown: str) -> None:
    q.define(
        name,
        q.sheet["var_b1"].title,
        f"σ²/{spread}",
        mistakes={"sigma-not-squared": f"σ/{spread}"},
        shown=shown,
        within=NOT_NEGATIVE,
        derivation="var-b1",
    )


def _least_variance(q: Question, low: float, high: float) -> None:
    title = T("最大的离差平方和", "greatest sum of squares")
    whole_range = T("离差从中点算起，是区间长度的一半。", "Deviations run from the middle: half the range.")
    slips = {"range-for-deviation": (f"n ({high} - {low})^2", whole_range)}
    q.define("widest", title, f"n (({high} - {low})/2)^2", mistakes=slips, shown="lxx")
    _define_variance(q, "least", "widest", "Var(b1)")
    ends = T(
        "在区间两端各安排一半观测时 $lxx$ 最大。代价是只有两个水平，无法检查关系是否为直线。",
        "$lxx$ is greatest with half the observations at each end. The price: two levels cannot show a curve.",
    )
    prompt = T(
        "观测次数和 $x$ 的范围不变，允许重复取值，$Var(b1)$ 最小能达到多少？",
        "With as many observations in the same range, repeats allowed, how small can $Var(b1)$ be?",
    )
    q.ask(
        "least",
        3,
        prompt,
        idea=_SPREAD_OUT + T("怎样安排能使 $lxx$ 最大？", "What makes $lxx$ greatest?"),
        then=(ends,),
    )


def _efficiency(q: Question, low: float, high: float) -> None:
    rooted = T(
        "区间长度与标准差成正比，方差之比还要开平方。",
        "Width goes with the standard deviation: root the ratio of variances.",
    )
    q.define(
        "widths",
        T("区间长度之比", "ratio of the widths"),
        "sqrt(plan1/plan2)",
        "sqrt(plan1)/sqrt(plan2)",
        "sqrt(spread2/spread1)",
        mistakes={
            "no-square-root": "plan1/plan2",
            "ratio-upside-down": ("sqrt(plan2/plan1)", T("比值的分子、分母颠倒了。", "The ratio is upside down.")),
        },
        shown="L_1/L_2",
        within=NOT_NEGATIVE,
    )
    prompt = T(
        "在同一置信水平下，方案 1 所得 $beta1$ 的置信区间的长度是方案 2 的多少倍？",
        "At one confidence level, how many times as wide is plan 1's interval for $beta1$ as plan 2's?",
    )
    q.ask("widths", 3, prompt, idea=rooted, then=(rooted,))


def _what_helps(q: Question) -> None:
    k = q.pick(2, 3)
    change, effect, why = q.pick(
        (T("把每个 $x$ 与 $xbar$ 的距离都扩大到 {k} 倍", "each $x$ is moved {k} times as far from $xbar$"), k * k,
         T("离差要平方，$lxx$ 变为 {square} 倍。", "Deviations are squared, so $lxx$ grows {square}-fold.")),
        (T("把整个方案独立地做 {k} 遍，合并数据", "the whole plan is run {k} times and the data pooled"), k,
         T("$xbar$ 不变，每个离差出现 {k} 次，$lxx$ 变为 {k} 倍。",
           "Each deviation occurs {k} times, so $lxx$ grows {k}-fold.")),
        (T("把每个 $x$ 都加上 {k}", "{k} is added to every $x$"), 1,
         T("平移不改变离差，$lxx$ 不变。", "A shift changes no deviation, and so leaves $lxx$ alone.")),
    )  # fmt: skip
    why = why.fill(k=k, square=k * k)
    outcomes = {
        1: T("不变", "It stays the same"),
        k: T("变为原来的 1/{k}", "It falls to 1/{k} of what it was").fill(k=k),
        k * k: T("变为原来的 1/{k}", "It falls to 1/{k} of what it was").fill(k=k * k),
        1 / k: T("变为原来的 {k} 倍", "It grows {k}-fold").fill(k=k),
    }
    needs = T("那需要 $lxx$ 变为原来的 {it} 倍。", "That would need $lxx$ multiplied by {it}.")
    q.choice(
        T(
            "假定模型处处成立。若{change}，则 $Var(b1)$：",
            "Let the model hold everywhere. What happens to $Var(b1)$ if {change}?",
        ).fill(change=change.fill(k=k)),
        *(
            Right(text, why) if factor == effect else Wrong(text, needs.fill(it=factor if factor >= 1 else f"1/{k}"))
            for factor, text in outcomes.items()
        ),
        id="change",
        hints=[T("看 $lxx$ 怎样变化。", "See what happens to $lxx$.")],
        shuffle=False,
    )
