"""Two tests of constant error variance: Brown-Forsythe and Breusch-Pagan."""

from math import sqrt
from statistics import fmean, median

from problems.chance import plain
from problems.families.shared.residual_draws import even_x, first_that, in_units, whole_residuals
from problems.families.shared.written_out import bracketed, short, squares
from problems.setting import Question, Right, Wrong, family
from solutions_engine.document import Table
from solutions_engine.formulas import Quantile, figure
from solutions_engine.text import T, math

_VARIANCE_CHANGES = T("误差方差随 $x$ 而变化", "the error variance changes with $x$")
_SQUARE = T("$d$ 对本组均值的离差要先平方再相加。", "Square each $d$'s deviation from its group's mean before adding.")
_MEDIAN = T(
    "$d$ 是残差到本组中位数的距离，不是到本组均值的距离。",
    "$d$ is a residual's distance from its group's median, not from the mean.",
)


@family("brown-forsythe", T("Brown-Forsythe 检验", "The Brown-Forsythe test"), topic="residuals", tier="extended")
def brown_forsythe(q: Question) -> None:
    q.pick_story()
    q.level(0.05, 0.1)
    is_from_rows = q.coin(0.6)
    (_groups_from_rows if is_from_rows else _groups_from_summaries)(q)
    idea = T(
        "把两组 $d$ 当作两个样本，合并它们的离差平方和。",
        "Treat the two groups of $d$ as two samples, and pool their sums of squares.",
    )
    q.ask("bf_s", 3, T("求两组 $d$ 的合并标准差。", "Find the pooled standard deviation of $d$."), id="s", idea=idea)
    idea = T("这就是对 $d$ 作两样本 $t$ 检验。", "This is the two-sample $t$ test, applied to $d$.")
    prompt = T("求检验统计量（第 1 组减第 2 组）。", "Find the test statistic, group 1 less group 2.")
    q.ask("bf_t", 3, prompt, id="t", idea=idea)
    q.decide("bf_t", "bf_crit", 2, claim=_VARIANCE_CHANGES)
    if not is_from_rows:
        _what_d_is(q)


def _groups_from_rows(q: Question) -> None:
    first, second = q.pick((5, 5), (5, 5), (4, 5), (5, 4))
    n, differs = first + second, q.coin()
    critical = Quantile.of("t", 1 - q.level() / 2, n - 2).value
    narrow, wide = (1.2, 6) if differs else (3, 4)
    spreads = [narrow] * first + [wide] * second if q.coin(0.7) else [wide] * first + [narrow] * second

    def suits(residuals: list[int]) -> bool:
        ratio = _size_of_t(residuals[:first], residuals[first:]) / critical
        return max(map(abs, residuals)) <= 12 and (ratio > 1.1 if differs else 0.2 < ratio < 0.9)

    x, residuals = even_x(q, n), in_units(q, first_that(suits, lambda: whole_residuals(q, spreads)))
    split = T(
        "以 {low} 的观测为第 1 组，其余为第 2 组，用 Brown-Forsythe 检验判断误差方差是否为常数。",
        "Group 1 has {low} and group 2 the rest. Test for constant error variance by the Brown-Forsythe test.",
    )
    q.say(
        q.story.opening(n) + T("拟合直线后得残差如下。", "The fitted line left these residuals."),
        Table(((math("x"), *map(figure, x)), (math("e"), *map(figure, residuals)))),
        split.fill(low=math(f"x ≤ {x[first - 1]}")),
    )
    q.give(n=n, bf_n1=first, bf_n2=second)
    groups = {1: residuals[:first], 2: residuals[first:]}
    unsquared = " + ".join(f"abs({d} - bf_dbar{group})" for group, own in groups.items() for d in _distances(own))
    q.restate("bf_s", mistakes={"deviations-not-squared": (f"sqrt(({unsquared})/(n - 2))", _SQUARE)})
    for group, own in groups.items():
        _ask_mean_distance(q, group, own)


def _distances(residuals: list[float] | list[int]) -> list[float]:
    return [plain(round(abs(e - median(residuals)), 9)) for e in residuals]


def _size_of_t(*groups: list[int]) -> float:
    """Zero if either group has no spread."""
    first, second = map(_distances, groups)
    spreads = [sum((d - fmean(group)) ** 2 for d in group) for group in (first, second)]
    variance = sum(spreads) / (len(first) + len(second) - 2) * (1 / len(first) + 1 / len(second))
    return abs(fmean(first) - fmean(second)) / sqrt(variance) if all(spreads) else 0


