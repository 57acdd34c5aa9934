"""Recognise a derivation's steps in a student's proof by their shape."""

from collections.abc import Hashable, Iterator, Sequence

from msgspec.structs import replace

from solutions_engine.checking import Scope
from solutions_engine.derivations.derivation import Step
from solutions_engine.language import read_source
from solutions_engine.language.tree import Add, Call, Div, Name, Node, Number, Relation, Sum, free_indices, names, walk
from solutions_engine.proofs.claims import is_result, is_start, runs_of
from solutions_engine.proofs.given import Given
from solutions_engine.proofs.lines import Link
from solutions_engine.proofs.prints import ZERO, digits, is_operator, operator_of, same_value, value_of
from solutions_engine.proofs.shapes import outermost_operators, shape_of, term_values

# A step is the same step about SSE, MSE or SSE/σ², and with a constant divisor moved to the other side.
_SCALES = ("1", "2", "n", "n^2", "df", "lxx", "lxx^2", "sum_xx", "n - c", "c - 2")
_STANDARDIZING = ("sigma", "sigma^2", "df sigma^2", "sigma/sqrt(lxx)")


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
        equalities += list(_divisors_taken_out(equalities, scope))
        self.given = Given(claims, scope)
        sides = dict.fromkeys(side for link in equalities for side in (link.left, link.right))
        self.sides = [side for side in sides if not self.given.is_padded_in(side)]
        self.runs = [run.intersection(self.sides) for run in runs_of(equalities)]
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
        sides = self.attached(claim) if claim else self.sides
        candidates = [side for side in sides if self.is_multiple(side, wanted)]
        fresh = [side for side in candidates if not self.given.is_restated_by(side)]
        if self.has_values_put_in(wanted, candidates):
            return True
        if operators := self.given.new_operators(wanted):
            in_one_line = any(self.has_most_operators(side, wanted) for side in fresh if not self.is_the_result(side))
            return in_one_line or (self.has_everywhere(operators) and self.puts_to_use(wanted, candidates))
        return any(self.has_most_parts(side, wanted) for side in fresh)

    def is_the_result(self, side: Node) -> bool:
        """Term for term, as Σx² − (Σx)²/n is Σx² − n x̄²."""
        terms = term_values(side, self.scope)
        return len(terms) > 1 and any(
            is_result(side, claim, self.scope) and terms == term_values(claim.right, self.scope)
            for claim in self.claims
        )

    def has_most_operators(self, side: Node, wanted: Node) -> bool:
        """Half will do where the others have given way to their values, or to operators of the student's own."""
        own, needed = self.given.new_operators(side), self.given.new_operators(wanted)
        if 2 * len(own & needed) != len(needed):
            return 2 * len(own & needed) > len(needed)
        parts = shape_of(side, self.scope).parts | {ZERO, digits(value_of(side, self.scope))}
        terms, wanted_terms = term_values(side, self.scope), term_values(wanted, self.scope)
        return (
            terms == wanted_terms
            or all(digits(value_of(node, self.scope)) in parts for node in outermost_operators(wanted))
            or (len(own) >= len(needed) and len(terms) >= len(wanted_terms))
        )

    def has_most_parts(self, side: Node, wanted: Node) -> bool:
        parts = self.given.new_parts(wanted)
        is_as_plain = len(_moments(side)) <= len(_moments(wanted))
        return is_as_plain and 2 * len(parts & shape_of(side, self.scope).parts) >= len(parts) > 0

    def has_values_put_in(self, wanted: Node, candidates: list[Node]) -> bool:
        """A long expansion shows in the values of its terms. That of a moment must follow from opening the moment."""
        terms = term_values(wanted, self.scope)
        if len(terms) < 3 or any(terms == term_values(side, self.scope) for side in self.given.sides):
            return False
        is_grounded = not _moments(wanted) or any(map(_opens_a_moment, candidates))
        return is_grounded and any(term_values(side, self.scope) == terms for side in candidates)

    def has_everywhere(self, operators: set[Hashable]) -> bool:
        """Whether all of them are somewhere in a sound proof."""
        return self.is_sound and operators <= set().union(*map(self.given.new_operators, self.sides))

    def puts_to_use(self, wanted: Node, candidates: list[Node]) -> bool:
        """Whether side results meet the step: its variable is opened into terms, or its terms' values are put in."""
        variables = [moment.args[0] for claim in self.claims for moment in _moments(claim.left)]
        opened = [side for side in self.sides if isinstance(side, Add | Sum) and _moments(wanted)]
        terms = term_values(wanted, self.scope)
        return (
            any(map(_opens_a_moment, candidates))
            or any(self.is_multiple(side, variable) for side in opened for variable in variables)
            or (len(terms) > 1 and any(term_values(side, self.scope) == terms for side in candidates))
        )

    def is_multiple(self, side: Node, wanted: Node) -> bool:
        one, other = value_of(side, self.scope), value_of(wanted, self.scope)
        if one is None or other is None or ZERO in (digits(one), digits(other)):
            return digits(one) == digits(other) == ZERO and self.keeps_a_divisor(side, wanted)
        # Σk_i² is not the step σ²Σk_i², but E(SSE/σ²) is the step E(SSE).
        may_standardize = side in self.with_laws or Name("sigma") in names(side)
        scales = self.scales | self.standardizing if may_standardize else self.scales
        return bool({digits(one / other), digits(other / one)} & scales)

    def keeps_a_divisor(self, side: Node, wanted: Node) -> bool:
        """A value of 0 cannot show that a factor was lost, as in Σk_i = Σ(x_i − x̄)."""
        divisors = [node.bottom for node in walk(wanted) if isinstance(node, Div)]
        return not divisors or any(same_value(part, each, self.scope) for part in walk(side) for each in divisors)

    def is_a_jump(self) -> bool:
        """Whether nothing of substance stands between the claim and the result."""
        return not any(self.is_between(side, claim) for claim in self.claims for side in self.attached(claim))

    def attached(self, claim: Link) -> list[Node]:
        """The sides that true steps join to the claim's subject."""
        sides: list[Node] = []
        for run in self.runs:
            subjects = {side for side in run if self.is_subject(side, claim)}
            sides += [side for side in run if subjects - {side}]
        return sides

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
        if shape_of(side, self.scope) == shape_of(claim.left, self.scope) or self.given.is_restated_by(side):
            return False
        if any(map(is_operator, walk(claim.left))) and is_start(side, claim, self.scope):
            return _opens_a_moment(side)
        operators = {operator_of(node, self.scope) for node in outermost_operators(side)}
        return not isinstance(side, Name) and not operators & self.given.shape.operators

    def has_written(self, step: Step) -> bool:
        """Whether this very line is there, in any spelling."""
        wanted, has_law = new_side(step)
        if has_law:
            return self.shows(step)
        shape = shape_of(wanted, self.scope)
        return any(self.is_multiple(side, wanted) and shape_of(side, self.scope) == shape for side in self.sides)


def _divisors_taken_out(links: Sequence[Link], scope: Scope) -> Iterator[Link]:
    """On paper Σu/c is also (Σu)/c. It is read so where the proof goes on to give Σu its value."""
    sides = {side for link in links for side in (link.left, link.right)}
    sums = {operator_of(side, scope) for side in sides if isinstance(side, Sum)}
    for side in sides:
        if isinstance(side, Sum) and isinstance(side.term, Div) and not free_indices(divisor := side.term.bottom):
            top = replace(side, term=side.term.top)
            after = [node for link in links if link.left == side for node in walk(link.right) if isinstance(node, Div)]
            if operator_of(top, scope) in sums or any(same_value(node.bottom, divisor, scope) for node in after):
                yield Link(side, "=", Div(top, divisor))


def _moments(side: Node) -> list[Call]:
    return [node for node in outermost_operators(side) if isinstance(node, Call)]


def _opens_a_moment(side: Node) -> bool:
    """As Var(ȳ − b1 x̄) does and Var(b0) does not."""
    return any(isinstance(part, Add | Sum) for moment in _moments(side) for part in walk(moment))
