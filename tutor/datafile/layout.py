"""Where in a grid of cells the table is, and whether its variables run down or across."""

import re
from collections.abc import Iterable

from msgspec import Struct

from solutions_engine.text import BadInput, T, listed
from tutor.datafile.cells import Grid
from tutor.datafile.numerals import is_number, shortened

_GAP_IN_THE_DATA = re.compile(r"[-?.*/]+|#.*[!?]|#?n/?a|nan|null|none|[-+]?inf(inity)?|缺失?|无", re.IGNORECASE)
_SUMMARY = re.compile(r"(合计|总计|总和|求和|平均|平均值|均值|totals?|sum|mean|average|Σ|∑|σ):?", re.IGNORECASE)

Rows = dict[int, list[str]]


class Variable(Struct, frozen=True):
    """A column, or a row of a table printed across. `position` counts from 1 in the file."""

    position: int
    name: str
    cells: list[str]


class Layout(Struct, frozen=True):
    """`places` holds the row of each observation, or its column if the table runs `across`."""

    variables: list[Variable]
    places: list[int]
    across: bool
    notes: tuple[T, ...] = ()

    def cell_name(self, variable: Variable, observation: int) -> T:
        place = self.places[observation]
        row, column = (variable.position, place) if self.across else (place, variable.position)
        return T("第 {row} 行第 {column} 列", "row {row}, column {column}").fill(row=row, column=column)

    def variable_name(self, variable: Variable) -> T:
        place = T("第 {at} 行", "row {at}") if self.across else T("第 {at} 列", "column {at}")
        named = T("{place}“{name}”", "{place} “{name}”") if variable.name else T("{place}", "{place}")
        return named.fill(place=place.fill(at=variable.position), name=shortened(variable.name))


def layout(grid: Grid) -> Layout:
    header, body, notes = _header_and_body(grid.rows)
    width = max(map(len, body.values()))
    if _runs_across(header, body):
        start = min(next(at for at, cell in enumerate(row) if _is_datum(cell)) for row in body.values())
        variables = [
            Variable(at, " ".join(row[:start]).strip(), _padded(row, width)[start:]) for at, row in body.items()
        ]
        found = Layout(variables, list(range(start + 1, width + 1)), True, notes)
        return _without_summaries(found, [_padded(header, width)[start:]])
    columns = zip(*(_padded(row, width) for row in body.values()), strict=True)
    names = _padded(_aligned(header, width, grid), width)
    variables = [Variable(at + 1, names[at], list(cells)) for at, cells in enumerate(columns)]
    variables += [Variable(at + 1, name, [""] * len(body)) for at, name in enumerate(names) if at >= width]
    found = Layout(
        [variable for variable in variables if variable.name or any(variable.cells)], list(body), False, notes
    )
    return _without_summaries(found, [variable.cells for variable in variables[:1]])


def _is_datum(cell: str) -> bool:
    return is_number(cell) or _GAP_IN_THE_DATA.fullmatch(cell) is not None


def _has_data(row: list[str]) -> bool:
    return any(map(is_number, row)) or all(map(_is_datum, filter(None, row)))


def _filled(row: list[str]) -> int:
    return sum(map(bool, row))


def _padded(row: list[str], width: int) -> list[str]:
    return row if len(row) >= width else row + [""] * (width - len(row))


def _header_and_body(rows: Rows) -> tuple[list[str], Rows, tuple[T, ...]]:
    """Titles stand above the header and remarks below the data; whatever lies between is data, good or bad."""
    numbers, cells = list(rows), list(rows.values())
    first = next((k for k, row in enumerate(cells) if _starts_data(row, cells[k + 1 : k + 2])), None)
    if first is None:
        raise _no_pairs(rows)
    headers = [k for k in range(first) if _filled(cells[k]) >= 2 and not _has_data(cells[k])]
    while first > 0 and _has_data(cells[first - 1]) and (headers or _filled(cells[first - 1]) <= _filled(cells[first])):
        first -= 1
    header = _best_header([cells[k] for k in headers if k < first], cells[first])
    last = len(cells)
    while _is_remark(cells[last - 1]):
        last -= 1
    below = T("数据下方的第 {rows} 行是文字，没有计入。", "Left out the text below the data (row {rows}).")
    notes: tuple[T, ...] = (below.fill(rows=_numbered(numbers[last:])),) if numbers[last:] else ()
    if between := [numbers[k] for k in range(cells.index(header) + 1, first)] if header else []:
        notes += (
            T(
                "第 {rows} 行没有数，视为表头的一部分。",
                "Took row {rows}, which has no numbers, as part of the header.",
            ).fill(rows=_numbered(between)),
        )
    return header, {at: rows[at] for at in numbers[first:last]}, notes


