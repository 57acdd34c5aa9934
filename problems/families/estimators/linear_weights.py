"""Estimators as weighted sums of the y: the weights of the slope, and those of any unbiased rival."""

from collections.abc import Sequence

from problems.families.shared.written_out import added, in_a_row, number, products, short, squares
from problems.setting import Question, Right, Wrong, family
from solutions_engine.document import Display
from solutions_engine.formulas.formula import NOT_NEGATIVE
from solutions_engine.text import T, math

GENERAL_MODEL = T(
    "设 $y_i = beta0 + beta1 x_i + eps_i$（$i$ = 1，…，$n$），其中 $x_i$ 是不全相等的常数，"
    "误差 $eps_i$ 独立同服从 $N(0, σ²)$；$b0$、$b1$ 是最小二乘估计。",
    "Let $y_i = beta0 + beta1 x_i + eps_i$ for $i$ = 1, …, $n$, with fixed $x_i$ not all equal and independent "
    "$N(0, σ²)$ errors. $b0$ and $b1$ are the least-squares estimates.",
)
WEIGHTS_SQUARED = T(
    "各 $y_i$ 相互独立、方差都是 $σ²$，所以线性组合的方差等于 $σ²$ 乘系数的平方和。",
    "The $y_i$ are independent with variance $σ²$, so a weighted sum has $σ²$ times the sum of its squared weights.",
)


def give_design(q: Question, x: Sequence[float]) -> None:
    """Let the student use these x, which the family prints in its own words."""
    q.give(n=len(x), sum_x=sum(x), sum_xx=sum(value**2 for value in x))
    q.unprinted |= {"sum_x", "sum_xx"}


@family("k-weights", T("斜率估计的权数", "The weights of the slope"), topic="estimators")
def k_weights(q: Question) -> None:
    q.sample(n=range(5, 8), quiet=True)
    design = T(
        "$x$ 的取值依次为 {x}。斜率的最小二乘估计可写成 $b1 = Σ k_i y_i$，其中 $k_i$ 只与 $x$ 的取值有关。",
        "The values of $x$ are {x}. The least-squares slope is $b1 = Σ k_i y_i$, and the $k_i$ depend on these alone.",
    )
    q.say(q.story.opening(len(q.x)) + q.assumptions(), design.fill(x=in_a_row(q.x)))
    give_design(q, q.x)
    row = q.one_of([row for row, x in enumerate(q.x) if x != q.value("xbar")])
    q.give(x_i=q.x[row])
    q.ask("lxx", marks=2)
    idea = T(
        "把 $lxy$ 写成 $Σ (x_i - xbar) y_i$，看 $y_i$ 的系数。",
        "Write $lxy$ as $Σ (x_i - xbar) y_i$ and read off the weight of $y_i$.",
    )
    q.ask("k_i", 2, T("求 {it}。", "Find {it}.").fill(it=math(f"k_{row + 1}")), id="k", idea=idea)
    _weighted_line(q)
    q.pick(_sum_of_squares, _variance)(q)
    _moved_value(q, row)


def _weighted_line(q: Question) -> None:
    constant, factor = q.some(range(2, 10), 2)
    factor *= q.pick(1, -1)
    wanted = f"Σ k_i ({added([constant, f'{factor} x_i'])})"
    identities = T("$Σ k_i = 0$，$Σ k_i x_i = 1$。", "$Σ k_i = 0$ and $Σ k_i x_i = 1$.")
    q.define(
        "weighted_sum",
        T("所求的和", "sum"),
        products([constant, factor], [0, 1]),
        mistakes={
            "weights-sum-to-one": (added([constant, factor]), identities),
            "k-sums-swapped": (str(constant), identities),
        },
        shown=wanted,
        derivation="sum-kx",
    )
    idea = T(
        "拆成 $Σ k_i$ 与 $Σ k_i x_i$ 两部分，不必算出每个 $k_i$。",
        "Split it into $Σ k_i$ and $Σ k_i x_i$. You need no single $k_i$.",
    )
    q.ask("weighted_sum", 2, T("求 {it}。", "Find {it}.").fill(it=math(wanted)), idea=idea, then=(identities,))


