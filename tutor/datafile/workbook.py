"""The cells of an Excel workbook."""

import io
import re
import zipfile
import zlib
from itertools import islice

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook

from solutions_engine.text import BadInput, T
from tutor.datafile.grid import MOST_CELLS, TOO_LARGE, UNREADABLE, Grid, Rows, filled
from tutor.datafile.numerals import holds_a_pair, plain

_MOST_UNPACKED = 60_000_000
_FAR_CORNER = re.compile(rb'<dimension ref="\w+:([A-Z]{1,3})([0-9]{1,7})"')


def workbook_cells(content: bytes) -> Grid:
    """The first sheet that has data."""
    try:
        if content.startswith(b"PK"):
            _check_unpacked_size(content)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        for name in workbook.sheet_names:
            rows = _rows_of(workbook.get_sheet_by_name(name, load_merged_cells=False))
            if sum(map(holds_a_pair, islice(rows.values(), 200))) >= 2:
                note = T("读取的是工作表“{name}”。", "Read the sheet “{name}”.").fill(name=name)
                return Grid(rows, notes=(note,) if len(workbook.sheet_names) > 1 else ())
    except (CalamineError, zipfile.BadZipFile, zlib.error):
        raise BadInput(UNREADABLE) from None
    raise BadInput(T("工作簿里没有一张工作表含有成对的数据。", "No sheet of the workbook holds pairs of numbers."))


def _check_unpacked_size(content: bytes) -> None:
    """Calamine lays out every cell up to the farthest, so one stray cell in a far corner would fill the memory."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > _MOST_UNPACKED:
            raise BadInput(TOO_LARGE)
        for name in archive.namelist():
            with archive.open(name) as member:
                corner = _FAR_CORNER.search(member.read(2000))
            if corner and len(corner[1]) > 1 and 26 ** (len(corner[1]) - 1) * int(corner[2]) > MOST_CELLS:
                raise BadInput(TOO_LARGE)


def _rows_of(sheet: CalamineSheet) -> Rows:
    if sheet.end and (sheet.end[0] + 1) * (sheet.end[1] + 1) > MOST_CELLS:
        raise BadInput(TOO_LARGE)
    return filled(map(_as_text, row) for row in sheet.to_python(skip_empty_area=False))


def _as_text(cell: object) -> str:
    return repr(cell).removesuffix(".0") if isinstance(cell, float) else plain(str(cell))
