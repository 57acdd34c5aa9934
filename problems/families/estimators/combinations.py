"""Covariances of the estimators, and the mean and variance of a combination of them."""

from msgspec import Struct

from problems.families.estimators.linear_weights import GENERAL_MODEL
from problems.families.shared.written_out import added, bracketed, suppose, times
from problems.setting import Question, Right, Wrong, family
from problems.setting.figures import Mistakes
from solutions_engine.document import Display
from solutions_engine.formulas.formula import CORRELATION, NOT_NEGATIVE
from solutions_engine.text import T, math


class _Covariance(Struct, frozen=True):
    id: str
    subject: str
    step: str
    answer: str
    idea: T
    mistakes: Mistakes
    derivation: str


_BY_WEIGHTS = T(
    "把两者都写成 $y_i$ 的线性组合，协方差等于 $σ²$ 乘对应系数的乘积之和；$b1$ 的系数是 $k_i = (x_i - xbar)/lxx$。",
    "Write both as weighted sums of the $y_i$: the covariance is $σ²$ times the sum of the products of their weights. "
    "Those of $b1$ are $k_i = (x_i - xbar)/lxx$.",
)
_BY_THE_MEAN = T(
    "代入 $b0 = ybar - b1 xbar$，再利用 $ybar$ 与 $b1$ 不相关。",
    "Put in $b0 = ybar - b1 xbar$, and use that $ybar$ and $b1$ are uncorrelated.",
)
_UNCORRELATED: Mistakes = {"covariance-zero": "0"}

# fmt: off
_OF_THE_COEFFICIENTS = _Covariance(
    "b0_b1", "Cov(b0, b1)", "Cov(ybar, b1) - xbar Var(b1)", "-xbar σ²/lxx", _BY_THE_MEAN,
    {"covariance-zero": "0", "covariance-sign": "xbar σ²/lxx", "raw-sum-for-lxx": "-xbar σ²/sum_xx"}, "cov-b0-b1",
)
_BASIC = (
    _Covariance("ybar_b1", "Cov(ybar, b1)", "(σ²/n) Σ k_i", "0", _BY_WEIGHTS,
                {"weights-sum-to-one": ("σ²/n", T("$Σ k_i = 0$，不是 1。", "$Σ k_i$ is 0, not 1."))}, "cov-ybar-b1"),
    _Covariance("y_b1", "Cov(y_i, b1)", "k_i Var(y_i)", "(x_i - xbar) σ²/lxx", _BY_WEIGHTS,
                {**_UNCORRELATED, "xi-not-centred": "x_i σ²/lxx"}, "b1-linear"),
    _Covariance("y_ybar", "Cov(y_i, ybar)", "Var(y_i)/n", "σ²/n", _BY_WEIGHTS, _UNCORRELATED, "law-ybar"),
)
_FURTHER = (
    _Covariance("ybar_b0", "Cov(ybar, b0)", "Var(ybar) - xbar Cov(ybar, b1)", "σ²/n", _BY_THE_MEAN, _UNCORRELATED,
                "cov-ybar-b1"),
    _Covariance("y_b0", "Cov(y_i, b0)", "Cov(y_i, ybar) - xbar Cov(y_i, b1)", "σ² (1/n - xbar (x_i - xbar)/lxx)",
                _BY_WEIGHTS, {**_UNCORRELATED, "intercept-sign": "σ² (1/n + xbar (x_i - xbar)/lxx)"}, "var-b0"),
    _Covariance("yhat_b1", "Cov(yhat_i, b1)", "Cov(ybar, b1) + (x_i - xbar) Var(b1)", "(x_i - xbar) σ²/lxx",
                _BY_THE_MEAN, {**_UNCORRELATED, "xi-not-centred": "x_i σ²/lxx"}, "cov-ybar-b1"),
    _Covariance("yhat_ybar", "Cov(yhat_i, ybar)", "Var(ybar) + (x_i - xbar) Cov(b1, ybar)", "σ²/n", _BY_THE_MEAN,
                _UNCORRELATED, "cov-ybar-b1"),
)
# fmt: on


