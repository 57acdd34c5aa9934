"""Refitting from the sums when a point is added, dropped or corrected."""

from msgspec import Struct

from problems.chance import plain
from problems.families.least_squares.choices import POINT_ON_THE_LINE
from problems.families.shared.written_out import added
from problems.setting import COUNT, Mistakes, Question, family
from solutions_engine.text import T

Point = tuple[float, float]

_TERMS = {"x": "{0}", "y": "{1}", "xx": "{0}^2", "xy": "{0}*{1}"}
_UPDATE = T(
    "先修正各个原始的和：加上新点的贡献，减去被去掉的点的贡献。",
    "First amend the raw sums: add what a new point brings, and take away what an old one did.",
)
_STALE = T("这里用的还是变动前的和。", "That still uses the sum from before the change.")


class _Amendment(Struct, frozen=True):
    news: T
    incoming: tuple[Point, ...] = ()
    outgoing: tuple[Point, ...] = ()

    def sum_of(self, name: str) -> str:
        """The old sum, with the terms that change it."""
        gained = [_TERMS[name].format(*point) for point in self.incoming]
        lost = [_TERMS[name].format(*point) for point in self.outgoing]
        return f"old_{name}" if gained == lost else added([f"old_{name}", *gained, *(f"-{term}" for term in lost)])


@family("amend-data", T("增删或更正数据后的回归", "Add, drop or correct a point"), topic="least-squares")
def amend_data(q: Question) -> None:
    q.sample(n=(6, 8, 10, 12), quiet=True)
    points = list(zip(q.x, q.y, strict=True))
    amendment = q.pick(_add, _drop, _correct)(q, q.one_of(points))
    for point in amendment.incoming:
        points.remove(point)
    points += amendment.outgoing
    q.say(q.story.opening(len(points)))
    _show_old_sums(q, points)
    q.say(amendment.news + T("以下各问均针对变动后的数据。", "Every part is about the amended data."))
    _redefine_sums(q, amendment)
    if len(points) != len(q.x):
        _ask_new_size(q, len(points))
    for name, marks in (("xbar", 1), ("ybar", 1), ("lxx", 2), ("lxy", 2)):
        q.ask(name, marks, idea=_UPDATE)
    q.line(4)
    if q.coin():
        q.concept(POINT_ON_THE_LINE)


def _add(q: Question, point: Point) -> _Amendment:
    news = T(f"后来又补充了一个观测点 ${point}$。", f"One more observation, ${point}$, then came in.")
    return _Amendment(news, incoming=(point,))


def _drop(q: Question, point: Point) -> _Amendment:
    stray = _misread(q, point)
    news = T(
        f"复核时发现观测点 ${stray}$ 的记录无效，应予剔除。",
        f"The observation ${stray}$ proved invalid and must be dropped.",
    )
    return _Amendment(news, outgoing=(stray,))


def _correct(q: Question, point: Point) -> _Amendment:
    x, y = _misread(q, point)
    wrong = q.pick((x, y), (q.one_of([other for other in q.x if other != x]), y))
    news = T(
        f"复核时发现观测点 ${point}$ 被误记为 ${wrong}$，应予更正。",
        f"The observation ${point}$ had been recorded as ${wrong}$, and must be corrected.",
    )
    return _Amendment(news, (point,), (wrong,))


def _misread(q: Question, point: Point) -> Point:
    x, y = point
    error = q.whole(6, 15) * q.story.y.step
    return x, plain(y + error if y <= 2 * error or q.coin() else y - error)


def _show_old_sums(q: Question, points: list[Point]) -> None:
    for name in _TERMS:
        q.define(f"old_{name}", q.sheet[f"sum_{name}"].title, shown=f"sum_{name}")
    q.show(
        old_x=sum(x for x, _ in points),
        old_y=sum(y for _, y in points),
        old_xx=sum(x * x for x, _ in points),
        old_xy=sum(x * y for x, y in points),
    )


def _redefine_sums(q: Question, amendment: _Amendment) -> None:
    new = amendment.sum_of
    for name in "xy":
        q.redefine(f"{name}bar", f"({new(name)})/n", mistakes={"sum-not-amended": (f"old_{name}/n", _STALE)})
    for name, means in (("xx", "xbar^2"), ("xy", "xbar ybar")):
        slips: Mistakes = {
            "sum-not-amended": (f"old_{name} - n {means}", _STALE),
            "correction-without-n": f"{new(name)} - {means}",
            "not-centred": new(name),
        }
        routes = f"{new(name)} - n {means}", f"{new(name)} - ({new(name[0])})({new(name[1])})/n"
        q.redefine(f"l{name}", *routes, mistakes=slips, derivation=f"l{name}-shortcut")


def _ask_new_size(q: Question, old: int) -> None:
    slips = {"count-not-amended": (str(old), T("样本量也随之变了。", "The sample size has changed too."))}
    q.take_back("n")
    q.define("n", T("变动后的样本量", "new sample size"), added([old, len(q.x) - old]), mistakes=slips, within=COUNT)
    q.ask("n", 1, idea=T("数一数现在有几个观测点。", "Count the observations that there now are."))
