"""Judge a proof line by line. Each `=` is judged against the last readable expression, so one slip marks one line."""

import re
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from solutions_engine.checking import Scope, compare_trees
from solutions_engine.checking.distribution import follows
from solutions_engine.checking.remarks import simple_remark
from solutions_engine.language import OutOfReach, Unreadable, read, source
from solutions_engine.language.symbols import name_of
from solutions_engine.language.tree import Node, Relation, free_indices, walk
from solutions_engine.proofs.clauses import Clause, clauses
from solutions_engine.text import BadInput, T

MAX_LINES = 200
MAX_CHARACTERS = 20_000
MAX_DEFINITIONS = 6

LineVerdict = Literal["ok", "wrong", "unreadable", "undecided"]

_WORST_FIRST: tuple[LineVerdict, ...] = ("wrong", "unreadable", "undecided", "ok")
_OF_COMPARISON: dict[str, LineVerdict] = {"equal": "ok", "different": "wrong", "undecided": "undecided"}
_NEW_NAME = re.compile(r"([A-Za-z])(?:_?([ij]))?")
_NOTHING_ABOVE = T("等号前面没有式子。请先写出左边。", "Nothing comes before this “=”. Write the left side first.")
_NOT_AN_EQUALITY = T("不等式和近似式不在核对之列。", "Inequalities and approximations are not checked.")
_TOO_LONG = T(
    "证明不能超过 {lines} 行、{characters} 个字符。",
    "A proof may have at most {lines} lines and {characters} characters.",
).fill(lines=MAX_LINES, characters=MAX_CHARACTERS)


class Link(Struct, frozen=True):
    """A step that was found true: `left = right` or `left ~ right`."""

    left: Node
    sign: str
    right: Node


class JudgedLine(Struct, frozen=True):
    """`row` counts from 0 over all lines of the text. `reading` shows how the line was read, if all of it could be."""

    row: int
    text: str
    verdict: LineVerdict
    remark: T | None
    links: tuple[Link, ...]
    reading: tuple[Node, ...]
    continues: bool
    scope: Scope


def judge_lines(text: str, scope: Scope) -> list[JudgedLine]:
    """One entry for each line that is neither blank nor a note."""
    rows = text.splitlines()
    if len(text) > MAX_CHARACTERS or sum(bool(row.strip()) for row in rows) > MAX_LINES:
        raise BadInput(_TOO_LONG)
    judged, last = [], None
    for row, line in enumerate(rows):
        verdict, last = _judge(line.strip(), last, scope)
        if verdict:
            judged.append(replace(verdict, row=row))
            scope = verdict.scope
    return judged


@lru_cache(maxsize=1024)  # an editor sends the whole proof on each key
def _judge(line: str, last: Node | None, scope: Scope) -> tuple[JudgedLine | None, Node | None]:
    found = clauses(line)
    if not found:
        return None, last
    chain = _Chain(last, scope)
    for clause in found:
        chain.add(clause)
    verdict, remark = min(chain.faults, key=lambda fault: _WORST_FIRST.index(fault[0]), default=("ok", None))
    links, reading = tuple(chain.links), tuple(chain.reading)
    return JudgedLine(0, line, verdict, remark, links, reading, not found[0].sides[0], chain.scope), chain.last


class _Chain:
    def __init__(self, last: Node | None, scope: Scope) -> None:
        self.last = last
        self.scope = scope
        self.links: list[Link] = []
        self.reading: list[Node] = []
        self.faults: list[tuple[LineVerdict, T | None]] = []

    def add(self, clause: Clause) -> None:
        first, *others = clause.sides
        self.define(clause)
        if first:
            self.last = self.read(first)
        elif self.last is None:
            self.faults.append(("unreadable", _NOTHING_ABOVE))
        trees = [self.last] if first else []
        for sign, side in zip(clause.signs, others, strict=True):
            trees.append(tree := self.read(side))
            if tree is not None and self.last is not None:
                self.link(self.last, sign, tree)
            if tree is not None and sign != "~":
                self.last = tree
        if None not in trees:
            sides, signs = tuple(filter(None, trees)), tuple(clause.signs[0 if first else 1 :])
            self.reading.append(Relation(sides, signs) if signs else sides[0])

    def read(self, text: str) -> Node | None:
        try:
            return read(text, self.scope.vocabulary)
        except Unreadable as error:
            self.faults.append(("unreadable", error.explain()))
        except OutOfReach as error:
            self.faults.append(("undecided", error.reason))
        return None

    def link(self, left: Node, sign: str, right: Node) -> None:
        if sign not in ("=", "~"):
            self.faults.append(("undecided", _NOT_AN_EQUALITY))
            return
        comparison = (compare_trees if sign == "=" else follows)(left, right, self.scope)
        if comparison.verdict == "equal":
            self.links.append(Link(left, sign, right))
        else:
            # The new side is the student's claim: a missing factor is missing from it.
            slip = simple_remark(right, left, self.scope) if (sign, comparison.verdict) == ("=", "different") else None
            self.faults.append((_OF_COMPARISON[comparison.verdict], slip or comparison.remark))

    def define(self, clause: Clause) -> None:
        """`c_i = 1/n - xbar k_i` gives a meaning to a letter that had none."""
        new = _NEW_NAME.fullmatch(clause.sides[0])
        if not new or clause.signs[0] != "=" or len(self.scope.constants) >= MAX_DEFINITIONS or new[1] in "xyXYeijkEDN":
            return
        key = f"{new[1]}_{new[2]}" if new[2] else new[1]
        try:
            meaning = read(clause.sides[1], self.scope.vocabulary)
        except BadInput:
            return
        is_small = sum(1 for _ in walk(meaning)) <= 40
        if is_small and free_indices(meaning) <= set(name_of(key).indices) and not self.knows(key):
            self.scope = replace(self.scope, constants=(*self.scope.constants, f"{key} = {source(meaning)}"))

    def knows(self, key: str) -> bool:
        try:
            read(key, self.scope.vocabulary)
        except BadInput:
            return False
        return True
