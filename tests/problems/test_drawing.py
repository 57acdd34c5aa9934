"""Codes, chance and the data that stories are told with."""

import subprocess
import sys
from fractions import Fraction
from statistics import linear_regression

import pytest

import problems
from problems.chance import Chance
from problems.samples import scatter_y, spread_x
from problems.stories import PROPORTIONS, STORIES
from solutions_engine.text import BadInput


def test_a_seed_gives_the_same_choices_on_every_machine():
    chance = Chance("slope-test:7")
    assert [chance.whole(1, 1000) for _ in range(4)] == [597, 421, 568, 309]


@pytest.mark.parametrize("code", ["slope-test", "slope-test:", "slope-test:-1", "slope-test:1.5", "slop-test:1", ":"])
def test_a_bad_code_is_refused(code):
    with pytest.raises(BadInput):
        problems.draw(code)


def test_a_code_typed_with_a_chinese_colon_is_the_same_problem():
    assert problems.draw(" Slope-Test：07 ") == problems.draw("slope-test:7")


def test_there_are_twenty_stories_with_slopes_of_both_signs():
    assert len(STORIES) >= 20
    assert 0.25 <= sum(story.slope < 0 for story in STORIES) / len(STORIES) <= 0.75


@pytest.mark.parametrize("story", STORIES + PROPORTIONS, ids=lambda story: story.y.name.en)
def test_a_storys_data_are_positive_and_tidy_with_the_slope_that_it_tells_of(story):
    chance = Chance(story.setting.en)
    for n in (5, 8, 12, 40):
        x = spread_x(chance, story, n)
        y = scatter_y(chance, story, x, "strong")
        slope = linear_regression(x, y, proportional=story.middle is None).slope
        assert story.xs[0] <= min(x) <= max(x) <= story.xs[1] and min(y) > 0
        assert 0.4 < slope / story.slope < 1.7
        assert (sum(Fraction(str(value)) for value in x) / n * 100).denominator == 1


def test_a_problem_without_quantiles_is_drawn_and_marked_without_the_heavy_libraries():
    script = (
        "import sys, problems; problems.families(); problems.mark(problems.draw('fit-from-sums:1'), {'b1': '3'});"
        "print(*{'scipy', 'numpy', 'sympy', 'flint'} & sys.modules.keys())"
    )
    assert not subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.strip()