def _ask_mean_distance(q: Question, group: int, residuals: list[float]) -> None:
    size, mean, distances = len(residuals), f"bf_dbar{group}", _distances(residuals)
    about_mean = " + ".join(f"abs({bracketed(e)} - {bracketed(round(fmean(residuals), 9))})" for e in residuals)
    total = " + ".join(map(bracketed, distances))
    q.restate(mean, f"({total})/{size}", mistakes={"mean-for-median": (f"({about_mean})/{size}", _MEDIAN)})
    q.restate(
        f"bf_ss{group}",
        " + ".join(f"({d} - {mean})^2" for d in distances),
        f"{squares(distances)} - {size} {mean}^2",
    )
    centre = T(
        "其中各个 $d$ 是残差到本组中位数 {median} 的距离。",
        "Each $d$ here is a residual's distance from the group's median, {median}.",
    ).fill(median=math(figure(median(residuals))))
    prompt = T("求第 {group} 组绝对离差 $d$ 的均值。", "Find the mean of the absolute deviations $d$ in group {group}.")
    idea = T(
        "先找出本组残差的中位数，再求各残差到它的距离。",
        "Find the group's median residual, then each residual's distance from it.",
    )
    q.ask(mean, 2, prompt.fill(group=group), id=f"dbar{group}", idea=idea, then=(centre,))


def _groups_from_summaries(q: Question) -> None:
    sizes, step = (q.whole(10, 16), q.whole(10, 16)), q.story.y.step
    narrow = q.tidy(1.5, 3, 0.1)
    means = [narrow, round(narrow * q.pick(q.between(1.15, 1.45), q.between(2.2, 3.2)), 1)][:: q.pick(1, 1, -1)]
    rows = []
    for group, (size, mean) in enumerate(zip(sizes, means, strict=True), 1):
        spread = round((size - 1) * (mean * q.between(0.6, 0.8)) ** 2)
        figures = {f"bf_n{group}": size, f"bf_dbar{group}": mean * step, f"bf_ss{group}": spread * step**2}
        q.give(**figures)
        rows.append((str(group), *map(figure, figures.values())))
    split = T(
        "拟合直线后作 Brown-Forsythe 检验：以 {low} 的观测为第 1 组，其余为第 2 组，由残差算出绝对离差 $d$，汇总如下。",
        "A line was fitted. For the Brown-Forsythe test, group 1 has {low} and group 2 the rest. "
        "The absolute deviations $d$ of the residuals give this summary.",
    )
    header = (
        T("组", "Group"),
        T("观测数", "Size"),
        T("$d$ 的均值", "Mean of $d$"),
        T("$d$ 的离差平方和", "Sum of squares about it"),
    )
    q.say(q.story.opening(sum(sizes)) + split.fill(low=math(f"x ≤ {even_x(q, 3)[1]}")), Table(tuple(rows), header))
    q.give(n=sum(sizes))


def _what_d_is(q: Question) -> None:
    q.choice(
        T("表中的 $d$ 是怎样算出的？", "How was each $d$ worked out?"),
        Right(
            T("残差与本组残差中位数之差的绝对值", "As a residual's distance from its group's median residual"),
            T(
                "用中位数，检验对异常值和非正态都较稳健。",
                "The median makes the test robust to outliers and non-normal errors.",
            ),
        ),
        Wrong(
            T("残差与本组残差均值之差的绝对值", "As a residual's distance from its group's mean residual"),
            _MEDIAN,
            "mean-for-median",
        ),
        Wrong(
            T("残差与全部残差中位数之差的绝对值", "As a residual's distance from the median of all residuals"),
            T(
                "每组要用自己的中位数，才能只比较离散程度。",
                "Each group uses its own median, so that only spread is compared.",
            ),
        ),
        Wrong(
            T(
                "残差与残差均值之差的绝对值，即 $abs(e_i)$",
                "As a residual's distance from the mean of all, which is $abs(e_i)$",
            ),
            T(
                "各组的残差不一定以 0 为中心，要先减去本组的中位数。",
                "A group's residuals need not centre on 0: take away its median first.",
            ),
        ),
        id="d",
        hints=[T("这个检验要对异常值稳健。", "The test is meant to be robust to outliers.")],
    )


@family("breusch-pagan", T("Breusch-Pagan 检验", "The Breusch-Pagan test"), topic="residuals", tier="extended")
def breusch_pagan(q: Question) -> None:
    n, story, alpha = q.pick(30, 32, 40, 50, 60), q.pick_story(), q.level(0.05, 0.05, 0.01, 0.1)
    variance = q.whole(4, 12) * story.y.step**2
    statistic = Quantile.of("chi2", 1 - alpha, 1).value * q.pick(q.between(0.2, 0.8), q.between(1.25, 2.2))
    model = T(
        "设误差独立且服从正态分布，其方差满足 $ln(sigma_i^2) = gamma0 + gamma1 x_i$。"
        "拟合直线后，用 Breusch-Pagan 检验判断误差方差是否为常数。",
        "The errors are independent and normal, with $ln(sigma_i^2) = gamma0 + gamma1 x_i$. "
        "A line was fitted, and the Breusch-Pagan test is to check for constant variance.",
    )
    q.say(story.opening(n) + model)
    q.give(n=n)
    q.pick(_two_tables, _squares_on_x)(q, plain(n * variance), 2 * statistic * variance**2)
    idea = T(
        "把残差平方对 $x$ 回归的回归平方和，与误差方差的最大似然估计的平方相比。",
        "Set the regression sum of squares of the squared residuals against the squared ML variance estimate.",
    )
    prompt = T(
        "求 Breusch-Pagan 统计量（正态误差下的原始形式）。",
        "Find the Breusch-Pagan statistic, in its original form for normal errors.",
    )
    q.ask("bp", 4, prompt, idea=idea)
    q.decide("bp", "bp_crit", 2, side="upper", claim=_VARIANCE_CHANGES)
    _null_hypothesis(q)


