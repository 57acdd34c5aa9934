"""What the claims already hold, in any notation, and a proof therefore gets no credit for writing."""

import re
from collections.abc import Hashable, Sequence

from solutions_engine.checking import Scope
from solutions_engine.checking.scope import definition
from solutions_engine.language import read_source
from solutions_engine.language.tree import Add, Name, Node, substitute, walk
from solutions_engine.proofs.lines import Link
from solutions_engine.proofs.prints import digits, operator_of, same_value, value_of
from solutions_engine.proofs.shapes import Shape, shape_of

# The model's assumptions are put in without being written.
_ASSUMED = ("E(y_i)", "Var(y_i)", "Cov(y_i, y_j)", "Var(ynew)")
_SHORTHAND = re.compile(r"(ss|ms|sum_)\w+|l[xy]{2}|e")
# The formula sheet defines these two by their short formulas.
_AS_SUMS = {"ssru": "Σ yhat_i^2", "sslf": "Σ n_j (ybar_j - yhat_j)^2"}


class Given:
    """`shape` is that of the claims' sides as stated; `sides` has each one's shape in all its notations together."""

    def __init__(self, claims: Sequence[Link], scope: Scope) -> None:
        self.scope = scope
        stated = [side for claim in claims if claim.sign == "=" for side in (claim.left, claim.right)]
        self.shape = _joint_shape(stated, scope)
        self.sides = {side: _joint_shape(_notations(side, scope), scope) for side in stated}
        self.subjects = _joint_shape([claim.left for claim in claims], scope).operators
        self.values = {digits(value_of(claim.left, scope)) for claim in claims}
        written_out = {each for shape in self.sides.values() for each in shape.operators} - self.shape.operators
        assumed = (operator_of(read_source(text), scope) for text in _ASSUMED)
        self.routine = {operator.scaled for operator in (*assumed, *written_out) if operator}

    def is_restated_by(self, side: Node) -> bool:
        own = shape_of(side, self.scope)
        return any(
            same_value(side, stated, self.scope) and own.operators <= shape.operators and own.parts <= shape.parts
            for stated, shape in self.sides.items()
        )

    def is_padded_in(self, side: Node) -> bool:
        """Whether the side holds the claim's subject itself, plus terms that come to nothing."""
        return any(
            same_value(term, node, self.scope) and self.subjects & shape_of(term, self.scope).operators
            for node in walk(side)
            if isinstance(node, Add)
            for term in node.terms
        )

    def new_operators(self, side: Node) -> set[Hashable]:
        """Those that the claim lacks. One that differs from the claim's by a mere factor must match exactly."""
        given = {operator.scaled for operator in self.shape.operators}
        new = shape_of(side, self.scope).operators - self.shape.operators
        telling = {operator for operator in new if operator.scaled not in self.routine} or new
        return {operator.exact if operator.scaled in given else operator.scaled for operator in telling}

    def new_parts(self, side: Node) -> frozenset[str]:
        return shape_of(side, self.scope).parts - self.shape.parts - self.values


def _joint_shape(formulas: Sequence[Node], scope: Scope) -> Shape:
    shapes = [shape_of(formula, scope) for formula in formulas]
    return Shape(
        frozenset(operator for shape in shapes for operator in shape.operators),
        frozenset(part for shape in shapes for part in shape.parts),
    )


def _notations(formula: Node, scope: Scope) -> list[Node]:
    """The formula, with its shorthands written out step by step: MSE, SSE/df, Σe_i²/df, Σ(y_i − ŷ_i)²/df."""

    def written_out(name: Name) -> Node:
        if name.id in _AS_SUMS:
            return read_source(_AS_SUMS[name.id])
        indices, meaning = definition(name, scope) or ((), name)
        return meaning if _SHORTHAND.fullmatch(name.id) and name.indices == indices else name

    forms = [formula]
    while (longer := substitute(forms[-1], written_out)) != forms[-1]:
        forms.append(longer)
    return forms
