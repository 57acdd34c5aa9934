"""Plots for the terminal, through plotext."""

from threading import Lock

import plotext
from rich.cells import cell_len

from solutions_engine.document import Plot, Series
from solutions_engine.rendering.axes import axes, bar_width, drawable
from solutions_engine.rendering.inline import say
from solutions_engine.rendering.prose import paragraph, wrap
from solutions_engine.text import Style, T

_MARKERS = {"points": ("●", "×", "○"), "line": ("braille", "·", "+"), "bars": ("░", "▒")}
_ASCII_MARKERS = {"points": ("o", "x", "@"), "line": (".", "*", "+"), "bars": ("#", "=")}
_ASCII_FRAME = str.maketrans("┌┐└┘┬┴├┤┼─│", "+++++++++-|")
# plotext has one figure for the whole process, and screens draw from worker threads.
_FIGURE = Lock()


def draw(plot: Plot, style: Style, width: int, height: int = 15) -> list[str]:
    """`height` counts the labels too. They are set here, since plotext takes every character to be one cell wide."""
    series = drawable(plot)
    markers = _markers(series, style)
    named = dict.fromkeys((marker, one.label) for one, marker in zip(series, markers, strict=True) if one.label)
    key = "   ".join(f"{marker.replace('braille', '⠒⠒')} {say(label, style)}" for marker, label in named)
    above = wrap(f"{say(plot.y_label, style)}      {key}".strip(), width)
    below = [" " * ((width - cell_len(line)) // 2) + line for line in paragraph(plot.x_label, style, width)]
    with _FIGURE:
        canvas = _canvas(series, markers, width, max(height - len(above) - len(below), 6))
    if style.ascii:
        canvas = canvas.translate(_ASCII_FRAME)
    return [line.rstrip() for line in (*above, *canvas.rstrip().splitlines(), *below)]


def _markers(series: list[Series], style: Style) -> list[str]:
    """Series of one kind share a marker when they share a label, as the two edges of a band do."""
    labels: dict[str, list[T | None]] = {}
    markers = []
    for one in series:
        seen = labels.setdefault(one.kind, [])
        if one.label not in seen:
            seen.append(one.label)
        choices = (_ASCII_MARKERS if style.ascii else _MARKERS)[one.kind]
        markers.append(choices[seen.index(one.label) % len(choices)])
    return markers


def _canvas(series: list[Series], markers: list[str], width: int, height: int) -> str:
    figure = plotext.figure
    figure.clear()
    plotext.terminal.limit(False, False)
    figure.plot_size(width, height)
    for one, marker in zip(series, markers, strict=True):
        x, y = list(one.x), list(one.y)
        if one.kind == "bars":
            for middle, top in zip(x, y, strict=True):
                if top:
                    edges = (middle - bar_width(one) * 0.45, middle + bar_width(one) * 0.45)
                    figure.draw(figure.rectangle(edges, (0, top), marker=marker, fill=True))
        else:
            figure.draw(figure.signal(x, y, marker=marker).lines(one.kind == "line"))
    for name, axis in zip("xy", axes(series, max(width // 9, 3), max(height // 2, 3)), strict=True):
        figure.ruler(name).lim(axis.low, axis.high).ticks(list(axis.ticks), list(axis.labels))
    return str(figure.build().string(colorless=True))