@family("covariances", T("估计量之间的协方差", "Covariances of the estimators"), topic="estimators")
def covariances(q: Question) -> None:
    q.say(GENERAL_MODEL + T("$yhat_i$ 是拟合值。", "$yhat_i$ is a fitted value."))
    basic = q.one_of(_BASIC)
    for each in (basic, _OF_THE_COEFFICIENTS, q.one_of([each for each in _FURTHER if each.answer != basic.answer])):
        q.formula(
            each.subject,
            each.answer,
            marks=2 if each in _BASIC else 3,
            prompt=T("求 {it}。", "Find {it}.").fill(it=math(each.subject)),
            id=each.id,
            terms=("k_i", "n", "sum_x", "sum_xx") if "x_i" in each.answer else None,
            hints=[each.idea, math(f"{each.subject} = {each.step}")],
            mistakes=each.mistakes,
            solution=(each.idea, Display(f"{each.subject} = {each.step} = {each.answer}")),
            derivation=each.derivation,
        )
    opening = _give_figures(q, q.whole(1, 6) * q.pick(1, 1, -1))
    q.define(
        "covariance",
        T("协方差", "covariance"),
        "-xbar σ²/lxx",
        mistakes={"covariance-zero": "0", "covariance-sign": "xbar σ²/lxx", "sigma-not-squared": "-xbar σ/lxx"},
        shown="Cov(b0, b1)",
    )
    q.define(
        "correlation",
        T("相关系数", "correlation"),
        "covariance/sqrt(var_b0 var_b1)",
        "covariance/(sqrt(var_b0) sqrt(var_b1))",
        "-xbar/sqrt(lxx/n + xbar^2)",
        mistakes={"sds-not-rooted": ("covariance/(var_b0 var_b1)", _OVER_THE_SDS)},
        shown="ρ",
        within=CORRELATION,
        derivation="cov-b0-b1",
    )
    q.ask(
        "correlation",
        3,
        opening + T("求 $b0$ 与 $b1$ 的相关系数。", "Find the correlation of $b0$ and $b1$."),
        idea=_OVER_THE_SDS,
    )
    _independence(q)


_OVER_THE_SDS = T(
    "相关系数是协方差除以两个标准差之积。", "A correlation is the covariance over the product of the two SDs."
)


def _give_figures(q: Question, xbar: int) -> T:
    figures = {
        "n": q.pick(5, 8, 10, 16, 20),
        "xbar": xbar,
        "lxx": q.pick(20, 25, 40, 50, 80, 100),
        "sigma": q.whole(2, 5),
    }
    q.give(**figures)
    return suppose(q, *figures)


def _independence(q: Question) -> None:
    q.choice(
        T(
            "下列哪种做法一定能使截距与斜率的估计相互独立？",
            "Which is sure to make the estimates of intercept and slope independent?",
        ),
        Right(
            T("改用 $x_i - xbar$ 作自变量", "Using $x_i - xbar$ as the predictor"),
            T(
                "中心化后截距的估计就是 $ybar$，它与 $b1$ 不相关；两者联合正态，所以独立。",
                "The intercept is then $ybar$, uncorrelated with $b1$. Being jointly normal, they are independent.",
            ),
        ),
        Wrong(
            T("改用 $y_i - 1$ 作因变量", "Using $y_i - 1$ as the response"),
            T("减去常数不改变任何协方差。", "Subtracting a constant changes no covariance."),
        ),
        Wrong(
            T("把每个 $x_i$ 都放大到 10 倍", "Multiplying every $x_i$ by 10"),
            T("协方差变小了，相关系数却没有变。", "The covariance shrinks, but the correlation is as it was."),
        ),
        Wrong(
            T("什么都不必做：误差相互独立，两者就独立", "Nothing: independent errors make them independent"),
            T(
                "两者由同一批 $y_i$ 算出，$xbar ≠ 0$ 时是相关的。",
                "Both come from the same $y_i$, and are correlated unless $xbar = 0$.",
            ),
            "covariance-zero",
        ),
        id="independent",
        hints=[T("$Cov(b0, b1)$ 何时为 0？", "When is $Cov(b0, b1)$ zero?")],
    )


