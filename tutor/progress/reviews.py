"""A card's attempts, read from the log and rated."""

from datetime import date, datetime

from fsrs import Rating
from msgspec import Struct

from problems.papers.blueprints import MINUTES_A_MARK
from tutor.progress.cards import Card
from tutor.progress.days import DAY, day_of, start_of
from tutor.progress.log import MARKED
from tutor.progress.store import Store

LATEST = 20
"""Older attempts hardly move a schedule, and leaving them unread keeps a long log as quick as a short one."""
PASS, GOOD = 0.6, 0.9
TOO_MANY_HINTS_A_PART = 2
_TOO_FEW_MARKS_TO_RULE_OUT_LUCK = 3

_OF_FAMILY = "SELECT id FROM attempts WHERE family = ?1 AND at < ?2 ORDER BY at DESC LIMIT ?3"
_OF_DERIVATION = "SELECT attempt FROM answers WHERE derivation = ?1 AND at < ?2 AND scored ORDER BY at DESC LIMIT ?3"


class Review(Struct, frozen=True):
    """One attempt. `out_of` is what its marked `parts` were worth, and `whole` what the problem was."""

    day: date
    code: str
    whole: float
    out_of: float
    marks: float
    self_marks: float = 0
    parts: int = 1
    hints: int = 0
    solution_seen: bool = False
    seconds: float = 0

    @property
    def share(self) -> float:
        return (self.marks + self.self_marks) / self.out_of

    @property
    def rating(self) -> Rating:
        if self.solution_seen or self.share < PASS or self.hints > TOO_MANY_HINTS_A_PART * self.parts:
            return Rating.Again
        if self.hints or self.share < GOOD or self.out_of < self.whole:
            return Rating.Hard
        in_time = 0 < self.seconds <= 60 * MINUTES_A_MARK * self.whole
        return Rating.Easy if in_time and self.marks == self.whole > _TOO_FEW_MARKS_TO_RULE_OUT_LUCK else Rating.Good


def reviews(store: Store, card: Card, now: datetime) -> list[Review]:
    """Oldest first. What a wrong clock dated after today is left out, or it would put the card off until then."""
    rows = store.read(
        f"""
        SELECT max(results.at) AS ended, code, attempts.out_of, total(results.out_of), total(marks), total(self_marks),
            count(*), sum(hints), max(solution_seen), total(seconds)
        FROM attempts JOIN results ON attempt = attempts.id
        WHERE attempts.id IN ({_OF_DERIVATION if card.derivation else _OF_FAMILY}) AND {MARKED}
        GROUP BY attempts.id HAVING ended < ?2 ORDER BY ended, attempts.id
        """,
        *(card.derivation or card.family, start_of(now.date() + DAY, now), LATEST),
    )
    return [Review(day_of(at, now), *facts) for at, *facts in rows]
