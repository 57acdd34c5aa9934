"""Keys on residuals, lack of fit and curves agree with other workings of the tables that the student sees."""

import re

import numpy as np
import pytest
from scipy import stats

import problems
from tests.problems.printed import after, numbers, printed


def test_brown_forsythe_is_levenes_test_about_the_median():
    with_rows = [page for page in printed("brown-forsythe") if "dbar1" in page.key]
    assert with_rows
    for page in with_rows:
        (x, e), split = np.array([numbers(*row[1:]) for row in page.tables[0]]), after("<= ", page.prose)
        assert [e.sum(), x @ e] == pytest.approx([0, 0], abs=1e-9)
        levene = stats.levene(e[x <= split], e[x > split], center="median")
        assert page.key["t"] ** 2 == pytest.approx(levene.statistic)


def test_an_expected_residual_is_the_normal_score_of_its_mean_rank():
    for page in printed("qq-scores"):
        e, row = np.array(numbers(*page.tables[0][1][1:])), int(after("e_?", page.prompts["expected"]))
        expected = np.sqrt(e @ e / (len(e) - 2)) * stats.norm.ppf((stats.rankdata(e) - 0.375) / (len(e) + 0.25))
        extreme = expected.min() if "smallest" in page.prompts["extreme"] else expected.max()
        assert (page.key["expected"], page.key["extreme"]) == pytest.approx((expected[row - 1], extreme), rel=5e-3)


def test_lack_of_fit_compares_the_line_with_a_curve_through_every_level_mean():
    for page in printed("lack-of-fit-test"):
        (rows,) = page.tables
        x, y = np.array([(float(x), y) for x, ys in rows for y in numbers(ys)]).T
        line, means = (
            np.square(y - np.polynomial.Polynomial.fit(x, y, power)(x)).sum() for power in (1, len(rows) - 1)
        )
        assert page.key["F"] == pytest.approx((line - means) / (len(rows) - 2) / (means / (len(x) - len(rows))))


def test_a_curve_is_worked_to_full_marks_from_the_supplied_values_alone():
    for page in printed("linearise"):
        sums, *supplied = page.tables
        u, v, *row = next(row for row in sums if page.key["transformation"] == f"u = {row[0]}, v = {row[1]}")
        ubar, vbar, luu, luv = numbers(*row)
        b1, xh = round(luv / luu, 6), after("= ", page.prompts["yhat"])
        b0 = round(vbar - b1 * ubar, 6)
        tables = [dict(zip(numbers(*ts[1:]), numbers(*values[1:]), strict=True)) for ts, values in supplied]
        answers = {"b1": b1, "b0": b0} | ({"A": tables[0][b0]} if tables else {})
        if v == "ln(y)":
            answers["yhat"] = tables[0][round(b0 + b1 * xh, 6)] if u == "x" else tables[0][b0] * tables[1][b1]
        else:
            answers["yhat"] = b0 + b1 * after(r"Take ln\(\d+\) = ", page.prose) if v == "y" else 1 / (b0 + b1 / xh)
        typed = {id: f"{value:#.4g}" for id, value in answers.items()} | {
            "transformation": page.problem.parts[0].answer
        }
        assert problems.mark(page.problem, typed).marks == page.problem.marks


def test_the_box_cox_key_has_the_least_scaled_sum_of_squares():
    for page in printed("box-cox-choose"):
        (rows,), g = page.tables, after("g = ", page.prose)
        powers, bare = [float(row[0]) for row in rows], [float(row[2]) for row in rows]
        scaled = [sse / ((power or 1) * g ** (power - 1)) ** 2 for power, sse in zip(powers, bare, strict=True)]
        shown = [page.key[f"sse{row[3][1]}"] if "(" in row[3] else float(row[3]) for row in rows]
        assert shown == pytest.approx(scaled, rel=1e-3)
        assert after("lambda = ", page.key["power"]) == powers[np.argmin(scaled)]


def test_four_counts_over_ten_months_are_not_told_as_four_months():
    assert not [page.prose for page in printed("box-cox-scale") if re.search(r"for \d+ months", page.prose)]
