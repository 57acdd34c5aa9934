"""Where the student types one line."""

from textual.events import Paste
from textual.widgets import Input

LONGEST_LINE = 5000


class Field(Input):
    """A line of text, which keeps every line of a paste."""

    def __init__(self, text: str = "", placeholder: str = "", *, id: str | None = None) -> None:
        super().__init__(text, placeholder, id=id, compact=True, select_on_focus=False, max_length=LONGEST_LINE)
        self.cursor_blink = False

    def on_mount(self) -> None:
        self.cursor_position = len(self.value)

    def _on_paste(self, event: Paste) -> None:
        # Textual goes on to call Input's own handler, which keeps only the first line.
        event.text = " ".join("".join(c if c.isprintable() else " " for c in event.text).split())
