"""A proof line as it is being typed, redrawn as mathematics."""

from textual.content import Content

from solutions_engine.language import write
from solutions_engine.language.tree import Node
from solutions_engine.proofs import JudgedLine
from solutions_engine.rendering.terminal import draw
from tutor.widgets.lines import MUTED, Lines

TALLEST = 4


class LinePreview(Lines):
    """It gives no verdict. A line that cannot be read yet gets the reason, quietly."""

    line: JudgedLine | None = None

    def show(self, line: JudgedLine | None) -> None:
        self.line = line
        self.redraw()

    def draw(self, width: int) -> list[Content]:
        if not self.line:
            return []
        if self.line.verdict == "unreadable" or not self.line.reading:
            return self.wrapped(self.line.remark or "", width, MUTED)
        rows = [row for tree in self.line.reading for row in self._drawn_within(tree, width)]
        return [Content.styled(row, "$secondary") for row in rows[:TALLEST]]

    def _drawn_within(self, tree: Node, width: int) -> list[str]:
        rows = draw(tree, self.style, width)
        return rows if len(rows) <= TALLEST else [row.plain for row in self.wrapped(write(tree, self.style), width)]
