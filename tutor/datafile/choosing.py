"""Which of a table's variables are x and y."""

import re
from collections import Counter

from solutions_engine.text import BadInput, T, listed
from tutor.datafile.layout import Layout, Variable
from tutor.datafile.numerals import is_number, plain, shortened

FREQUENCY = re.compile(r"(频数|频次|freq\.?|frequency|frequencies) ?(\(?[fn](_?i|ᵢ)?\)?)?", re.IGNORECASE)
_LABELS_THE_ROWS = re.compile(
    r"序号|编号|(试验|样本|观测)(序|编)?号|no\.?|id|i|index|obs\.?|row|#|日期|date", re.IGNORECASE
)
_DATE_OR_TIME = re.compile(r"\d+([-/:年月]\d.*|\.\d+\.\d+|[- ][a-z]{3,9}\.?[- ]\d+)", re.IGNORECASE)
_MENTIONS = {role: re.compile(rf"(?<![a-z]){role}(_?i|ᵢ)?(?![a-z0-9²^*])", re.IGNORECASE) for role in "xy"}
_ROLES = {
    "x": ("自变量|(?<!被)(解释|预测)变量", "independent|explanatory|predictor|regressor|covariate"),
    "y": ("[因应]变量|(被解释|被预测|响应|反应|目标)变量", "dependent|explained|response|regressand|outcome"),
}
# Among other words, as in `response time`, an English one may mean something else.
_NAMES_A_ROLE = {
    role: re.compile(
        rf".*({zh}).*|(.*\()?({en})([ _.]?var(iable|\.)?)?( ?\(?{role}\)?|\))?|[一-鿿]+ ?{role}(\(.*\))?", re.IGNORECASE
    )
    for role, (zh, en) in _ROLES.items()
}
_MENTIONS_A_ROLE = {role: re.compile(rf"(?<![a-z])({en})(?![a-z])", re.IGNORECASE) for role, (_, en) in _ROLES.items()}
_MOST_LISTED = 12
_MOST_OFFERED = 200
_IF_IN_BLOCKS = T(
    "如果这是同一组数据分成的几段，请先把它们接成两列。",
    "If these are parts of one sample, first put them in two columns.",
)

Patterns = dict[str, re.Pattern[str]]


class Unclear(BadInput):
    """The student must say which are x and y. `candidates` names each variable by what would choose it."""

    def __init__(self, reason: T, table: Layout) -> None:
        super().__init__(reason)
        offered, names = table.variables[:_MOST_OFFERED], Counter(variable.name for variable in table.variables)
        self.candidates = {
            v.name if v.name and names[v.name] == 1 else str(v.position): table.variable_name(v) for v in offered
        }


def choose(table: Layout, x: str | None, y: str | None) -> tuple[Variable, Variable]:
    """Those asked for by heading or number; then those headed x and y, or response and so on; then the rest."""
    chosen = {role: _asked_for(table, name) for role, name in (("x", x), ("y", y)) if name is not None}
    if len(chosen) == 2 and chosen["x"] is chosen["y"]:
        raise BadInput(T("x 和 y 不能是同一列。", "x and y cannot be the same column."))
    for whole, within in ((_MENTIONS, _MENTIONS), (_NAMES_A_ROLE, _MENTIONS_A_ROLE)):
        chosen |= _headed(table, *_still_open(table, chosen), whole, within)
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


def _headed(
    table: Layout, roles: list[str], free: list[Variable], whole: Patterns, within: Patterns
) -> dict[str, Variable]:
    """A letter or word within a heading counts only if both are there: `age (y)` is in years."""
    exactly = {role: [v for v in free if whole[role].fullmatch(v.name)] for role in roles}
    loosely = {role: exactly[role] or [v for v in free if within[role].search(v.name)] for role in roles}
    if repeated := [variable for found in exactly.values() if len(found) > 1 for variable in found]:
        raise Unclear(_unclear(table, repeated).reason + _IF_IN_BLOCKS, table)
    if [len(found) for found in loosely.values()] == [1, 1] and loosely["x"] != loosely["y"]:
        return {role: found[0] for role, found in loosely.items()}
    if len(roles) == 2 and exactly["x"] and exactly["x"] == exactly["y"]:
        raise _unclear(table, free)
    return {role: found[0] for role, found in exactly.items() if found}


def _measured(table: Layout, free: list[Variable], wanted: int) -> list[Variable]:
    """While there are too many, sets aside text, first columns that label the rows, frequencies and row numbers."""
    kept = list(filter(_holds_numbers, free)) if len(free) > wanted else free
    while len(kept) > wanted and _is_label(kept[0]):
        kept = kept[1:]
    if len(kept) > wanted:
        kept = [variable for variable in kept if not FREQUENCY.fullmatch(variable.name)]
    if len(kept) == wanted + 1 and counts_the_rows(kept[0]):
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


def counts_the_rows(variable: Variable) -> bool:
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
    return Unclear(reason.fill(all=_listed(table, candidates)), table)