def _starts_data(row: list[str], following: list[list[str]]) -> bool:
    return (sum(map(is_number, row)) >= 2 and all(map(_has_data, following))) or _is_all_numbers(row)


def _is_all_numbers(row: list[str]) -> bool:
    return _filled(row) >= 2 and all(map(is_number, filter(None, row)))


def _best_header(candidates: list[list[str]], first_row: list[str]) -> list[str]:
    """Of several rows of words, one that says x and y; or else the last as wide as the data, unless it holds units."""

    def merit(row: list[str]) -> tuple[bool, bool, bool]:
        units = all(cell[0] in "([" for cell in row if cell)
        return {"x", "y"} <= {cell.casefold() for cell in row}, _filled(row) == _filled(first_row), not units

    return max(reversed(candidates), key=merit, default=[])


def _is_remark(row: list[str]) -> bool:
    is_sentence = bool(row[0]) and not _is_datum(row[0]) and not row[0][0].isdigit()
    return (
        is_sentence
        and (_filled(row) == 1 or row[0].startswith("#") or re.match(r"[^\d:]+:", row[0]) is not None)
        and sum(map(is_number, row)) < 2
    )


def _aligned(header: list[str], width: int, grid: Grid) -> list[str]:
    """Split at spaces, a header of another width cannot be matched to the columns, unless R left out its row names'."""
    if not grid.separator.startswith(" ") or len(header) == width:
        return header
    return ["", *header] if len(header) == width - 1 >= 2 else []


def _runs_across(header: list[str], body: Rows) -> bool:
    if len(body) > 6 or not all(map(_has_data, body.values())):
        return False
    labels = [next(filter(None, row)) for row in body.values()]
    if {"x", "y"} <= {label.casefold() for label in labels}:
        return True
    if {"x", "y"} <= {name.casefold() for name in header}:
        return False
    is_labelled = not any(map(_is_datum, labels))
    count = max(sum(map(is_number, row)) for row in body.values())
    return count >= max(3, len(body) + (not is_labelled or bool(header))) and (is_labelled or not header)


def _without_summaries(found: Layout, labels: list[list[str]]) -> Layout:
    """A row of totals or means is no observation."""
    summaries = {
        k for cells in labels for k in range(max(len(cells) - 3, 0), len(cells)) if _SUMMARY.fullmatch(cells[k])
    }
    empty = (
        {k for k in range(len(found.places)) if not any(v.cells[k] for v in found.variables)} if found.across else set()
    )
    if not summaries | empty:
        return found
    kept = [k for k in range(len(found.places)) if k not in summaries and k not in empty]
    variables = [Variable(v.position, v.name, [v.cells[k] for k in kept]) for v in found.variables]
    note = (
        T("第 {at} 列是合计或均值，没有计入。", "Left out the total or mean in column {at}.")
        if found.across
        else T("第 {at} 行是合计或均值，没有计入。", "Left out the total or mean in row {at}.")
    )
    notes = [note.fill(at=found.places[k]) for k in sorted(summaries) if k < len(found.places)]
    return Layout(variables, [found.places[k] for k in kept], found.across, (*found.notes, *notes))


def _numbered(rows: Iterable[int]) -> T:
    return listed(map(str, list(rows)[:10]))


def _no_pairs(rows: Rows) -> BadInput:
    if not rows:
        return BadInput(T("没有数据：内容是空的。", "There are no data: it is empty."))
    at, row = next(((at, row) for at, row in rows.items() if row[0][:1].isdigit()), next(iter(rows.items())))
    reason = T(
        "没有找到成对的数。每行应有 x 和 y 两个数，而第 {at} 行是“{row}”。",
        "Found no pairs of numbers. A row should hold an x and a y, but row {at} is “{row}”.",
    )
    return BadInput(reason.fill(at=at, row=shortened(" ".join(row))))
