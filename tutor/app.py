"""The app, which holds the settings and the progress file and routes between screens."""

import gc
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pkgutil import resolve_name
from typing import Any, ClassVar

from msgspec.structs import replace
from textual import events
from textual.app import App
from textual.filter import LineFilter
from textual.geometry import Offset

from solutions_engine.text import BadInput, T
from tutor import settings as saved
from tutor.progress.store import Store
from tutor.screens.home import Home
from tutor.screens.page import Page
from tutor.settings import Settings
from tutor.warming import HEAVY, Warming
from tutor.widgets.lines import BAD, MUTED, Lines
from tutor.widgets.themes import THEMES, AsciiFrames
from tutor.widgets.typeahead import Typeahead

DRAFT_SECONDS = 0.5
QUIT_SECONDS = 3
_QUIT_AGAIN = T("再按一次 Ctrl+C 退出，作答已自动保存。", "Press Ctrl+C again to quit. Your work is saved.")
_SWITCH_INPUT = T(
    "快捷键是英文字母，请先把输入法切换到英文。", "Keys are Latin letters: switch your input method off first."
)
_ASCII_FRAMES = AsciiFrames()


class Tutor(App[None]):
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    TITLE = "regtutor"
    VERTICAL_BREAKPOINTS: ClassVar = [(0, "short"), (20, "tall")]  # type: ignore[misc]

    def __init__(self, store: Store, settings: Settings, first: Page | None = None) -> None:
        self.store, self.settings, self.first = store, settings, first
        self.warming, self.typeahead = Warming(), Typeahead(self, self._deliver)
        super().__init__()
        self.animation_level = "none"
        for theme in THEMES:
            self.register_theme(theme)
        self.theme = settings.theme

    def get_default_screen(self) -> Home:
        return Home()

    def on_mount(self) -> None:
        self.set_interval(DRAFT_SECONDS, self._save_drafts)
        if self.first:
            self.push_screen(self.first)
        elif not (self.settings.lang and self.settings.notation):
            self.open("welcome:Welcome")

    def on_ready(self) -> None:
        if not gc.isenabled():
            gc.freeze()
            gc.enable()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.Paste) and not event.is_forwarded:
            await self.typeahead.add(event)
        else:
            await self._deliver(event)

    async def _deliver(self, event: events.Event) -> None:
        if self.warming.until_input and isinstance(event, events.Key | events.Paste | events.MouseDown | events.Resize):
            self.warming.stop()
        if isinstance(event, events.Key) and not event.is_forwarded and not self.typeahead.is_text(event):
            event = self._as_shortcut(event)
        await super().on_event(event)

    def _as_shortcut(self, event: events.Key) -> events.Key:
        """Caps Lock and full-width typing change no key's meaning."""
        character = unicodedata.normalize("NFKC", event.character or "").lower()
        if character.isalpha() and not character.isascii():
            self.page.tell(_SWITCH_INPUT, MUTED, seconds=4)
        return events.Key(character, character) if character.isalnum() and len(character) == 1 else event

    def open(self, screen: str, *arguments: object) -> None:
        """Import and push a screen, named `module:Class` within `tutor.screens`."""
        self.warming.stop()
        with self.reporting():
            self.push_screen(resolve_name(f"tutor.screens.{screen}")(*arguments))

    def action_derivation(self, id: str | None) -> None:
        if id:
            from solutions_engine.derivations import find

            self.page.open("derivations.reader:ReaderScreen", find(id))

    def action_help_quit(self) -> None:
        """Ctrl+C, once, is often meant to copy. Twice it quits, since editors' terminals keep Ctrl+Q to themselves."""
        if self.page.notice.text is _QUIT_AGAIN:
            self.exit()
        else:
            self.page.tell(_QUIT_AGAIN, MUTED, QUIT_SECONDS)

    @property
    def page(self) -> Page:
        return next(screen for screen in reversed(self.screen_stack) if isinstance(screen, Page))

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """BadInput, such as a full disk, ends the block and is told on screen."""
        try:
            yield
        except BadInput as error:
            self.page.tell(error.reason, BAD, seconds=15)

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self.theme = self.settings.theme
        for screen in self.screen_stack:
            for lines in screen.query(Lines):
                lines.refresh(layout=True)
        with self.reporting():
            saved.save(**changes)

    def _save_drafts(self) -> None:
        with self.reporting():
            self.store.save_drafts()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *[_ASCII_FRAMES] * self.settings.ascii]

    @property
    def cursor_position(self) -> Offset:
        """Where input methods put their candidates. Textual's own value is stale once a field has moved."""
        return getattr(self.focused, "cursor_screen_offset", Offset())

    @cursor_position.setter
    def cursor_position(self, _: Offset) -> None:
        pass

    def _print_error_renderables(self) -> None:
        """Textual would print a traceback here. `run_to_the_end` raises the error instead."""

    def run_to_the_end(self, **options: Any) -> None:
        self.warming = Warming(HEAVY)
        try:
            self.run(**options)
        finally:
            self.warming.stop()
            self.store.save_drafts()
        if self._exception:
            raise self._exception
