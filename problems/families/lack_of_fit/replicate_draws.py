"""Repeated observations at a few levels of x, whose level means and fitted line are all tidy."""

from collections.abc import Sequence

from msgspec import Struct

from problems.chance import plain
from problems.families.shared.residual_draws import even_x, first_that, in_units
from problems.setting import Question
from solutions_engine.formulas import Quantile


class Level(Struct, frozen=True):
    x: float
    y: tuple[float, ...]
    mean: float
    fitted: float


def draw_levels(q: Question, sizes: Sequence[int]) -> list[Level]:
    """Picks a story and gives n and the number of levels. Half the time the lack of fit is significant."""
    story, c, n = q.pick_story(), len(sizes), sum(sizes)
    critical, misfits = Quantile.of("F", 1 - q.level(0.05, 0.05, 0.01), c - 2, n - c).value, q.coin()

    def suits(drawn: tuple[list[int], list[list[int]]]) -> bool:
        between = sum(size * gap**2 for size, gap in zip(sizes, drawn[0], strict=True)) / (c - 2)
        within = sum(e**2 for errors in drawn[1] for e in errors) / (n - c)
        return within > 1 and (1.2 < between / within / critical < 4 if misfits else between / within < 0.8 * critical)

    gaps, errors = first_that(
        suits, lambda: (_gaps(q, sizes), [_errors(q, size, 2 if misfits else 4) for size in sizes])
    )
    x = even_x(q, c)
    rise = round(story.slope * (x[1] - x[0]) / story.y.step * q.between(0.9, 1.2))
    start = round((story.middle or 0) / story.y.step - rise * (c - 1) / 2) + q.whole(-2, 2)
    levels = []
    for at, (gap, own) in enumerate(zip(gaps, errors, strict=True)):
        fitted = start + rise * at
        levels.append(
            Level(x[at], tuple(in_units(q, [fitted + gap + e for e in own])), *in_units(q, [fitted + gap, fitted]))
        )
    q.use_data([level.x for level in levels for _ in level.y], [y for level in levels for y in level.y])
    q.give(n=n, levels=c)
    return levels


def within_squares(level: Level) -> float:
    return plain(sum((y - level.mean) ** 2 for y in level.y))


def _gaps(q: Question, sizes: Sequence[int]) -> list[int]:
    """How far each level's mean lies from the line. The two ends are set so that the line is the fitted one."""

    def draw() -> list[float]:
        bend = q.whole(-3, 3)
        inner = [bend + q.whole(-2, 2) for _ in sizes[2:]]
        totals = [size * gap for size, gap in zip(sizes[1:-1], inner, strict=True)]
        last = -sum(at * total for at, total in enumerate(totals, 1)) / (len(sizes) - 1)
        return [-(sum(totals) + last) / sizes[0], *inner, last / sizes[-1]]

    gaps = first_that(lambda gaps: any(gaps) and all(gap % 1 == 0 and abs(gap) <= 6 for gap in gaps), draw)
    return [round(gap) for gap in gaps]


def _errors(q: Question, size: int, reach: int) -> list[int]:
    free = [q.pick(-1, 1) * q.whole(1, reach) for _ in range(size - 1)]
    return q.shuffled([*free, -sum(free)])
