"""Read a line of a proof into trees, without judging it."""

import re
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from solutions_engine.checking import Scope
from solutions_engine.language import Vocabulary, read, source
from solutions_engine.language.symbols import name_of
from solutions_engine.language.tree import Name, Node, Number, Relation, free_indices, walk
from solutions_engine.proofs.clauses import Clause, clauses
from solutions_engine.proofs.derivatives import at_the_estimates, derivative_in
from solutions_engine.proofs.markup import mathematics_of
from solutions_engine.text import BadInput

MAX_DEFINITIONS = 6
_MAX_DEFINITION_NODES = 40

# Letters with a fixed part in the language cannot be given a meaning.
_NEW_NAME = re.compile(r"([^\W\d_xyXYeijkEDNRtFΣχ])(?:_?([ij]))?")
# The multipliers of simultaneous intervals have no part in a proof, and leave their letters free.
_SPARE = (Name("B"), Name("S"), Name("W"))
_IS_ZERO = ("=", Number("0"))

Side = Node | BadInput


class ReadClause(Struct, frozen=True):
    """Each side with the sign before it. A clause that starts a chain of its own has `,` before its first."""

    steps: tuple[tuple[str, Side], ...]
    is_a_reason: bool = False
    is_a_condition: bool = False

    @property
    def continues(self) -> bool:
        return self.steps[0][0] != ","


@lru_cache(maxsize=1024)
def read_clauses(text: str, scope: Scope, squares_inside: bool = False) -> tuple[tuple[ReadClause, ...], Scope]:
    """The clauses in a line's mathematics, and the scope with any letter that they define."""
    found: list[ReadClause] = []
    for clause in clauses(text):
        scope = _with_definition(clause, scope)
        found += _read(clause, replace(scope.vocabulary, squares_inside=squares_inside))
    return tuple(found), scope


def _read(clause: Clause, vocabulary: Vocabulary) -> Iterator[ReadClause]:
    """Setting a derivative to zero is two statements: what it is, and that it is 0 at the estimates."""
    derivative = derivative_in(clause.sides[0], vocabulary)
    first, *others = (side_of(side, vocabulary) for side in clause.sides)
    steps = [(",", derivative or first)] * bool(clause.sides[0]) + list(zip(clause.signs, others, strict=True))
    if clause.is_about_a_noun:
        steps[0] = ",", others[0]
    is_set = derivative or (clause.is_a_setting and not clause.is_a_condition)
    if is_set and len(steps) > 1 and steps[-1] == _IS_ZERO and not isinstance(last := steps[-2][1], BadInput):
        yield ReadClause(tuple(steps[:-1]))
        if last is not derivative:
            yield ReadClause(((",", at_the_estimates(last)), _IS_ZERO))
    else:
        yield ReadClause(tuple(steps), clause.is_a_reason, clause.is_a_condition)


def scope_after(text: str, scope: Scope) -> Scope:
    for line in text.splitlines():
        scope = read_clauses(mathematics_of(line), scope)[1]
    return scope


def read_proof_line(line: str, scope: Scope) -> Node | None:
    """The line as one tree, less a `=` at either end; None for a note. Raises on the first side that cannot be read."""
    steps = [step for clause in read_clauses(mathematics_of(line).rstrip("= "), scope)[0] for step in clause.steps]
    sides = []
    for _, side in steps:
        if isinstance(side, BadInput):
            raise side.with_traceback(None)
        sides.append(side)
    return Relation(tuple(sides), tuple(sign for sign, _ in steps[1:])) if len(sides) > 1 else next(iter(sides), None)


def side_of(text: str, vocabulary: Vocabulary) -> Side:
    try:
        return read(text, vocabulary)
    except BadInput as error:
        return error.with_traceback(None)  # it is cached, and would keep the parser's frames alive


def _with_definition(clause: Clause, scope: Scope) -> Scope:
    """`c_i = 1/n - xbar k_i` gives a meaning to a letter that had none."""
    new = _NEW_NAME.fullmatch(clause.sides[0])
    if not new or clause.signs[0] != "=" or len(scope.constants) >= MAX_DEFINITIONS:
        return scope
    name = name_of(f"{new[1]}_{new[2]}" if new[2] else new[1])
    known, meaning = (side_of(text, scope.vocabulary) for text in (name.key, clause.sides[1]))
    is_free = isinstance(known, BadInput) or (known in _SPARE and name.key not in scope.vocabulary.declared)
    if not is_free or isinstance(meaning, BadInput):
        return scope
    if sum(1 for _ in walk(meaning)) > _MAX_DEFINITION_NODES or not free_indices(meaning) <= set(name.indices):
        return scope
    return replace(scope, constants=(*scope.constants, f"{name.key} = {source(meaning)}"))
