"""What every screen has: a title bar, a line for notices, and a bar of the keys that apply."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.screen import Screen
from textual.timer import Timer

from solutions_engine.document import Document
from solutions_engine.text import T
from tutor.widgets.bars import KeyBar, TitleBar
from tutor.widgets.keys import BACK, HELP, QUIT, TABLES, Key
from tutor.widgets.lines import NOTE, Prose
from tutor.widgets.styled import Styled

if TYPE_CHECKING:
    from problems.problem import Problem

Result = TypeVar("Result")


class Keyed(Screen[Result], Styled):
    """A screen whose `KEYS` are both bound and shown. `check_action` hides those that do not apply just now."""

    KEYS: ClassVar[Sequence[Key]] = ()

    def __init_subclass__(cls, **options: Any) -> None:
        bindings = [Binding(key.keys, key.action, priority=key.priority) for key in cls.KEYS if key.action]
        cls.BINDINGS = [*cls.__dict__.get("BINDINGS", ()), *bindings]
        super().__init_subclass__(**options)

    def __init__(self) -> None:
        super().__init__()
        self.key_bar = KeyBar()

    def labels(self) -> Mapping[Key, T | None]:
        """Those that differ just now, where None takes a key away. Call `refresh_bindings` when they change."""
        return {}

    def current_keys(self) -> list[Key]:
        labels = self.labels()
        keys = [key for key in self.KEYS if not key.action or self.check_action(key.action.partition("(")[0], ())]
        return [key.saying(label) for key in keys if (label := labels.get(key, key.label))]

    def refresh_bindings(self) -> None:
        super().refresh_bindings()
        if self.key_bar.is_attached:
            self.key_bar.show([key for key in self.current_keys() if key.shown])

    def on_mount(self) -> None:
        self.call_next(self.refresh_bindings)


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
