"""The line of x on y, beside the line of y on x."""

from problems.families.shared.written_out import line_of, short
from problems.setting import Question, Right, Wrong, family
from solutions_engine.formulas.formula import CORRELATION, NOT_NEGATIVE
from solutions_engine.text import T, math

_SWAP = T(
    "交换 $x$ 与 $y$ 的角色，重新套用最小二乘公式。", "Swap the roles of $x$ and $y$ in the least-squares formulas."
)
_NOT_THE_INVERSE = T(
    "不能把 $y$ 对 $x$ 的方程反解：两条直线极小化的是不同方向上的偏差。",
    "Solving the line of $y$ on $x$ for $x$ will not do: the two lines minimize deviations in different directions.",
)
_PRODUCT = T("两个斜率之积等于 $r^2$，而 $r$ 与斜率同号。", "The two slopes multiply to $r^2$, and $r$ has their sign.")


@family("reverse-regression", T("x 对 y 的回归", "Regress x on y"), topic="least-squares")
def reverse_regression(q: Question) -> None:
    q.sample(n=range(8, 17), quiet=True)
    q.say(q.story.opening(len(q.x)))
    q.pick(_from_sums, _from_sums, _from_both_lines)(q)
    _two_lines(q)


def _from_sums(q: Question) -> None:
    q.show("xbar", "ybar", "lxx", "lxy", "lyy")
    q.say(
        T(
            "记 $x$ 对 $y$ 的最小二乘回归方程为 $xhat = d0 + d1 y$。",
            "Write the least-squares line of $x$ on $y$ as $xhat = d0 + d1 y$.",
        )
    )
    q.define(
        "d1",
        T("斜率", "slope"),
        "lxy/lyy",
        mistakes={"line-inverted": ("1/b1", _NOT_THE_INVERSE), "roles-not-swapped": ("b1", _SWAP)},
        derivation="normal-equations",
    )
    q.define(
        "d0",
        T("截距", "intercept"),
        "xbar - d1 ybar",
        mistakes={"line-inverted": ("-b0/b1", _NOT_THE_INVERSE), "roles-not-swapped": ("ybar - d1 xbar", _SWAP)},
    )
    q.ask("b1", 2, T("求 $y$ 对 $x$ 的回归直线的斜率 $b1$。", "Find the slope $b1$ of the line of $y$ on $x$."))
    q.ask("d1", 2, idea=_SWAP)
    q.ask("d0", 2, idea=_SWAP)
    q.pick(_estimate_x, _correlation)(q)


def _from_both_lines(q: Question) -> None:
    xbar, ybar, b1 = q.value("xbar"), short(q.value("ybar")), short(q.value("b1"))
    d1 = short(q.between(0.45, 0.8) / b1)
    q.give(b0=ybar - b1 * xbar, b1=b1, d0=xbar - d1 * ybar, d1=d1)
    lines = T(
        "用最小二乘法求得 $y$ 对 $x$ 的回归方程为 {forward}，$x$ 对 $y$ 的回归方程为 {back}。",
        "The least-squares line of $y$ on $x$ is {forward}, and that of $x$ on $y$ is {back}.",
    )
    q.say(lines.fill(forward=line_of(q.value("b0"), b1), back=line_of(q.value("d0"), d1, "xhat", "y")))
    cross = T(
        "两条直线都经过 $(xbar, ybar)$，联立 $ybar = b0 + b1 xbar$ 与 $xbar = d0 + d1 ybar$ 求解。",
        "Both lines pass through $(xbar, ybar)$: solve $ybar = b0 + b1 xbar$ with $xbar = d0 + d1 ybar$.",
    )
    q.define("xbar", q.sheet["xbar"].title, "(d0 + d1 b0)/(1 - b1 d1)", derivation="normal-equations")
    q.define("ybar", q.sheet["ybar"].title, "b0 + b1 xbar", "(b0 + b1 d0)/(1 - b1 d1)", "(xbar - d0)/d1")
    q.ask("xbar", 3, idea=cross, then=(cross,))
    q.ask("ybar", 1, idea=cross)
    _correlation(q)
    ratio = T("$b1 = r sd_y/sd_x$，$d1 = r sd_x/sd_y$，两式相除。", "Divide $b1 = r sd_y/sd_x$ by $d1 = r sd_x/sd_y$.")
    q.define(
        "sd_ratio",
        T("样本标准差之比", "ratio of the standard deviations"),
        "sqrt(b1/d1)",
        "b1/r",
        "r/d1",
        mistakes={"no-square-root": "b1/d1", "sd-ratio-upside-down": "sqrt(d1/b1)"},
        shown="sd_y/sd_x",
        within=NOT_NEGATIVE,
    )
    q.ask("sd_ratio", 2, idea=ratio, then=(ratio,))


