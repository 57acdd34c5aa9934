"""Keys that rest on a family's own formulas agree with a fit made afresh from the printed question."""

import re
from statistics import NormalDist, linear_regression

import numpy as np
import pytest

from tests.problems.printed import NUMBER, after, numbers, printed


def filled(row, *found):
    gaps = iter(found)
    return np.array([float(cell) if re.fullmatch(NUMBER, cell) else next(gaps) for cell in row[1:]])


def unit_covariances(x):
    """Of the slope and the intercept, in that order, when σ is 1."""
    design = np.vander(x, 2)
    return np.linalg.inv(design.T @ design)


def test_recovered_residuals_satisfy_the_normal_equations():
    for page in printed("missing-residual"):
        ((x, e),), key = page.tables, page.key
        x, e = filled(x, key.get("x_lost")), filled(e, key["e_first"], key.get("e_second"))
        assert (e.sum(), x @ e, e @ e) == pytest.approx((0, 0, key["sse"]), abs=1e-8)


def test_a_recovered_value_gives_back_the_printed_slope():
    for page in printed("missing-value"):
        fit = linear_regression(*(filled(row, page.key["lost"]).tolist() for row in page.tables[0]))
        slope = re.search(r"(?:yhat = \S+ ([+-] [\d.]*) ?x|b1 = (-?[\d.]+\d|-?\d))", page.prose)
        written = (slope[1] or slope[2]).replace(" ", "")
        assert fit.slope == pytest.approx(float(written if written[-1].isdigit() else written + "1"))


def test_the_variance_under_each_plan_is_that_of_least_squares():
    for page in printed("design-points"):
        sigma = after("sigma = ", page.prose)
        for at, (_, plan) in enumerate(page.tables[0], 1):
            assert page.key[f"plan{at}"] == pytest.approx(sigma**2 * unit_covariances(numbers(plan))[0, 0])


def test_the_weights_found_make_the_estimator_unbiased_and_no_better_than_least_squares():
    for page in printed("linear-unbiased"):
        prompt, key = page.prompts["c1"], page.key
        x = numbers(re.search(r"x = (.*) in order", prompt)[1])
        weights = np.array([key["c1"], after("c_?2 = ", prompt), after("c_?3 = ", prompt), key["c4"]])
        column = 0 if "beta1 is to be" in page.prose else 1
        assert weights @ np.vander(x, 2) == pytest.approx(np.eye(2)[column])
        assert key["variance"] == pytest.approx(weights @ weights)
        assert key["least"] == pytest.approx(unit_covariances(x)[column, column])


def test_a_weight_is_what_the_slope_gains_when_its_y_alone_rises_by_one():
    for page in printed("k-weights"):
        x, row = numbers(re.search(r"values of x are (.*?)\. The", page.prose)[1]), after("k_?", page.prompts["k"])
        assert page.key["k"] == pytest.approx(linear_regression(x, [at == row - 1 for at in range(len(x))]).slope)


def test_probabilities_about_the_slope_are_those_of_its_normal_law():
    for page in printed("known-sigma"):
        prompts, key = page.prompts, page.key
        inside = 2 * NormalDist(0, key["sd_b1"]).cdf(after("[<>] ", prompts["error"])) - 1
        assert key["error"] == pytest.approx(inside if "<" in prompts["error"] else 1 - inside, abs=1e-4)
        below = NormalDist(after("= ", prompts["beyond"]), key["sd_b1"]).cdf(after("[<>] ", prompts["beyond"]))
        assert key["beyond"] == pytest.approx(below if "<" in prompts["beyond"] else 1 - below, abs=1e-4)


def converted(new, old, values, prose):
    closed_up = prose.replace("- ", "-").replace("+ ", "+")
    factor, shift = re.search(rf"\b{new} = ([\d.]*) ?{old}\b ?([+-][\d.]*\d)?", closed_up).groups()
    return (float(factor or 1) * values + float(shift or 0)).tolist()


def test_new_units_give_the_line_that_refitting_would():
    for page in printed("change-units"):
        x, givens = np.array([0.0, 1.0, 2.0]), page.problem.givens
        u, v = converted("u", "x", x, page.prose), converted("v", "y", givens["b0"] + givens["b1"] * x, page.prose)
        assert tuple(linear_regression(u, v)) == pytest.approx((page.key["c1"], page.key["c0"]))
