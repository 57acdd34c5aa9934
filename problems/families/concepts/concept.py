"""Declaring a family of concept questions."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from problems.problem import Tier
from problems.setting import Family, Question, Right, Wrong, family
from solutions_engine.formulas import DIAGNOSES
from solutions_engine.text import T

LINE = T(
    "设 $y_i = beta0 + beta1 x_i + eps_i$，误差独立同服从 $N(0, σ²)$。",
    "Let $y_i = beta0 + beta1 x_i + eps_i$, with independent $N(0, σ²)$ errors.",
)


class Concept:
    """Where the options are formulas, the tests hold each against the value or the law of `subject`.

    `also` names the other results that the question prints or asks for, which no other on its paper may ask.
    """

    def __init__(
        self,
        prompt: T,
        *options: Right | Wrong,
        hint: T,
        derivation: str | None = None,
        subject: str | None = None,
        also: tuple[str, ...] = (),
    ) -> None:
        self.prompt, self.options, self.hint = prompt, options, hint
        self.derivation, self.subject, self.also = derivation, subject, also


class Concepts(Struct, frozen=True):
    """Consecutive seeds run through all the questions, each opened by the `setting`."""

    questions: Callable[[], Iterator[Concept]]
    setting: T | None

    def __call__(self, q: Question) -> None:
        questions = list(self.questions())
        concept = questions[q.seed % len(questions)]
        prompt = self.setting + concept.prompt if self.setting else concept.prompt
        q.asks += concept.also
        q.choice(prompt, *concept.options, hints=[concept.hint], derivation=concept.derivation)


def concepts(
    id: str, title: T, *, topic: str, tier: Tier = "core", setting: T | None = None
) -> Callable[[Callable[[], Iterator[Concept]]], Family]:
    """The family `concept-ID`, of the questions that a function yields."""
    declare = family(f"concept-{id}", T("选择题：{it}", "Concepts: {it}").fill(it=title), topic=topic, tier=tier)
    return lambda questions: declare(Concepts(questions, setting))


def slip(option: T | str, mistake: str) -> Wrong:
    """A distractor that the formula sheet already explains."""
    return Wrong(option, DIAGNOSES[mistake], mistake)