def _two_tables(q: Question, sse: float, explained: float) -> None:
    n = q.value("n")
    explained, left = _three_digits(explained), _three_digits(2 * sse**2 / n * q.between(1.15, 1.5))
    ssr = _three_digits((q.story.slope * (q.story.xs[1] - q.story.xs[0])) ** 2 * n / 12)
    rows = (
        (T("$y$ 对 $x$", "$y$ on $x$"), figure(ssr), figure(sse)),
        (T("$e^2$ 对 $x$", "$e^2$ on $x$"), figure(explained), figure(left)),
    )
    header = (T("回归", "Regression of"), T("回归平方和", "Regression SS"), T("残差平方和", "Error SS"))
    q.say(
        T("再把残差的平方对 $x$ 作回归，两次回归的结果如下。", "The squared residuals were then regressed on $x$ too."),
        Table(rows, header),
    )
    q.give(sse=sse, bp_ssr=explained)
    koenker = T(
        "这是 Koenker 的 $n R^2$，一些软件默认给出它；它不是原始的 Breusch-Pagan 统计量。",
        "That is Koenker's $n R^2$, the default in some software. It is not the original Breusch-Pagan statistic.",
    )
    wrong_sse = T(
        "分母用的是 $y$ 对 $x$ 回归的残差平方和。", "The denominator takes the error sum of squares of $y$ on $x$."
    )
    mistakes = {
        "koenker-for-bp": (f"n bp_ssr/(bp_ssr + {figure(left)})", koenker),
        "bp-second-sse": (f"(bp_ssr/2)/({figure(left)}/n)^2", wrong_sse),
    }
    q.restate("bp", mistakes=mistakes)


def _squares_on_x(q: Question, sse: float, explained: float) -> None:
    lxx = short(q.value("n") * (q.story.xs[1] - q.story.xs[0]) ** 2 / 12)
    product = q.pick(1, 1, -1) * _three_digits(sqrt(explained * lxx))
    q.define(
        "cross",
        T("$x$ 与残差平方的离差乘积和", "sum of products of $x$ with the squared residuals"),
        shown="Σ (x_i - xbar) e_i^2",
    )
    q.show(sse=sse, lxx=lxx, cross=product)
    q.restate("bp_ssr", "cross^2/lxx", mistakes={"slope-not-squared": "cross"})
    idea = T(
        "把 $e_i^2$ 看作因变量，套用回归平方和的公式。",
        "Take $e_i^2$ as the response in the usual formula for a regression sum of squares.",
    )
    prompt = T("求 $e^2$ 对 $x$ 回归的回归平方和。", "Find the regression sum of squares of $e^2$ on $x$.")
    q.ask("bp_ssr", 3, prompt, id="ssr", idea=idea)


def _three_digits(value: float) -> float:
    return plain(short(value, 3))


def _null_hypothesis(q: Question) -> None:
    q.choice(
        T("用模型中的参数表示，这个检验的原假设是什么？", "In the model's parameters, what is the null hypothesis?"),
        Right(
            "gamma1 = 0",
            T("此时 $sigma_i^2 = exp(gamma0)$，与 $x$ 无关。", "Then $sigma_i^2 = exp(gamma0)$, whatever $x$ is."),
        ),
        Wrong(
            "gamma0 = 0",
            T(
                "$gamma0$ 只决定方差的大小，不决定它是否随 $x$ 变化。",
                "$gamma0$ sets the size of the variance, not whether it changes.",
            ),
        ),
        Wrong(
            "gamma0 = gamma1 = 0",
            T(
                "这要求方差恰为 1，比方差为常数更强。",
                "That makes the variance exactly 1, which is more than constant.",
            ),
        ),
        Wrong("gamma1 ≠ 0", T("这是备择假设。", "That is the alternative.")),
        Wrong("beta1 = 0", T("这是关于均值的假设，与方差无关。", "That is about the mean, not the variance.")),
        id="null",
        hints=[T("方差为常数，就是它不依赖于 $x_i$。", "A constant variance is one that does not depend on $x_i$.")],
    )
