"""Judge a proof line by line. Each `=` is judged against the last readable expression, so one slip marks one line."""

from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from solutions_engine.checking import Scope, compare_trees, equal
from solutions_engine.checking.distribution import follows
from solutions_engine.checking.remarks import simple_remark
from solutions_engine.language import Unreadable
from solutions_engine.language.tree import Node, Sum, map_children
from solutions_engine.proofs.reading import read_clauses
from solutions_engine.text import BadInput, T

MAX_LINES = 200
MAX_CHARACTERS = 10_000

LineVerdict = Literal["ok", "wrong", "unreadable", "undecided"]

_WORST_FIRST = ("wrong", "unreadable", "undecided", "ok")
_NOTHING_ABOVE = T(
    "这个等号前面没有能读懂的式子，请先写好左边。",
    "No readable formula comes before this “=”. Write the left side first.",
)
_NOT_AN_EQUALITY = T("不等式和近似式不在核对之列。", "Inequalities and approximations are not checked.")
_TOO_LONG = T(
    "证明不能超过 {lines} 行、{characters} 个字符。",
    "A proof may have at most {lines} lines and {characters} characters.",
).fill(lines=MAX_LINES, characters=MAX_CHARACTERS)


class Link(Struct, frozen=True):
    """`left = right` or `left ~ right`."""

    left: Node
    sign: str
    right: Node


class JudgedLine(Struct, frozen=True):
    """`row` counts from 0 over all lines of the text, and `column` is where an unreadable line goes wrong.

    `links` are the line's true steps, and `scope` holds the letters defined so far.
    """

    row: int
    text: str
    verdict: LineVerdict
    remark: T | None
    column: int | None
    links: tuple[Link, ...]
    scope: Scope


class _Finding(NamedTuple):
    verdict: LineVerdict
    remark: T | None = None
    column: int | None = None


def judge_lines(text: str, scope: Scope) -> list[JudgedLine]:
    """One entry for each line that is neither blank nor a note."""
    rows = text.splitlines()
    if len(text) > MAX_CHARACTERS or sum(bool(row.strip()) for row in rows) > MAX_LINES:
        raise BadInput(_TOO_LONG)
    judged, last = [], None
    for row, line in enumerate(rows):
        verdict, last = _judge(line, last, scope)
        if verdict:
            judged.append(replace(verdict, row=row))
            scope = verdict.scope
    return judged


@lru_cache(maxsize=1024)  # an editor sends the whole proof on each key
def _judge(line: str, last: Node | None, scope: Scope) -> tuple[JudgedLine | None, Node | None]:
    clauses, scope = read_clauses(line, scope)
    findings, links = [], []
    for clause in clauses:
        if clause.first is not None:
            last = None
        elif last is None:
            findings.append(_Finding("unreadable", _NOTHING_ABOVE))
        for sign, side in clause.rest if clause.first is None else [("=", clause.first), *clause.rest]:
            if isinstance(side, BadInput):
                findings.append(_unread(side))
                continue
            if last is not None:
                findings.append(_step(link := Link(last, sign, side), scope))
                links += [link] * (findings[-1].verdict == "ok")
            last = last if sign == "~" else side
    if not clauses:
        return None, last
    worst = min(findings, key=lambda finding: _WORST_FIRST.index(finding.verdict))
    return JudgedLine(0, line.strip(), *worst, tuple(links), scope), last


def _unread(error: BadInput) -> _Finding:
    if isinstance(error, Unreadable):
        return _Finding("unreadable", error.explain(), error.position)
    return _Finding("undecided", error.reason)


def _step(link: Link, scope: Scope) -> _Finding:
    if link.sign not in ("=", "~"):
        return _Finding("undecided", _NOT_AN_EQUALITY)
    comparison = (compare_trees if link.sign == "=" else follows)(link.left, link.right, scope)
    if comparison.verdict != "different":
        return _Finding("ok" if comparison.verdict == "equal" else "undecided", comparison.remark)
    if equal(_over_pairs(link.left), _over_pairs(link.right), scope):
        return _Finding("ok")
    # The new side is the student's claim: a missing factor is missing from it.
    return _Finding("wrong", simple_remark(link.right, link.left, scope) or comparison.remark)


def _over_pairs(node: Node) -> Node:
    """Textbooks also write Σ_{i≠j} for the sum over every pair."""
    if not isinstance(node, Sum):
        return map_children(node, _over_pairs)
    return Sum(node, "j") if (node.index, node.skip) == ("i", "j") else node
