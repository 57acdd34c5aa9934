"""Keys on residuals, lack of fit and curves agree with other workings of the tables that the student sees."""

import math
import os
import re

import numpy as np
import pytest
from scipy import stats

import problems
from solutions_engine.document import Table
from solutions_engine.rendering.inline import say
from solutions_engine.text import Style, T

SEEDS = range(int(os.environ.get("SEEDS", "8")))


def printed(code):
    """The problem's parts by id, its prose, and its tables as text."""
    problem = problems.draw(code)
    prose = " ".join(say(block, Style("en")) for block in problem.statement if isinstance(block, T))
    tables = [
        [[say(cell, Style("en")) for cell in row] for row in block.rows]
        for block in problem.statement
        if isinstance(block, Table)
    ]
    return {part.id: part for part in problem.parts}, prose, tables


def numbers(cells):
    return np.array([float(cell.replace("−", "-")) for cell in cells])


def test_brown_forsythe_is_levenes_test_about_the_median():
    drawn = [printed(f"brown-forsythe:{seed}") for seed in SEEDS]
    with_rows = [each for each in drawn if "dbar1" in each[0]]
    assert with_rows
    for parts, prose, ((x, e),) in with_rows:
        x, e, split = numbers(x[1:]), numbers(e[1:]), float(re.search(r"≤ (\d+(\.\d+)?)", prose)[1])
        assert [e.sum(), x @ e] == pytest.approx([0, 0], abs=1e-9)
        levene = stats.levene(e[x <= split], e[x > split], center="median")
        assert parts["t"].value ** 2 == pytest.approx(levene.statistic)


@pytest.mark.parametrize("seed", SEEDS)
def test_lack_of_fit_compares_the_line_with_a_curve_through_every_level_mean(seed):
    parts, _, (rows,) = printed(f"lack-of-fit-test:{seed}")
    x, y = np.array([(float(x), float(y)) for x, ys in rows for y in ys.split(",")]).T
    line, means = (np.square(y - np.polynomial.Polynomial.fit(x, y, degree)(x)).sum() for degree in (1, len(rows) - 1))
    assert parts["F"].value == pytest.approx((line - means) / (len(rows) - 2) / (means / (len(x) - len(rows))))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_curve_is_worked_to_full_marks_from_the_supplied_values_alone(seed):
    parts, prose, (sums, *supplied) = printed(f"linearise:{seed}")
    choice = parts["transformation"]
    option = say(choice.options["ABCD".index(choice.answer)], Style("en"))
    u, v, *row = next(row for row in sums if option == f"u = {row[0]}, v = {row[1]}")
    ubar, vbar, luu, luv = numbers(row)
    b1, xh = round(luv / luu, 6), float(re.search(r"= (\d+)", say(parts["yhat"].prompt, Style("en")))[1])
    b0 = round(vbar - b1 * ubar, 6)
    tables = [dict(zip(numbers(ts[1:]), numbers(values[1:]), strict=True)) for ts, values in supplied]
    answers = {"b1": b1, "b0": b0} | ({"A": tables[0][b0]} if tables else {})
    if v == "ln(y)":
        answers["yhat"] = tables[0][round(b0 + b1 * xh, 6)] if u == "x" else tables[0][b0] * tables[1][b1]
    else:
        answers["yhat"] = b0 + b1 * float(re.search(r"= (\d\.\d{4})", prose)[1]) if v == "y" else 1 / (b0 + b1 / xh)
    typed = {id: f"{value:#.4g}" for id, value in answers.items()} | {"transformation": choice.answer}
    assert problems.mark(problems.draw(f"linearise:{seed}"), typed).marks == sum(part.marks for part in parts.values())


@pytest.mark.parametrize("seed", SEEDS)
def test_the_box_cox_key_has_the_least_scaled_sum_of_squares(seed):
    parts, prose, (rows,) = printed(f"box-cox-choose:{seed}")
    g = float(re.search(r"g = (\d+)", prose)[1])
    powers, bare = numbers(row[0] for row in rows), numbers(row[2] for row in rows)
    scaled = [sse / ((power or 1) * math.pow(g, power - 1)) ** 2 for power, sse in zip(powers, bare, strict=True)]
    shown = [parts[f"sse{row[3][1]}"].value if "(" in row[3] else float(row[3]) for row in rows]
    assert shown == pytest.approx(scaled, rel=1e-3)
    chosen = say(parts["power"].options["ABCD".index(parts["power"].answer)], Style("en"))
    assert numbers(re.findall(r"λ = (\S+):", chosen)) == powers[np.argmin(scaled)]
