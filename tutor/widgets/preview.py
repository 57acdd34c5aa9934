"""What the student is typing, redrawn as mathematics before it is marked."""

from rich.cells import cell_len
from textual.content import Content

import problems
from problems.problem import Part, Problem
from solutions_engine.formulas.numbers import figure
from solutions_engine.language import Unreadable, write
from solutions_engine.language.tree import Neg, Number
from solutions_engine.text import BadInput
from tutor.widgets.lines import MUTED, NOTE, Lines

TALLEST = 8


class Preview(Lines):
    """Text that cannot be read gets a caret and the reason: quietly while typing, and plainly once `insisting`."""

    def __init__(self, problem: Problem, part: Part) -> None:
        super().__init__()
        self.problem, self.part = problem, part
        self.text, self.insisting = "", False

    def show(self, text: str, insisting: bool = False) -> None:
        if (text, insisting) != (self.text, self.insisting):
            self.text, self.insisting = text, insisting
            self.redraw()

    @property
    def is_refusing(self) -> bool:
        return self.insisting and isinstance(self._reading(), BadInput)

    def _reading(self) -> "problems.Reading | BadInput":
        try:
            return problems.read_answer(self.problem, self.part, self.text, notation=self.style.notation)
        except BadInput as error:
            return error

    def draw(self, width: int) -> list[Content]:
        if not self.text.strip():
            return []
        reading = self._reading()
        if isinstance(reading, BadInput):
            return self._refusal(reading, width)
        tree = reading.tree
        if tree is None:
            return []
        if isinstance(tree.operand if isinstance(tree, Neg) else tree, Number):
            plain = write(tree, self.style)
            return [] if plain.replace("−", "-") == self.text.strip() else self.wrapped(plain, width, "$secondary")
        from solutions_engine.rendering.terminal import draw

        value = self._value(reading.values)
        lines = [Content.styled(line, "$secondary") for line in draw(tree, self.style, max(width - len(value), 12))]
        if len(lines) > TALLEST:
            lines = self.wrapped(write(tree, self.style), width - len(value), "$secondary")[:TALLEST]
        middle, widest = len(lines) // 2, max(line.cell_length for line in lines)
        lines[middle] = lines[middle].truncate(widest, pad=True) + Content.styled(value, MUTED)
        return lines

    def _value(self, values: tuple[float, ...]) -> str:
        return f"  = {figure(values[0])}" if self.part.kind == "number" and values else ""

    def _refusal(self, error: BadInput, width: int) -> list[Content]:
        look = NOTE if self.insisting else MUTED
        if not isinstance(error, Unreadable):
            return self.wrapped(error.reason, width, look)
        reason, column = error.explain(), cell_len(self.text[: error.position])
        if cell_len(self.text) >= width - 1:  # the field has scrolled, so no column lies under the fault
            near = self.text[max(error.position - 12, 0) : error.position + 12]
            return [Content.styled(f"… {near} …", look), *self.wrapped(reason, width, look)]
        caret = Content.styled(" " * column + "^ ", f"bold {NOTE}")
        if column < width // 3:
            return self.wrapped(reason, width, look, caret)
        return [caret, *self.wrapped(reason, width, look)]
