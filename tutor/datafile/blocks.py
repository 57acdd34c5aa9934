"""A long table that a book prints in blocks, side by side or one under another, each with the same headings."""

from msgspec.structs import replace

from solutions_engine.text import T
from tutor.datafile.choosing import Unclear, choose
from tutor.datafile.layout import Layout, Variable, period

_JOINED = T(
    "表格分成表头相同的 {count} 段，已合为一组数据。如果只要其中一段，请用 --x 和 --y 给出它的序号。",
    "Joined {count} blocks that have the same headings. For one alone, give its numbers to --x and --y.",
)
_NOT_JOINED = T(
    "表格分成表头相同的 {count} 段，这里只用了指定的部分。要合为一组数据，请按表头指定 x 和 y，或不指定。",
    "Used only part of a table that has {count} blocks. To join them, choose x and y by heading, or not at all.",
)
_SAME_X = T(
    "表格的 {count} 段中 x 完全相同，不能确定是一组数据还是几组。"
    "若是一组，请接成两列；若是几组，请用 --x 和 --y 给出其中一段的序号。",
    "The {count} blocks have the same x, so they may be one sample or several. "
    "For one sample, put them in two columns. For one block, give its numbers to --x and --y.",
)


def blocks(table: Layout, x: str | None, y: str | None) -> tuple[list[Layout], list[T]]:
    """Those to be joined, and a note if there are several. A variable asked for by number is that one alone."""
    names = [variable.name for variable in table.variables]
    width = period(names)
    if width == len(names):
        return [table], []
    parts = [_block(table, table.variables[at : at + width]) for at in range(0, len(names), width)]
    parts = [part for part in parts if part.places]
    if numbers := {name for name in (x, y) if name and name.isdigit() and name not in names}:
        holding = [part for part in parts if numbers <= {str(variable.position) for variable in part.variables}]
        return holding or [table], [_NOT_JOINED.fill(count=len(parts))]
    if len(parts) == 1:
        return parts, []
    if len({tuple(choose(part, x, y)[0].cells) for part in parts}) == 1:
        raise Unclear(_SAME_X.fill(count=len(parts)), table)
    return parts, [_JOINED.fill(count=len(parts))]


def _block(table: Layout, variables: list[Variable]) -> Layout:
    """The last block is often shorter."""
    rows = zip(*(variable.cells for variable in variables), strict=True)
    return replace(table, variables=variables).without([k for k, row in enumerate(rows) if not any(row)])
