"""What every screen has: a title bar, a line for notices, and a bar of the keys that apply."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.screen import Screen
from textual.timer import Timer

from solutions_engine.document import Document
from solutions_engine.text import T
from tutor.screens.keyed import Keyed, Result
from tutor.widgets.bars import TitleBar
from tutor.widgets.keys import BACK, HELP, QUIT, TABLES, Key
from tutor.widgets.lines import NOTE, Prose

if TYPE_CHECKING:
    from problems.problem import Problem


class Page(Keyed[None]):
    """Subclasses give a `HEADING`, their `KEYS`, what F1 says `ABOUT` them, and a `body`."""

    BINDINGS: ClassVar = [Binding(HELP.keys, "help"), Binding(TABLES.keys, "tables"), Binding(BACK.keys, "back")]
    HEADING: ClassVar[T | str] = ""
    ABOUT: ClassVar[Document] = ()

    def __init__(self, heading: T | str = "") -> None:
        super().__init__()
        self.title_bar, self.notice = TitleBar(), Prose(id="notice")
        self.title_bar.heading = heading or self.HEADING
        self._notice_ends: Timer | None = None

    def compose(self) -> ComposeResult:
        yield self.title_bar
        with Container(id="body"):
            yield from self.body()
        yield self.notice
        yield self.key_bar

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def current_keys(self) -> list[Key]:
        return [*super().current_keys(), HELP, BACK]

    def set_heading(self, heading: T | str) -> None:
        self.title_bar.heading = heading
        self.title_bar.redraw()

    def set_status(self, status: T | str, look: str = "") -> None:
        """The right-hand end of the title bar: marks, a clock, a count."""
        self.title_bar.status, self.title_bar.look = status, look
        self.title_bar.redraw()

    def tell(self, text: T | str, look: str = NOTE, seconds: float | None = 8) -> None:
        """A notice above the key bar, until the next one or for some seconds."""
        if self._notice_ends:
            self._notice_ends.stop()
        self.notice.show(text, look)
        self._notice_ends = self.set_timer(seconds, lambda: self.notice.show("")) if text and seconds else None

    def open(self, screen: str, *arguments: object) -> None:
        """As `Tutor.open`. A key that was pressed twice opens nothing the second time."""
        if self.is_active:
            self.tutor.open(screen, *arguments)

    def give_way_to(self, screen: str, *arguments: object) -> None:
        """As `open`, in place of this page."""
        if self.is_active:
            self.dismiss()
            self.tutor.open(screen, *arguments)

    def open_drill(self, sources: "Iterable[str | Problem]", heading: T | None = None) -> None:
        self.open("drills.drill:Drill", sources, heading)

    def open_derivation(self, id: str | None) -> None:
        if id:
            from solutions_engine.derivations import find

            self.open("derivations.reader:ReaderScreen", find(id))

    def ask(self, dialog: Screen[Result], then: Callable[[Result], object] | None = None) -> None:
        """`then` gets the dialog's answer, unless it is cancelled. BadInput that it raises is told."""

        def answered(answer: Result | None) -> None:
            if then and answer is not None:
                with self.tutor.reporting():
                    then(answer)

        if self.is_active:
            self.app.push_screen(dialog, answered)

    def action_open_derivation(self, id: str) -> None:
        self.open_derivation(id)

    def action_help(self) -> None:
        self.open("help:Help", self.ABOUT, [*self.current_keys(), *self.KEYS, TABLES, QUIT])

    def action_tables(self) -> None:
        self.open("tables:Tables")

    def action_back(self) -> None:
        if self.is_active:
            self.dismiss()
