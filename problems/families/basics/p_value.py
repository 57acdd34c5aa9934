"""Finding a p-value, and saying what it is."""

from problems.families.basics.measurements import NORMAL_SAMPLE, pick_measurement
from problems.families.shared.written_out import area_below, normal_table, number, phi, short
from problems.setting import Question, Right, Wrong, family
from solutions_engine.formulas.formula import SHARE
from solutions_engine.text import T, math

_AS_EXTREME = T(
    "p 值是 $H0$ 成立时，统计量朝 $H1$ 所指的方向达到或超过观测值的概率。",
    "A p-value is the chance under $H0$ of a statistic at least as far towards $H1$ as the one seen.",
)
_WRONG_TAIL = T(
    "尾部取反了：取哪一侧由 $H1$ 的方向决定。", "That is the other tail. The direction of $H1$ decides which."
)
_OF_THE_MEAN = T(
    "$σ$ 是单个观测的标准差，$ybar$ 的标准差是 $σ/sqrt(n)$。",
    "$σ$ is the SD of one observation. That of $ybar$ is $σ/sqrt(n)$.",
)
_ONE_TAIL_ONLY = T(
    "这是双侧检验的 p 值；单侧检验只取一侧。", "That is the two-sided p-value. A one-sided test takes one tail."
)


@family("p-value", T("p 值", "The p-value"), topic="basics")
def p_value(q: Question) -> None:
    q.pick(_from_t, _from_output, _from_z)(q)
    _meaning(q)


def _from_t(q: Question) -> None:
    q.sample(n=range(8, 23))
    size, is_rising = q.tidy(1.1, 3, 0.05), q.value("b1") > 0
    q.give(t_size=size)
    q.define("area", T("分布函数值", "area"), "1 - t_tail(t_size, n-2)")
    area, law = round(q.value("area"), 4), f"t({len(q.x) - 2})"
    q.define("area", T("分布函数值", "area to the left"), shown=f"P({law} ≤ {size})")
    q.give(area=area)
    sentence = T("检验 $H0: beta1 = 0$ 时算得 {t}。已知 {area}。", "The test of $H0: beta1 = 0$ gives {t}, and {area}.")
    q.say(sentence.fill(t=math(f"t = {size if is_rising else -size}"), area=math(f"{q.look('area')} = {area:.4f}")))
    _both_tails(q, "beta1", "0", "t_tail(t_size, n-2)")
    _one_tail(q, "beta1", "0", is_rising, "1 - area", "p_two/2", "t_tail(t_size, n-2)")


def _from_output(q: Question) -> None:
    q.sample(n=range(10, 31))
    slope, p = short(q.value("b1"), 3), q.pick(q.tidy(0.004, 0.048, 0.002), q.tidy(0.052, 0.3, 0.002))
    sentence = T(
        "软件给出 {slope}，斜率的双侧检验的 p 值为 {p}。", "Software reports {slope}, with a two-sided p-value of {p}."
    )
    q.say(sentence.fill(slope=math(f"b1 = {number(slope)}"), p=f"{p:.3f}"))
    q.define("p_two", T("双侧 p 值", "two-sided p-value"), shown="p_2", within=SHARE)
    q.give(p_two=p)
    q.level(0.05, 0.05, 0.1, 0.01)
    prompt = T("在显著性水平 {it} 下，给出双侧检验的结论。", "State the conclusion of the two-sided test at {it}.")
    q.decide("p_two", "alpha", 2, prompt.fill(it=math(f"alpha = {q.level()}")), side="below", id="two_sided")
    _one_tail(q, "beta1", "0", slope > 0, "p_two/2")


def _from_z(q: Question) -> None:
    measurement, root, z = pick_measurement(q), q.whole(3, 6), q.pick(1, 1.2, 1.4, 1.5, 1.8, 2, 2.2, 2.4, 2.5)
    sigma, sign = root * measurement.step * q.pick(0.5, 1), q.pick(1, -1)
    q.say(measurement.opening(root**2) + NORMAL_SAMPLE)
    q.give(n=root**2, mu0=measurement.middle)
    q.define("sigma", T("总体标准差", "population SD"))
    q.show(sigma=sigma, ybar=measurement.middle + sign * z * sigma / root)
    q.say(normal_table([z, *q.some((0.5, 1, 1.25, 1.5, 1.75, 2, 2.25, 2.5), 3)]))
    q.define(
        "z",
        T("检验统计量", "test statistic"),
        "(ybar - mu0)/(sigma/sqrt(n))",
        mistakes={"sd-for-se": ("(ybar - mu0)/sigma", _OF_THE_MEAN), "se-over-n": "(ybar - mu0)/(sigma/n)"},
        derivation="var-mean",
    )
    null = number(measurement.middle)
    prompt = T("为检验 {null}，求统计量 $z$ 的值。", "Find $z$ for testing {null}.").fill(null=math(f"H0: mu = {null}"))
    q.ask("z", 2, prompt, idea=T("$σ$ 已知，把 $ybar$ 标准化。", "$σ$ is known, so standardize $ybar$."))
    q.define("area", T("分布函数值", "area to the left"), shown=f"P(Z ≤ {z})")
    q.give(area=phi(z))
    tail = f"(1 - {area_below('abs(z)')})"
    _both_tails(q, "mu", null, tail)
    _one_tail(q, "mu", null, sign > 0, "1 - area", "p_two/2", tail)


