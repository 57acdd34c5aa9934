"""How well each card is known and when it is due: its reviews, replayed through FSRS."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time
from itertools import groupby
from typing import Literal

import fsrs
from msgspec import Struct

from tutor.progress.cards import Card, deck
from tutor.progress.days import DAY
from tutor.progress.reviews import Review, reviews
from tutor.progress.store import Store

Purpose = Literal["review", "weak", "new"]

WEAK = 0.7
RETENTION = 0.85
"""Below the usual 0.9, since a review here takes minutes, not seconds."""
_SCHEDULER = fsrs.Scheduler(desired_retention=RETENTION, learning_steps=(), relearning_steps=(), enable_fuzzing=False)


class Memory(Struct, frozen=True):
    """`recall` is FSRS's chance of still knowing it today."""

    reviews: Sequence[Review]
    due: date
    recall: float

    @property
    def last(self) -> Review:
        return self.reviews[-1]

    @property
    def checked(self) -> float:
        return _lately([review.marks / review.out_of for review in self.reviews])

    @property
    def score(self) -> float:
        """The recent share of marks, with those that the student awarded."""
        return _lately([review.share for review in self.reviews])

    @property
    def is_weak(self) -> bool:
        return self.score < WEAK or _first_each_day(self.reviews)[-1].rating is fsrs.Rating.Again

    def due_before(self, exam: date | None) -> date:
        """Two thirds of the way to the exam at the latest, so that reviews do not all pile up on its eve."""
        if exam is None:
            return self.due
        return min(self.due, self.last.day + DAY * max((exam - self.last.day).days * 2 // 3, 1))

    def spent_since(self, day: date) -> list[tuple[Purpose, float]]:
        """The marks that each attempt since then took, and what it was for."""
        return [(_purpose(self.reviews[:at]), r.out_of) for at, r in enumerate(self.reviews) if r.day >= day]


Memories = dict[Card, Memory | None]


def memories(store: Store, now: datetime) -> Memories:
    """The whole deck in order, with None for a card that is new."""
    return {card: remembered(reviews(store, card, now), now.date()) for card in deck()}


def remembered(reviews: Sequence[Review], today: date) -> Memory | None:
    if not reviews:
        return None
    state = fsrs.Card(card_id=0)
    for review in _first_each_day(reviews):
        state, _ = _SCHEDULER.review_card(state, review.rating, _midnight(review.day))
    return Memory(reviews, state.due.date(), _SCHEDULER.get_card_retrievability(state, _midnight(today)))


def _first_each_day(reviews: Sequence[Review]) -> list[Review]:
    """A second try on the same day shows what was just read, not what was remembered."""
    return [next(of_day) for _, of_day in groupby(reviews, key=lambda review: review.day)]


def _midnight(day: date) -> datetime:
    """FSRS counts whole days of UTC. Given local dates as such, it takes last night for a day ago."""
    return datetime.combine(day, time(), UTC)


def _lately(shares: list[float]) -> float:
    """Each attempt weighs as much as all before it."""
    mean = shares[0]
    for share in shares[1:]:
        mean = (mean + share) / 2
    return mean


def _purpose(earlier: Sequence[Review]) -> Purpose:
    if not earlier:
        return "new"
    return "weak" if _lately([review.share for review in earlier]) < WEAK else "review"