def _sum_of_squares(q: Question) -> None:
    cancels = T(
        "$Σ k_i^2 = (Σ (x_i - xbar)^2)/lxx^2$，约去一个 $lxx$。",
        "$Σ k_i^2 = (Σ (x_i - xbar)^2)/lxx^2$, and one $lxx$ cancels.",
    )
    q.define(
        "k_squared",
        T("权数的平方和", "sum of the squared weights"),
        "1/lxx",
        squares(short((x - q.value("xbar")) / q.value("lxx"), 4) for x in q.x),
        mistakes={"lxx-not-cancelled": ("1/lxx^2", cancels), "raw-sum-for-lxx": "1/sum_xx"},
        shown="Σ k_i^2",
        within=NOT_NEGATIVE,
        derivation="sum-k2",
    )
    q.ask("k_squared", 2, T("求 $Σ k_i^2$。", "Find $Σ k_i^2$."), idea=cancels)


def _variance(q: Question) -> None:
    q.give(sigma=short(q.value("s"), 1))
    prompt = T("若 {it}，求 $Var(b1)$。", "Given {it}, find $Var(b1)$.").fill(it=math(f"σ = {q.value('sigma')}"))
    q.ask("var_b1", 2, prompt, idea=WEIGHTS_SQUARED)


def _moved_value(q: Question, row: int) -> None:
    error = q.pick(2, 3, 4, 5, 10, -2, -4, -5) * q.story.y.step
    idea = T("$b1$ 是各 $y_i$ 的线性函数，只有一项变了。", "$b1$ is linear in the $y_i$, and only one term changes.")
    q.define(
        "shift", T("斜率的改变量", "change in the slope"), f"{number(error)} k_i", shown="Δ", derivation="b1-linear"
    )
    prompt = T(
        "若 {y} {moves} {size}，其余数据不变，求 $b1$ 的改变量（减少记为负）。",
        "If {y} alone {moves} by {size}, how much does $b1$ change? A fall is negative.",
    )
    moves = T("增加", "rises") if error > 0 else T("减少", "falls")
    q.ask("shift", 2, prompt.fill(y=math(f"y_{row + 1}"), moves=moves, size=number(abs(error))), idea=idea)


_CONDITIONS = {"beta1": (0, 1), "beta0": (1, 0)}


@family("linear-unbiased", T("线性无偏估计", "Linear unbiased estimators"), topic="estimators")
def linear_unbiased(q: Question) -> None:
    parameter = q.pick("beta1", "beta1", "beta0")
    aim = T(
        "考虑用 $T = Σ c_i y_i$ 估计 {it}，其中 $c_i$ 为常数。",
        "{it} is to be estimated by $T = Σ c_i y_i$, with constants $c_i$.",
    )
    q.say(GENERAL_MODEL + aim.fill(it=math(parameter)))
    _conditions(q, parameter)
    x = _unbiased_weights(q, parameter)
    give_design(q, x)
    estimator, factor = ("b1", "1/lxx") if parameter == "beta1" else ("b0", "1/n + xbar^2/lxx")
    theorem = T(
        "由高斯-马尔可夫定理，线性无偏估计中方差最小的是最小二乘估计。",
        "By the Gauss-Markov theorem, least squares has the least variance of all linear unbiased estimators.",
    )
    q.define(
        "least",
        T("最小的方差与 $σ²$ 之比", "least variance over $σ²$"),
        factor,
        mistakes={"raw-sum-for-lxx": factor.replace("lxx", "sum_xx"), "no-1-over-n": factor.removeprefix("1/n + ")},
        shown=f"Var({estimator})/σ²",
        within=NOT_NEGATIVE,
        derivation="gauss-markov",
    )
    q.require(q.value("variance") > 1.05 * q.value("least"))
    prompt = T(
        "对这组 $x$，若各 $c_i$ 均可任选，只要求 $T$ 无偏，求 $Var(T)/σ²$ 的最小值。",
        "For these $x$, with every $c_i$ free so long as $T$ is unbiased, find the least value of $Var(T)/σ²$.",
    )
    q.ask("least", 3, prompt, idea=theorem, then=(theorem,))


