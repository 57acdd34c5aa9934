"""What a concept question and a short answer are made of."""

from msgspec import Struct

from problems.setting import Right, Wrong
from solutions_engine.formulas import DIAGNOSES
from solutions_engine.text import T


class Concept(Struct, frozen=True):
    """Where the options are formulas, the right one is the value or the law of `subject`.

    `also` names the other results that the question prints or asks for, which no other on its paper may ask.
    """

    prompt: T
    hint: T
    derivation: str | None
    options: tuple[Right | Wrong, ...]
    subject: str | None = None
    also: tuple[str, ...] = ()


class ShortAnswer(Struct, frozen=True):
    """Five points of two marks each. `derivations` are the results that the points state; the first is linked."""

    prompt: T
    hint: T
    derivations: tuple[str, ...]
    points: tuple[T, ...]


def slip(option: T | str, mistake: str) -> Wrong:
    """A distractor that the formula sheet already explains."""
    return Wrong(option, DIAGNOSES[mistake], mistake)
