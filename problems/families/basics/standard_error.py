"""The standard deviation of a sample or a population, and the standard error of a mean."""

from problems.families.basics.measurements import Measurement, define_standard_error, measure, pick_measurement
from problems.families.shared.written_out import added, in_a_row, number, squares
from problems.setting import Question, Right, Wrong, family
from solutions_engine.formulas.formula import NOT_NEGATIVE
from solutions_engine.text import T


@family("sd-and-se", T("标准差与标准误", "Standard deviation and standard error"), topic="basics")
def sd_and_se(q: Question) -> None:
    q.pick(_from_values, _from_values, _from_sums, _from_a_population)(q, pick_measurement(q))
    q.pick(_what_is_unbiased, _what_the_error_measures, _a_larger_sample)(q)


def _from_values(q: Question, measurement: Measurement) -> None:
    y = measure(q, measurement, q.whole(5, 9))
    q.say(measurement.opening(len(y)) + T("数据为：{y}。", "The values are {y}.").fill(y=in_a_row(y)))
    _give_values(q, y)
    _sample_parts(q)


def _from_sums(q: Question, measurement: Measurement) -> None:
    y = measure(q, measurement, q.pick(9, 10, 12, 16, 20, 25))
    q.say(measurement.opening(len(y)))
    q.give(n=len(y))
    q.show(sum_y=sum(y), sum_yy=sum(value**2 for value in y))
    _sample_parts(q)


def _sample_parts(q: Question) -> None:
    define_standard_error(q)
    q.ask("ybar", 1, T("求样本均值 $ybar$。", "Find the sample mean $ybar$."))
    q.ask("sd_y", 3, T("求样本标准差 $sd_y$。", "Find the sample standard deviation $sd_y$."))
    q.ask("se_ybar", 2, T("估计样本均值的标准误。", "Estimate the standard error of the mean."), idea=_MEANS_VARY_LESS)


def _from_a_population(q: Question, measurement: Measurement) -> None:
    y = measure(q, measurement, q.whole(5, 8))
    opening = T(
        "某总体只含 {size} 个个体，其{name} $y$（{unit}）分别为：{y}。",
        "A whole population has just {size} members. Their {name} $y$ ({unit}) is {y}.",
    )
    q.say(opening.fill(size=len(y), name=measurement.name, unit=measurement.unit, y=in_a_row(y)))
    _give_values(q, y)
    q.give(m=q.one_of([m for m in (2, 3, 4, 9, 16) if m != len(y)]))
    q.define(
        "se_exact",
        T("样本均值的标准误", "standard error of the mean"),
        "sd_population/sqrt(m)",
        "sqrt(sd_population^2/m)",
        mistakes={"se-over-n": "sd_population/m", "sd-for-se": "sd_population"},
        shown="sigma_m",
        within=NOT_NEGATIVE,
        derivation="var-mean",
    )
    q.ask("ybar", 1, T("求总体均值。", "Find the population mean."))
    q.ask("sd_population", 3, T("求总体标准差 $σ$。", "Find the population standard deviation $σ$."), id="sigma")
    prompt = T(
        "从该总体中有放回地随机抽取 {m} 个个体，求样本均值的标准误。",
        "{m} members are drawn at random with replacement. Find the standard error of their mean.",
    )
    q.ask("se_exact", 2, prompt.fill(m=number(q.value("m"))), id="se_ybar", idea=_MEANS_VARY_LESS)


def _give_values(q: Question, y: list[float]) -> None:
    q.give(n=len(y), sum_y=sum(y), sum_yy=sum(value**2 for value in y))
    q.unprinted |= {"sum_y", "sum_yy"}
    usual, mean = q.sheet["lyy"], sum(y) / len(y)
    by_deviations = squares(value - mean for value in y)
    about_own_mean = added(f"({value} - ybar)^2" for value in y)
    routes = (by_deviations, about_own_mean, *usual.routes)
    q.define("lyy", usual.title, *routes, mistakes=usual.mistakes, shown=usual.routes[0], within=NOT_NEGATIVE)


_MEANS_VARY_LESS = T(
    "标准误是统计量的标准差。独立观测的均值，其方差等于单个观测的方差除以观测个数。",
    "A standard error is a statistic's SD. A mean's variance is that of one observation over their number.",
)


