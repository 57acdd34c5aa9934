"""The line of x on y, beside the line of y on x."""

from problems.families.least_squares.choices import NOT_THE_INVERSE, TWO_LINES
from problems.families.shared.written_out import line_of, short
from problems.setting import NOT_NEGATIVE, Question, family
from solutions_engine.text import T, math

_NOTATION = T(
    "记 $x$ 对 $y$ 的最小二乘回归方程为 $xhat = d0 + d1 y$。",
    "Write the least-squares line of $x$ on $y$ as $xhat = d0 + d1 y$.",
)
_SWAP = T(
    "交换 $x$ 与 $y$ 的角色，重新套用最小二乘公式。", "Swap the roles of $x$ and $y$ in the least-squares formulas."
)
_CROSS = T(
    "两条直线都经过 $(xbar, ybar)$，联立 $ybar = b0 + b1 xbar$ 与 $xbar = d0 + d1 ybar$ 求解。",
    "Both lines pass through $(xbar, ybar)$: solve $ybar = b0 + b1 xbar$ with $xbar = d0 + d1 ybar$.",
)
_PRODUCT = T("两个斜率之积等于 $r^2$，而 $r$ 与斜率同号。", "The two slopes multiply to $r^2$, and $r$ has their sign.")
_RATIO = T("$b1 = r sd_y/sd_x$，$d1 = r sd_x/sd_y$，两式相除。", "Divide $b1 = r sd_y/sd_x$ by $d1 = r sd_x/sd_y$.")


@family("reverse-regression", T("x 对 y 的回归", "Regress x on y"), topic="least-squares")
def reverse_regression(q: Question) -> None:
    q.sample(n=range(8, 17), quiet=True)
    q.introduce()
    q.pick(_from_sums, _from_sums, _from_both_lines)(q)
    q.concept(TWO_LINES)


def _from_sums(q: Question) -> None:
    q.show("xbar", "ybar", "lxx", "lxy", "lyy")
    q.say(_NOTATION)
    slips = {"line-inverted": ("1/b1", NOT_THE_INVERSE), "roles-not-swapped": ("b1", _SWAP)}
    q.define("d1", T("斜率", "slope"), "lxy/lyy", mistakes=slips, derivation="normal-equations")
    slips = {"line-inverted": ("-b0/b1", NOT_THE_INVERSE), "roles-not-swapped": ("ybar - d1 xbar", _SWAP)}
    q.define("d0", T("截距", "intercept"), "xbar - d1 ybar", mistakes=slips)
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
    q.redefine("xbar", "(d0 + d1 b0)/(1 - b1 d1)", derivation="normal-equations")
    q.redefine("ybar", "b0 + b1 xbar", "(b0 + b1 d0)/(1 - b1 d1)", "(xbar - d0)/d1")
    q.ask("xbar", 3, because=_NOTATION + _CROSS)
    q.ask("ybar", 1, idea=_CROSS)
    _correlation(q)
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
    q.ask("sd_ratio", 2, because=_RATIO)


def _estimate_x(q: Question) -> None:
    y = q.one_of([y for y in q.y if abs(y - q.value("ybar")) > q.value("sd_y") / 2])
    routes, slips = (f"d0 + {y} d1", f"xbar + d1 ({y} - ybar)"), {"line-inverted": (f"({y} - b0)/b1", NOT_THE_INVERSE)}
    q.define("x_fitted", T("$x$ 的估计", "estimate of $x$"), *routes, mistakes=slips, shown="xhat")
    prompt = T("用 $x$ 对 $y$ 的回归方程，估计 {at} 时的{x}。", "Use the line of $x$ on $y$ to estimate {x} at {at}.")
    idea = T("把 $y$ 的值代入 $xhat = d0 + d1 y$。", "Put the value of $y$ in $xhat = d0 + d1 y$.")
    q.ask("x_fitted", 2, prompt.fill(at=math(f"y = {y}")), idea=idea)


def _correlation(q: Question) -> None:
    sign = "-" if q.value("b1") < 0 else ""
    by_sums = q.sheet["r"].routes if "lxx" in q.givens else ()
    slips = {"r2-for-r": "b1 d1", "r-sign": "sqrt(b1 d1)"}
    q.redefine("r", f"{sign}sqrt(b1 d1)", *by_sums, mistakes=slips, derivation="r2-is-r-squared")
    q.ask("r", 2, because=_PRODUCT)
