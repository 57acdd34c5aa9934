"""Probabilities about the slope when σ is known."""

from msgspec.structs import replace

from problems.chance import plain
from problems.families.shared.written_out import area_below, normal_table, number, phi, short
from problems.setting import Question, family
from solutions_engine.formulas.formula import NOT_NEGATIVE, SHARE
from solutions_engine.text import T, math

_POINTS = (0.5, 0.8, 1, 1.2, 1.5, 1.6, 2, 2.4, 2.5)
_STANDARDIZE = T(
    "$b1 ~ N(beta1, σ²/lxx)$，标准化后查正态分布表。",
    "$b1 ~ N(beta1, σ²/lxx)$: standardize it and use the normal table.",
)
_OPPOSITE = T("这是对立事件的概率。", "That is the probability of the opposite event.")
_BOTH_TAILS = T("带绝对值的事件涉及两侧的尾部，你只算了一侧。", "An absolute value brings in both tails; you took one.")


@family("known-sigma", T("σ 已知时斜率估计的概率", "A probability about the slope, σ known"), topic="estimators")
def known_sigma(q: Question) -> None:
    q.sample(n=range(8, 21))
    beta1, root = short(q.value("b1")), min((4, 5, 8, 10, 16, 20), key=lambda root: abs(root - _spread(q)))
    sd = short(q.value("s") / (root * q.story.x.step), 1)
    q.require(sd != 1)
    q.show(lxx=(root * q.story.x.step) ** 2, sigma=sd * root * q.story.x.step)
    q.define(
        "sd_b1",
        T("斜率估计的标准差", "standard deviation of the slope"),
        "σ/sqrt(lxx)",
        "sqrt(var_b1)",
        mistakes={"no-square-root": "σ²/lxx", "root-misses-lxx": "σ/lxx", "sigma-not-squared": "sqrt(σ/lxx)"},
        shown="sqrt(Var(b1))",
        within=NOT_NEGATIVE,
        derivation="var-b1",
    )
    q.ask(
        "sd_b1", 2, T("求最小二乘估计 $b1$ 的标准差。", "Find the standard deviation of the least-squares slope $b1$.")
    )
    first, second, *decoys = q.some(_POINTS, 4)
    q.say(normal_table([first, second, *decoys]))
    _error_within(q, first, plain(first * sd))
    _beyond(q, second, beta1, plain(second * sd))
    q.level(0.05, 0.05, 0.1, 0.01)
    q.pick(_bound_on_the_error, _spread_needed)(q, sd)


def _spread(q: Question) -> float:
    """The root of lxx, in steps of x."""
    return float(q.value("lxx") ** 0.5 / q.story.x.step)


def _standard_score(q: Question, name: str, z: float, distance: str) -> None:
    """`z_NAME` is the distance in standard deviations, and `area_NAME` the table's entry for it."""
    q.define(f"z_{name}", T("标准化", "standard score"), f"{distance}/sd_b1", shown="z")
    q.define(f"area_{name}", T("分布函数值", "area to the left"), shown=f"P(Z ≤ {z})")
    q.give(**{f"area_{name}": phi(z)})


def _ask_chance(q: Question, name: str, prompt: T) -> None:
    score = q.working(f"z_{name}")
    q.ask(name, 3, prompt, idea=_STANDARDIZE)
    part = q.parts[-1]
    hint = T("标准化：{it}。", "Standardize: {it}.").fill(it=math(score[-1].source))
    q.parts[-1] = replace(
        part, solution=(_STANDARDIZE, *score, *part.solution), hints=(part.hints[0], hint, *part.hints[1:])
    )


def _error_within(q: Question, z: float, distance: float) -> None:
    _standard_score(q, "error", z, number(distance))
    areas = ("area_error", area_below("z_error"))
    inside, outside = [f"2 {area} - 1" for area in areas], [f"2 (1 - {area})" for area in areas]
    sign, routes, opposite, one_tail = q.pick(
        ("<", inside, outside, "area_error"), (">", outside, inside, "1 - area_error")
    )
    event = f"P(abs(b1 - beta1) {sign} {number(distance)})"
    slips = {"complement": (opposite[0], _OPPOSITE), "p-one-tail": (one_tail, _BOTH_TAILS)}
    q.define(
        "error", T("所求的概率", "probability"), *routes, mistakes=slips, shown=event, within=SHARE, derivation="law-b1"
    )
    _ask_chance(q, "error", T("求 {it}。", "Find {it}.").fill(it=math(event)))


def _beyond(q: Question, z: float, beta1: float, distance: float) -> None:
    side, sign = q.pick(1, -1), q.pick("<", ">")
    bound = number(beta1 + side * distance)
    _standard_score(q, "beyond", z, f"abs({bound} - beta1)")
    q.give(beta1=beta1)
    bulk = ["area_beyond", area_below("z_beyond")]
    tail = [f"1 - {area}" for area in bulk]
    routes, opposite = (tail, bulk) if (side > 0) == (sign == ">") else (bulk, tail)
    event, slips = f"P(b1 {sign} {bound})", {"complement": (opposite[0], _OPPOSITE)}
    q.define("beyond", T("所求的概率", "probability"), *routes, mistakes=slips, shown=event, within=SHARE)
    prompt = T("若真值 {beta}，求 {it}。", "If in truth {beta}, find {it}.")
    _ask_chance(q, "beyond", prompt.fill(beta=math(f"beta1 = {number(beta1)}"), it=math(event)))


def _bound_on_the_error(q: Question, sd: float) -> None:
    known = T("$σ$ 已知，应使用正态分位数，而不是 $t$ 分位数。", "$σ$ is known, so the quantile is normal, not $t$.")
    q.define(
        "bound",
        T("误差限", "bound on the error"),
        "u(1-alpha/2) sd_b1",
        mistakes={"one-sided-quantile": "u(1-alpha) sd_b1", "t-for-normal": ("t(1-alpha/2; n-2) sd_b1", known)},
        shown="d",
        within=NOT_NEGATIVE,
    )
    prompt = T("求 $d$，使 {it}。", "Find $d$ such that {it}.")
    q.ask("bound", 2, prompt.fill(it=math(f"P(abs(b1 - beta1) ≤ d) = {number(1 - q.level())}")), idea=_STANDARDIZE)


def _spread_needed(q: Question, sd: float) -> None:
    distance = number(short(sd * q.pick(0.5, 1, 1.5), 1))
    q.define(
        "needed",
        T("所需的离差平方和", "sum of squares needed"),
        f"(u(1-alpha/2) σ/{distance})^2",
        mistakes={"one-sided-quantile": f"(u(1-alpha) σ/{distance})^2"},
        shown="lxx",
        within=NOT_NEGATIVE,
    )
    prompt = T(
        "若重新安排 $x$ 的取值，要使 {it}，$lxx$ 至少应为多少？",
        "The $x$ are chosen anew. How large must $lxx$ be for {it}?",
    )
    event = math(f"P(abs(b1 - beta1) ≤ {distance}) ≥ {number(1 - q.level())}")
    idea = T(
        "允许的误差至少要是 $σ/sqrt(lxx)$ 的 $u(1-alpha/2)$ 倍。",
        "The error allowed must be at least $u(1-alpha/2)$ times $σ/sqrt(lxx)$.",
    )
    q.ask("needed", 2, prompt.fill(it=event), idea=idea, then=(idea,))
