"""Choosing a Box-Cox power from a table of error sums of squares."""

from fractions import Fraction
from math import floor, log10

from problems.chance import plain
from problems.families.shared.residual_draws import first_that
from problems.families.shared.written_out import short
from problems.families.transformations.box_cox import DEFINITION, curved_y
from problems.families.transformations.choices import CRITERION, WHY_SCALE
from problems.families.transformations.curved_stories import EXPONENTIAL
from problems.setting import NOT_NEGATIVE, Question, Right, Wrong, family
from solutions_engine.document import Table
from solutions_engine.formulas import figure
from solutions_engine.formulas.procedures import box_cox_errors, geometric_mean
from solutions_engine.formulas.sample import Column
from solutions_engine.text import T, math

# z, the bare power of y.
_POWERS = {-1: "1/y", -0.5: "1/sqrt(y)", 0: "ln(y)", 0.5: "sqrt(y)", 1: "y"}
# At each power that may be left blank: w in terms of z, the size of z's factor, and that factor's square.
_RESCALINGS = {
    0: ("w = g z", "geometric_mean", "geometric_mean^2"),
    0.5: ("w = 2 sqrt(g) (z - 1)", "2 sqrt(geometric_mean)", "4 geometric_mean"),
    -1: ("w = g^2 (1 - z)", "geometric_mean^2", "geometric_mean^4"),
}


@family(
    "box-cox-choose", T("选择 Box-Cox 变换的幂", "Choose a Box-Cox power"), topic="transformations", tier="extended"
)
def box_cox_choose(q: Question) -> None:
    n, best = q.whole(8, 10), q.pick(-0.5, 0, 0, 0.5, 0.5, 1)
    q.pick_story(q.one_of(EXPONENTIAL))
    g, scaled = first_that(lambda drawn: _wins_clearly(best, drawn[1]), lambda: _errors_by_power(q, n, best))
    bare = {power: short(sse * _divisor(power, g) ** 2, 3) for power, sse in scaled.items()}
    q.require(bare[-1] == min(bare.values()))
    blanks = sorted({best if best in (0, 0.5) else q.pick(0, 0.5), q.pick(0, 0.5, -1)})
    q.give(geometric_mean=g)
    lead = T(
        f"本题 $g = {g}$。记 $z$ 为未经标准化的变换，分别把 $z$ 和 $w$ 对 $x$ 作直线回归，残差平方和如下。",
        f"Here $g = {g}$. With $z$ the unscaled transformation, "
        "lines of $z$ and of $w$ on $x$ leave these error sums of squares.",
    )
    q.say(q.story.opening(n) + DEFINITION + lead, _table(g, bare, blanks))
    for number, power in enumerate(blanks, 1):
        _ask_blank(q, number, power, _in_full(bare[power]))
    _ask_power(q, best)
    q.concept(q.pick(WHY_SCALE, CRITERION))


def _ask_blank(q: Question, number: int, power: float, bare: str) -> None:
    relation, factor, square = _RESCALINGS[power]
    squared = T(
        "因变量乘一个常数，残差平方和要乘它的平方。",
        "Multiplying the response by a constant multiplies the sum of squares by its square.",
    )
    q.define(
        f"scaled{number}",
        T("$w$ 的残差平方和", "error sum of squares of $w$"),
        f"({factor})^2 * {bare}",
        f"{square} * {bare}",
        mistakes={"scale-not-squared": (f"{factor} * {bare}", squared), "box-cox-unscaled": bare},
        shown="SSE_w",
        within=NOT_NEGATIVE,
    )
    prompt = T(
        f"求 $lambda = {power}$ 时 $w$ 的残差平方和。", f"Find the error sum of squares of $w$ at $lambda = {power}$."
    )
    idea = T(
        "$w$ 是 $z$ 的线性函数，先写出这个关系。", "$w$ is a linear function of $z$. Write that function down first."
    )
    linear = T(f"此时 ${relation}$。", f"Here ${relation}$.")
    if power:
        linear += T("常数项不影响残差。", "The added constant leaves the residuals alone.")
    q.ask(f"scaled{number}", 3, prompt, id=f"sse{number}", idea=idea, before=linear + squared)


def _ask_power(q: Question, best: float) -> None:
    units_differ = T(
        "它只是使 $z$ 的残差平方和最小。未标准化时各次幂的单位不同，残差平方和不能相互比较。",
        "It is least only for $z$. Unscaled powers have different units, "
        "so their error sums of squares cannot be compared.",
    )

    def option(power: float, z: str) -> Right | Wrong:
        choose = T(f"$lambda = {power}$，即用 ${z}$ 对 $x$ 作回归", f"$lambda = {power}$: regress ${z}$ on $x$")
        if power == best:
            return Right(choose, T("此时 $w$ 的残差平方和最小。", "It gives $w$ the least error sum of squares."))
        if power == -1:
            return Wrong(choose, units_differ, "box-cox-unscaled")
        return Wrong(
            choose, T("此时 $w$ 的残差平方和不是最小的。", "Its error sum of squares of $w$ is not the least.")
        )

    left_out = q.one_of([power for power in _POWERS if power not in (best, -1)])
    q.choice(
        T("按 Box-Cox 方法，应选用哪个变换？", "Which transformation does the Box-Cox method choose?"),
        *(option(power, z) for power, z in _POWERS.items() if power != left_out),
        id="power",
        hints=[T("只有单位相同的平方和才能比较。", "Only sums of squares in the same unit can be compared.")],
        shuffle=False,
    )


def _table(g: float, bare: dict[float, float], blanks: list[float]) -> Table:
    scaled = {power: figure(sse / _divisor(power, g) ** 2, 4) for power, sse in bare.items()}
    scaled |= {power: f"({number})" for number, power in enumerate(blanks, 1)}
    rows = tuple((figure(power), math(z), _in_full(bare[power]), scaled[power]) for power, z in _POWERS.items())
    errors = T("$z$ 的残差平方和", "Error SS of $z$"), T("$w$ 的残差平方和", "Error SS of $w$")
    return Table(rows, (math("lambda"), math("z"), *errors))


def _errors_by_power(q: Question, n: int, power: float) -> tuple[float, dict[float, float]]:
    """The geometric mean as a whole number, and the error sum of squares of w at each power."""
    y = Column.of(curved_y(q, n, power))
    errors = box_cox_errors(Column.of(range(n)), y, tuple(map(Fraction, _POWERS)))
    return round(geometric_mean(y)), {plain(float(power)): sse for power, sse in errors.items()}


def _wins_clearly(best: float, errors: dict[float, float]) -> bool:
    return all(sse > 1.4 * errors[best] for power, sse in errors.items() if power != best)


def _divisor(power: float, g: float) -> float:
    """w is z over this, and a constant."""
    return (power or 1) * float(g ** (power - 1))


def _in_full(value: float) -> str:
    """Three significant digits, with no exponent however small it is."""
    return f"{value:.{max(0, 2 - floor(log10(value)))}f}"
