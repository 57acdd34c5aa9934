"""Statements and worked solutions as data. They hold no layout: each medium draws them its own way."""

from typing import Literal

from msgspec import Struct

from solutions_engine.text import T

Cell = T | str
Mark = Literal["points", "line", "bars"]


class Heading(Struct, frozen=True, tag=True):
    text: T


class Display(Struct, frozen=True, tag=True):
    """A formula or a chain of them on a line of its own, such as `b1 = lxy/lxx = 96/40 = 2.4`.

    A source that starts with `=` continues the chain above it.
    """

    source: str
    reason: T | None = None


class Table(Struct, frozen=True, tag=True):
    """With no header, the first column names the rows, as when textbooks print x and y across the page."""

    rows: tuple[tuple[Cell, ...], ...]
    header: tuple[Cell, ...] = ()


class Series(Struct, frozen=True):
    kind: Mark
    x: tuple[float, ...]
    y: tuple[float, ...]
    label: T | None = None


class Plot(Struct, frozen=True, tag=True):
    """The y axis reaches the values in `y_span` as well as the series."""

    series: tuple[Series, ...]
    x_label: T
    y_label: T
    y_span: tuple[float, ...] = ()


class Link(Struct, frozen=True, tag=True):
    """A pointer to the derivation behind a formula."""

    derivation: str


Block = T | Heading | Display | Table | Plot | Link
Document = tuple[Block, ...]
