"""Picking x and y from the cells, and reading their numbers."""

import re
from collections.abc import Iterator
from decimal import Decimal

from msgspec import Struct

from solutions_engine.formulas.sample import Column
from solutions_engine.formulas.solving.exercise import Data
from solutions_engine.text import BadInput, T, listed
from tutor.datafile.cells import MOST_ROWS, Grid, too_many_rows
from tutor.datafile.layout import Layout, Variable, layout
from tutor.datafile.numerals import PLAIN_FORMS, fits, is_number, number, shortened

_ROW_NUMBER = re.compile(r"序号|编号|(试验|样本|观测)(序|编)?号|no\.?|id|i|index|obs\.?|row|#", re.IGNORECASE)
_DATE_OR_TIME = re.compile(r"\d+[-/:年]\d.*")
_MENTIONS = {v: re.compile(rf"(?<![a-z]){v}(_?i|ᵢ)?(?![a-z0-9²^*])", re.IGNORECASE) for v in "xy"}


class Picked(Struct, frozen=True):
    """`notes` say what was taken, and what was left out."""

    data: Data
    notes: tuple[T, ...]


class Unclear(BadInput):
    """More than two variables could be x and y. `candidates` names each by its position."""

    def __init__(self, reason: T, candidates: dict[str, T]) -> None:
        super().__init__(reason)
        self.candidates = candidates


def pick(grid: Grid, x: str | None = None, y: str | None = None) -> Picked:
    """`x` and `y` choose a variable by its heading or its number."""
    table = layout(grid)
    if len(table.places) > MOST_ROWS:
        raise too_many_rows()
    pair = _choose(table, {"x": x, "y": y})
    _check_no_strays(table, grid.separator)
    point, notes = _decimal_point(table, pair, grid.separator)
    columns = [Column.of(list(_numbers(table, variable, point))) for variable in pair]
    taken = T("x 取自{x}，y 取自{y}，共 {n} 组观测。", "Took x from {x} and y from {y}: {n} observations.")
    taken = taken.fill(x=table.variable_name(pair[0]), y=table.variable_name(pair[1]), n=len(table.places))
    return Picked(Data(*columns), (*grid.notes, taken, *table.notes, *notes))


def _choose(table: Layout, asked: dict[str, str | None]) -> tuple[Variable, Variable]:
    chosen = {role: _asked_for(table, name) for role, name in asked.items() if name is not None}
    if len(chosen) == 2 and chosen["x"] is chosen["y"]:
        raise BadInput(T("x 和 y 不能是同一列。", "x and y cannot be the same column."))
    free = [variable for variable in table.variables if not any(variable is taken for taken in chosen.values())]
    chosen |= _headed(table, free, [role for role in "xy" if role not in chosen])
    free = [variable for variable in free if not any(variable is taken for taken in chosen.values())]
    wanted = [role for role in "xy" if role not in chosen]
    if len(free) > len(wanted) > 0:
        free = [variable for variable in free if _holds_numbers(variable)]
    if len(free) > len(wanted) > 0 and _numbers_the_rows(free[0]):
        free = free[1:]
    if wanted and len(free) != len(wanted):
        raise _unclear(table, free, len(wanted))
    chosen |= dict(zip(wanted, free, strict=False))
    return chosen["x"], chosen["y"]


def _asked_for(table: Layout, name: str) -> Variable:
    by_name = [v for v in table.variables if v.name == name] or [
        v for v in table.variables if v.name.casefold() == name.strip().translate(PLAIN_FORMS).casefold()
    ]
    matches = by_name or [variable for variable in table.variables if str(variable.position) == name]
    if len(matches) != 1:
        reason = T("“{name}”不能确定是哪一列。可选的有：{all}。", "“{name}” does not name one column. There are {all}.")
        raise BadInput(reason.fill(name=shortened(name), all=_all_of(table, table.variables)))
    return matches[0]


def _headed(table: Layout, variables: list[Variable], roles: list[str]) -> dict[str, Variable]:
    """Those headed x and y. A letter within a heading counts only if both are there: `age (y)` is in years."""
    exactly = {role: [v for v in variables if _MENTIONS[role].fullmatch(v.name)] for role in roles}
    loosely = {role: exactly[role] or [v for v in variables if _MENTIONS[role].search(v.name)] for role in roles}
    if repeated := [variable for found in exactly.values() if len(found) > 1 for variable in found]:
        raise _unclear(table, repeated, 1)
    if [len(found) for found in loosely.values()] == [1, 1] and loosely["x"][0] is not loosely["y"][0]:
        return {role: found[0] for role, found in loosely.items()}
    return {role: found[0] for role, found in exactly.items() if found}


