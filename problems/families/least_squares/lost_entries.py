"""Tables with an entry lost, which the normal equations can recover."""

from collections.abc import Sequence

from problems.families.shared.written_out import number, short
from problems.setting import Question
from solutions_engine.text import T, math


def sample_with_an_exact_line(q: Question, sizes: range) -> tuple[float, float]:
    """A rounded coefficient would leave the lost entry in doubt."""
    q.sample(n=sizes, quiet=True)
    b0, b1 = q.value("b0"), q.value("b1")
    q.require(b0 == short(b0, 5) and b1 == short(b1, 4) and len(set(q.x)) == len(q.x))
    return b0, b1


def row_of(name: str, values: Sequence[float], *lost: int) -> tuple[T, ...]:
    cells = (f"{name}_{at + 1}" if at in lost else number(value) for at, value in enumerate(values))
    return tuple(map(math, (name, *cells)))


def without(values: Sequence[float], *lost: int) -> list[float]:
    return [value for at, value in enumerate(values) if at not in lost]
