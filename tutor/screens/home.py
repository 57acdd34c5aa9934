"""The home screen: a menu of everything, which loads nothing until it is chosen."""

from datetime import date
from pkgutil import resolve_name
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.events import Key as KeyPress

from solutions_engine.text import T
from tutor.screens.page import Page
from tutor.widgets.keys import HELP, OPEN, QUIT, TABLES, Key
from tutor.widgets.lines import ACCENT, MUTED, NOTE, Lines
from tutor.widgets.menu import Menu, Row


class Entry(NamedTuple):
    """`screen` is `module:Class` in this package. `note` names a function of the Store whose T replaces `detail`."""

    screen: str
    title: T
    detail: T
    note: str | None = None


ENTRIES = (
    Entry(
        "today:Today",
        T("今日练习", "Today"),
        T("复习、补弱、学新，按你的时间安排", "Reviews, weak spots and something new"),
        "tutor.progress.days:note",
    ),
    Entry(
        "drills.topics:Topics",
        T("专项练习", "Drills"),
        T("按章节、按题型或混合练习", "By topic, by kind of problem, or mixed"),
        "tutor.progress.unfinished:note",
    ),
    Entry(
        "exams.papers:Exams",
        T("模拟考试", "Mock exams"),
        T("限时机考，或打印后纸上作答", "Against the clock, on screen or on paper"),
        "tutor.progress.exams:note",
    ),
    Entry(
        "derivations.library:LibraryScreen",
        T("推导与证明", "Derivations"),
        T("逐步阅读，自己证明，逐行批改", "Read them step by step, or prove them"),
    ),
    Entry(
        "derivations.formula_sheet:FormulaSheetScreen",
        T("公式表", "Formula sheet"),
        T("全部结论，一键查看推导", "Every result, a key from its proof"),
    ),
    Entry(
        "solve.form:SolveScreen",
        T("解我的题", "Solve my exercise"),
        T("输入书上的习题，给出完整解答", "The whole working for your own data"),
    ),
    Entry(
        "notebook.entries:Notebook",
        T("错题本", "Mistake notebook"),
        T("每处丢分、错因和笔记，重做订正", "Each lost mark, why, and another try"),
    ),
    Entry(
        "progress:Progress",
        T("学习进度", "Progress"),
        T("掌握度、常见错误、速度、模考成绩", "Mastery, mistakes, pace and mock scores"),
    ),
    Entry(
        "lab.experiments:Lab",
        T("模拟实验", "Simulation lab"),
        T("反复抽样，亲眼看到公式成立", "Watch repeated samples meet the formulas"),
    ),
    Entry(
        "preferences:Preferences",
        T("设置", "Settings"),
        T("语言、教材、主题、考试日期", "Language, textbook, theme, exam date"),
    ),
)

DIGITS = tuple("1234567890")

_SCATTER = (
    "│        •   _.-'•",
    "│   •   _.-'•     ",
    "│  _.-'•     •    ",
    "└─────────────────",
)


class Banner(Lines):
    def draw(self, width: int) -> list[Content]:
        words = (
            Content.styled(self.say(T("一元线性回归", "Simple linear regression")), "bold"),
            Content.styled("y = beta0 + beta1 x + eps" if self.style.ascii else "y = β₀ + β₁x + ε", "$secondary"),
            Content.styled(self.say(self._countdown()), NOTE),
            Content(),
        )
        art = [Content.styled(f" {line}    ", MUTED).highlight_regex("•", style=ACCENT) for line in _SCATTER]
        return [left + right for left, right in zip(art, words, strict=True)]

    def _countdown(self) -> T | str:
        exam_date = self.tutor.settings.exam_date
        match (exam_date - date.today()).days if exam_date else -1:
            case 0:
                return T("今天考试，祝你顺利！", "The exam is today. Good luck!")
            case 1:
                return T("明天考试", "The exam is tomorrow")
            case days if days > 0:
                return T("距考试还有 {days} 天", "{days} days to the exam").fill(days=days)
        return ""


class Home(Page):
    KEYS = (OPEN, TABLES)
    ABOUT = (
        T(
            "用 ↑ ↓ 和 Enter、数字键或鼠标选择。所有作答随时自动保存，可以放心退出。",
            "Choose with ↑ ↓ and Enter, a digit, or the mouse. Your work is saved as you go: quit at any time.",
        ),
    )

    def body(self) -> ComposeResult:
        with Vertical(classes="column"):
            yield Banner()
            yield Menu(self._rows({}))

    def current_keys(self) -> list[Key]:
        return [*self.KEYS, HELP, QUIT._replace(shown=True)]

    def _rows(self, notes: dict[Entry, T | None]) -> list[Row]:
        label = T("{number}  {title}", "{number}  {title}")
        return [
            Row(entry.screen, label.fill(number=DIGITS[index], title=entry.title), notes.get(entry) or entry.detail)
            for index, entry in enumerate(ENTRIES)
        ]

    def on_screen_resume(self) -> None:
        self.query_one(Banner).redraw()
        self.call_after_refresh(self._after_paint)

    def _after_paint(self) -> None:
        if self.is_active:
            with self.tutor.reporting():
                notes = {entry: resolve_name(entry.note)(self.tutor.store) for entry in ENTRIES if entry.note}
                self.query_one(Menu).show(self._rows(notes))
            self.tutor.warming.start()

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        self.open(ENTRIES[event.option_index].screen)

    def on_key(self, event: KeyPress) -> None:
        if event.key in DIGITS:
            menu = self.query_one(Menu)
            menu.highlighted = DIGITS.index(event.key)
            menu.action_select()

    def action_back(self) -> None:
        """Esc is pressed by habit, so it never quits."""
        self.tell(T("按 Ctrl+Q 退出。", "Press Ctrl+Q to quit."), MUTED, seconds=3)
