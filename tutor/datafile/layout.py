"""Where in a grid of cells the table is, and whether its variables run down or across."""

import re
from collections.abc import Iterable
from itertools import zip_longest

from msgspec import Struct

from solutions_engine.text import BadInput, T, listed
from tutor.datafile.grid import Grid, Rows
from tutor.datafile.numerals import holds_a_pair, is_number, shortened

_GAP_IN_THE_DATA = re.compile(r"[-?.*/]+|#.*[!?]|#?n/?a|nan|null|none|[-+]?inf(inity)?|缺失?|无", re.IGNORECASE)
_NUMBERED_TITLE = re.compile(r"(附?表|习?题|例题?|练习|第|table|exercise|example|problem|question) *\d", re.IGNORECASE)
_REMARK = re.compile(r"#|[^\d:]+:")
# A power of ten may be a unit.
_SPOILT_NUMBER = re.compile(r"(?!10*[^\d.lo])[-+]?\d", re.IGNORECASE)
_MOST_VARIABLES_ACROSS = 6

_LEFT_OUT_BELOW = T("数据下方的第 {rows} 行是文字，没有计入。", "Left out the text below the data (row {rows}).")
_TAKEN_AS_HEADER = T(
    "第 {rows} 行没有数据，视为表头的一部分。", "Took row {rows}, which has no data, as part of the header."
)


class Variable(Struct, frozen=True):
    """A column, or a row of a table printed across. `position` counts from 1 in the file."""

    position: int
    name: str
    cells: list[str]


class Layout(Struct, frozen=True):
    """`places` holds the row of each observation, or its column if the table runs `across` under `labels`."""

    variables: list[Variable]
    places: list[int]
    across: bool
    notes: tuple[T, ...] = ()
    labels: list[str] = []

    @property
    def label_columns(self) -> list[list[str]]:
        """Wherever the observations may be named."""
        return [cells for cells in (self.labels, *(variable.cells for variable in self.variables[:2])) if cells]

    def without(self, observations: Iterable[int], *notes: T) -> "Layout":
        kept = sorted(set(range(len(self.places))).difference(observations))
        variables = [Variable(v.position, v.name, [v.cells[k] for k in kept]) for v in self.variables]
        places, labels = [self.places[k] for k in kept], self.labels and [self.labels[k] for k in kept]
        return Layout(_in_use(variables), places, self.across, (*self.notes, *notes), labels)

    def fault(self, reason: T, variable: Variable, observation: int) -> BadInput:
        """The holes of `reason` are {cell} and {text}."""
        place = self.places[observation]
        row, column = (variable.position, place) if self.across else (place, variable.position)
        cell = T("第 {row} 行第 {column} 列", "row {row}, column {column}").fill(row=row, column=column)
        return BadInput(reason.fill(cell=cell, text=shortened(variable.cells[observation])))

    def place_name(self, observation: int) -> T:
        return _line(self.places[observation], is_row=not self.across)

    def variable_name(self, variable: Variable) -> T:
        place = _line(variable.position, is_row=self.across)
        named = T("{place}“{name}”", "{place} “{name}”").fill(place=place, name=shortened(variable.name))
        return named if variable.name else place


def layout(grid: Grid) -> Layout:
    header, body, notes = _header_and_body(grid.rows)
    if _runs_across(header, body):
        return _across(header, body, notes)
    if grid.separator == " ":
        header = _aligned(header, list(body.values()))
    return _down(header, body, notes)


