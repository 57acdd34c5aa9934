"""Refitting from the sums when a point is added, dropped or corrected."""

from problems.chance import plain
from problems.families.shared.written_out import added
from problems.setting import Question, Right, Wrong, family
from solutions_engine.formulas.formula import COUNT, NOT_NEGATIVE
from solutions_engine.text import T, math

Point = tuple[float, float]
Amendment = tuple[list[Point], list[Point], T]
"""The points that come in, those that go out, and how the question tells it."""

_TERMS = {"x": "{x}", "y": "{y}", "xx": "{x}^2", "xy": "{x}*{y}"}
_UPDATE = T(
    "先修正各个原始的和：加上新点的贡献，减去被去掉的点的贡献。",
    "First amend the raw sums: add what a new point brings, and take away what an old one did.",
)


@family("amend-data", T("增删或更正数据后的回归", "Add, drop or correct a point"), topic="least-squares")
def amend_data(q: Question) -> None:
    q.sample(n=(6, 8, 10, 12), quiet=True)
    points = list(zip(q.x, q.y, strict=True))
    incoming, outgoing, news = q.pick(_add, _drop, _correct)(q, q.one_of(points))
    for point in incoming:
        points.remove(point)
    points += outgoing
    q.take_back("n")
    q.say(q.story.opening(len(points)))
    _show_old_sums(q, points)
    q.say(news + T("以下各问均针对变动后的数据。", "Every part is about the amended data."))
    _define_amended(q, len(points), incoming, outgoing)
    if len(incoming) != len(outgoing):
        q.ask("n", 1, idea=T("数一数现在有几个观测点。", "Count the observations that there now are."))
    q.ask("xbar", 1, idea=_UPDATE)
    q.ask("ybar", 1, idea=_UPDATE)
    q.ask("lxx", 2, idea=_UPDATE)
    q.ask("lxy", 2, idea=_UPDATE)
    q.line(marks=4)
    if q.coin():
        _one_more_point(q)


def _add(q: Question, point: Point) -> Amendment:
    return (
        [point],
        [],
        T("后来又补充了一个观测点 {it}。", "One more observation, {it}, then came in.").fill(it=_shown(point)),
    )


def _drop(q: Question, point: Point) -> Amendment:
    stray = _misread(q, point)
    news = T("复核时发现观测点 {it} 的记录无效，应予剔除。", "The observation {it} proved invalid and must be dropped.")
    return [], [stray], news.fill(it=_shown(stray))


def _correct(q: Question, point: Point) -> Amendment:
    x, y = _misread(q, point)
    wrong = q.pick((x, y), (q.one_of([other for other in q.x if other != x]), y))
    news = T(
        "复核时发现观测点 {right} 被误记为 {wrong}，应予更正。", "The observation {right} had been recorded as {wrong}."
    )
    return [point], [wrong], news.fill(right=_shown(point), wrong=_shown(wrong))


def _misread(q: Question, point: Point) -> Point:
    x, y = point
    error = q.whole(6, 15) * q.story.y.step
    return x, plain(y + error if y <= 2 * error or q.coin() else y - error)


def _shown(point: Point) -> T:
    return math(f"({point[0]}, {point[1]})")


def _show_old_sums(q: Question, points: list[Point]) -> None:
    for name in _TERMS:
        q.define(f"old_{name}", q.sheet[f"sum_{name}"].title, shown=f"sum_{name}")
    q.show(
        old_x=sum(x for x, _ in points),
        old_y=sum(y for _, y in points),
        old_xx=sum(x * x for x, _ in points),
        old_xy=sum(x * y for x, y in points),
    )


def _define_amended(q: Question, size: int, incoming: list[Point], outgoing: list[Point]) -> None:
    def amended(name: str) -> str:
        terms = [
            (sign, _TERMS[name].format(x=x, y=y))
            for sign, points in (("", incoming), ("-", outgoing))
            for x, y in points
        ]
        is_unchanged = len(terms) == 2 and terms[0][1] == terms[1][1]
        return added([f"old_{name}", *(sign + term for sign, term in terms if not is_unchanged)])

    stale = T("这里用的还是变动前的和。", "That still uses the sum from before the change.")
    if change := len(incoming) - len(outgoing):
        recount = T("样本量也随之变了。", "The sample size has changed too.")
        title = T("变动后的样本量", "new sample size")
        q.define("n", title, added([size, change]), mistakes={"count-not-amended": (str(size), recount)}, within=COUNT)
    else:
        q.give(n=size)
    for name in "xy":
        slips = {"sum-not-amended": (f"old_{name}/n", stale)}
        q.define(f"{name}bar", q.sheet[f"{name}bar"].title, f"({amended(name)})/n", mistakes=slips)
    for name, means in (("xx", "xbar^2"), ("xy", "xbar ybar")):
        usual = q.sheet[f"l{name}"]
        q.define(
            f"l{name}",
            usual.title,
            f"{amended(name)} - n {means}",
            f"{amended(name)} - ({amended(name[0])})({amended(name[1])})/n",
            mistakes={
                "sum-not-amended": (f"old_{name} - n {means}", stale),
                "correction-without-n": f"{amended(name)} - {means}",
                "not-centred": amended(name),
            },
            within=NOT_NEGATIVE if name == "xx" else usual.range,
            derivation=usual.derivation,
        )


def _one_more_point(q: Question) -> None:
    same = T(
        "两个正规方程仍然成立，所以原来的直线仍是最小二乘直线。",
        "Both normal equations still hold, so the line is still the best.",
    )
    q.choice(
        T(
            "若再增加一个恰好落在所得回归直线上的点，重新拟合后：",
            "One more point is added, exactly on the line just found. What does refitting do?",
        ),
        Right(
            T("回归直线和残差平方和都不变", "The line and the error sum of squares both stay"),
            T("新点的残差为 0。", "Its residual is 0.") + same,
        ),
        Wrong(T("斜率不变，截距改变", "The slope stays and the intercept changes"), same),
        Wrong(
            T("回归直线不变，残差平方和变小", "The line stays and the error sum of squares falls"),
            T(
                "原有的残差都没有变；变小的是均方误差，因为自由度多了 1。",
                "No old residual changes. It is the mean square that falls, with one more df.",
            ),
            "sse-for-mse",
        ),
        Wrong(
            T("只有该点是 $(xbar, ybar)$ 时，回归直线才不变", "The line stays only if the point is $(xbar, ybar)$"),
            T(
                "直线上任何一点的残差都是 0，都不改变拟合。",
                "Any point on the line has residual 0 and leaves the fit alone.",
            ),
        ),
        id="on_the_line",
        hints=[
            T(
                "检查 $Σ e_i = 0$ 和 $Σ x_i e_i = 0$ 是否仍成立。",
                "See whether $Σ e_i = 0$ and $Σ x_i e_i = 0$ still hold.",
            )
        ],
        derivation="normal-equations",
    )
