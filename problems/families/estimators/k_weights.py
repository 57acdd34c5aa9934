"""The slope as a weighted sum of the y."""

from problems.families.estimators.general_model import WEIGHTS_SQUARED
from problems.families.shared.written_out import added, in_a_row, number, products, short, squares
from problems.setting import NOT_NEGATIVE, Question, family
from solutions_engine.text import T


@family("k-weights", T("斜率估计的权数", "The weights of the slope"), topic="estimators")
def k_weights(q: Question) -> None:
    q.sample(n=range(5, 8))
    design = T(
        "$x$ 的取值依次为 {values}。斜率的最小二乘估计可写成 $b1 = Σ k_i y_i$，其中 $k_i$ 只与 $x$ 的取值有关。",
        "The values of $x$ are {values}. The least-squares slope is $b1 = Σ k_i y_i$, "
        "and the $k_i$ depend on these alone.",
    )
    q.say(design.fill(values=in_a_row(q.x)))
    q.give_design(q.x)
    i = q.one_of([i for i, x in enumerate(q.x, 1) if x != q.value("xbar")])
    q.give(x_i=q.x[i - 1])
    q.ask("lxx", 2)
    idea = T(
        "把 $lxy$ 写成 $Σ (x_i - xbar) y_i$，看 $y_i$ 的系数。",
        "Write $lxy$ as $Σ (x_i - xbar) y_i$ and read off the weight of $y_i$.",
    )
    q.ask("k_i", 2, f"k_{i}", id="k", idea=idea)
    _ask_weighted_line(q)
    q.pick(_ask_sum_of_squares, _ask_variance)(q)
    _ask_effect_of_moving(q, f"y_{i}")


def _ask_weighted_line(q: Question) -> None:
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
    q.ask("weighted_sum", 2, wanted, idea=idea, before=identities)


def _ask_sum_of_squares(q: Question) -> None:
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
    q.ask("k_squared", 2, "Σ k_i^2", idea=cancels)


def _ask_variance(q: Question) -> None:
    q.give(sigma=short(q.value("s"), 1))
    known = f"σ = {q.value('sigma')}"
    q.ask("var_b1", 2, T(f"若 ${known}$，求 $Var(b1)$。", f"Given ${known}$, find $Var(b1)$."), idea=WEIGHTS_SQUARED)


def _ask_effect_of_moving(q: Question, y: str) -> None:
    move = q.pick(2, 3, 4, 5, 10, -2, -4, -5) * q.story.y.step
    q.define(
        "shift", T("斜率的改变量", "change in the slope"), f"{number(move)} k_i", shown="Δ", derivation="b1-linear"
    )
    moves, size = T("增加", "rises") if move > 0 else T("减少", "falls"), number(abs(move))
    prompt = T(
        f"若 ${y}$ {moves.zh} {size}，其余数据不变，求 $b1$ 的改变量（减少记为负）。",
        f"If ${y}$ alone {moves.en} by {size}, how much does $b1$ change? A fall is negative.",
    )
    idea = T("$b1$ 是各 $y_i$ 的线性函数，只有一项变了。", "$b1$ is linear in the $y_i$, and only one term changes.")
    q.ask("shift", 2, prompt, idea=idea)
