"""Where the student types: one line, or many."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.events import Paste
from textual.geometry import Offset, Size
from textual.reactive import Reactive
from textual.widgets import Input, TextArea

LONGEST_LINE = 5000
_SELECT_ALL = Binding("ctrl+a", "select_all")


class Field(Input):
    """A line of text, which keeps every line of a paste."""

    BINDINGS: ClassVar[list[BindingType]] = [_SELECT_ALL]
    virtual_size = Reactive(Size())  # Textual's lays the whole screen out again for each character

    def __init__(self, text: str = "", placeholder: str = "", *, id: str | None = None) -> None:
        super().__init__(text, placeholder, id=id, compact=True, select_on_focus=False, max_length=LONGEST_LINE)
        self.cursor_blink = False

    def on_mount(self) -> None:
        self.cursor_position = len(self.value)

    def _on_paste(self, event: Paste) -> None:
        # Textual goes on to call Input's own handler, which keeps only the first line.
        event.text = " ".join("".join(c if c.isprintable() else " " for c in event.text).split())


class Box(TextArea):
    """Many lines of text."""

    BINDINGS: ClassVar[list[BindingType]] = [_SELECT_ALL]
    virtual_size = Reactive(Size(), init=False)

    def __init__(self, text: str = "", placeholder: str = "") -> None:
        super().__init__(text, compact=True, placeholder=placeholder, highlight_cursor_line=False)
        self.cursor_blink = False

    def on_mount(self) -> None:
        self.move_cursor(self.document.end)

    def scroll_cursor_visible(self, center: bool = False, animate: bool = False) -> Offset:
        """In the middle of an undo, Textual would look for the cursor on a line that has just gone."""
        if self.cursor_location[0] >= self.document.line_count:
            return Offset()
        return super().scroll_cursor_visible(center, animate)

    def watch_virtual_size(self, size: Size) -> None:
        """Textual lays the whole screen out again for each new line, even once the box has stopped growing."""
        if self.show_vertical_scrollbar and self.soft_wrap and size.height > self.size.height:
            self.vertical_scrollbar.window_virtual_size = size.height
        else:
            self.refresh(layout=True)
