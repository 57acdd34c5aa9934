"""What the regression model assumes, and what each assumption buys."""

from problems.families.shared.written_out import added, number, short, times
from problems.setting import Question, Right, Wrong, family
from solutions_engine.document import Display
from solutions_engine.formulas.formula import NOT_NEGATIVE
from solutions_engine.text import T, math


@family("assumptions", T("模型的基本假定", "The model's assumptions"), topic="basics")
def assumptions(q: Question) -> None:
    q.sample(n=range(8, 21), quiet=True)
    beta0, beta1, sigma = short(q.value("b0")), short(q.value("b1")), short(q.value("s"), 1)
    q.require(sigma != 1 and beta0)
    model = T(
        "假定真实的模型为 {line}，其中 $x_i$ 是给定的常数，误差 $eps_i$ 独立同服从 {law}。",
        "Suppose the true model is {line}, with fixed $x_i$ and independent {law} errors.",
    )
    line = math(f"y_i = {added([beta0, times(beta1, 'x_i'), 'eps_i'])}")
    q.say(q.story.opening(len(q.x)) + model.fill(line=line, law=math(f"N(0, {number(sigma)}^2)")))
    q.give(beta0=beta0, beta1=beta1, sigma=sigma)
    first, second = q.some(sorted(set(q.x)), 2)
    _law_at(q, first)
    q.pick(_mean_difference, _variance_of_difference)(q, first, second)
    for concept in q.some((_not_identical, _needs_normality, _what_is_fixed, _zero_slope), 3):
        concept(q)


def _law_at(q: Question, x: float) -> None:
    beta0, beta1, sigma = map(q.value, ("beta0", "beta1", "sigma"))
    mean, variance = number(beta0 + beta1 * x), number(sigma**2)
    shift = T(
        "$x$ 给定后，$y$ 等于一个常数加上误差：均值平移，方差不变。",
        "For a given $x$, $y$ is a constant plus the error: the mean shifts and the variance stays.",
    )
    put_in = "E(y) = " + added([beta0, f"{number(beta1)}*{number(x)}"])
    q.formula(
        None,
        f"N({mean}, {variance})",
        2,
        T("写出 {at} 时 $y$ 的分布（参数用数值表示）。", "State the distribution of $y$ at {at}, in numbers.").fill(
            at=math(f"x = {x}")
        ),
        id="law",
        hints=[shift, math("y ~ N(beta0 + beta1 x, σ²)"), math(put_in)],
        mistakes={
            "sigma-not-squared": f"N({mean}, {number(sigma)})",
            "error-for-response": (f"N(0, {variance})", T("这是误差的分布。", "That is the law of the error.") + shift),
        },
        solution=(shift, Display(f"{put_in} = {mean}"), Display(f"y ~ N({mean}, {variance})")),
    )


def _two_observations(first: float, second: float, wanted: str) -> T:
    prompt = T(
        "$y_1$、$y_2$ 分别是 {first}、{second} 处的观测，求 {it}。",
        "$y_1$ is observed at {first} and $y_2$ at {second}. Find {it}.",
    )
    return prompt.fill(first=math(f"x_1 = {first}"), second=math(f"x_2 = {second}"), it=math(wanted))


def _mean_difference(q: Question, first: float, second: float) -> None:
    differ = T("各 $y_i$ 的均值随 $x_i$ 变化，并不相同。", "The $y_i$ have different means, which move with $x_i$.")
    q.define(
        "difference",
        T("均值之差", "difference of the means"),
        f"beta1 ({first} - {second})",
        f"(beta0 + beta1*{first}) - (beta0 + beta1*{second})",
        mistakes={"identically-distributed": ("0", differ)},
        shown="E(y_1 - y_2)",
    )
    idea = T(
        "$E(y_i) = beta0 + beta1 x_i$，相减时截距抵消。", "$E(y_i) = beta0 + beta1 x_i$, and the intercepts cancel."
    )
    q.ask("difference", 2, _two_observations(first, second, "E(y_1 - y_2)"), idea=idea)


def _variance_of_difference(q: Question, first: float, second: float) -> None:
    weight = q.pick(1, 2, 3)
    wanted = f"Var({times(weight, 'y_1')} - y_2)"
    add = T(
        "独立变量之差的方差是方差之和，系数要平方。",
        "Independent variances add even in a difference, with squared coefficients.",
    )
    q.define(
        "difference",
        T("差的方差", "variance of the difference"),
        f"{times(weight**2, 'σ²')} + σ²",
        mistakes={
            "variances-subtracted": (f"({weight}^2 - 1) σ²", add),
            "coefficient-not-squared": (f"({weight} + 1) σ²", add),
            "sigma-not-squared": f"({weight}^2 + 1) σ",
        },
        shown=wanted,
        within=NOT_NEGATIVE,
    )
    q.ask("difference", 2, _two_observations(first, second, wanted), idea=add, then=(add,))


