"""A text on one line, with its formulas in the student's notation."""

from functools import lru_cache

from solutions_engine.language import read_source, write
from solutions_engine.text import Style, T


def say(text: T | str, style: Style) -> str:
    if isinstance(text, str):
        return text
    return "".join(
        piece if isinstance(piece, str) else formula(piece.source, style) for piece in text.pieces(style.lang)
    )


@lru_cache(maxsize=4096)
def formula(source: str, style: Style) -> str:
    return write(read_source(source), style)
