"""Plots for the terminal, through plotext."""

import re
from itertools import groupby
from threading import Lock
from typing import NamedTuple

import plotext
from rich.cells import cell_len

from solutions_engine.document import Plot, Series
from solutions_engine.rendering.axes import axes, bar_width, drawable
from solutions_engine.rendering.inline import say
from solutions_engine.rendering.prose import paragraph, wrap
from solutions_engine.text import Style, T

_MARKERS = {"points": ("●", "×", "○"), "line": ("braille", "·", "+"), "bars": ("░", "▒"), "stroke": ("│", "█")}
_ASCII_MARKERS = {"points": ("o", "x", "@"), "line": (".", "*", "+"), "bars": ("#", "="), "stroke": ("|", "X")}
_ASCII_FRAME = str.maketrans("┌┐└┘┬┴├┤┼─│", "+++++++++-|")
# plotext has one figure for the whole process, and screens draw from worker threads.
_FIGURE = Lock()


class Ink(NamedTuple):
    """What a mark belongs to: a kind of series, and which label of that kind. A stroke is an upright line."""

    kind: str
    rank: int


Layered = list[tuple[str, Ink | None]]


def draw(plot: Plot, style: Style, width: int, height: int = 15) -> list[str]:
    return ["".join(text for text, _ in line) for line in layers(plot, style, width, height)]


def layers(plot: Plot, style: Style, width: int, height: int) -> list[Layered]:
    """`height` counts the labels too. They are set here, since plotext takes every character to be one cell wide."""
    series = drawable(plot)
    inks = _inks(series)
    markers = [_marker(ink, style) for ink in inks]
    named = dict.fromkeys((marker, one.label) for one, marker in zip(series, markers, strict=True) if one.label)
    key = "   ".join(f"{marker.replace('braille', '⠒⠒')} {say(label, style)}" for marker, label in named)
    above = wrap(f"{say(plot.y_label, style)}      {key}".strip(), width)
    below = [" " * ((width - cell_len(line)) // 2) + line for line in paragraph(plot.x_label, style, width)]
    with _FIGURE:
        canvas = _canvas(series, markers, width, max(height - len(above) - len(below), 6), plot.y_span)
    ink_of = dict(zip(markers, inks, strict=True))
    return [
        *(_key_line(line.rstrip(), ink_of) for line in above),
        *(_canvas_line(line.rstrip(), ink_of, style) for line in canvas.rstrip().splitlines()),
        *(_key_line(line.rstrip(), {}) for line in below),
    ]


def _key_line(line: str, ink_of: dict[str, Ink]) -> Layered:
    pieces = re.split(r"(?:^|(?<=   ))(\S+)(?= )", line)
    return [(piece, ink_of.get(piece.replace("⠒⠒", "braille"))) for piece in pieces]


def _canvas_line(line: str, ink_of: dict[str, Ink], style: Style) -> Layered:
    """Only what lies inside the frame is ink: a full stop in a number is not."""
    inside = re.fullmatch(r"(.*?[│┤])(.*)(│)", line)
    left, marks, right = inside.groups() if inside else (line, "", "")
    frame = _ASCII_FRAME if style.ascii else {}
    runs = groupby(marks, lambda mark: ink_of.get("braille" if "\u2800" <= mark <= "\u28ff" else mark))
    return [(left.translate(frame), None), *(("".join(run), ink) for ink, run in runs), (right.translate(frame), None)]


def _inks(series: list[Series]) -> list[Ink]:
    """Series of one kind share a marker when they share a label, as the two edges of a band do."""
    labels: dict[str, list[T | None]] = {}
    inks = []
    for one in series:
        kind = "stroke" if one.kind == "line" and len(one.x) == 2 and one.x[0] == one.x[1] else one.kind
        seen = labels.setdefault(kind, [])
        if one.label not in seen:
            seen.append(one.label)
        inks.append(Ink(kind, seen.index(one.label)))
    return inks


def _marker(ink: Ink, style: Style) -> str:
    choices = (_ASCII_MARKERS if style.ascii else _MARKERS)[ink.kind]
    return choices[ink.rank % len(choices)]


def _depth(marked: tuple[Series, str]) -> tuple[bool, bool]:
    one, marker = marked
    return one.kind == "points", marker in (_MARKERS["line"][0], _ASCII_MARKERS["line"][0])


def _canvas(series: list[Series], markers: list[str], width: int, height: int, y_span: tuple[float, ...]) -> str:
    figure = plotext.figure
    figure.clear()
    plotext.terminal.limit(False, False)
    figure.plot_size(width, height)
    # Where lines meet, the first curve shows.
    for one, marker in sorted(zip(series, markers, strict=True), key=_depth):
        x, y = list(one.x), list(one.y)
        if one.kind == "bars":
            for middle, top in zip(x, y, strict=True):
                if top:
                    edges = (middle - bar_width(one) * 0.45, middle + bar_width(one) * 0.45)
                    figure.draw(figure.rectangle(edges, (0, top), marker=marker, fill=True))
        else:
            figure.draw(figure.signal(x, y, marker=marker).lines(one.kind == "line"))
    for name, axis in zip("xy", axes(series, max(width // 9, 3), max(height // 2, 3), y_span), strict=True):
        figure.ruler(name).lim(axis.low, axis.high).ticks(list(axis.ticks), list(axis.labels))
    return str(figure.build().string(colorless=True))
