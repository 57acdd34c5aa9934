"""Read a line of a proof into trees, without judging it."""

import re
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from solutions_engine.checking import Scope
from solutions_engine.language import Unreadable, read, source
from solutions_engine.language.symbols import name_of
from solutions_engine.language.tidy import origin, tidy
from solutions_engine.language.tree import Node, Relation, free_indices, walk
from solutions_engine.proofs.clauses import Clause, clauses
from solutions_engine.text import BadInput

MAX_DEFINITIONS = 6
_MAX_DEFINITION_NODES = 40

# Letters with a fixed part in the language cannot be given a meaning.
_NEW_NAME = re.compile(r"([^\W\d_xyXYeijkEDNRtFΣχ])(?:_?([ij]))?")

Side = Node | BadInput


class ReadClause(Struct, frozen=True):
    """`first` is None where the clause continues the chain above; each later side comes with the sign before it."""

    first: Side | None
    rest: tuple[tuple[str, Side], ...]


@lru_cache(maxsize=1024)
def read_clauses(line: str, scope: Scope) -> tuple[tuple[ReadClause, ...], Scope]:
    """The clauses of a line, and the scope with any letter that the line defines."""
    found = []
    for clause in clauses(line):
        scope = _with_definition(clause, scope)
        first, *others = clause.sides
        rest = tuple((sign, _side(side, line, scope)) for sign, side in zip(clause.signs, others, strict=True))
        found.append(ReadClause(_side(first, line, scope) if first else None, rest))
    return tuple(found), scope


def scope_after(text: str, scope: Scope) -> Scope:
    for line in text.splitlines():
        scope = read_clauses(line, scope)[1]
    return scope


def read_proof_line(line: str, scope: Scope) -> Node | None:
    """The line as one tree, less a leading `=`; None for a note. Raises on the first side that cannot be read."""
    steps: list[tuple[str, Side]] = []
    for clause in read_clauses(line, scope)[0]:
        steps += clause.rest if clause.first is None else [(",", clause.first), *clause.rest]
    sides = []
    for _, side in steps:
        if isinstance(side, BadInput):
            raise side.with_traceback(None)
        sides.append(side)
    return Relation(tuple(sides), tuple(sign for sign, _ in steps[1:])) if len(sides) > 1 else next(iter(sides), None)


def _side(text: str, line: str, scope: Scope) -> Side:
    try:
        return read(text, scope.vocabulary)
    except BadInput as error:
        if isinstance(error, Unreadable):
            start = tidy(line).rfind(text)
            error.position = min(origin(line, max(start, 0) + error.position), len(line))
        return error.with_traceback(None)  # it is cached, and would keep the parser's frames alive


def _with_definition(clause: Clause, scope: Scope) -> Scope:
    """`c_i = 1/n - xbar k_i` gives a meaning to a letter that had none."""
    new = _NEW_NAME.fullmatch(clause.sides[0])
    if not new or clause.signs[0] != "=" or len(scope.constants) >= MAX_DEFINITIONS:
        return scope
    name = name_of(f"{new[1]}_{new[2]}" if new[2] else new[1])
    known, meaning = (_side(text, text, scope) for text in (name.key, clause.sides[1]))
    if not isinstance(known, BadInput) or isinstance(meaning, BadInput):
        return scope
    if sum(1 for _ in walk(meaning)) > _MAX_DEFINITION_NODES or not free_indices(meaning) <= set(name.indices):
        return scope
    return replace(scope, constants=(*scope.constants, f"{name.key} = {source(meaning)}"))
