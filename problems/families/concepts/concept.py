"""Declaring a family of concept questions."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from problems.problem import Tier
from problems.setting import Concept, Family, Question, family
from solutions_engine.text import T

LINE = T(
    "设 $y_i = beta0 + beta1 x_i + eps_i$，误差独立同服从 $N(0, σ²)$。",
    "Let $y_i = beta0 + beta1 x_i + eps_i$, with independent $N(0, σ²)$ errors.",
)


class Concepts(Struct, frozen=True):
    """Consecutive seeds run through all the questions, each opened by the `setting`."""

    questions: Callable[[], Iterator[Concept]]
    setting: T | None

    def __call__(self, q: Question) -> None:
        questions = list(self.questions())
        q.concept(questions[q.seed % len(questions)], self.setting)


def concepts(
    id: str, title: T, *, topic: str, tier: Tier = "core", setting: T | None = None
) -> Callable[[Callable[[], Iterator[Concept]]], Family]:
    """The family `concept-ID`, of the questions that a function yields."""
    declare = family(f"concept-{id}", T("选择题：{it}", "Concepts: {it}").fill(it=title), topic=topic, tier=tier)
    return lambda questions: declare(Concepts(questions, setting))
