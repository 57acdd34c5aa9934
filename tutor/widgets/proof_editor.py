"""The proof editor: each line is previewed as it is typed, and judged as it is left."""

from collections.abc import Mapping
from typing import ClassVar

from rich.segment import Segment
from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.strip import Strip
from textual.widgets import TextArea

from solutions_engine.derivations import Derivation
from solutions_engine.derivations.guessing import hint
from solutions_engine.derivations.report import SIGNS
from solutions_engine.proofs import JudgedLine, judge_lines, scope_of
from solutions_engine.text import BadInput, Style, T
from tutor.screens.page import HINT
from tutor.widgets.line_preview import LinePreview
from tutor.widgets.lines import ACCENT, BAD, NOTE, Prose

_PLACEHOLDER = T(
    "每行一个等式，以 = 开头则接上一行。也可写在纸上，直接按 Ctrl+S。",
    "One equation a line; = goes on from the last. On paper? Press Ctrl+S.",
)


class ProofArea(TextArea):
    """A text area with each line's verdict beside its number."""

    COMPONENT_CLASSES: ClassVar = {f"proof--{verdict}" for verdict in SIGNS}
    DEFAULT_CSS = """
    ProofArea { height: auto; min-height: 3; max-height: 33vh; }
    ProofArea > .proof--ok { color: $success; text-style: bold; }
    ProofArea > .proof--wrong { color: $error; text-style: bold; }
    ProofArea > .proof--unreadable, ProofArea > .proof--undecided { color: $warning; text-style: bold; }
    """

    verdicts: Mapping[int, str] = {}

    @property
    def gutter_width(self) -> int:
        return super().gutter_width + 1

    def render_line(self, y: int) -> Strip:
        strip, y = super().render_line(y), y + self.scroll_offset.y
        row, _ = self.wrapped_document.offset_to_location(self.scroll_offset._replace(x=0, y=y))
        if row not in self.verdicts or self.wrapped_document.location_to_offset((row, 0)).y != y:
            return strip
        look = self.get_component_rich_style(f"proof--{self.verdicts[row]}")
        return Strip.join([Strip([Segment(SIGNS[self.verdicts[row]], look)]), strip.crop(1)])


class ProofEditor(Vertical):
    """When not `judged`, as in an exam, it gives no verdicts or hints, and only says what it cannot read."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding(HINT.keys, "hint")]
    DEFAULT_CSS = "ProofEditor { height: auto; }"

    def __init__(self, derivation: Derivation, style: Style, text: str = "", judged: bool = True) -> None:
        super().__init__()
        self.derivation, self.notation, self.judged = derivation, style.notation, judged
        self.area = ProofArea(text, compact=True, show_line_numbers=True, highlight_cursor_line=False)
        self.area.placeholder = _PLACEHOLDER.zh if style.lang == "zh" else _PLACEHOLDER.en
        self.area.cursor_blink = False
        self.preview, self.remark, self.hint = LinePreview(), Prose(), Prose(look=ACCENT)
        self._rows = text.splitlines()
        self._typing: int | None = None
        self._hints_here = 0

    @property
    def text(self) -> str:
        return self.area.text

    def compose(self) -> ComposeResult:
        yield from (self.area, self.preview, self.remark, self.hint)

    def on_mount(self) -> None:
        self.area.move_cursor(self.area.document.end)
        self._show()

    def on_text_area_changed(self) -> None:
        """Half a line is not a false one, so the line being typed waits for its verdict. Pasted lines do not."""
        rows = list(self.area.document.lines)
        self._typing = self.area.cursor_location[0] if len(rows) == max(len(self._rows), 1) else None
        if len(rows) != len(self._rows):
            self._hints_here = 0
            self.hint.show("")
        self._rows = rows
        self._show()

    def on_text_area_selection_changed(self) -> None:
        if self.area.cursor_location[0] != self._typing:
            self._typing = None
            self._show()

    def _show(self) -> None:
        try:
            lines = {line.row: line for line in judge_lines(self.text, scope_of(self.derivation, self.notation))}
        except BadInput as error:
            lines, remark = {}, (error.reason, BAD)
        else:
            remark = None
        row = self.area.cursor_location[0]
        told = [line for line in lines.values() if line.row != self._typing and self._may_tell(line)]
        self.area.verdicts = {line.row: line.verdict for line in told}
        self.area.refresh()
        faults = [line for line in told if line.verdict != "ok"]
        fault = next((line for line in faults if line.row == row), faults[0] if faults else None)
        current = lines.get(row)
        self.preview.show(None if current is fault and current and not current.reading else current)
        self.remark.show(*(remark or _remark(fault)))

    def _may_tell(self, line: JudgedLine) -> bool:
        return self.judged or line.verdict == "unreadable"

    def action_hint(self) -> None:
        """First the next step's reason, then its line."""
        if self.judged:
            with self.preview.tutor.reporting():
                self.hint.show(hint(self.derivation, self.text, self.notation, in_full=self._hints_here > 0))
                self._hints_here += 1
        raise SkipAction  # on to the screen, which logs that a hint was taken


def _remark(fault: JudgedLine | None) -> tuple[T | str, str]:
    if not fault:
        return "", ""
    where = T("第 {row} 行：", "Line {row}:").fill(row=fault.row + 1)
    return where + (fault.remark or T("不成立。", "This is false.")), BAD if fault.verdict == "wrong" else NOTE
