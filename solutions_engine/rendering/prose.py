"""Running text broken into lines: English at spaces, Chinese between characters, formulas only if they must be."""

import re

from rich.cells import cell_len, chop_cells

from solutions_engine.rendering.inline import say
from solutions_engine.text import Math, Style, T, math

_GLUE = "\N{NO-BREAK SPACE}"
_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uff60"
_OPENING = "（【《「『“‘"
_CLOSING = "，。、；：？！）】》」』”’…％"
_WORD = re.compile(
    rf"( *)([{_OPENING}(]*(?:[{_WIDE}]|[^ {_WIDE}{_OPENING}]+|[^ ])[{_CLOSING},.;:?!)%]*)",
)
_JOINT = re.compile(r" (?=[-+−=≈~±<>≤≥×*] )|(?<=,) |(?<=[/·*])|(?<=[)\]])(?=[(\[Σ])")


def paragraph(text: T | str, style: Style, width: int) -> list[str]:
    said = say(text, style)
    if isinstance(text, T) and cell_len(said) > width:
        formulas = {say(math(piece.source), style) for piece in text.pieces(style.lang) if isinstance(piece, Math)}
        for formula in sorted(formulas, key=len, reverse=True):
            said = said.replace(formula, formula.replace(" ", _GLUE))
    return wrap(said, width)


def wrap(text: str, width: int) -> list[str]:
    """No line starts with closing punctuation or ends with opening punctuation."""
    return [line for part in text.expandtabs(4).splitlines() or [""] for line in _filled(part, max(width, 2))]


def _filled(text: str, width: int) -> list[str]:
    lines = [""]
    for space, glued in _WORD.findall(text):
        word = glued.replace(_GLUE, " ")
        if cell_len(lines[-1] + space + word) <= width:
            lines[-1] += space + word
        else:
            lines[-1:] = [*filter(None, lines[-1:]), *fold(word, width)]
    return lines


def fold(formula: str, width: int) -> list[str]:
    """A one-line formula cut to a width, at the joints that lie inside the fewest brackets."""
    lines = []
    while cell_len(formula) > width:
        head = chop_cells(formula, max(width, 2))[0]
        joints = [joint.start() for joint in _JOINT.finditer(formula, 1, len(head) + 3) if joint.start() <= len(head)]
        cut = min(joints, key=lambda at: _awkwardness(formula, at, len(head)), default=len(head))
        lines.append(formula[:cut].rstrip())
        formula = formula[cut:].lstrip()
    return [*lines, formula] if formula else lines


def _awkwardness(formula: str, at: int, room: int) -> tuple[bool, bool, int, bool, int]:
    depth = sum((sign in "([{") - (sign in ")]}") for sign in formula[:at])
    return at < room // 3, formula[at : at + 1] != " ", depth, formula[at + 1 : at + 2] not in "=≈~", -at
