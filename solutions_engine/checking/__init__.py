"""Trees to verdicts, by exact evaluation in concrete models."""

from solutions_engine.checking.comparison import Comparison, compare, compare_trees, equal
from solutions_engine.checking.scope import MODELS, Scope

__all__ = ["MODELS", "Comparison", "Scope", "compare", "compare_trees", "equal"]
