"""A column that says how many times each pair was observed."""

import re

from solutions_engine.text import BadInput, T
from tutor.datafile.choosing import FREQUENCY, Unclear, counts_the_rows
from tutor.datafile.layout import Layout, Variable

_PERHAPS = re.compile(r"(出现|重复|观测)?次数|[人个户]数|counts?|[fn](_?i|ᵢ)?", re.IGNORECASE)
_WEIGHTS = re.compile("频率|权[数重]")
_WHOLE = re.compile(r"([0-9]{1,9})(\.0*)?")

_IN_DOUBT = T(
    "{name}可能是每对数出现的次数。如果是，请把表头改为“频数”；如果不是，请用 --x 和 --y 指定 x 和 y。",
    "Does {name} count how often each pair occurs? If so, head it “frequency”. If not, choose with --x and --y.",
)
_NO_COUNT = T(
    "{cell}的“{text}”不是非负整数，不能作频数。如果这一列不是频数，请换一个表头。",
    "In {cell}, “{text}” is no frequency, which is a whole number. If these are not counts, change their heading.",
)


def frequency_of(table: Layout, pair: list[Variable], is_asked_for: bool) -> Variable | None:
    """A heading that may mean either a count or one more variable is refused, unless x and y were asked for."""
    others = [variable for variable in table.variables if variable not in pair and any(variable.cells)]
    frequency = next((variable for variable in others if FREQUENCY.fullmatch(variable.name)), None)
    doubtful = list(filter(_may_count, others))
    if doubtful and not (frequency or is_asked_for):
        raise Unclear(_IN_DOUBT.fill(name=table.variable_name(doubtful[0])), table)
    return frequency


def _may_count(variable: Variable) -> bool:
    """Only whole numbers can, unless the heading speaks of shares or weights."""
    are_counts = _PERHAPS.fullmatch(variable.name) and all(map(_WHOLE.fullmatch, variable.cells))
    return bool(are_counts or _WEIGHTS.fullmatch(variable.name)) and not counts_the_rows(variable)


def counts(table: Layout, frequency: Variable) -> list[int]:
    found = []
    for row, cell in enumerate(frequency.cells):
        if not (match := _WHOLE.fullmatch(cell)):
            raise table.fault(_NO_COUNT, frequency, row)
        found.append(int(match[1]))
    if not any(found):
        raise BadInput(T("频数全为 0，没有观测。", "Every frequency is 0, so there are no observations."))
    return found
