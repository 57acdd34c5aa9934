"""Values that a four-function calculator cannot give, printed among others that are not needed."""

import math
from collections.abc import Callable, Iterable

from problems.setting import Question
from solutions_engine.document import Table
from solutions_engine.formulas import figure
from solutions_engine.text import T, both

_ENTRIES = 7


def supply(q: Question, look: str, function: Callable[[float], float], needed: Iterable[float], step: float) -> None:
    """A table of a function of t, at the arguments `needed` and at some a few steps from them."""
    wanted = {round(t, 6) for t in needed}
    nearby = {round(t + away * step, 6) for t in wanted for away in range(-4, 5)} - wanted - {0}
    arguments = sorted([*wanted, *q.some(sorted(nearby), _ENTRIES - len(wanted))])
    name, values = both(f"${look}$"), [f"{function(t):#.4g}" for t in arguments]
    table = Table(((both("$t$"), *map(figure, arguments)), (name, *values)))
    q.say(T("{it} 的部分函数值如下。", "Some values of {it}:").fill(it=name), table)


def supply_logarithm(q: Question, value: float) -> None:
    q.say(T("已知 {it}。", "Take {it}.").fill(it=both(f"$ln({figure(value)}) = {math.log(value):.4f}$")))
