"""The derivatives of the least squares criterion Q, and what it means to set one to zero."""

import re

from solutions_engine.language import Unreadable, Vocabulary, read, read_source
from solutions_engine.language.tree import Name, Node, substitute

_DERIVATIVE = re.compile(r"(?:\\frac)?[{(\s]*[∂d]\s*Q[\s})/{(]+[∂d]\s*([^{}()]+?)[\s})]*")
_BY = {"beta0": "-2 Σ eps_i", "beta1": "-2 Σ x_i eps_i", "b0": "-2 Σ e_i", "b1": "-2 Σ x_i e_i"}
_ESTIMATES = {"beta0": "b0", "beta1": "b1", "eps": "e"}


def derivative_in(text: str, vocabulary: Vocabulary) -> Node | None:
    """The value of `∂Q/∂β1`, if that is what the text is."""
    if not (match := _DERIVATIVE.fullmatch(text)):
        return None
    try:
        by = read(match[1], vocabulary)
    except Unreadable:
        return None
    return read_source(_BY[by.id]) if isinstance(by, Name) and by.id in _BY else None


def at_the_estimates(formula: Node) -> Node:
    return substitute(formula, lambda name: Name(_ESTIMATES.get(name.id, name.id), name.indices))
