"""Values that a four-function calculator cannot give, printed among others that are not needed."""

from collections.abc import Callable, Iterable
from math import log

from problems.setting import Question
from solutions_engine.document import Table
from solutions_engine.formulas import figure
from solutions_engine.text import T, math

_ENTRIES = 7


def supply(q: Question, look: str, function: Callable[[float], float], needed: Iterable[float], step: float) -> None:
    """A table of a function of t, at the arguments `needed` and at some a few steps from them."""
    wanted = {round(t, 6) for t in needed}
    nearby = {round(t + away * step, 6) for t in wanted for away in range(-4, 5)} - wanted - {0}
    arguments = sorted([*wanted, *q.some(sorted(nearby), _ENTRIES - len(wanted))])
    values = [f"{function(t):#.4g}" for t in arguments]
    table = Table(((math("t"), *map(figure, arguments)), (math(look), *values)))
    q.say(T(f"${look}$ 的部分函数值如下。", f"Some values of ${look}$:"), table)


def supply_logarithm(q: Question, value: float) -> None:
    known = f"ln({figure(value)}) = {log(value):.4f}"
    q.say(T(f"已知 ${known}$。", f"Take ${known}$."))
