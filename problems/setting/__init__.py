"""What a family writes its question with."""

from problems.setting.choices import Concept, Right, Wrong, slip
from problems.setting.figures import Mistakes, Redraw
from problems.setting.question import Question
from problems.setting.registry import Family, family
from problems.setting.wording import across
from solutions_engine.formulas.formula import CORRELATION, COUNT, NOT_NEGATIVE, POSITIVE, SHARE

__all__ = [
    "CORRELATION",
    "COUNT",
    "NOT_NEGATIVE",
    "POSITIVE",
    "SHARE",
    "Concept",
    "Family",
    "Mistakes",
    "Question",
    "Redraw",
    "Right",
    "Wrong",
    "across",
    "family",
    "slip",
]
