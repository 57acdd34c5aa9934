"""Recognise a derivation's steps in a student's proof by their shape."""

from collections.abc import Hashable, Sequence
from functools import cached_property

from solutions_engine.checking import Scope
from solutions_engine.derivations.derivation import Step
from solutions_engine.language import read_source
from solutions_engine.language.tree import Add, Name, Node, Number, Relation, Sum, names, walk
from solutions_engine.proofs.claims import is_result, is_start, runs_of
from solutions_engine.proofs.lines import Link
from solutions_engine.proofs.prints import ZERO, Operator, digits, is_operator, operator_of, value_of
from solutions_engine.proofs.shapes import outermost_operators, shape_of

# A step is the same step about SSE, MSE or SSE/σ², and with a constant divisor moved to the other side.
_SCALES = ("1", "2", "n", "n^2", "df", "lxx", "lxx^2", "sum_xx", "n - c", "c - 2")
_STANDARDIZING = ("sigma", "sigma^2", "df sigma^2", "sigma/sqrt(lxx)")
# The model's assumptions are put in without being written.
_ASSUMED = ("E(y_i)", "Var(y_i)", "Cov(y_i, y_j)", "Var(ynew)")


def new_side(step: Step) -> tuple[Node, bool]:
    """What a step brings: its last side that is more than a name or a number; and whether it gives that a law."""
    line = read_source(step.line.strip().removeprefix("="))
    if not isinstance(line, Relation):
        return line, False
    if line.signs[-1] == "~":
        return line.sides[-2], True
    return next((side for side in reversed(line.sides) if not isinstance(side, Name | Number)), line.sides[-1]), False


class Working:
    """The true steps of a student's proof, set beside the claims that it is to prove."""

    def __init__(self, links: Sequence[Link], claims: Sequence[Link], scope: Scope, is_sound: bool) -> None:
        self.is_sound = is_sound
        self.claims = claims
        self.scope = scope
        self.with_laws = [link.left for link in links if link.sign == "~"]
        equalities = [link for link in links if link.sign == "=" and link.left != link.right]
        self.sides = list(dict.fromkeys(side for link in equalities for side in (link.left, link.right)))
        self.runs = runs_of(equalities)
        given = [shape_of(side, scope) for claim in claims if claim.sign == "=" for side in (claim.left, claim.right)]
        self.given_operators = frozenset().union(*(shape.operators for shape in given))
        self.given_parts = frozenset().union(*(shape.parts for shape in given))
        self.given_parts |= {digits(value_of(claim.left, scope)) for claim in claims}
        self.scales, self.standardizing = (
            {digits(value_of(read_source(scale), scope)) for scale in scales} - {"?"}
            for scales in (_SCALES, _STANDARDIZING)
        )

    def shows(self, step: Step) -> bool:
        wanted, has_law = new_side(step)
        if has_law:
            return any(self.is_multiple(side, wanted) for side in self.with_laws)
        # A step of the main chain counts only there: any idle line may come to 0 or to 1/lxx.
        claim = next((claim for claim in self.claims if self.is_in_main_chain(wanted, claim)), None)
        candidates = [
            side for side in (self.attached(claim) if claim else self.sides) if self.is_multiple(side, wanted)
        ]
        if operators := self.new_operators(wanted):
            return self.has_operators(operators, candidates)
        parts = shape_of(wanted, self.scope).parts - self.given_parts
        return any(_is_most(parts & shape_of(side, self.scope).parts, parts) for side in candidates) if parts else False

    def has_operators(self, wanted: set[Hashable], candidates: list[Node]) -> bool:
        """Most of them in one line of the right value; or all, spread over a sound proof that puts them to use."""
        if any(_is_most(wanted & self.new_operators(side), wanted) for side in candidates):
            return True
        anywhere = set().union(*map(self.new_operators, self.sides))
        return self.is_sound and wanted <= anywhere and any(map(_opens_a_moment, candidates))

    def new_operators(self, side: Node) -> set[Hashable]:
        """Those that the claim lacks. One that differs from the claim's by a mere factor must match exactly."""
        given = {operator.scaled for operator in self.given_operators}
        new = shape_of(side, self.scope).operators - self.given_operators
        telling = {operator for operator in new if operator.scaled not in self.assumed} or new
        return {operator.exact if operator.scaled in given else operator.scaled for operator in telling}

    @cached_property
    def assumed(self) -> set[Hashable]:
        operators: list[Operator | None] = [operator_of(read_source(text), self.scope) for text in _ASSUMED]
        return {operator.scaled for operator in operators if operator}

    def is_multiple(self, side: Node, wanted: Node) -> bool:
        one, other = value_of(side, self.scope), value_of(wanted, self.scope)
        if one is None or other is None or ZERO in (digits(one), digits(other)):
            return digits(one) == digits(other) == ZERO
        # Σk_i² is not the step σ²Σk_i², but E(SSE/σ²) is the step E(SSE).
        may_standardize = side in self.with_laws or Name("sigma") in names(side)
        scales = self.scales | self.standardizing if may_standardize else self.scales
        return bool({digits(one / other), digits(other / one)} & scales)

    def is_a_jump(self) -> bool:
        """Whether nothing of substance stands between the claim and the result."""
        return not any(self.is_between(side, claim) for claim in self.claims for side in self.attached(claim))

    def attached(self, claim: Link) -> list[Node]:
        """The sides that true steps join to the claim's subject."""
        return [
            side for run in self.runs for side in run if any(self.is_subject(other, claim) for other in run - {side})
        ]

    def is_in_main_chain(self, side: Node, claim: Link) -> bool:
        has_operator = any(map(is_operator, walk(claim.left)))
        return self.is_multiple(side, claim.left) if has_operator else is_start(side, claim, self.scope)

    def is_subject(self, side: Node, claim: Link) -> bool:
        """Whether a chain with this side is about the claim, and not an idle one that has the same value."""

        def scaled(formula: Node) -> set[Hashable]:
            operators = (operator_of(node, self.scope) for node in outermost_operators(formula))
            return {operator.scaled for operator in operators if operator}

        if claim.sign == "~" or is_start(side, claim, self.scope):
            return True
        return bool(wanted := scaled(claim.left)) and scaled(side) == wanted

    def is_between(self, side: Node, claim: Link) -> bool:
        if claim.sign == "~":
            return not isinstance(side, Name | Number)
        if not self.is_multiple(side, claim.left) or is_result(side, claim, self.scope):
            return False
        if shape_of(side, self.scope) == shape_of(claim.left, self.scope):
            return False
        if any(map(is_operator, walk(claim.left))) and is_start(side, claim, self.scope):
            return _opens_a_moment(side)
        operators = {operator_of(node, self.scope) for node in outermost_operators(side)}
        return not isinstance(side, Name) and not operators & self.given_operators

    def has_written(self, step: Step) -> bool:
        """Whether this very line is there, in any spelling."""
        wanted, has_law = new_side(step)
        if has_law:
            return self.shows(step)
        shape = shape_of(wanted, self.scope)
        return any(self.is_multiple(side, wanted) and shape_of(side, self.scope) == shape for side in self.sides)


def _is_most(found: frozenset[str] | set[Hashable], wanted: frozenset[str] | set[Hashable]) -> bool:
    return 2 * len(found) >= len(wanted)


def _opens_a_moment(side: Node) -> bool:
    """As Var(ȳ − b1 x̄) does and Var(b0) does not."""
    moments = [node for node in outermost_operators(side) if not isinstance(node, Sum)]
    return any(isinstance(part, Add | Sum) for moment in moments for part in walk(moment))