def _holds_numbers(variable: Variable) -> bool:
    """Even spoilt ones such as `5kg`, which must be reported rather than passed over."""
    cells = variable.cells
    return any(is_number(cell) or (cell[:1].isdigit() and not _DATE_OR_TIME.fullmatch(cell)) for cell in cells)


def _numbers_the_rows(variable: Variable) -> bool:
    counts = ([str(row + start) for row in range(len(variable.cells))] for start in (1, 0))
    cells = [cell.removesuffix(".0").removesuffix(".") for cell in variable.cells]
    return _ROW_NUMBER.fullmatch(variable.name) is not None or cells in counts


def _all_of(table: Layout, variables: list[Variable]) -> T:
    return listed([*map(table.variable_name, variables[:12]), *["…"] * (len(variables) > 12)])


def _unclear(table: Layout, candidates: list[Variable], wanted: int) -> BadInput:
    if len(candidates) < wanted:
        return BadInput(
            T("需要 x 和 y 两列数，这里只有一列。", "Two columns of numbers are needed, x and y; there is only one.")
        )
    reason = T(
        "不能确定哪个是 x、哪个是 y：{all}。请用 --x 和 --y 指定。",
        "Cannot tell which are x and y: {all}. Choose with --x and --y.",
    )
    names = {str(variable.position): table.variable_name(variable) for variable in table.variables[:200]}
    return Unclear(reason.fill(all=_all_of(table, candidates)), names)


def _check_no_strays(table: Layout, separator: str) -> None:
    """A number beyond the headed columns may be part of one that the separator cut in two: `1,200` or `3,5`."""
    if table.across or separator not in (",", " ", ",，") or sum(bool(v.name) for v in table.variables) < 2:
        return
    last_headed = max(variable.position for variable in table.variables if variable.name)
    for variable in table.variables:
        if (
            variable.position == last_headed + 1
            and (row := next((k for k, cell in enumerate(variable.cells) if is_number(cell)), None)) is not None
        ):
            reason = T(
                "{cell}多出一个没有表头的数“{text}”。是不是某个数里含有逗号或空格？",
                "In {cell}, the number “{text}” has no heading. Does a number in that row hold a comma or a space?",
            )
            raise BadInput(reason.fill(cell=table.cell_name(variable, row), text=shortened(variable.cells[row])))


def _decimal_point(table: Layout, pair: tuple[Variable, Variable], separator: str) -> tuple[str, tuple[T, ...]]:
    """A comma in a number is a decimal point or marks thousands, whichever alone suits the whole table."""
    with_comma = next(((v, k) for v in pair for k, cell in enumerate(v.cells) if "," in cell and is_number(cell)), None)
    if with_comma is None:
        return ".", ()
    numbers = [cell for variable in pair for cell in variable.cells if is_number(cell)]
    points = [point for point in ".," if all(fits(cell, point) for cell in numbers)]
    if len(points) == 2:
        numbers = [cell for variable in table.variables for cell in variable.cells if is_number(cell)]
        points = [point for point in points if all(fits(cell, point) for cell in numbers)]
    # Spreadsheets that separate cells by commas write decimals with a point.
    if points[:1] == ["."] and (len(points) == 1 or separator.startswith(",")):
        return ".", (T("数中的逗号按千位分隔符读取。", "Read commas in numbers as marking thousands."),)
    if points == [","]:
        return ",", (T("数中的逗号按小数点读取。", "Read commas in numbers as decimal points."),)
    variable, row = with_comma
    reason = T(
        "{cell}的“{text}”：不能确定表中的逗号是小数点还是千位分隔符。请去掉千位分隔符，并用句点作小数点。",
        "In {cell}, “{text}”: cannot tell whether this table's commas are decimal points or mark thousands. "
        "Write decimals with a point, and no thousands separators.",
    )
    raise BadInput(reason.fill(cell=table.cell_name(variable, row), text=shortened(variable.cells[row])))


def _numbers(table: Layout, variable: Variable, point: str) -> Iterator[Decimal]:
    for row, text in enumerate(variable.cells):
        try:
            yield number(text, point)
        except BadInput as fault:
            reason = (
                T("{cell}的“{text}”{why}。", "In {cell}, “{text}” {why}.")
                if text
                else T(
                    "{cell}是空的。请补上，或删去这组观测。",
                    "The cell in {cell} is empty. Fill it, or remove that observation.",
                )
            )
            raise BadInput(
                reason.fill(cell=table.cell_name(variable, row), text=shortened(text), why=fault.reason)
            ) from None