def period(names: list[str]) -> int:
    """How many headings there are before they repeat, as in `x y x y`. All of them, if they do not."""
    width = len(set(names))
    repeats = len(set(names) - {""}) >= 2 and names == names[:width] * (len(names) // width)
    return width if repeats else len(names)


def _down(header: list[str], body: Rows, notes: tuple[T, ...]) -> Layout:
    columns = zip_longest(header, *body.values(), fillvalue="")
    variables = [Variable(at, name, cells) for at, (name, *cells) in enumerate(columns, start=1)]
    return Layout(_in_use(variables), list(body), False, notes)


def _in_use(variables: list[Variable]) -> list[Variable]:
    return [variable for variable in variables if variable.name or any(variable.cells)]


def _across(header: list[str], body: Rows, notes: tuple[T, ...]) -> Layout:
    start = min(next(at for at, cell in enumerate(row) if _is_datum(cell)) for row in body.values())
    columns = enumerate(zip_longest(header, *body.values(), fillvalue=""), start=1)
    observations = {at: column for at, column in columns if at > start and any(column[1:])}
    labels, *series = map(list, zip(*observations.values(), strict=True))
    variables = [
        Variable(at, " ".join(row[:start]).strip(), cells)
        for (at, row), cells in zip(body.items(), series, strict=True)
    ]
    return Layout(variables, list(observations), True, notes, labels)


def _header_and_body(rows: Rows) -> tuple[list[str], Rows, tuple[T, ...]]:
    """Titles stand above the header and remarks below the data; whatever lies between is data, good or bad."""
    numbers, cells = list(rows), list(rows.values())
    first, last = _first_data_row(cells), len(cells)
    if first is None:
        raise _no_pairs(rows)
    while _is_remark(cells[last - 1]):
        last -= 1
    header = _best_header([row for row in cells[:first] if _could_head(row)], cells[first])
    between = numbers[cells.index(header) + 1 : first] if header else []
    passed_over = ((_LEFT_OUT_BELOW, numbers[last:]), (_TAKEN_AS_HEADER, between))
    notes = tuple(note.fill(rows=listed(map(str, at[:10]))) for note, at in passed_over if at)
    return header, dict(zip(numbers[first:last], cells[first:last], strict=True)), notes


def _first_data_row(rows: list[list[str]]) -> int | None:
    """The first row with two numbers or, so that they are reported, the faulty rows straight above it."""
    first = next((k for k, row in enumerate(rows) if _starts_data(row, rows[k + 1 : k + 2])), None)
    if first is None:
        return None
    top = next((k for k in range(first) if _could_head(rows[k])), None)
    while first > 0 and not _is_caption(above := rows[first - 1]):
        is_spoilt = top is not None and _says_x_and_y(rows[top]) and any(map(_SPOILT_NUMBER.match, above))
        if not (_has_data(above) or is_spoilt) or (top is None and _filled(above) > _filled(rows[first])):
            break
        first -= 1
    return first


def _starts_data(row: list[str], following: list[list[str]]) -> bool:
    is_all_numbers = all(map(is_number, filter(None, row)))
    return holds_a_pair(row) and not _is_caption(row) and (is_all_numbers or all(map(_has_data, following)))


def _is_caption(row: list[str]) -> bool:
    """What looks like data but is not: `(1) (2)` numbering the columns, `Table 3`, or dashes for no unit."""
    numbers = list(filter(is_number, row))
    if len(numbers) >= 2:
        return numbers == [f"({k + 1})" for k in range(len(numbers))]
    return _NUMBERED_TITLE.match("".join(row)) is not None or set("".join(row)) <= set("-/")


def _could_head(row: list[str]) -> bool:
    return _filled(row) >= 2 and not _has_data(row) and not _is_caption(row)


def _best_header(candidates: list[list[str]], first_row: list[str]) -> list[str]:
    """Of several rows of words, one that says x and y; or else the last as wide as the data, unless it holds units."""

    def merit(row: list[str]) -> tuple[bool, bool, bool]:
        holds_units = all(cell[0] in "([" for cell in row if cell)
        return _says_x_and_y(row), _filled(row) == _filled(first_row), not holds_units

    return max(reversed(candidates), key=merit, default=[])


def _is_remark(row: list[str]) -> bool:
    opening = row[0]
    if not opening or opening[0].isdigit() or _is_datum(opening) or holds_a_pair(row):
        return False
    return _filled(row) == 1 or _REMARK.match(opening) is not None


def _aligned(header: list[str], rows: list[list[str]]) -> list[str]:
    """Split at spaces, a header of another width cannot be matched to the columns, unless R left out its row names'."""
    # Only a total may have a label where the first row has none.
    width = max(len(row) for row in rows if not _is_datum(rows[0][0]) or _is_datum(row[0]))
    if len(header) == width:
        return header
    return ["", *header] if len(header) == width - 1 >= 2 else []


def _runs_across(header: list[str], body: Rows) -> bool:
    labels = [next(filter(None, row)) for row in body.values()]
    is_labelled = not any(map(_is_datum, labels))
    height = period(labels) if is_labelled and not header else len(body)
    if height > _MOST_VARIABLES_ACROSS or not all(map(_has_data, body.values())):
        return False
    if _says_x_and_y(labels) or _says_x_and_y(header):
        return _says_x_and_y(labels)
    count = max(sum(map(is_number, row)) for row in body.values())
    if is_labelled and not header:
        return count >= max(3, height)
    return count >= max(3, height + 1) and (is_labelled or not header)


def _is_datum(cell: str) -> bool:
    return is_number(cell) or _GAP_IN_THE_DATA.fullmatch(cell) is not None


def _has_data(row: list[str]) -> bool:
    return any(map(is_number, row)) or all(map(_is_datum, filter(None, row)))


def _filled(row: list[str]) -> int:
    return sum(map(bool, row))


def _says_x_and_y(cells: list[str]) -> bool:
    return {"x", "y"} <= {cell.casefold() for cell in cells}


def _line(number: int, is_row: bool) -> T:
    return (T("第 {at} 行", "row {at}") if is_row else T("第 {at} 列", "column {at}")).fill(at=number)


def _no_pairs(rows: Rows) -> BadInput:
    if not rows:
        return BadInput(T("没有数据：内容是空的。", "There are no data: it is empty."))
    at = next((at for at, row in rows.items() if row[0][:1].isdigit()), min(rows))
    reason = T(
        "没有找到成对的数。每行应有 x 和 y 两个数，而第 {at} 行是“{row}”。",
        "Found no pairs of numbers. A row should hold an x and a y, but row {at} is “{row}”.",
    )
    return BadInput(reason.fill(at=at, row=shortened(" ".join(rows[at]).strip())))
