"""Probabilities that the student reads from a printed normal table."""

from collections.abc import Iterable
from statistics import NormalDist

from problems.families.shared.written_out import number
from problems.setting import Question
from solutions_engine.text import T, listed

OPPOSITE_EVENT = T("这是对立事件的概率。", "That is the probability of the opposite event.")


def normal_table(points: Iterable[float]) -> T:
    entries = listed((f"Φ({number(z)}) = {_phi(z):.4f}" for z in sorted(set(points))), zh="，")
    return T("标准正态分布函数值：{all}。", "For the standard normal distribution, {all}.").fill(all=entries)


def give_area(q: Question, name: str, z: float) -> None:
    """Let the student use the table's entry at z."""
    q.define(name, T("分布函数值", "area to the left"), shown=f"P(Z ≤ {z})")
    q.give(**{name: _phi(z)})


def area_below(z: str) -> str:
    """Φ at the student's own z. As a term of its own it may be rounded to four digits, just as a table is."""
    return f"(1 - u_tail({z}))"


def _phi(z: float) -> float:
    return round(NormalDist().cdf(z), 4)