def _both_tails(q: Question, parameter: str, null: str, exact_tail: str) -> None:
    q.define(
        "p_two",
        T("双侧 p 值", "two-sided p-value"),
        "2 (1 - area)",
        f"2 {exact_tail}",
        mistakes={"p-one-tail": "1 - area", "wrong-tail": ("area", _WRONG_TAIL)},
        shown="p_2",
        within=SHARE,
    )
    prompt = T("若备择假设为 {it}，求 p 值。", "Find the p-value against {it}.")
    q.ask("p_two", 2, prompt.fill(it=math(f"H1: {parameter} ≠ {null}")), idea=_AS_EXTREME)


def _one_tail(q: Question, parameter: str, null: str, is_above: bool, *tails: str) -> None:
    """`tails` are the routes to the area beyond the statistic, which lies above its null value or below."""
    agrees = q.coin(0.75)
    claim = f"{parameter} {'>' if is_above == agrees else '<'} {null}"
    rest = tuple("area" if tail == "1 - area" else f"1 - {tail}" for tail in tails)
    right, wrong = (tails, rest) if agrees else (rest, tails)
    q.define(
        "p_one",
        T("单侧 p 值", "one-sided p-value"),
        *right,
        mistakes={"wrong-tail": (wrong[0], _WRONG_TAIL), "two-tails-for-one": ("p_two", _ONE_TAIL_ONLY)},
        shown="p_1",
        within=SHARE,
    )
    where = (
        T(
            "估计值偏向 $H1$ 所指的一侧，p 值是双侧 p 值的一半。",
            "The estimate is on the side of $H1$: halve the two-sided value.",
        )
        if agrees
        else T(
            "估计值偏向与 $H1$ 相反的一侧，所以 p 值大于 0.5。",
            "The estimate is on the side away from $H1$, so p exceeds 0.5.",
        )
    )
    prompt = T("若备择假设为 {it}，求 p 值。", "Find the p-value against {it}.").fill(it=math(f"H1: {claim}"))
    q.ask("p_one", 2, prompt, idea=_AS_EXTREME, then=(where,))
    q.level(0.05, 0.05, 0.1)
    prompt = T("在显著性水平 {it} 下，给出这个单侧检验的结论。", "State the conclusion of this one-sided test at {it}.")
    q.decide("p_one", "alpha", 2, prompt.fill(it=math(f"alpha = {q.level()}")), side="below", claim=math(claim))


def _meaning(q: Question) -> None:
    assumed = T(
        "p 值是先假定 $H0$ 成立再算出的，不是假设本身成立的概率。",
        "A p-value is worked out by assuming $H0$. It is not the probability of a hypothesis.",
    )
    q.choice(
        T("双侧检验的 p 值是：", "What is the two-sided p-value?"),
        Right(
            T(
                "$H0$ 成立时，统计量的绝对值不小于本次观测值的绝对值的概率",
                "The chance under $H0$ of a statistic at least as large in size as this one",
            ),
            T("两侧的极端结果都不利于 $H0$，都要计入。", "Extremes on both sides count against $H0$."),
        ),
        Wrong(
            T("根据这组数据，$H0$ 成立的概率", "The chance that $H0$ is true, given the data"),
            assumed,
            "p-is-chance-of-null",
        ),
        Wrong(
            T("若据此拒绝 $H0$，这个结论出错的概率", "The chance that rejecting $H0$ here would be an error"),
            T(
                "拒绝 $H0$ 出错就是 $H0$ 成立，这仍是把 p 值当成了 $H0$ 的概率。",
                "That is again the chance that $H0$ is true.",
            ),
            "p-is-chance-of-null",
        ),
        Wrong(
            T("$H0$ 成立时，统计量恰好等于本次观测值的概率", "The chance under $H0$ of exactly this statistic"),
            T(
                "连续型统计量取任何一个值的概率都是 0。",
                "A continuous statistic takes any one value with probability 0.",
            ),
        ),
        Wrong(
            T(
                "$H1$ 成立时，统计量的绝对值不小于本次观测值的绝对值的概率",
                "The chance under $H1$ of a statistic at least as large in size as this one",
            ),
            T("p 值按 $H0$ 下的分布计算。", "A p-value comes from the distribution under $H0$."),
        ),
        Wrong(
            T("检验之前选定的、犯第一类错误的概率", "The chance of a type I error, fixed before the test"),
            T(
                "那是显著性水平 $alpha$；p 值由样本算出。",
                "That is the level $alpha$. A p-value comes from the sample.",
            ),
        ),
        id="meaning",
        hints=[T("计算 p 值时，用的是哪个假设下的分布？", "Under which hypothesis was the area worked out?")],
    )
