"""Which of a table's variables are x and y."""

import re

from solutions_engine.text import BadInput, T, listed
from tutor.datafile.layout import Layout, Variable
from tutor.datafile.numerals import is_number, plain, shortened

_LABELS_THE_ROWS = re.compile(
    r"序号|编号|(试验|样本|观测)(序|编)?号|no\.?|id|i|index|obs\.?|row|#|日期|date", re.IGNORECASE
)
_DATE_OR_TIME = re.compile(r"\d+([-/:年月]\d.*|\.\d+\.\d+|[- ][a-z]{3,9}\.?[- ]\d+)", re.IGNORECASE)
_MENTIONS = {role: re.compile(rf"(?<![a-z]){role}(_?i|ᵢ)?(?![a-z0-9²^*])", re.IGNORECASE) for role in "xy"}
_MOST_LISTED = 12
_MOST_OFFERED = 200


class Unclear(BadInput):
    """More than two variables could be x and y. `candidates` names each by its position."""

    def __init__(self, reason: T, candidates: dict[str, T]) -> None:
        super().__init__(reason)
        self.candidates = candidates


def choose(table: Layout, x: str | None, y: str | None) -> tuple[Variable, Variable]:
    """Those asked for by heading or number; then those headed x and y; then what is left, in its order."""
    chosen = {role: _asked_for(table, name) for role, name in (("x", x), ("y", y)) if name is not None}
    if len(chosen) == 2 and chosen["x"] is chosen["y"]:
        raise BadInput(T("x 和 y 不能是同一列。", "x and y cannot be the same column."))
    chosen |= _headed(table, *_still_open(table, chosen))
    roles, free = _still_open(table, chosen)
    if roles:
        chosen |= dict(zip(roles, _measured(table, free, len(roles)), strict=True))
    return chosen["x"], chosen["y"]


def _still_open(table: Layout, chosen: dict[str, Variable]) -> tuple[list[str], list[Variable]]:
    return [role for role in "xy" if role not in chosen], [v for v in table.variables if v not in chosen.values()]


def _asked_for(table: Layout, name: str) -> Variable:
    folded = plain(name).strip().casefold()
    matches = (
        [v for v in table.variables if v.name == name]
        or [v for v in table.variables if v.name.casefold() == folded]
        or [v for v in table.variables if str(v.position) == name]
    )
    if len(matches) != 1:
        reason = T("“{name}”不能确定是哪一列。可选的有：{all}。", "“{name}” does not name one column. There are {all}.")
        raise BadInput(reason.fill(name=shortened(name), all=_listed(table, table.variables)))
    return matches[0]


def _headed(table: Layout, roles: list[str], free: list[Variable]) -> dict[str, Variable]:
    """A letter within a heading counts only if both are there: `age (y)` is in years."""
    exactly = {role: [v for v in free if _MENTIONS[role].fullmatch(v.name)] for role in roles}
    loosely = {role: exactly[role] or [v for v in free if _MENTIONS[role].search(v.name)] for role in roles}
    if repeated := [variable for found in exactly.values() if len(found) > 1 for variable in found]:
        raise _unclear(table, repeated)
    if [len(found) for found in loosely.values()] == [1, 1] and loosely["x"] != loosely["y"]:
        return {role: found[0] for role, found in loosely.items()}
    return {role: found[0] for role, found in exactly.items() if found}


def _measured(table: Layout, free: list[Variable], wanted: int) -> list[Variable]:
    """While there are too many, sets aside text, and then the first columns if they only label the rows."""
    kept = list(filter(_holds_numbers, free)) if len(free) > wanted else free
    while len(kept) > wanted and (_is_label(kept[0]) or (len(kept) == wanted + 1 and _counts_the_rows(kept[0]))):
        kept = kept[1:]
    if len(kept) > wanted:
        raise _unclear(table, kept)
    # Beside a column that is headed but empty, a label is more likely left over than meant.
    if any(map(_is_label, kept)) and not all(any(variable.cells) for variable in free):
        raise _unclear(table, free)
    if len(kept) < wanted:
        raise BadInput(
            T("需要 x 和 y 两列数，这里只有一列。", "Two columns of numbers are needed, x and y; there is only one.")
        )
    return kept


def _is_label(variable: Variable) -> bool:
    return _LABELS_THE_ROWS.fullmatch(variable.name) is not None


def _holds_numbers(variable: Variable) -> bool:
    """Even if most are spoilt, such as `5kg`: those must be reported rather than passed over."""
    cells = list(filter(None, variable.cells))
    spoilt = (cell[0].isdigit() and not _DATE_OR_TIME.fullmatch(cell) for cell in cells)
    return any(map(is_number, cells)) or 2 * sum(spoilt) >= len(cells) > 0


def _counts_the_rows(variable: Variable) -> bool:
    cells = [cell.removesuffix(".0").strip("().") for cell in variable.cells]
    return any(all(cell == str(count) for count, cell in enumerate(cells, start)) for start in (0, 1))


def _listed(table: Layout, variables: list[Variable]) -> T:
    more = ["…"] if len(variables) > _MOST_LISTED else []
    return listed([*map(table.variable_name, variables[:_MOST_LISTED]), *more])


def _unclear(table: Layout, candidates: list[Variable]) -> Unclear:
    reason = T(
        "不能确定哪个是 x、哪个是 y：{all}。请用 --x 和 --y 指定。",
        "Cannot tell which are x and y: {all}. Choose with --x and --y.",
    )
    names = {str(variable.position): table.variable_name(variable) for variable in table.variables[:_MOST_OFFERED]}
    return Unclear(reason.fill(all=_listed(table, candidates)), names)
