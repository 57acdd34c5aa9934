"""From a file or pasted text to rows of cells."""

import csv
import io
import re
import statistics
from itertools import islice
from typing import IO

from solutions_engine.text import BadInput
from tutor.datafile import typed
from tutor.datafile.decoding import text_of
from tutor.datafile.grid import MOST_BYTES, MOST_ROWS, TOO_LARGE, TOO_MANY_ROWS, UNREADABLE, Grid, Rows, filled
from tutor.datafile.numerals import has_digit, holds_a_pair, plain

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# The comma comes last, since it may be a decimal point.
_SEPARATORS = "\t;|,"
_QUOTED = re.compile('"[^"]*"|["\']')
_MOST_LINES = 3 * MOST_ROWS
_MOST_LINES_WITH_DIGITS = MOST_ROWS + 100


def stream_cells(stream: IO[bytes]) -> Grid:
    content = stream.read(MOST_BYTES + 1)
    if len(content) > MOST_BYTES:
        raise BadInput(TOO_LARGE)
    if content.startswith(_WORKBOOK_STARTS):
        from tutor.datafile.workbook import workbook_cells

        return workbook_cells(content)
    text = text_of(content, "cp1252", errors="replace")
    if text is None:
        raise BadInput(UNREADABLE)
    return text_cells(text)


def text_cells(text: str) -> Grid:
    lines = _lines(text)
    if points := typed.points(lines):
        return Grid(filled(points))
    labels, lines = typed.unlabelled(lines)
    sample = [line[:2000] for line in islice(filter(str.strip, lines), 200)]
    if split := typed.by_spaces(sample):
        rows, separator = filled(map(split, lines)), " "
    else:
        separator = _separator(_observations(sample))
        rows = _csv_rows(lines, separator)
    return Grid(rows | {number: [label, *rows.get(number, ())] for number, label in labels.items()}, separator)


def _lines(text: str) -> list[str]:
    if len(text) > MOST_BYTES:
        raise BadInput(TOO_LARGE)
    lines = list(islice(io.StringIO(typed.with_lists_unbroken(plain(text)), newline=None), _MOST_LINES))
    if len(lines) == _MOST_LINES or sum(map(has_digit, lines)) > _MOST_LINES_WITH_DIGITS:
        raise BadInput(TOO_MANY_ROWS)
    return list(map(typed.with_plain_commas, lines))


def _observations(lines: list[str]) -> list[str]:
    """The sound rows of x and y, without titles, faulty rows or quoted text."""
    widths = {line: len(cells) for line in lines if holds_a_pair(cells := typed.fields(line))}
    usual = statistics.multimode(widths.values())[:1]
    return [_QUOTED.sub("", line) for line, width in widths.items() if width in usual]


def _separator(lines: list[str]) -> str:
    sniffer = csv.Sniffer()
    sniffer.preferred = list(_SEPARATORS)
    try:
        return sniffer.sniff("".join(lines), _SEPARATORS).delimiter
    except csv.Error:
        return ","


def _csv_rows(lines: list[str], separator: str) -> Rows:
    try:
        return filled(map(typed.parted, csv.reader(lines, delimiter=separator, skipinitialspace=True)))
    except csv.Error:
        raise BadInput(UNREADABLE) from None
