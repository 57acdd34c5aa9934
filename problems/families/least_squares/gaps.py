"""Recovering lost entries of a table from the normal equations."""

from collections.abc import Sequence

from problems.chance import plain
from problems.families.estimators.linear_weights import give_design
from problems.families.shared.phrases import UNBIASED_VARIANCE
from problems.families.shared.written_out import added, bracketed, line_of, number, products, short, squares
from problems.setting import Question, Right, Wrong, family
from solutions_engine.document import Display, Table
from solutions_engine.formulas.formula import NOT_NEGATIVE
from solutions_engine.text import T, math

_NORMAL_EQUATIONS = T(
    "由正规方程，残差满足 $Σ e_i = 0$ 和 $Σ x_i e_i = 0$。",
    "By the normal equations, $Σ e_i = 0$ and $Σ x_i e_i = 0$.",
)
_THROUGH_THE_MEANS = T("最小二乘直线必过点 $(xbar, ybar)$。", "The least-squares line passes through $(xbar, ybar)$.")


@family("missing-residual", T("求缺失的残差", "Find the missing residuals"), topic="least-squares")
def missing_residual(q: Question) -> None:
    b0, b1 = _sample_with_an_exact_line(q, range(5, 7))
    e = [plain(round(y - b0 - b1 * x, 8)) for x, y in zip(q.x, q.y, strict=True)]
    q.require(sum(map(bool, e)) > 3)
    first, second = sorted(q.some([row for row, residual in enumerate(e) if residual], 2))
    lead = T(
        "用最小二乘法拟合直线后，所得残差如下，其中有两处缺失。",
        "A least-squares line left these residuals. Two entries are lost.",
    )
    q.say(q.story.opening(len(e)) + q.assumptions() + lead)
    lost = q.pick(_two_residuals, _two_residuals, _a_residual_and_an_x)(q, e, first, second)
    terms = (f"{lost[row]}^2" if row in lost else squares([residual]) for row, residual in enumerate(e))
    left_out = T("补出的残差也要计入平方和。", "The recovered residuals belong in the sum too.")
    q.define(
        "sse",
        q.sheet["sse"].title,
        added(terms),
        mistakes={"gaps-left-out": (squares(_without(e, *lost)), left_out)},
        within=NOT_NEGATIVE,
    )
    q.ask("sse", 2, idea=T("把全部残差平方后相加。", "Square every residual and add."))
    name, prompt = q.pick(
        ("mse", UNBIASED_VARIANCE),
        ("s", T("求残差标准误（估计标准误差）。", "Find the residual standard error.")),
    )
    q.ask(name, 2, prompt)
    _what_need_not_vanish(q)


def _two_residuals(q: Question, e: list[float], first: int, second: int) -> dict[int, str]:
    q.say(Table((_row("x", q.x), _row("e", e, first, second))))
    x, rest = _without(q.x, first, second), _without(e, first, second)
    one, other, x_one, x_other = f"e_{first + 1}", f"e_{second + 1}", q.x[first], q.x[second]
    q.define("rest", T("已知残差之和", "sum of the known residuals"), added(rest), shown="A")
    q.define(
        "rest_by_x", T("已知残差与 $x$ 的乘积之和", "sum of their products with $x$"), products(x, rest), shown="B"
    )
    q.define(
        "e_first",
        T("残差", "residual"),
        f"({x_other} rest - rest_by_x)/({x_one} - {x_other})",
        shown=one,
        derivation="sum-xe",
    )
    q.define(
        "e_second",
        T("残差", "residual"),
        "-rest - e_first",
        f"-(rest_by_x + {x_one} e_first)/{x_other}",
        f"({x_one} rest - rest_by_x)/({x_other} - {x_one})",
        shown=other,
        derivation="sum-e",
    )
    equations = (Display(f"{one} + {other} + A = 0"), Display(f"{x_one} {one} + {x_other} {other} + B = 0"))
    solved = T("上式由下面两个正规方程消元得到：", "That comes from eliminating between the two normal equations:")
    q.ask("e_first", 3, idea=_NORMAL_EQUATIONS, then=(solved, *equations))
    q.ask("e_second", 2, idea=_NORMAL_EQUATIONS)
    return {first: "e_first", second: "e_second"}