def _conditions(q: Question, parameter: str) -> None:
    def both(total: int, by_x: int) -> T:
        return T("{a} 且 {b}", "{a} and {b}").fill(a=math(f"Σ c_i = {total}"), b=math(f"Σ c_i x_i = {by_x}"))

    def gives(mean: str) -> T:
        return T("这时 {it}。", "Then {it}.").fill(it=math(f"E(T) = {mean}"))

    total, by_x = _CONDITIONS[parameter]
    other = "beta0" if parameter == "beta1" else "beta1"
    half, left = ("Σ c_i x_i = 1", "beta0 Σ c_i + beta1") if by_x else ("Σ c_i = 1", "beta0 + beta1 Σ c_i x_i")
    q.choice(
        T(
            "对任意的 $beta0$、$beta1$，$T$ 都是 {it} 的无偏估计的充要条件是：",
            "$T$ is unbiased for {it}, whatever $beta0$ and $beta1$, if and only if:",
        ).fill(it=math(parameter)),
        Right(
            both(total, by_x),
            T("比较 $E(T)$ 中两个参数的系数即得。", "Match the coefficients of the two parameters in $E(T)$."),
        ),
        Wrong(both(by_x, total), gives(other), "k-sums-swapped"),
        Wrong(both(1, 1), gives("beta0 + beta1"), "weights-sum-to-one"),
        Wrong(half, gives(left) + T("另一个参数没有消去。", "The other parameter remains.")),
        id="conditions",
        hints=[T("把 $E(y_i) = beta0 + beta1 x_i$ 代入 $E(T)$。", "Put $E(y_i) = beta0 + beta1 x_i$ in $E(T)$.")],
        solution=(Display("E(T) = Σ c_i (beta0 + beta1 x_i) = beta0 Σ c_i + beta1 Σ c_i x_i"),),
        derivation="gauss-markov",
    )


def _unbiased_weights(q: Question, parameter: str) -> tuple[int, ...]:
    """The middle weights are given, and the student finds the two at the ends."""
    start, steps = (
        q.whole(1, 3),
        q.pick((0, 1, 3, 4), (0, 1, 4, 5), (0, 2, 3, 5), (0, 1, 2, 5), (0, 2, 8, 10), (0, 4, 6, 10)),
    )
    x, middle = tuple(start + step for step in steps), q.some((-0.3, -0.2, -0.1, 0.1, 0.2, 0.4, 0.5), 2)
    total, by_x = _CONDITIONS[parameter]
    rest, rest_by_x = f"({added(middle)})", f"({products(x[1:3], middle)})"
    q.define("left", T("两端权数之和", "sum of the end weights"), f"{total} - {rest}", shown="c_1 + c_4")
    q.define(
        "left_by_x",
        T("两端权数与 $x$ 的乘积之和", "their sum with $x$"),
        f"{by_x} - {rest_by_x}",
        shown=added([f"{x[0]} c_1".removeprefix("1 "), f"{x[3]} c_4"]),
    )
    q.define("c_first", T("权数", "weight"), f"({x[3]} left - left_by_x)/({x[3]} - {x[0]})", shown="c_1")
    q.define(
        "c_last",
        T("权数", "weight"),
        "left - c_first",
        f"(left_by_x - {x[0]} c_first)/{x[3]}",
        f"(left_by_x - {x[0]} left)/({x[3]} - {x[0]})",
        shown="c_4",
    )
    q.require(q.value("c_first") and q.value("c_last"))
    unsquared = T("各系数要先平方再相加。", "Square each weight before adding.")
    q.define(
        "variance",
        T("方差与 $σ²$ 之比", "variance over $σ²$"),
        f"c_first^2 + {squares(middle)} + c_last^2",
        mistakes={"coefficient-not-squared": (f"abs(c_first) + {added(map(abs, middle))} + abs(c_last)", unsquared)},
        shown="Var(T)/σ²",
        within=NOT_NEGATIVE,
    )
    prompt = T(
        "设 $n = 4$，$x$ 依次为 {x}，且 {second}，{third}。若 $T$ 无偏，求 $c_1$。",
        "Let $n = 4$, with $x$ = {x} in order, {second} and {third}. Find the $c_1$ of an unbiased $T$.",
    ).fill(x=in_a_row(x), second=math(f"c_2 = {middle[0]}"), third=math(f"c_3 = {middle[1]}"))
    idea = T(
        "无偏的两个条件是关于 $c_1$、$c_4$ 的二元一次方程组。",
        "The two conditions are linear equations in $c_1$ and $c_4$.",
    )
    q.ask("c_first", 2, prompt, id="c1", idea=idea)
    q.ask("c_last", 1, T("求此时的 $c_4$。", "Find its $c_4$."), id="c4", idea=idea)
    q.ask("variance", 2, T("求此时的 $Var(T)/σ²$。", "Find $Var(T)/σ²$ for this $T$."), idea=WEIGHTS_SQUARED)
    return x
