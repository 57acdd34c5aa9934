"""What a confidence level means."""

from problems.families.basics.measurements import NORMAL_SAMPLE, define_standard_error, pick_measurement
from problems.families.shared.written_out import short
from problems.setting import Question, Right, Wrong, family
from solutions_engine.document import Display
from solutions_engine.formulas.formula import NOT_NEGATIVE, SHARE
from solutions_engine.text import T, math


@family("ci-meaning", T("置信区间的含义", "What a confidence interval means"), topic="basics")
def ci_meaning(q: Question) -> None:
    parameter, estimate = q.pick(_for_a_slope, _for_a_mean)(q)
    _meaning(q, math(parameter), math(estimate))
    q.pick(_expected_misses, _all_cover)(q, math(parameter))
    (_two_standard_errors if q.level() == 0.05 else _another_level)(q)


def _for_a_slope(q: Question) -> tuple[str, str]:
    q.sample(n=range(5, 13))
    q.show(b1=short(q.value("b1"), 3), se_b1=short(q.value("se_b1")))
    q.level(0.05, 0.05, 0.05, 0.1, 0.01)
    q.interval("b1", 3, id="interval")
    return "beta1", "b1"


def _for_a_mean(q: Question) -> tuple[str, str]:
    measurement, n = pick_measurement(q), q.pick(4, 5, 6, 8, 9, 10)
    q.say(measurement.opening(n) + NORMAL_SAMPLE)
    q.give(n=n)
    define_standard_error(q)
    step = measurement.step
    q.show(ybar=measurement.middle + q.whole(-9, 9) * step / 5, sd_y=short(q.between(1.5, 3.5) * step))
    q.level(0.05, 0.05, 0.05, 0.1, 0.01)
    q.interval("mu", 3, id="interval")
    return "mu", "ybar"


def _meaning(q: Question, parameter: T, estimate: T) -> None:
    def about(zh: str, en: str) -> T:
        return T(zh, en).fill(level=q.confidence(), it=parameter, estimate=estimate)

    q.choice(
        about("对“置信水平为 {level}”的正确理解是：", "What does “{level} confidence” mean?"),
        Right(
            about(
                "反复抽样并用同样的方法构造区间，约有 {level} 的区间包含 {it}",
                "Over repeated samples, about {level} of intervals made this way contain {it}",
            ),
            T(
                "置信水平描述的是方法：随机的是区间，不是参数。",
                "The level describes the method: the interval is what is random.",
            ),
        ),
        Wrong(
            about(
                "{it} 落在本题所得区间内的概率是 {level}",
                "{it} lies in the interval just found with probability {level}",
            ),
            about(
                "{it} 是常数，算出的区间也已确定，要么包含它，要么不包含。",
                "{it} is a constant and this interval is now fixed: it either contains it or does not.",
            ),
            "this-interval",
        ),
        Wrong(
            about(
                "反复抽样，约有 {level} 的 {estimate} 落在本题所得区间内",
                "Over repeated samples, about {level} of the values of {estimate} fall in the interval just found",
            ),
            about(
                "{estimate} 围绕真值波动，而这个区间的中心只是一次的估计值。",
                "{estimate} varies about the true value, while this interval is centred on one estimate.",
            ),
            "this-interval",
        ),
        Wrong(
            about(
                "约有 {level} 的观测值落在本题所得区间内",
                "About {level} of the observations lie in the interval just found",
            ),
            T(
                "它估计的是参数，不是单个观测值的范围。",
                "It estimates a parameter, not the range of single observations.",
            ),
        ),
        Wrong(
            about(
                "反复抽样，{it} 随之变化，约有 {level} 的次数落在所得区间内",
                "{it} changes from sample to sample, and falls in this interval about {level} of the time",
            ),
            T("参数是固定的，随样本变化的是区间的端点。", "A parameter is fixed. It is the interval's ends that vary."),
            "statistic-for-parameter",
        ),
        id="meaning",
        hints=[T("重新抽样时，变的是参数还是区间？", "With a new sample, which moves: the parameter or the interval?")],
        derivation="slope-interval",
    )


def _expected_misses(q: Question, parameter: T) -> None:
    repeats = q.pick(200, 300, 400, 500, 1000)
    other_way = T("这是包含真值的区间个数，题目问的是不包含的。", "That counts the intervals that do contain it.")
    q.define(
        "miss_count",
        T("不含真值的区间的平均个数", "expected number of misses"),
        f"{repeats} alpha",
        mistakes={"complement": (f"{repeats} (1 - alpha)", other_way)},
        shown="E(K)",
        within=NOT_NEGATIVE,
    )
    prompt = T(
        "独立地重复抽样 {repeats} 次，每次都这样构造区间，记其中不包含 {it} 的区间个数为 $K$，求 $E(K)$。",
        "The study is repeated {repeats} times independently, and $K$ of the intervals miss {it}. Find $E(K)$.",
    )
    idea = T(
        "每个区间不含真值的概率都是 $alpha$，$K$ 服从二项分布。",
        "Each misses with probability $alpha$, so $K$ is binomial.",
    )
    q.ask("miss_count", 2, prompt.fill(repeats=repeats, it=parameter), idea=idea, then=(idea,))


