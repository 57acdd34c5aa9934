"""What a family writes its question with. `Question` is built in three layers: figures, calculations, and the rest."""

from problems.setting.figures import Redraw
from problems.setting.question import Question, Right, Wrong
from problems.setting.registry import Family, family

__all__ = ["Family", "Question", "Redraw", "Right", "Wrong", "family"]
