"""The pattern that a plot-reading question asks for can be seen in the cells of an 80-column terminal."""

import os
from statistics import correlation, fmean, median, pstdev

import pytest

import problems
from problems.problem import LETTERS
from solutions_engine.document import Plot
from solutions_engine.rendering import page
from solutions_engine.rendering.inline import say
from solutions_engine.text import Style

SEEDS = range(int(os.environ.get("SEEDS", "20")))
STYLE = Style("en")


def drawn(code):
    """The right option's words, and the height in rows of the points and of the line, by column."""
    problem = problems.draw(code)
    (plot,) = (block for block in problem.statement if isinstance(block, Plot))
    part, points, line = problem.parts[0], [], []
    for row, text in enumerate(page.lines((plot,), STYLE, 76)):
        points += [(column, -row) for column, mark in enumerate(text) if mark == "●"]
        line += [(column, -row) for column, mark in enumerate(text) if "\u2800" < mark <= "\u28ff"]
    return say(part.options[LETTERS.index(part.answer)], STYLE), sorted(points), sorted(line)


def patterns(points):
    heights = [height for _, height in points]
    middle, third = fmean(column for column, _ in points), len(points) // 3
    narrow, wide = sorted(pstdev(end) for end in (heights[:third], heights[-third:]))
    *_, second, farthest = sorted(abs(height - median(heights)) for height in heights)
    bend = abs(correlation([(column - middle) ** 2 for column, _ in points], heights))
    if farthest - second >= 4:
        return {"one outlier"}
    found = {
        "not a line": bend > 0.85,
        "not constant": wide > 2 * narrow and bend < 0.5,
        "not independent": correlation(heights[1:], heights[:-1]) > 0.75 and bend < 0.5,
        "Nothing": wide < 1.4 * narrow and bend < 0.3 and correlation(heights[1:], heights[:-1]) < 0.4,
    }
    return {name for name, is_seen in found.items() if is_seen}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_residual_plot_shows_its_own_pattern_and_no_other(seed):
    answer, points, _ = drawn(f"read-residual-plot:{seed}")
    (pattern,) = patterns(points)
    assert pattern in answer


@pytest.mark.parametrize("seed", SEEDS)
def test_the_ends_of_a_qq_plot_leave_the_diagonal_on_the_right_sides(seed):
    answer, points, line = drawn(f"read-qq-plot:{seed}")
    gaps = points[0][1] - line[0][1], points[-1][1] - line[-1][1]
    if answer == "Close to normal":
        assert all(abs(gap) <= 1 for gap in gaps)
        assert correlation(*zip(*points, strict=True)) > 0.98
    else:
        sides = {"right": (1, 1), "left": (-1, -1), "heavier": (-1, 1), "lighter": (1, -1)}
        (signs,) = (signs for word, signs in sides.items() if word in answer)
        assert all(gap * sign >= 1 for gap, sign in zip(gaps, signs, strict=True))
