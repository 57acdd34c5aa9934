"""Declaring a topic's family of short answers."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from problems.setting import Family, Question, family
from solutions_engine.text import T
from solutions_engine.topics import TOPICS

_MARKS_A_POINT = 2


class ShortAnswer:
    """`derivations` are the results that the points state. The first is linked."""

    def __init__(self, prompt: T, *points: T, hint: T, derivations: tuple[str, ...] = ()) -> None:
        self.prompt, self.points, self.hint, self.derivations = prompt, points, hint, derivations


class ShortAnswers(Struct, frozen=True):
    """Consecutive seeds run through all the questions."""

    questions: Callable[[], Iterator[ShortAnswer]]

    def __call__(self, q: Question) -> None:
        questions = list(self.questions())
        asked = questions[q.seed % len(questions)]
        q.asks += asked.derivations
        marks, linked = _MARKS_A_POINT * len(asked.points), next(iter(asked.derivations), None)
        q.explain(asked.prompt, *asked.points, marks=marks, hints=[asked.hint], derivation=linked)


def short_answers(topic: str) -> Callable[[Callable[[], Iterator[ShortAnswer]]], Family]:
    """The family `short-TOPIC`, of the questions that a function yields."""
    declare = family(f"short-{topic}", T("简答题：{it}", "{it}: short answers").fill(it=TOPICS[topic]), topic=topic)
    return lambda questions: declare(ShortAnswers(questions))
