"""Which problems a drill draws: those of one family, of one topic, or of all."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from random import Random

import problems
from solutions_engine.text import BadInput, T, listed
from solutions_engine.topics import TOPICS

MIXED = "mixed"
SEEDS = 100_000


def families_of(choice: str, extended: bool) -> list[str]:
    """A family that is named is drilled whatever its tier, and so is a topic with nothing in the core."""
    bank = problems.families()
    if any(family.id == choice for family in bank):
        return [choice]
    members = [family for family in bank if choice in (MIXED, family.topic)]
    if not members:
        raise BadInput(_unknown(choice))
    return [family.id for family in [f for f in members if extended or f.tier == "core"] or members]


def _unknown(choice: str) -> T:
    reason = T("没有名为“{choice}”的章节或题型。", "There is no topic or family '{choice}'.").fill(choice=choice)
    if near := get_close_matches(choice[:50], [*TOPICS, *(family.id for family in problems.families())]):
        return reason + T("是不是 {near}？", "Did you mean {near}?").fill(near=listed(near, " 或 ", " or "))
    return reason + T("全部名称见 regtutor list。", "See regtutor list.")


def fresh_code(family: str, random: Random) -> str:
    return f"{family}:{random.randrange(SEEDS)}"


def endless(families: Sequence[str], random: Random, unfinished: str = "") -> Iterator[str]:
    """The `unfinished` code if it is of these families, and then shuffled rounds, each with every family once."""
    if unfinished.partition(":")[0] in families:
        yield unfinished
    while True:
        for family in random.sample(families, len(families)):
            yield fresh_code(family, random)