def _what_is_unbiased(q: Question) -> None:
    q.choice(
        T(
            "对简单随机样本，记样本标准差为 $sd_y$。下列说法正确的是：",
            "A simple random sample has standard deviation $sd_y$. Which is true?",
        ),
        Right(
            T("$sd_y^2$ 是 $σ²$ 的无偏估计，但 $sd_y$ 不是 $σ$ 的无偏估计", "$sd_y^2$ is unbiased, but $sd_y$ is not"),
            T(
                "$E(sd_y)^2 = σ² - Var(sd_y) < σ²$，所以 $sd_y$ 平均而言偏小。",
                "$E(sd_y)^2 = σ² - Var(sd_y) < σ²$, so $sd_y$ is too small on average.",
            ),
        ),
        Wrong(
            T("$sd_y^2$ 与 $sd_y$ 分别是 $σ²$ 与 $σ$ 的无偏估计", "$sd_y^2$ and $sd_y$ are both unbiased"),
            T("开平方不是线性运算，不保持无偏性。", "A square root is not linear, and does not preserve unbiasedness."),
            "sd-unbiased",
        ),
        Wrong(
            T("$sd_y$ 是 $σ$ 的无偏估计，但 $sd_y^2$ 不是 $σ²$ 的无偏估计", "$sd_y$ is unbiased, but $sd_y^2$ is not"),
            T("样本方差的分母正是为使 $sd_y^2$ 无偏而选的。", "The divisor is chosen to make $sd_y^2$ unbiased."),
            "sd-unbiased",
        ),
        Wrong(
            T(
                "只有总体服从正态分布时，$sd_y^2$ 才是 $σ²$ 的无偏估计",
                "$sd_y^2$ is unbiased only for a normal population",
            ),
            T("求 $E(sd_y^2)$ 只用到均值和方差，不需要正态性。", "Finding $E(sd_y^2)$ takes only means and variances."),
        ),
        id="unbiased",
        hints=[T("对 $sd_y$ 用公式 $E(Y^2) = Var(Y) + E(Y)^2$。", "Apply $E(Y^2) = Var(Y) + E(Y)^2$ to $sd_y$.")],
        derivation="e-sample-var",
    )


def _what_the_error_measures(q: Question) -> None:
    q.choice(
        T("上面求出的标准误衡量的是：", "What does this standard error measure?"),
        Right(
            T("重复抽样时，样本均值围绕总体均值波动的大小", "How the sample mean varies from sample to sample"),
            T(
                "标准误就是统计量抽样分布的标准差。",
                "A standard error is the SD of a statistic's sampling distribution.",
            ),
        ),
        Wrong(
            T("各个观测值围绕均值的离散程度", "How single values scatter about their mean"),
            T("那是标准差，不是标准误。", "That is the standard deviation."),
            "sd-for-se",
        ),
        Wrong(
            T(
                "某一次抽样中，样本均值与总体均值的实际差距",
                "How far one sample's mean actually is from the population's",
            ),
            T(
                "实际差距每次都不同，标准误只描述它通常有多大。",
                "That gap differs each time; this is only its typical size.",
            ),
        ),
        Wrong(
            T("重复抽样时，总体均值波动的大小", "How the population mean varies from sample to sample"),
            T("总体均值是固定的参数，不随样本变化。", "The population mean is a parameter, and does not vary."),
            "statistic-for-parameter",
        ),
        id="meaning",
        hints=[T("想一想：换一个样本，哪个量会变？", "Ask what would change if another sample were drawn.")],
        derivation="var-mean",
    )


def _a_larger_sample(q: Question) -> None:
    k = q.whole(2, 5)
    prompt = T(
        "总体不变，要使样本均值的标准误缩小为原来的 1/{k}，样本量应为原来的多少倍？",
        "By what factor must the sample grow to cut the mean's standard error to 1/{k} of what it is?",
    )
    law = T("标准误与样本量的平方根成反比。", "The standard error falls as the square root of the sample size.")
    q.define(
        "growth",
        T("样本量的倍数", "factor"),
        f"{k}^2",
        mistakes={"se-over-n": str(k)},
        shown="n_2/n_1",
        within=NOT_NEGATIVE,
        derivation="var-mean",
    )
    q.ask("growth", 2, prompt.fill(k=k), idea=law, then=(law,))
