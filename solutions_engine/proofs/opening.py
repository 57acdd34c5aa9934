"""Open a Σ, E, Var or Cov over the terms of what it stands over."""

from collections.abc import Iterator, Sequence
from itertools import combinations, combinations_with_replacement, product

from msgspec.structs import replace

from solutions_engine.language.tree import Add, Call, Div, Mul, Node, Number, Pow, Sum, free_indices, replaced, walk

_MAX_TERMS = 5
_TWO = Number("2")


def openings(operator: Node) -> Iterator[Sequence[Node]]:
    """Each way to open it, as the terms that result. The caller checks that they add up."""
    match operator:
        case Sum(term):
            yield from ([replace(operator, term=each) for each in terms] for terms in multiplied_out(term))
        case Call("E", (variable,)):
            yield from ([Call("E", (each,)) for each in terms] for terms in multiplied_out(variable))
            for square in walk(variable):
                if isinstance(square, Pow) and square.exponent == _TWO:
                    moments = Call("Var", (square.base,)), Pow(Call("E", (square.base,)), _TWO)
                    yield [replaced(variable, square, moment) for moment in moments]
        case Call("Var", (variable,)):
            pairs = combinations_with_replacement(_terms(variable), 2)
            yield [Call("Var", (u,)) if u is v else Mul((_TWO, Call("Cov", (u, v)))) for u, v in pairs]
        case Call("Cov", (one, other)):
            yield [Call("Cov", pair) for pair in product(_terms(one), _terms(other))]


def multiplied_out(formula: Node) -> Iterator[Sequence[Node]]:
    """Its terms: with the square expanded, with one bracket removed, or with both of two."""
    match formula:
        case Pow(Add() as base, Number("2")):
            pairs = combinations_with_replacement(_terms(base), 2)
            yield [Pow(u, _TWO) if u is v else Mul((_TWO, u, v)) for u, v in pairs]
        case Mul(factors):
            brackets = [factor for factor in factors if isinstance(factor, Add)]
            for removed in (*combinations(brackets, 1), *combinations(brackets, 2)) if len(brackets) <= 2 else ():
                choices = [_terms(factor) if factor in removed else (factor,) for factor in factors]
                yield [Mul(choice) for choice in product(*choices)]
        case Div(top, bottom):
            yield from ([Div(term, bottom) for term in terms] for terms in multiplied_out(top))
        case Add(terms) if len(terms) <= 2 * _MAX_TERMS:
            yield terms


def without_brackets(formula: Node) -> Sequence[Node]:
    """Its terms, multiplied out in the first of those ways."""
    return next(multiplied_out(formula), [formula])


def divisor_taken_out(node: Node) -> Div | None:
    """On paper Σu/c is also (Σu)/c."""
    if isinstance(node, Sum) and isinstance(node.term, Div) and not free_indices(node.term.bottom):
        return Div(replace(node, term=node.term.top), node.term.bottom)
    return None


def _terms(node: Node) -> tuple[Node, ...]:
    return node.terms if isinstance(node, Add) and len(node.terms) <= _MAX_TERMS else (node,)
