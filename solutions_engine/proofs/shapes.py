"""The shape of a formula: which operators stand over what, and which parts it is built from, all by value."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from solutions_engine.checking import Scope
from solutions_engine.language.tree import (
    Add,
    Div,
    Mul,
    Name,
    Neg,
    Node,
    Number,
    Pow,
    children,
    free_indices,
    map_children,
    walk,
)
from solutions_engine.proofs.prints import ZERO, Operator, digits, is_operator, operator_of, value_of

_MAX_NODES = 150


class Shape(NamedTuple):
    """Only what bears on the value counts: not a term multiplied by zero, nor an operator that cancels itself."""

    operators: frozenset[Operator]
    parts: frozenset[str]


@lru_cache(maxsize=2048)
def shape_of(formula: Node, scope: Scope) -> Shape:
    if sum(1 for _ in walk(formula)) > _MAX_NODES:
        return Shape(frozenset(), frozenset())
    formula = _copied(formula)

    def bears(is_chosen: Callable[[Node], bool]) -> bool:
        before, after = value_of(formula, scope), value_of(_disturbed(formula, is_chosen), scope)
        return before is not None and (after is None or digits(after - before) != ZERO)

    def operator_bears(operator: Operator) -> bool:
        return bears(lambda node: is_operator(node) and operator_of(node, scope) == operator)

    def part_bears(part: Node) -> bool:
        return bears(lambda node: node is part)

    operators = filter(None, {operator_of(node, scope) for node in _above_the_line(formula) if is_operator(node)})
    parts = [node for node in list(walk(formula))[1:] if not isinstance(node, Number | Neg)]
    return Shape(
        frozenset(filter(operator_bears, operators)),
        frozenset(digits(value_of(part, scope)) for part in parts if part_bears(part)) - {ZERO, "?"},
    )


def term_values(formula: Node, scope: Scope) -> list[str]:
    """The sizes of its terms other than 0, in no written order."""
    terms = formula.terms if isinstance(formula, Add) else (formula,)
    return sorted(size for term in terms if (size := digits(value_of(term, scope))) != ZERO)


def outermost_operators(formula: Node) -> Iterator[Node]:
    if is_operator(formula):
        yield formula
    else:
        for child in children(formula):
            yield from outermost_operators(child)


def _above_the_line(node: Node) -> Iterator[Node]:
    """A sum in a divisor is only lxx or Σx² written out."""
    yield node
    match node:
        case Div(top, _):
            yield from _above_the_line(top)
        case Pow(_, Neg()):
            pass
        case _:
            for child in children(node):
                yield from _above_the_line(child)


def _copied(node: Node) -> Node:
    """The reader shares one object among all uses of a name; here each use must be its own."""
    return Name(node.id, node.indices) if isinstance(node, Name) else map_children(node, _copied)


def _disturbed(node: Node, is_chosen: Callable[[Node], bool]) -> Node:
    if not is_chosen(node):
        return map_children(node, lambda child: _disturbed(child, is_chosen))
    # The factor varies with the index, or Σk_i would swallow it.
    factor = Add((Number("2"), *(Pow(Name(index), Number("2")) for index in sorted(free_indices(node)))))
    return Add((Mul((node, factor)), Number("1")))