def _all_cover(q: Question, parameter: T) -> None:
    repeats, wants_all = q.whole(2, 4), q.coin()
    every, bound = f"(1 - alpha)^{repeats}", f"1 - {repeats} alpha"
    only_a_bound = T(
        "概率直接相加只给出一个界；各次抽样相互独立，应当用乘法。",
        "Adding the chances gives only a bound. The samples are independent, so multiply.",
    )
    other_way = T("这是对立事件的概率。", "That is the probability of the opposite event.")
    q.define(
        "chance",
        T("所求的概率", "probability"),
        every if wants_all else f"1 - {every}",
        mistakes={
            "chances-added": (bound if wants_all else f"{repeats} alpha", only_a_bound),
            "complement": (f"1 - {every}" if wants_all else every, other_way),
        },
        shown="P",
        within=SHARE,
    )
    event = T("全都包含", "all contain") if wants_all else T("至少有一个不包含", "do not all contain")
    prompt = T(
        "另有 {repeats} 人将各自独立地抽样，并这样构造区间。求这些区间{event} {it} 的概率。",
        "{repeats} others will each draw a sample and make such an interval. Find the chance that they {event} {it}.",
    )
    idea = T(
        "抽样之前，每个区间包含真值的概率都是 $1 - alpha$，且相互独立。",
        "Before sampling, each interval has chance $1 - alpha$ of containing it, independently of the rest.",
    )
    q.ask("chance", 2, prompt.fill(repeats=repeats, event=event, it=parameter), idea=idea, then=(idea,))


def _two_standard_errors(q: Question) -> None:
    q.define("coverage", T("覆盖概率", "coverage"), "1 - 2 t_tail(2, df)")
    thick = T(
        "自由度小时 $t$ 分布的尾部较厚，临界值大于 2，这个区间偏窄。",
        "With few degrees of freedom $t$ has heavy tails: the critical value exceeds 2, so this interval is too short.",
    )
    large_sample = T("“±2 个标准误”只是大样本下的近似。", "Two standard errors is only a large-sample rule.")
    q.choice(
        T(
            "若在本题中改用“估计值 ± 2 个标准误”作为区间，这种方法的置信水平：",
            "With a sample of this size, what is the confidence level of “estimate ± 2 standard errors”?",
        ),
        Right(T("低于 95%", "Below 95%"), thick),
        Wrong(T("恰为 95%", "Exactly 95%"), large_sample, "two-se-rule"),
        Wrong(
            T("略高于 95%，因为 2 大于 1.96", "A little above 95%, since 2 exceeds 1.96"),
            T(
                "1.96 是正态分位数；$σ$ 是估计的，应与 $t$ 分位数比较。",
                "1.96 is for a known $σ$. Compare 2 with the $t$ quantile.",
            ),
            "normal-quantile",
        ),
        Wrong(
            T("取决于未知的 $σ$，无法判断", "It depends on the unknown $σ$"),
            T("$t$ 统计量的分布只与自由度有关。", "The law of $t$ depends on its degrees of freedom alone."),
        ),
        id="two_se",
        hints=[T("把 2 与本题所用的临界值比较。", "Compare 2 with the critical value that you used.")],
        solution=(Display(f"P(abs(t({q.value('df')})) ≤ 2) ≈ {q.value('coverage'):.3f}"),),
    )


def _another_level(q: Question) -> None:
    wider, narrower = (
        T("中心不变，区间变宽", "It widens about the same centre"),
        T("中心不变，区间变窄", "It narrows about the same centre"),
    )
    right, wrong = (wider, narrower) if q.level() > 0.05 else (narrower, wider)
    rule = T(
        "置信水平越高，临界值越大，区间越宽。", "A higher level takes a larger critical value and a wider interval."
    )
    q.choice(
        T("数据不变，把置信水平改为 95%，则：", "With the same data, how does the interval change at 95% confidence?"),
        Right(right, rule),
        Wrong(wrong, T("方向反了：把握越大，区间必须越宽。", "The reverse: more confidence costs more width.")),
        Wrong(
            T("宽度不变，区间整体平移", "It shifts and keeps its width"),
            T("中心是点估计，与置信水平无关。", "The centre is the estimate, whatever the level."),
        ),
        Wrong(
            T("区间不变，因为标准误没有变", "Not at all, as the standard error is the same"),
            T(
                "半宽是标准误乘临界值，临界值变了。",
                "The half-width is that times a critical value, which does change.",
            ),
        ),
        id="level",
        hints=[T("区间的公式中，哪一项与 $alpha$ 有关？", "Which term of the interval depends on $alpha$?")],
    )
