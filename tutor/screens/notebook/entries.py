"""The mistake notebook: a list of the lost marks, beside each problem as it was."""

from collections import Counter
from collections.abc import Callable
from datetime import datetime
from random import Random

from textual.app import ComposeResult
from textual.containers import Container
from textual.events import Resize

from problems.problem import Problem
from solutions_engine.text import T, listed
from solutions_engine.topics import TOPICS
from tutor.progress import log, notebook
from tutor.progress.log import mistake_title
from tutor.progress.notebook import Entry
from tutor.progress.store import Store
from tutor.screens.dialogs import Pick
from tutor.screens.notebook import wording
from tutor.screens.page import Page
from tutor.widgets.document import DocumentView
from tutor.widgets.field import Field
from tutor.widgets.keys import PAGING, SOLUTION, Key
from tutor.widgets.menu import Menu, Row
from tutor.widgets.pane import Pane

ROWS_AT_A_TIME = 100
_SIDE_BY_SIDE = 140
_ALL, _OLDER, _UNNAMED = "*", "older", "-"
_SAVE = Key("enter,escape", None, T("写好了（已自动保存）", "done (saved as you type)"))


class Notebook(Page):
    HEADING = T("错题本", "Mistake notebook")
    KEYS = (
        Key("enter", None, T("原题重做", "retry")),
        Key("r,ctrl+r", "new_numbers", T("换数重做", "new numbers")),
        Key("n", "note", T("笔记", "note")),
        Key("t", "filter('topic')", T("按章节", "by topic")),
        Key("m", "filter('mistake')", T("按错因", "by mistake")),
        Key("a", "retired", T("已订正", "retired")),
        SOLUTION,
        *PAGING,
    )
    ABOUT = wording.RULES
    DEFAULT_CSS = """
    Notebook #sides { max-width: 180; padding: 0 1; }
    Notebook Menu { height: auto; max-height: 28%; }
    Notebook #entry { height: 1fr; border-top: solid $panel; padding: 0 1; }
    Notebook #sides.wide { layout: horizontal; padding-top: 1; }
    Notebook .wide Menu { width: 1fr; height: 100%; max-height: 100%; }
    Notebook .wide #entry { width: 1fr; border-top: none; border-left: solid $panel; padding: 0 2; }
    Notebook #sides.empty #entry { border: none; padding-top: 1; }
    Notebook .empty Menu { display: none; }
    Notebook #body > Field { max-width: 180; padding: 0 2; display: none; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.entries: list[Entry] = []
        self.listed: dict[str, Entry] = {}
        self.filters = {"topic": _ALL, "mistake": _ALL}
        self.shows_retired, self.most = False, ROWS_AT_A_TIME
        self.noting: Entry | None = None

    def body(self) -> ComposeResult:
        self.menu, self.view, self.field = Menu(), DocumentView(), Field()
        self.pane = Pane(self.view, id="entry")
        self.sides = Container(self.menu, self.pane, id="sides")
        yield self.sides
        yield self.field

    @property
    def entry(self) -> Entry | None:
        return self.listed.get(self.menu.current or "")

    def on_resize(self, event: Resize) -> None:
        self.sides.set_class(event.size.width >= _SIDE_BY_SIDE, "wide")

    def on_screen_resume(self) -> None:
        with self.tutor.reporting():
            self.entries = notebook.entries(self.tutor.store, datetime.now())
        self._list()

    def _matching(self, **changes: str) -> list[Entry]:
        wanted = self.filters | changes
        return [
            entry
            for entry in self.entries
            if entry.is_retired == self.shows_retired
            and wanted["topic"] in (_ALL, entry.topic)
            and wanted["mistake"] in (_ALL, entry.mistake or _UNNAMED)
        ]

    def _list(self, current: str | None = None) -> None:
        matching = self._matching()
        self.listed = {str(entry.answer): entry for entry in matching[: self.most]}
        rows = [Row(id, *wording.row(self.tutor.store, entry, self.style)) for id, entry in self.listed.items()]
        rows += [Row(_OLDER, T("更早的……", "Older…"))] * (len(matching) > self.most)
        self.menu.show(rows, current)
        self.sides.set_class(not rows, "empty")
        if rows and not self.noting:
            self.menu.focus()
        chosen = [_title(self.tutor.store, facet, id) for facet, id in self.filters.items() if id != _ALL]
        self.set_heading(listed([self.HEADING, *chosen], " · ", " · "))
        self.set_status(wording.count(len(matching), self.shows_retired))
        self._show()

    def _show(self) -> None:
        with self.tutor.reporting():
            if self.entry:
                self.view.show(wording.page(self.tutor.store, self.entry))
            else:
                self.view.show(() if self.listed else (wording.nothing(self.entries, self.shows_retired),))
        self.refresh_bindings()

    def on_option_list_option_highlighted(self) -> None:
        self.pane.scroll_home()
        self._show()

    def current_keys(self) -> list[Key]:
        if self.noting:
            return [_SAVE]
        back = T("待订正", "open ones")
        keys = [key for key in super().current_keys() if key.keys != "enter" or self.listed]
        return [key._replace(label=back) if key.keys == "a" and self.shows_retired else key for key in keys]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("new_numbers", "note", "solution"):
            return self.entry is not None and not self.noting
        return bool(self.entries) or action not in ("filter", "retired")

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        if event.option_id == _OLDER:
            following = self._matching()[self.most]
            self.most += ROWS_AT_A_TIME
            self._list(str(following.answer))
        else:
            self._retry(lambda entry: log.problem_of(self.tutor.store, entry.attempt))

    def action_new_numbers(self) -> None:
        self._retry(lambda entry: notebook.with_new_numbers(self.tutor.store, entry, Random()))

    def _retry(self, problem_for: Callable[[Entry], Problem]) -> None:
        if self.entry:
            with self.tutor.reporting():
                self.open_drill(iter([problem_for(self.entry)]), T("错题重做", "Retry"))

    def action_solution(self) -> None:
        if self.entry:
            self.open("solution:Solution", log.problem_of(self.tutor.store, self.entry.attempt))

    def action_page(self, down: int) -> None:
        self.pane.turn(down)

    def action_retired(self) -> None:
        self.shows_retired = not self.shows_retired
        self._list()

    def action_filter(self, facet: str) -> None:
        def choose(id: str) -> None:
            self.filters[facet] = id
            self._list()

        counts = Counter(getattr(entry, facet) or _UNNAMED for entry in self._matching(**{facet: _ALL}))
        rows = [
            Row(
                id,
                T("{count}  {title}", "{count}  {title}").fill(
                    count=f"{count:4}", title=_title(self.tutor.store, facet, id)
                ),
            )
            for id, count in [(_ALL, counts.total()), *counts.most_common()]
        ]
        self.ask(Pick(T("只看哪些错题？", "Show which entries?"), rows, self.filters[facet]), choose)

    def action_note(self) -> None:
        if entry := self.entry:
            self.noting, self.field.display = entry, True
            self.field.placeholder = self.say(T("写下错在哪里、下次怎么避免", "What went wrong, and how to avoid it"))
            self.field.value = notebook.note_on(self.tutor.store, entry)
            self.field.cursor_position = len(self.field.value)
            self.set_focus(self.field)
            self.refresh_bindings()

    def on_input_changed(self, event: Field.Changed) -> None:
        if self.noting:
            notebook.keep_note(self.tutor.store, self.noting, self.field.value)
            self._show()

    def on_input_submitted(self) -> None:
        self.set_focus(self.menu)

    def on_descendant_focus(self) -> None:
        if self.noting and self.focused is self.menu:
            notebook.keep_note(self.tutor.store, self.noting, self.field.value)
            self.noting, self.field.display = None, False
            self._show()

    def action_back(self) -> None:
        if self.noting:
            self.set_focus(self.menu)
        else:
            super().action_back()


def _title(store: Store, facet: str, id: str) -> T | str:
    if id in (_ALL, _UNNAMED):
        return T("全部", "All") if id == _ALL else T("其他", "Others")
    return TOPICS.get(id, id) if facet == "topic" else mistake_title(store, id)