def _a_residual_and_an_x(q: Question, e: list[float], first: int, second: int) -> dict[int, str]:
    q.say(Table((_row("x", q.x, second), _row("e", e, first))))
    q.define(
        "e_first", T("残差", "residual"), f"-({added(_without(e, first))})", shown=f"e_{first + 1}", derivation="sum-e"
    )
    known = products(_without(q.x, first, second), _without(e, first, second))
    q.define(
        "x_lost",
        T("缺失的观测值", "lost value"),
        f"-({known} + {q.x[first]} e_first)/{bracketed(e[second])}",
        shown=f"x_{second + 1}",
        derivation="sum-xe",
    )
    q.ask("e_first", 2, idea=_NORMAL_EQUATIONS, then=(_NORMAL_EQUATIONS,))
    q.ask("x_lost", 3, idea=_NORMAL_EQUATIONS)
    return {first: "e_first"}


def _what_need_not_vanish(q: Question) -> None:
    follows = T("它是两个正规方程的线性组合，必为 0。", "It is a combination of the two normal equations, so it is 0.")
    q.choice(
        T(
            "对带截距的最小二乘拟合，下列各式中不一定为 0 的是：",
            "In a least-squares fit with an intercept, which need not be 0?",
        ),
        q.pick(
            Right(
                "Σ y_i e_i",
                T("$Σ y_i e_i = Σ yhat_i e_i + Σ e_i^2 = SSE$。", "$Σ y_i e_i = Σ yhat_i e_i + Σ e_i^2 = SSE$."),
            ),
            Right(
                "Σ eps_i",
                T(
                    "正规方程约束的是残差；误差之和是随机变量。",
                    "The normal equations bind the residuals. The errors' sum is random.",
                ),
            ),
            Right(
                "Σ x_i^2 e_i",
                T(
                    "模型中没有 $x^2$ 项，也就没有这个正规方程。",
                    "The model has no $x^2$ term, and so no such equation.",
                ),
            ),
        ),
        Wrong("Σ yhat_i e_i", follows),
        Wrong("Σ (x_i - xbar) e_i", follows),
        Wrong("Σ (yhat_i - ybar) e_i", follows),
        Wrong(
            "Σ (yhat_i - ybar)",
            T("拟合值的均值就是 $ybar$，它必为 0。", "The fitted values have mean $ybar$, so it is 0."),
        ),
        id="identity",
        hints=[_NORMAL_EQUATIONS, T("$yhat_i$ 是 $x_i$ 的线性函数。", "$yhat_i$ is linear in $x_i$.")],
        derivation="sum-yhat-e",
    )


@family("missing-value", T("由回归方程求缺失的数据", "Recover a lost observation"), topic="least-squares")
def missing_value(q: Question) -> None:
    b0, b1 = _sample_with_an_exact_line(q, range(5, 8))
    mean = q.value("xbar")
    row = q.one_of([row for row, x in enumerate(q.x) if x != mean])
    q.say(q.story.opening(len(q.x)) + T("下表中有一个数据模糊不清。", "One entry of the table is illegible."))
    q.pick(_from_the_line, _from_the_line, _from_the_slope)(q, row, b0, b1)
    other = q.one_of([at for at in range(len(q.x)) if at != row])
    q.require(abs(q.y[other] - b0 - b1 * q.x[other]) > 1e-9)
    q.give(x_i=q.x[other], y_i=q.y[other])
    prompt = T("求第 {at} 个观测点的残差。", "Find the residual of observation {at}.")
    q.ask("e_i", 2, prompt.fill(at=other + 1), id="residual")