def _not_identical(q: Question) -> None:
    q.choice(
        T("在这个模型中，各次观测 $y_i$：", "In this model, what holds for the observations $y_i$?"),
        Right(
            T("相互独立，方差相同，均值不全相同", "They are independent, with one variance and differing means"),
            T(
                "$y_i ~ N(beta0 + beta1 x_i, σ²)$，只有均值随 $x_i$ 变化。",
                "$y_i ~ N(beta0 + beta1 x_i, σ²)$: only the mean moves.",
            ),
        ),
        Wrong(
            T("独立同分布", "They are independent and identically distributed"),
            T("独立同分布的是误差；$y_i$ 的均值随 $x_i$ 变化。", "The errors are. The mean of $y_i$ moves with $x_i$."),
            "identically-distributed",
        ),
        Wrong(
            T(
                "相互独立，均值和方差都随 $x_i$ 变化",
                "They are independent, and both mean and variance move with $x_i$",
            ),
            T(
                "$x_i$ 是常数，不带来方差，$Var(y_i) = σ²$。",
                "$x_i$ is a constant and adds no variance: $Var(y_i) = σ²$.",
            ),
        ),
        Wrong(
            T("围绕同一条直线，因而彼此相关", "They are correlated, since they share one line"),
            T(
                "直线是固定的，随机性只来自相互独立的误差。",
                "The line is fixed. All that is random is the independent errors.",
            ),
        ),
        id="responses",
        hints=[T("分别写出 $E(y_i)$ 和 $Var(y_i)$。", "Write down $E(y_i)$ and $Var(y_i)$.")],
    )


def _needs_normality(q: Question) -> None:
    only_means = T("求期望只用到 $E(eps_i) = 0$。", "The mean needs only $E(eps_i) = 0$.")
    moments = T(
        "它只用到误差均值为 0、等方差且不相关。", "That needs only uncorrelated errors of mean 0 and equal variance."
    )
    q.choice(
        T(
            "若误差仍不相关、均值为 0、方差相等，但不再服从正态分布，下列哪个结论不再有保证？",
            "The errors stay uncorrelated, of mean 0 and equal variance, but are not normal. Which result may fail?",
        ),
        Right(
            q.pick("(b1 - beta1)/s(b1) ~ t(n-2)", "SSE/σ² ~ chi2(n-2)", "b1 ~ N(beta1, σ²/lxx)"),
            T(
                "精确的抽样分布要靠正态性，期望和方差则不需要。",
                "Exact laws rest on normality; means and variances do not.",
            ),
        ),
        Wrong("E(b1) = beta1", only_means, "normality-for-moments"),
        Wrong("Var(b1) = σ²/lxx", moments, "normality-for-moments"),
        Wrong("E(MSE) = σ²", moments, "normality-for-moments"),
        Wrong(
            T("$b1$ 在线性无偏估计中方差最小", "$b1$ has the least variance of the linear unbiased estimators"),
            T("高斯-马尔可夫定理不要求正态性。", "The Gauss-Markov theorem does not assume normality."),
            "normality-for-moments",
        ),
        id="normality",
        hints=[T("哪些结论只涉及期望和方差？", "Which results speak only of means and variances?")],
        derivation="gauss-markov",
    )


def _what_is_fixed(q: Question) -> None:
    statistic = T("它由 $y_i$ 算出，是统计量，随样本变化。", "It is worked from the $y_i$: a statistic, which varies.")
    q.choice(
        T(
            "保持各 $x_i$ 不变，重新观测一次，下列哪个量一定不变？",
            "The study is repeated at the same $x_i$. Which is sure to stay the same?",
        ),
        Right(
            q.pick("E(y_i)", "Var(b1)", "E(ybar)"),
            T("它只由参数和 $x_i$ 决定，是常数。", "The parameters and the $x_i$ fix it: it is a constant."),
        ),
        *(Wrong(name, statistic, "statistic-for-parameter") for name in ("yhat_i", "b1", "ybar", "MSE")),
        Wrong("eps_i", T("误差虽然观测不到，却是随机变量。", "An error is unseen, but it is a random variable.")),
        id="fixed",
        hints=[
            T("参数是固定的，统计量随样本变化。", "A parameter is fixed; a statistic varies from sample to sample.")
        ],
    )


def _zero_slope(q: Question) -> None:
    q.choice(
        T(
            "另一项研究中，$y$ 与 $x$ 的关系形式未知，拟合直线的斜率接近 0。由此可以说：",
            "In another study the form of the relation is unknown, and the fitted slope is near 0. What follows?",
        ),
        Right(
            T(
                "数据没有显示线性趋势，但仍可能有曲线关系",
                "The data show no linear trend, though there may be a curved one",
            ),
            T(
                "例如关于 $xbar$ 对称的抛物线，拟合斜率就是 0。",
                "A parabola symmetric about $xbar$, for one, has fitted slope 0.",
            ),
        ),
        Wrong(
            T("$y$ 与 $x$ 没有任何关系", "$y$ has no relation to $x$"),
            T("斜率只反映线性趋势。", "A slope measures only a linear trend."),
            "no-slope-no-relation",
        ),
        Wrong(
            T("各 $y_i$ 几乎相等", "The $y_i$ are nearly equal"),
            T("没有趋势时，$y_i$ 仍可以很分散。", "With no trend the $y_i$ may still scatter widely."),
        ),
        Wrong(
            T("拟合直线几乎经过原点", "The fitted line nearly passes through the origin"),
            T("那是截距接近 0；斜率接近 0 时直线几乎水平。", "That is an intercept near 0. This line is nearly level."),
        ),
        id="zero_slope",
        hints=[T("想一想 U 形的散点图。", "Think of a U-shaped scatter plot.")],
    )
