"""Every equality in the library holds in SymPy too, for small n with symbolic x."""

from itertools import pairwise

import pytest

from solutions_engine.derivations import library
from solutions_engine.language import read_source
from solutions_engine.language.tree import Call
from tests.engine.sympy_models import covariance, evaluate, expectation


def relations(derivation):
    """Each (left, sign, right) of the claims and the routes, once."""
    found = {}
    for lines in [derivation.claims, *([step.line for step in route.lines] for route in derivation.routes)]:
        last = None
        for line in lines:
            relation = read_source(f"0 {line}" if line.startswith("=") else line)
            sides = (last, *relation.sides[1:]) if line.startswith("=") else relation.sides
            found |= {(a, sign, b): line for (a, b), sign in zip(pairwise(sides), relation.signs, strict=True)}
            last = sides[-1]
    return found


@pytest.mark.parametrize("id", library())
def test_every_equality_holds_and_every_law_has_the_right_moments(id):
    model = library()[id].model
    for (left, sign, right), line in relations(library()[id]).items():
        match sign, right:
            case "=", _:
                assert evaluate(left, model) == evaluate(right, model), line
            case "~", Call("N", (mean, variance)):
                variable = evaluate(left, model)
                assert expectation(variable) == evaluate(mean, model), line
                assert covariance(variable, variable) == evaluate(variance, model), line
            case "~", Call("chi2", (df,)):
                assert expectation(evaluate(left, model)) == evaluate(df, model), line
            case _:
                assert right.function in ("t", "F"), line


@pytest.mark.parametrize(
    "line", ["Var(b1) = σ²/lxx^2", "E(MSE) = σ² (n-2)/n", "Var(e_i) = σ² (1 + h_ii)", "b1 = -r sqrt(lyy/lxx)"]
)
def test_the_second_opinion_rejects_what_is_false(line):
    left, right = read_source(line).sides
    assert evaluate(left, "intercept") != evaluate(right, "intercept")
