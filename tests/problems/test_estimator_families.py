"""Keys that rest on a family's own formulas agree with a fit made afresh from the printed question."""

import re
from statistics import NormalDist, linear_regression

import numpy as np
import pytest

import problems
from solutions_engine.document import Table
from solutions_engine.rendering.inline import say
from solutions_engine.text import Style, T

NUMBER = r"-?\d+(?:\.\d+)?"


def plain(text):
    return say(text, Style(ascii=True))


def numbers(text):
    return [float(number) for number in re.findall(NUMBER, text)]


def drawn(family):
    """Each problem's blocks of prose as one text, its table, its prompts and its keys."""
    for seed in range(8):
        problem = problems.draw(f"{family}:{seed}")
        prose = " ".join(plain(block) for block in problem.statement if isinstance(block, T))
        rows = [[*map(plain, row[1:])] for block in problem.statement if isinstance(block, Table) for row in block.rows]
        prompts = {part.id: plain(part.prompt) for part in problem.parts}
        yield prose, rows, prompts, {part.id: part.value for part in problem.parts}


def filled(row, *found):
    gaps = iter(found)
    return np.array([float(cell) if re.fullmatch(NUMBER, cell) else next(gaps) for cell in row])


def test_recovered_residuals_satisfy_the_normal_equations():
    for _, (x, e), _, key in drawn("missing-residual"):
        x, e = filled(x, key.get("x_lost")), filled(e, key["e_first"], key.get("e_second"))
        assert (e.sum(), x @ e, e @ e) == pytest.approx((0, 0, key["sse"]), abs=1e-8)


def test_a_recovered_value_gives_back_the_printed_slope():
    for prose, rows, _, key in drawn("missing-value"):
        fit = linear_regression(*(filled(row, key["lost"]).tolist() for row in rows))
        slope = re.search(r"(?:yhat = \S+ ([+-] [\d.]*) ?x|b1 = (-?[\d.]+\d|-?\d))", prose)
        printed = (slope[1] or slope[2]).replace(" ", "")
        assert fit.slope == pytest.approx(float(printed if printed[-1].isdigit() else printed + "1"))


def test_the_variance_under_each_plan_is_that_of_least_squares():
    for prose, rows, _, key in drawn("design-points"):
        sigma = float(re.search(rf"sigma = ({NUMBER})", prose)[1])
        for at, (cell,) in enumerate(rows, 1):
            design = np.vander(numbers(cell), 2)
            assert key[f"plan{at}"] == pytest.approx(sigma**2 * np.linalg.inv(design.T @ design)[0, 0])


def test_the_weights_found_make_the_estimator_unbiased_and_no_better_than_least_squares():
    for prose, _, prompts, key in drawn("linear-unbiased"):
        x = numbers(re.search(r"x = (.*) in order", prompts["c1"])[1])
        middle = [float(weight) for weight in re.findall(rf"c_?[23] = ({NUMBER})", prompts["c1"])]
        weights, design = np.array([key["c1"], *middle, key["c4"]]), np.vander(x, 2)
        column = 0 if "beta1 is to be" in prose else 1
        assert weights @ design == pytest.approx(np.eye(2)[column])
        assert key["variance"] == pytest.approx(weights @ weights)
        assert key["least"] == pytest.approx(np.linalg.inv(design.T @ design)[column, column])


def test_probabilities_about_the_slope_are_those_of_its_normal_law():
    for _, _, prompts, key in drawn("known-sigma"):
        sign, distance = re.search(rf"([<>]) ({NUMBER})", prompts["error"]).groups()
        inside = 2 * NormalDist(0, key["sd_b1"]).cdf(float(distance)) - 1
        assert key["error"] == pytest.approx(inside if sign == "<" else 1 - inside, abs=1e-4)
        truth, sign, bound = re.search(rf"= ({NUMBER}).*([<>]) ({NUMBER})", prompts["beyond"]).groups()
        below = NormalDist(float(truth), key["sd_b1"]).cdf(float(bound))
        assert key["beyond"] == pytest.approx(below if sign == "<" else 1 - below, abs=1e-4)


def test_new_units_give_the_line_that_refitting_would():
    for seed in range(8):
        problem = problems.draw(f"change-units:{seed}")
        prose = " ".join(map(plain, problem.statement)).replace("- ", "-").replace("+ ", "+")
        key, x = {part.id: part.value for part in problem.parts}, np.array([0.0, 1.0, 2.0])

        def converted(new, old, values, prose=prose):
            factor, shift = re.search(rf"\b{new} = ([\d.]*) ?{old}\b ?([+-][\d.]*\d)?", prose).groups()
            return (float(factor or 1) * values + float(shift or 0)).tolist()

        u, v = converted("u", "x", x), converted("v", "y", problem.givens["b0"] + problem.givens["b1"] * x)
        assert tuple(linear_regression(u, v)) == pytest.approx((key["c1"], key["c0"]))
