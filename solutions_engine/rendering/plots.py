"""Plots for the terminal, through plotext."""

import re
from itertools import groupby
from threading import Lock
from typing import NamedTuple

import plotext
from rich.cells import cell_len

from solutions_engine.document import Plot, Series
from solutions_engine.rendering.axes import bar_width, drawable, x_axis, y_axis
from solutions_engine.rendering.inline import say, with_minus
from solutions_engine.rendering.prose import GLUE, paragraph, wrap
from solutions_engine.text import Style, T

_BRAILLE = "⠒⠒"
"""In the key, it stands for a curve drawn in braille dots."""

_MARKERS = {"points": ("●", "×", "○"), "line": (_BRAILLE, "·", "+"), "bars": ("░", "▒"), "stroke": ("│", "█")}
_ASCII_MARKERS = {"points": ("o", "x", "@"), "line": (".", "*", "+"), "bars": ("#", "="), "stroke": ("|", "X")}
_ASCII_FRAME = str.maketrans("┌┐└┘┬┴├┤┼─│", "+++++++++-|")
_FRAME_ROWS, _FRAME_COLUMNS, _FEWEST_CELLS = 3, 2, 3
# plotext has one figure for the whole process, and screens draw from worker threads.
_FIGURE = Lock()


class Ink(NamedTuple):
    """What a mark belongs to: a kind of series, and which label of that kind. A stroke is an upright line."""

    kind: str
    rank: int

    def marker(self, style: Style) -> str:
        markers = (_ASCII_MARKERS if style.ascii else _MARKERS)[self.kind]
        return markers[self.rank % len(markers)]


Inked = list[tuple[Series, Ink]]
Layered = list[tuple[str, Ink | None]]


def draw(plot: Plot, style: Style, width: int, height: int) -> list[str]:
    return ["".join(text for text, _ in line) for line in layers(plot, style, width, height)]


def layers(plot: Plot, style: Style, width: int, height: int) -> list[Layered]:
    """`height` counts the labels too. They are set here, since plotext takes every character to be one cell wide."""
    inked = _inked(drawable(plot))
    labels = {ink: one.label for one, ink in inked if one.label}
    key = "   ".join(f"{ink.marker(style)} {say(label, style)}".replace(" ", GLUE) for ink, label in labels.items())
    above = wrap(f"{say(plot.y_label, style)}    {key}".strip(), width)
    below = [" " * ((width - cell_len(line)) // 2) + line for line in paragraph(plot.x_label, style, width)]
    canvas = _canvas(inked, plot.y_span, style, width, height - len(above) - len(below))
    ink_of = {ink.marker(style): ink for _, ink in inked}
    return [
        *(_key_line(line, ink_of) for line in above),
        *(_canvas_line(line.rstrip(), ink_of, style) for line in canvas.rstrip().splitlines()),
        *(_key_line(line.rstrip(), {}) for line in below),
    ]


def _inked(series: list[Series]) -> Inked:
    """Series of one kind share an ink when they share a label, as the two edges of a band do."""
    labels: dict[str, list[T | None]] = {}
    inked = []
    for one in series:
        kind = "stroke" if one.kind == "line" and len(one.x) == 2 and one.x[0] == one.x[1] else one.kind
        seen = labels.setdefault(kind, [])
        if one.label not in seen:
            seen.append(one.label)
        inked.append((one, Ink(kind, seen.index(one.label))))
    return inked


def _key_line(line: str, ink_of: dict[str, Ink]) -> Layered:
    return [(piece, ink_of.get(piece)) for piece in re.split(r"(?:^|(?<=   ))(\S+)(?= )", line)]


def _canvas_line(line: str, ink_of: dict[str, Ink], style: Style) -> Layered:
    """Only what lies inside the frame is ink: a full stop in a number is not."""
    inside = re.fullmatch(r"(.*?[│┤])(.*)(│)", line)
    left, marks, right = inside.groups() if inside else (line, "", "")
    frame = _ASCII_FRAME if style.ascii else {}
    runs = groupby(marks, lambda mark: ink_of.get(_BRAILLE if "\u2800" <= mark <= "\u28ff" else mark))
    return [(left.translate(frame), None), *(("".join(run), ink) for ink, run in runs), (right.translate(frame), None)]


def _canvas(inked: Inked, y_span: tuple[float, ...], style: Style, width: int, height: int) -> str:
    series = [one for one, _ in inked]
    rows = max(height - _FRAME_ROWS, _FEWEST_CELLS)
    up = y_axis(series, y_span, rows, gap=1 if rows < 6 else max(rows // 8, 2))
    columns = max(width - _FRAME_COLUMNS - max(map(len, up.ticks.values())), _FEWEST_CELLS)
    across = x_axis(series, columns, gap=min(max(columns // 10, 7), columns // 2))
    with _FIGURE:
        figure = plotext.figure
        figure.clear()
        plotext.terminal.limit(False, False)
        figure.plot_size(width, rows + _FRAME_ROWS)
        for one, ink in sorted(inked, key=lambda pair: _depth(pair[1])):
            _put(one, ink.marker(style).replace(_BRAILLE, "braille"))
        for name, axis in (("x", across), ("y", up)):
            labels = [with_minus(label, style) for label in axis.ticks.values()]
            figure.ruler(name).lim(axis.low, axis.high).ticks(list(axis.ticks), labels)
        return str(figure.build().string(colorless=True))


def _depth(ink: Ink) -> tuple[bool, bool]:
    """Points lie on top. Where lines meet, the first curve shows."""
    return ink.kind == "points", ink == Ink("line", 0)


def _put(series: Series, marker: str) -> None:
    figure = plotext.figure
    if series.kind != "bars":
        figure.draw(figure.signal(list(series.x), list(series.y), marker=marker).lines(series.kind == "line"))
        return
    reach = bar_width(series) * 0.45
    for middle, top in zip(series.x, series.y, strict=True):
        if top:
            figure.draw(figure.rectangle((middle - reach, middle + reach), (0, top), marker=marker, fill=True))