def _from_the_line(q: Question, row: int, b0: float, b1: float) -> None:
    lost, whole = q.pick(("y", "x"), ("y", "x"), ("x", "y"))
    columns = {"x": q.x, "y": q.y}
    q.say(
        Table(tuple(_row(name, values, *[row] * (name == lost)) for name, values in columns.items())),
        T(
            "此前已由完整的数据求得最小二乘回归方程 {line}。", "The complete data gave the least-squares line {line}."
        ).fill(line=line_of(b0, b1)),
    )
    q.give(b0=b0, b1=b1)
    _define_mean(q, whole, columns[whole])
    route, slip = ("b0 + b1 xbar", "b1 xbar") if lost == "y" else ("(ybar - b0)/b1", "ybar/b1")
    q.define(
        f"{lost}bar",
        q.sheet[f"{lost}bar"].title,
        route,
        mistakes={"intercept-forgotten": slip},
        derivation="normal-equations",
    )
    off_the_line = T(
        "你把这个点当成了直线上的点。必在直线上的是均值点，单个观测还有残差。",
        "You put this point on the line. The means lie on it; one observation has a residual.",
    )
    on_the_line = f"b0 + b1*{q.x[row]}" if lost == "y" else f"({q.y[row]} - b0)/b1"
    q.define(
        "lost",
        T("模糊不清的数据", "illegible entry"),
        f"n {lost}bar - ({added(_without(columns[lost], row))})",
        mistakes={"fitted-for-observed": (on_the_line, off_the_line)},
        shown=f"{lost}_{row + 1}",
    )
    q.ask(f"{whole}bar", 1, idea=T("这一行数据是完整的，直接求平均。", "That row is complete, so just average it."))
    q.ask(f"{lost}bar", 2, idea=_THROUGH_THE_MEANS, then=(_THROUGH_THE_MEANS,))
    q.ask(
        "lost",
        3,
        idea=T("由均值得到总和，再减去其余的数据。", "The mean gives the total. Take away the other entries."),
    )


def _from_the_slope(q: Question, row: int, b0: float, b1: float) -> None:
    deviations = [x - q.value("xbar") for x in q.x]
    slope = T(
        "此前已由完整的数据求得最小二乘回归直线的斜率 {it}。", "The complete data gave the least-squares slope {it}."
    )
    q.say(Table((_row("x", q.x), _row("y", q.y, row))), slope.fill(it=math(f"b1 = {number(b1)}")))
    q.give(b1=b1)
    give_design(q, q.x)
    known = products(_without(deviations, row), _without(q.y, row))
    q.require(abs(q.value("lxy") - deviations[row] * q.y[row]) > 1e-9)
    q.define(
        "lost",
        T("模糊不清的数据", "illegible entry"),
        f"(b1 lxx - ({known}))/{bracketed(deviations[row])}",
        shown=f"y_{row + 1}",
        derivation="lxy-shortcut",
    )
    q.define("ybar", q.sheet["ybar"].title, f"({added('lost' if at == row else y for at, y in enumerate(q.y))})/n")
    idea = T(
        "$b1 lxx = Σ (x_i - xbar) y_i$，这是关于缺失数据的一次方程。",
        "$b1 lxx = Σ (x_i - xbar) y_i$ is a linear equation in the lost value.",
    )
    q.ask("lxx", marks=2)
    q.ask("lost", 4, idea=idea, then=(idea,))
    q.ask("b0", marks=2)


def _define_mean(q: Question, name: str, values: Sequence[float]) -> None:
    q.define(
        f"{name}bar",
        q.sheet[f"{name}bar"].title,
        f"({added(values)})/{len(values)}",
        mistakes={"mean-n-1": f"({added(values)})/(n-1)"},
    )


def _sample_with_an_exact_line(q: Question, sizes: range) -> tuple[float, float]:
    """A rounded coefficient would leave the lost entry in doubt."""
    q.sample(n=sizes, quiet=True)
    b0, b1 = q.value("b0"), q.value("b1")
    q.require(b0 == short(b0, 5) and b1 == short(b1, 4) and len(set(q.x)) == len(q.x))
    return b0, b1


def _row(name: str, values: Sequence[float], *lost: int) -> tuple[T, ...]:
    cells = (math(f"{name}_{at + 1}") if at in lost else math(number(value)) for at, value in enumerate(values))
    return (math(name), *cells)


def _without(values: Sequence[float], *rows: int) -> list[float]:
    return [value for row, value in enumerate(values) if row not in rows]
