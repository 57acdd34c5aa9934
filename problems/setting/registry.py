"""Declaring a family of problems."""

from collections.abc import Callable

from msgspec import Struct

from problems.problem import Tier
from problems.setting.question import Question
from solutions_engine.text import T

Setter = Callable[[Question], None]


class Family(Struct, frozen=True):
    id: str
    topic: str
    tier: Tier
    title: T
    set: Setter


def family(id: str, title: T, *, topic: str, tier: Tier = "core") -> Callable[[Setter], Family]:
    """A family is found wherever it stands at the top level of a module in `problems.families`."""
    return lambda setter: Family(id, topic, tier, title, setter)