@family("linear-combination", T("回归系数的线性组合", "A combination of the coefficients"), topic="estimators")
def linear_combination(q: Question) -> None:
    a, b = q.pick(1, 1, 2, 2, 3), q.pick(-5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6)
    subject, mean = (added([times(a, f"{stem}0"), times(b, f"{stem}1")]) for stem in ("b", "beta"))
    q.say(GENERAL_MODEL + T("记 {it}。", "Put {it}.").fill(it=math(f"T = {subject}")))
    unbiased = T("期望是线性的，而 $b0$、$b1$ 都是无偏估计。", "Expectation is linear, and $b0$ and $b1$ are unbiased.")
    fixed = T("期望是常数，应当用参数表示，不能含估计量。", "A mean is a constant: it holds parameters, not estimates.")
    q.formula(
        f"E({subject})",
        mean,
        2,
        T("求 $E(T)$。", "Find $E(T)$."),
        id="mean",
        hints=[unbiased, math(f"E(T) = {added([times(a, 'E(b0)'), times(b, 'E(b1)')])}")],
        mistakes={"statistic-for-parameter": (subject, fixed)},
        solution=(unbiased, Display(f"E(T) = {mean}")),
        derivation="e-b0",
    )
    variance, slips = _variance_of(q, subject, a, b)
    xbar = q.one_of([xbar for xbar in range(1, 7) if a * xbar != b])
    prompt = _give_figures(q, xbar) + T("求 $Var(T)$ 的值。", "Evaluate $Var(T)$.")
    by_parts = f"{a}^2 var_b0 + {bracketed(b)}^2 var_b1 - 2*{a}*{bracketed(b)} xbar var_b1"
    q.define("value", T("方差", "variance"), variance, by_parts, mistakes=slips, shown="Var(T)", within=NOT_NEGATIVE)
    q.ask("value", 2, prompt, idea=T("把数值代入上一问的结果。", "Put the figures in your formula."))
    q.pick(_best_centre, _with_the_slope)(q, subject, a, b)


def _variance_of(q: Question, subject: str, a: int, b: int) -> tuple[str, Mistakes]:
    weight = f"({added([b, times(-a, 'xbar')])})"
    variance = f"σ² ({a * a}/n + {weight}^2/lxx)"
    forgotten = T(
        "$b0$ 与 $b1$ 相关，方差中还有协方差项。",
        "$b0$ and $b1$ are correlated, so the variance has a covariance term.",
    )
    unsquared = T("常数提到方差之外要平方。", "A constant comes out of a variance squared.")
    slips: dict[str, str | tuple[str, T]] = {
        "covariance-zero": (f"σ² ({a * a}/n + ({a * a} xbar^2 + {b * b})/lxx)", forgotten),
        "covariance-sign": f"σ² ({a * a}/n + ({b} + {a} xbar)^2/lxx)",
        "no-1-over-n": f"σ² {weight}^2/lxx",
    }
    if a > 1:
        slips["coefficient-not-squared"] = (f"σ² ({a}/n + {weight}^2/lxx)", unsquared)
    regrouped = f"T = {times(a, 'ybar')} + {weight} b1"
    split = f"Var(T) = {times(a * a, 'Var(ybar)')} + {weight}^2 Var(b1)"
    q.formula(
        f"Var({subject})",
        variance,
        4,
        T("求 $Var(T)$ 的一般表达式。", "Find a formula for $Var(T)$."),
        id="variance",
        hints=[_BY_THE_MEAN, math(regrouped), math(split)],
        mistakes=slips,
        solution=(_BY_THE_MEAN, Display(regrouped), Display(f"{split} = {variance}")),
        derivation="var-b0",
    )
    return variance, slips


def _best_centre(q: Question, subject: str, a: int, b: int) -> None:
    idea = T(
        "方差中只有一个平方项含 $xbar$，令它为 0。", "Only one squared term of the variance holds $xbar$. Make it 0."
    )
    q.define("centre", T("使方差最小的均值", "best mean of $x$"), f"{b}/{a}", shown="xbar")
    prompt = T(
        "若 $n$、$lxx$、$σ$ 不变而 $xbar$ 可以任选，$xbar$ 取何值时 $Var(T)$ 最小？",
        "With $n$, $lxx$ and $σ$ fixed, which $xbar$ makes $Var(T)$ least?",
    )
    q.ask("centre", 2, prompt, idea=idea, then=(idea,))


def _with_the_slope(q: Question, subject: str, a: int, b: int) -> None:
    weight = f"({added([b, times(-a, 'xbar')])})"
    step = f"Cov(T, b1) = {times(a, 'Cov(ybar, b1)')} + {weight} Var(b1)"
    q.formula(
        f"Cov({subject}, b1)",
        f"{weight} σ²/lxx",
        2,
        T("求 $Cov(T, b1)$ 的一般表达式。", "Find a formula for $Cov(T, b1)$."),
        id="covariance",
        hints=[_BY_THE_MEAN, math(step)],
        mistakes={"covariance-zero": f"{b} σ²/lxx", "covariance-sign": f"({b} + {a} xbar) σ²/lxx"},
        solution=(Display(f"{step} = {weight} σ²/lxx"),),
        derivation="cov-b0-b1",
    )
