"""Cut the mathematics of a line into clauses, and each at every `=` and `~` outside brackets."""

import re
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from solutions_engine.proofs.words import CONDITION, NOUN, REASON, SETTING, WORD

_ARROWS = r"=>|[∵∴⇒⟹]|\\(?:because|therefore|Rightarrow|implies)"
_BREAK = rf"(?:{_ARROWS}|{WORD}|[,;:]|\.(?!\d))\s*"
_CUT = re.compile(rf"(?P<gap>(?:{_BREAK})+)|[<>!]=|==?|[~≈≠≤≥<>]")
_DOTS = re.compile(r"\.{2,}")


class Clause(NamedTuple):
    """`signs[k]` joins `sides[k]` to the next. A clause that continues the chain above has an empty first side.

    `lead` is the words before it, and `trail` those after.
    """

    sides: list[str]
    signs: list[str]
    lead: str
    trail: str = ""

    @property
    def is_about_a_noun(self) -> bool:
        """As `第一项 = σ²` is."""
        return not self.sides[0] and bool(re.search(NOUN, self.lead))

    @property
    def is_a_reason(self) -> bool:
        return bool(re.search(REASON, self.lead)) or self.is_about_a_noun

    @property
    def is_a_condition(self) -> bool:
        """A value for one quantity, as in `当 β1 = 0 时`."""
        is_announced = re.search(CONDITION, self.lead) or self.trail.startswith("时") or self.sides == ["i", "j"]
        return bool(is_announced) and self.signs == ["="] and not re.search(r"[-+*/^(\[{Σ]", "".join(self.sides))

    @property
    def is_a_setting(self) -> bool:
        return bool(re.search(SETTING, self.lead))


def clauses(text: str) -> list[Clause]:
    """Commas and words separate them: `Σk_i = 0，所以 E(b1) = β1`. What has no `=` or `~` is left out."""
    return [clause for clause in _cut(_DOTS.sub("⋯", text)) if {"=", "~"} & set(clause.signs)]


def outside_brackets(pattern: re.Pattern[str], text: str, depth: int = 0) -> Iterator[re.Match[str]]:
    """The matches that no bracket encloses, in a text that begins `depth` brackets deep."""
    depths = list(accumulate(text, lambda at, sign: max(0, at + (sign in "([{") - (sign in ")]}")), initial=depth))
    return (match for match in pattern.finditer(text) if 0 in depths[match.start() : match.start() + 2])


def open_brackets(text: str) -> int:
    return sum(map(text.count, "([{")) - sum(map(text.count, ")]}"))


def _cut(text: str) -> Iterator[Clause]:
    clause, start = Clause([], [], ""), 0
    for match in outside_brackets(_CUT, text):
        clause.sides.append(text[start : match.start()].strip())
        start = match.end()
        if match["gap"]:
            yield clause._replace(trail=match[0])
            prose = "" if clause.signs else clause.lead + clause.sides[0]
            clause = Clause([], [], prose + match[0])
        else:
            clause.signs.append("=" if match[0] == "==" else match[0])
    rest = text[start:].strip()
    if not clause.signs and re.search("[=~]", rest) and open_brackets(rest) > 0:
        yield Clause([rest, ""], ["="], clause.lead)  # an unclosed bracket hid the sign: unreadable, not a note
    else:
        yield clause._replace(sides=[*clause.sides, rest])