def _estimate_x(q: Question) -> None:
    y = q.one_of([y for y in q.y if abs(y - q.value("ybar")) > q.value("sd_y") / 2])
    q.define(
        "x_fitted",
        T("$x$ 的估计", "estimate of $x$"),
        f"d0 + {y} d1",
        f"xbar + d1 ({y} - ybar)",
        mistakes={"line-inverted": (f"({y} - b0)/b1", _NOT_THE_INVERSE)},
        shown="xhat",
    )
    prompt = T("用 $x$ 对 $y$ 的回归方程，估计 {at} 时的{x}。", "Use the line of $x$ on $y$ to estimate {x} at {at}.")
    idea = T("把 $y$ 的值代入 $xhat = d0 + d1 y$。", "Put the value of $y$ in $xhat = d0 + d1 y$.")
    q.ask("x_fitted", 2, prompt.fill(at=math(f"y = {y}"), x=q.story.x.name), idea=idea)


def _correlation(q: Question) -> None:
    usual, sign = q.sheet["r"], "-" * (q.value("b1") < 0)
    slips = {"r2-for-r": "b1 d1", "r-sign": "sqrt(b1 d1)"}
    by_sums = usual.routes if "lxx" in q.givens else ()
    q.define(
        "r",
        usual.title,
        f"{sign}sqrt(b1 d1)",
        *by_sums,
        mistakes=slips,
        within=CORRELATION,
        derivation=usual.derivation,
    )
    q.ask("r", 2, idea=_PRODUCT, then=(_PRODUCT,))


def _two_lines(q: Question) -> None:
    q.choice(
        T(
            "一般地，把这两条回归直线画在同一坐标系中（$r ≠ 0$），它们何时重合？",
            "In general, with $r ≠ 0$, when are the two lines one and the same?",
        ),
        Right(
            T("当且仅当 $abs(r) = 1$", "Just when $abs(r) = 1$"),
            T(
                "两条直线有一个公共点，重合的条件是 $b1 d1 = r^2 = 1$。",
                "They share a point, so they coincide when $b1 d1 = r^2 = 1$.",
            ),
        ),
        Wrong(T("总是重合，只是写法不同", "Always: one is the other rearranged"), _NOT_THE_INVERSE, "line-inverted"),
        Wrong(
            T("当且仅当 $sd_x = sd_y$", "Just when $sd_x = sd_y$"),
            T(
                "这时 $b1 = d1 = r$，但重合要求 $d1 = 1/b1$。",
                "Then $b1 = d1 = r$, but to coincide they need $d1 = 1/b1$.",
            ),
        ),
        Wrong(
            T("当且仅当 $xbar = ybar = 0$", "Just when $xbar = ybar = 0$"),
            T(
                "这只使两条直线都过原点，方向仍可不同。",
                "That puts both through the origin, still in different directions.",
            ),
        ),
        id="coincide",
        hints=[
            T(
                "两个斜率满足什么关系时，两个方程表示同一条直线？",
                "How must the slopes be related for the two to be one line?",
            )
        ],
    )
