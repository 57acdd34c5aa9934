"""From a file or pasted text to rows of cells."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from itertools import islice, takewhile
from pathlib import Path
from typing import IO

from msgspec import Struct

from solutions_engine.text import BadInput, T
from tutor.datafile.numerals import PLAIN_FORMS, is_number

MOST_ROWS = 100_000
MOST_BYTES = 16_000_000
_MOST_CELLS = 1_200_000
_MOST_UNPACKED = 60_000_000
_ROWS_BESIDE_THE_DATA = 100

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030", "cp1252")
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_WIDE_GAP, _GAP, _ANY_COMMA = "  ", " ", ",，"
# Where two separators split a text equally well, the earlier is meant.
_SEPARATORS = ("\t", ";", "，", ",", _ANY_COMMA, "|", "、", _WIDE_GAP, _GAP)
_LABELLED_LIST = re.compile(r"\s*([^\d\s,;:=\"][^\d\t,;:=]{0,30})[:=]\s*[\[({]?\s*([-+.]?\d.*?)[\])}]?\s*")
_RULE = re.compile(r"[-=:+─━]{5,}")
_FAR_CORNER = re.compile(rb'<dimension ref="\w+:([A-Z]{1,3})([0-9]{1,7})"')
_WORD = re.compile(r'"([^"]*)"|(\S+)')


class Grid(Struct, frozen=True):
    """The rows that are not empty, by their number in the file."""

    rows: dict[int, list[str]]
    separator: str = ""
    notes: tuple[T, ...] = ()


def too_many_rows() -> BadInput:
    return BadInput(T("数据超过 100,000 行的上限。", "The data are over the limit of 100,000 rows."))


def _too_large() -> BadInput:
    return BadInput(
        T(
            "文件太大：上限是 100,000 行、120 万个单元格和 16 MB。请只保留 x 和 y 两列。",
            "The file is too large: the limits are 100,000 rows, 1.2 million cells and 16 MB. Keep only x and y.",
        )
    )


def file_cells(path: Path) -> Grid:
    with path.open("rb") as stream:
        return stream_cells(stream)


def stream_cells(stream: IO[bytes]) -> Grid:
    content = stream.read(MOST_BYTES + 1)
    if len(content) > MOST_BYTES:
        raise _too_large()
    if content.startswith(_WORKBOOK_STARTS):
        return _workbook_cells(content)
    import chardet

    encoding = chardet.detect(content, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise _unreadable()
    return text_cells(content.decode(encoding, errors="replace"))


def _unreadable() -> BadInput:
    return BadInput(
        T(
            "无法读取：这不是文本文件，也不是完好的 Excel 工作簿。",
            "This is neither a text file nor a sound Excel workbook.",
        )
    )


def text_cells(text: str) -> Grid:
    if len(text) > MOST_BYTES:
        raise _too_large()
    lines = list(islice(io.StringIO(text, newline=None), 3 * MOST_ROWS))
    if (
        len(lines) == 3 * MOST_ROWS
        or sum(any(map(str.isdigit, line)) for line in lines) > MOST_ROWS + _ROWS_BESIDE_THE_DATA
    ):
        raise too_many_rows()
    lines = [line if line.isascii() and "\x1a" not in line else line.translate(PLAIN_FORMS) for line in lines]
    sample = [line[:2000] for line in islice(filter(str.strip, lines), 200)]
    try:
        separator = max(_SEPARATORS, key=lambda candidate: _tidiness(list(_split(sample, candidate))))
        return Grid(_filled(_split(lines, separator)), separator)
    except csv.Error:
        raise _unreadable() from None


def _tidiness(rows: list[list[str]]) -> tuple[int, int]:
    """The right separator leaves the most rows with two numbers, and then the fewest digits outside numbers."""
    cells = [[cell.strip() for cell in row] for row in rows]
    pairs = sum(sum(map(is_number, row)) >= 2 for row in cells)
    return pairs, -sum(not is_number(cell) and any(map(str.isdigit, cell)) for row in cells for cell in row)


def _split(lines: list[str], separator: str) -> Iterator[list[str]]:
    if separator == _ANY_COMMA:
        lines, separator = [line.replace("，", ",") for line in lines], ","
    # `x: 1, 2, 3` and `x = [1, 2, 3]` are a label and its cells.
    lines = [
        f"{match[1]}{separator}{match[2]}" if (match := _LABELLED_LIST.fullmatch(line[:100_000])) else line
        for line in lines[:3]
    ] + lines[3:]
    if separator == _WIDE_GAP:
        return (re.split(r"\s{2,}|\t", line.strip()) for line in lines)
    if separator == _GAP:
        return map(_words, lines)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _words(line: str) -> list[str]:
    """The words before a row's numbers are one label."""
    words = [quoted or bare for quoted, bare in _WORD.findall(line)]
    label = list(takewhile(lambda word: not any(map(str.isdigit, word)), words))
    return [" ".join(label), *words[len(label) :]] if 1 < len(label) <= len(words) - 2 else words


def _filled(rows: Iterable[list[str]]) -> dict[int, list[str]]:
    filled, count = {}, 0
    for number, row in enumerate(rows, start=1):
        if (count := count + len(row)) > _MOST_CELLS:
            raise _too_large()
        if any(cells := [cell.strip() for cell in row]) and not _RULE.fullmatch("".join(cells)):
            filled[number] = cells
    return filled


def _workbook_cells(content: bytes) -> Grid:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if content.startswith(b"PK"):
            _check_unpacked_size(content)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        for name in workbook.sheet_names:
            sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
            if sheet.end and (sheet.end[0] + 1) * (sheet.end[1] + 1) > _MOST_CELLS:
                raise _too_large()
            rows = _filled([_as_text(cell) for cell in row] for row in sheet.to_python(skip_empty_area=False))
            if sum(sum(map(is_number, row)) >= 2 for row in islice(rows.values(), 200)) >= 2:
                note = T("读取的是工作表“{name}”。", "Read the sheet “{name}”.").fill(name=name)
                return Grid(rows, notes=(note,) * (len(workbook.sheet_names) > 1))
    except (CalamineError, zipfile.BadZipFile, zlib.error):
        raise _unreadable() from None
    raise BadInput(T("工作簿里没有一张工作表含有成对的数据。", "No sheet of the workbook holds pairs of numbers."))


def _check_unpacked_size(content: bytes) -> None:
    """Calamine lays out every cell up to the farthest, so one stray cell in a far corner would fill the memory."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > _MOST_UNPACKED:
            raise _too_large()
        for name in archive.namelist():
            with archive.open(name) as member:
                corner = _FAR_CORNER.search(member.read(2000))
            if corner and len(corner[1]) > 1 and 26 ** (len(corner[1]) - 1) * int(corner[2]) > _MOST_CELLS:
                raise _too_large()


def _as_text(cell: object) -> str:
    return repr(cell).removesuffix(".0") if isinstance(cell, float) else str(cell).translate(PLAIN_FORMS)
