"""Keys on one sample and on p-values agree with SciPy's working of the printed question."""

import re

import numpy as np
import pytest
from scipy import stats

from tests.problems.printed import after, numbers, printed


def test_a_sample_divides_by_one_less_than_its_size_and_a_population_by_its_size():
    listed = [page for page in printed("sd-and-se") if "values" in page.prose]
    assert {"sigma" in page.key for page in listed} == {True, False}
    for page in listed:
        y, key = numbers(re.search(r"(?:values are|\):) (.*?)\. ", page.prose)[1]), page.key
        if "sigma" in key:
            expected = np.std(y), np.std(y) / after("sample of ", page.prompts["se_ybar"]) ** 0.5
        else:
            expected = np.std(y, ddof=1), stats.sem(y)
        assert (key.get("sigma") or key["sd_y"], key["se_ybar"]) == pytest.approx(expected)


def test_a_one_sided_p_value_is_the_area_on_the_side_of_the_alternative():
    for page in printed("p-value"):
        if "z" in page.key:
            below = stats.norm.cdf(page.key["z"])
        elif "Software" in page.prose:
            half = after("p-value of ", page.prose) / 2
            below = half if after("b1 = ", page.prose) < 0 else 1 - half
        else:
            below = stats.t.cdf(after("gives t = ", page.prose), after(r"P\(t\(", page.prose))
        assert page.key["p_one"] == pytest.approx(below if "<" in page.prompts["p_one"] else 1 - below, abs=1e-4)
