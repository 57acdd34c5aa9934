"""From a file or pasted text to rows of cells."""

import csv
import io
from itertools import islice
from typing import IO

from solutions_engine.text import BadInput
from tutor.datafile import typed
from tutor.datafile.decoding import text_of
from tutor.datafile.grid import MOST_BYTES, MOST_ROWS, TOO_LARGE, TOO_MANY_ROWS, UNREADABLE, Grid, Rows, filled
from tutor.datafile.numerals import has_digit, holds_a_pair, plain

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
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
        rows, separator = _csv_rows(lines, sample)
    return Grid(rows | {number: [label, *rows.get(number, ())] for number, label in labels.items()}, separator)


def _lines(text: str) -> list[str]:
    if len(text) > MOST_BYTES:
        raise BadInput(TOO_LARGE)
    lines = list(islice(io.StringIO(plain(text), newline=None), _MOST_LINES))
    if len(lines) == _MOST_LINES or sum(map(has_digit, lines)) > _MOST_LINES_WITH_DIGITS:
        raise BadInput(TOO_MANY_ROWS)
    return list(map(typed.with_plain_commas, lines))


def _csv_rows(lines: list[str], sample: list[str]) -> tuple[Rows, str]:
    import clevercsv

    without_prose = [line for line in sample if holds_a_pair(typed.fields(line))]
    try:
        dialect = clevercsv.Detector().detect("".join(without_prose), delimiters="\t;,|")
        separator = (dialect and dialect.delimiter) or ","
        return filled(map(typed.parted, csv.reader(lines, delimiter=separator, skipinitialspace=True))), separator
    except csv.Error:
        raise BadInput(UNREADABLE) from None
