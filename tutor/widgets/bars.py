"""The title bar and the key bar."""

from collections.abc import Sequence

from textual.content import Content
from textual.events import Click
from textual.style import Style

from solutions_engine.text import T
from tutor.widgets.keys import Key
from tutor.widgets.lines import ACCENT, MUTED, Lines, flowed, spread


class TitleBar(Lines):
    heading: T | str = ""
    status: T | str = ""
    look = ""

    def draw(self, width: int) -> list[Content]:
        heading = self.say(self.heading)
        left = Content.assemble(("regtutor", f"bold {ACCENT}"), (" · " if heading else "", MUTED), heading)
        right = Content.styled(self.say(self.status), self.look)
        return [spread(left if left.cell_length + right.cell_length < width else Content(heading), right, width)]


class KeyBar(Lines):
    ALLOW_SELECT = False
    keys: Sequence[Key] = ()

    def show(self, keys: Sequence[Key]) -> None:
        if keys != self.keys:
            self.keys = keys
            self.redraw()

    def draw(self, width: int) -> list[Content]:
        keys, spares = list(self.keys), [key for key in self.keys if key.spare]
        while len(lines := self._laid_out(keys, width)) > 1 and spares:
            keys.remove(spares.pop())
        return lines

    def _laid_out(self, keys: Sequence[Key], width: int) -> list[Content]:
        items = [
            Content.assemble((key.names[0], f"bold {ACCENT}"), " ", self.say(key.label)).stylize(
                Style.from_meta({"key": key.presses[0]})
            )
            for key in keys
        ]
        return min(flowed(items, width, gap=3), flowed(items, width, gap=2), key=len)

    def on_click(self, event: Click) -> None:
        if key := event.style.meta.get("key"):
            self.app.simulate_key(key)
