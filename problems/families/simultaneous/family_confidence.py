"""What the Bonferroni inequality assures of several statements made together."""

from problems.setting import Question, Right, Wrong, family
from problems.setting.wording import percent
from solutions_engine.formulas.formula import COUNT, SHARE
from solutions_engine.text import T

_UNION = T(
    "至少一个区间出错的概率，不超过各区间出错的概率之和。",
    "The chance that some interval misses is at most the sum of their chances of missing.",
)
_DEPENDENT = T(
    "这些区间来自同一个样本，并不独立，概率不能相乘。",
    "The intervals come from one sample and are not independent, so their chances do not multiply.",
)


@family("family-confidence", T("联合置信水平", "Family confidence"), topic="simultaneous", tier="extended")
def family_confidence(q: Question) -> None:
    count, each = q.pick((2, 0.05), (2, 0.1), (4, 0.05), (4, 0.02), (5, 0.05), (5, 0.02), (4, 0.04), (2, 0.04))
    story = q.pick_story()
    made = T("在 {count} 个不同的 $x$ 值处各求了{y}均值的", "for the mean {y} at each of {count} values of $x$")
    if count == 2 and q.coin(0.7):
        made = T("分别求了 $beta0$ 和 $beta1$ 的", "for each of $beta0$ and $beta1$")
    lead = T(
        "研究者用这个样本{made} {level} 置信区间。",
        "From this sample an analyst found a {level} confidence interval {made}.",
    )
    made = made.fill(count=count, y=story.y.name)
    q.say(story.opening(q.whole(10, 30)) + q.assumptions() + lead.fill(made=made, level=percent(1 - each)))
    q.define("risk_each", T("单个区间出错的概率", "chance that one interval misses"), shown="alpha_0")
    q.give(g=count, risk_each=each)
    q.define(
        "floor",
        T("同时成立的概率的下界", "lower bound on the chance that all hold"),
        "1 - g risk_each",
        mistakes={
            "not-simultaneous": ("1 - risk_each", _UNION),
            "intervals-independent": ("(1 - risk_each)^g", _DEPENDENT),
        },
        shown="P_min",
        within=SHARE,
        derivation="bonferroni",
    )
    prompt = T(
        "由 Bonferroni 不等式，这些区间同时包含各自真值的概率至少是多少？",
        "By the Bonferroni inequality, what is the least chance that all of them cover?",
    )
    q.ask("floor", 2, prompt, idea=_UNION)
    _level_of_each(
        q, q.one_of([alpha for alpha in (0.01, 0.02, 0.05, 0.1) if alpha < 0.9 * count * each and alpha != each])
    )
    q.pick(_most_intervals, _unequal_shares)(q)
    _when_it_holds(q)


def _level_of_each(q: Question, alpha: float) -> None:
    q.give(alpha=alpha)
    tails = T(
        "这是查 $t$ 分位数所用的概率；区间的置信水平要扣除两侧。",
        "That is the probability of the $t$ quantile. An interval's confidence leaves out both tails.",
    )
    q.define(
        "each_level",
        T("每个区间的置信水平", "confidence of each interval"),
        "1 - alpha/g",
        mistakes={"not-simultaneous": ("1 - alpha", _UNION), "quantile-for-level": ("1 - alpha/(2 g)", tails)},
        shown="1 - alpha_1",
        within=SHARE,
        derivation="bonferroni",
    )
    prompt = T(
        "要把这个下界提高到 {level}，各区间的置信水平（彼此相同）应改为多少？",
        "To raise that bound to {level}, what common confidence should each interval have?",
    )
    idea = T("把允许的出错概率平均分给各区间。", "Share the allowed chance of a miss equally among the intervals.")
    q.ask("each_level", 2, prompt.fill(level=q.confidence()), id="each", idea=idea)


def _most_intervals(q: Question) -> None:
    each, allowed = q.pick((0.01, 0.1), (0.005, 0.1), (0.01, 0.08), (0.025, 0.2), (0.01, 0.15), (0.005, 0.06))
    title = T("区间个数的上限", "greatest number of intervals")
    q.define(
        "most", title, f"(1 - {1 - allowed:g})/(1 - {1 - each:g})", shown="g_max", within=COUNT, derivation="bonferroni"
    )
    prompt = T(
        "若每个区间的置信水平都取 {each}，而要使这个下界不低于 {all}，最多能同时作几个区间？",
        "If each interval has confidence {each} and the bound must be at least {all}, how many can be made at most?",
    )
    q.ask("most", 2, prompt.fill(each=percent(1 - each), all=percent(1 - allowed)), idea=_UNION)


def _unequal_shares(q: Question) -> None:
    first, allowed = q.pick(0.01, 0.02, 0.03, 0.04), q.pick(0.1, 0.15)
    title = T("另一个区间的置信水平", "confidence of the other interval")
    rest = f"1 - ({allowed} - {first})"
    mistakes = {"intervals-independent": (f"{1 - allowed:g}/{1 - first:g}", _DEPENDENT)}
    q.define("other", title, rest, mistakes=mistakes, shown="1 - alpha_2", within=SHARE, derivation="bonferroni")
    prompt = T(
        "若只作两个区间，其中一个的置信水平取 {first}，要使这个下界为 {all}，另一个的置信水平应取多少？",
        "Of just two intervals, one has confidence {first}. For a bound of {all}, what must the other have?",
    )
    idea = T(
        "各区间分到的出错概率不必相等，只要总和不超过允许值。",
        "The chances of a miss need not be equal, so long as their sum is within the allowance.",
    )
    q.ask("other", 2, prompt.fill(first=percent(1 - first), all=percent(1 - allowed)), idea=idea)


def _when_it_holds(q: Question) -> None:
    q.choice(
        T("关于 Bonferroni 法，下列说法哪个正确？", "Which statement about the Bonferroni method is right?"),
        q.pick(
            Right(T("无论各区间是否独立，它都适用", "It holds whether or not the intervals are independent"), _UNION),
            Right(
                T(
                    "联合置信水平不变时，区间越多，每个区间越宽",
                    "At one family confidence, more intervals make each wider",
                ),
                T(
                    "每个区间分到的出错概率越小，乘数就越大。",
                    "The smaller each one's chance of a miss, the larger the multiplier.",
                ),
            ),
        ),
        Wrong(
            T("它给出各区间同时成立的精确概率", "It gives the exact chance that all the intervals hold"),
            T("几个区间可能同时出错，所以它只给出下界。", "Several can miss at once, so it gives only a lower bound."),
        ),
        Wrong(
            T("它要求各区间的置信水平相同", "It needs all the intervals to have the same confidence"),
            T(
                "只要各区间出错的概率之和不超过 $alpha$ 即可。",
                "Their chances of a miss need only add up to at most $alpha$.",
            ),
        ),
        Wrong(
            T("它能给出整条回归直线的置信带", "It gives a confidence band for the whole line"),
            T(
                "它只适用于有限个区间；置信带要用 Working-Hotelling 法。",
                "It serves finitely many intervals. A band takes Working-Hotelling.",
            ),
        ),
        Wrong(
            T("它给出的区间总比 Working-Hotelling 法的短", "Its intervals are always shorter than Working-Hotelling's"),
            T(
                "$B$ 随区间个数增大，$W$ 不变，区间多时 $W$ 较小。",
                "$B$ grows with the number of intervals and $W$ does not.",
            ),
        ),
        id="method",
        hints=[_UNION],
        derivation="bonferroni",
    )
