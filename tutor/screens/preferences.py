"""The settings screen. Each change is saved, and shows, at once."""

import re
import unicodedata
from collections.abc import Callable
from datetime import date

from textual.app import ComposeResult
from textual.containers import Vertical

from solutions_engine.rendering.inline import say
from solutions_engine.text import BadInput, Lang, Notation, Style, T, both
from tutor.folder import home
from tutor.screens.dialogs import Ask, Pick
from tutor.screens.page import Page
from tutor.settings import MOST_MINUTES
from tutor.widgets.keys import Key
from tutor.widgets.lines import MUTED, Prose
from tutor.widgets.menu import Menu, Row

LANGUAGES: dict[Lang, str] = {"zh": "中文", "en": "English"}
TEXTBOOKS: dict[Notation, T] = {
    "mao": T("茆诗松", "Mao Shisong"),
    "zju": T("浙大（盛骤）", "Zhejiang (Sheng Zhou)"),
    "jia": T("贾俊平", "Jia Junping"),
    "kutner": T("Kutner 等", "Kutner et al."),
}
WHICH_TEXTBOOK = T(
    "你用哪本教材？符号和分位数的写法将与它一致。", "Which textbook do you use? Symbols and quantiles will follow it."
)


def textbook_rows(style: Style) -> list[Row]:
    sample = both("$b0$  $b1$  $sse$  $ssto$  $t(0.975; 8)$")
    return [Row(id, title, say(sample, Style(style.lang, id, style.ascii))) for id, title in TEXTBOOKS.items()]


def read_date(text: str) -> date | None:
    """Year, month and day, with anything or nothing between them: `2027-12-19`, `2027年12月19日`, `20271219`."""
    text = unicodedata.normalize("NFKC", text)
    if not text.strip():
        return None
    if match := re.fullmatch(r"\s*(20\d\d)(?:\D+(\d\d?)\D+(\d\d?)|(\d\d)(\d\d))\D*", text):
        try:
            return date(*(int(number) for number in match.groups() if number))
        except ValueError:
            raise BadInput(T("日历上没有这一天。", "There is no such day.")) from None
    raise BadInput(T("请按“年-月-日”输入，如 2027-12-19。", "Please write it as year-month-day, such as 2027-12-19."))


def read_minutes(text: str) -> int:
    digits = unicodedata.normalize("NFKC", text).strip()
    if not (re.fullmatch(r"\d{1,4}", digits) and 1 <= int(digits) <= MOST_MINUTES):
        raise BadInput(
            T("请输入 1 到 {most} 的整数。", "Please give a whole number from 1 to {most}.").fill(most=MOST_MINUTES)
        )
    return int(digits)


_QUESTIONS: dict[str, tuple[T, Callable[[str], object]]] = {
    "exam_date": (
        T(
            "哪天考试？按“年-月-日”输入；留空表示不设日期。",
            "When is the exam? Write year-month-day, or nothing for no date.",
        ),
        read_date,
    ),
    "minutes": (T("每天打算练习多少分钟？", "How many minutes a day do you have?"), read_minutes),
}


def ask_for(setting: str, page: Page, then: Callable[[], None]) -> None:
    question, read = _QUESTIONS[setting]

    def change(text: str) -> None:
        page.tutor.change_settings(**{setting: read(text)})
        then()

    page.ask(Ask(question, str(getattr(page.tutor.settings, setting) or ""), read), change)


class Preferences(Page):
    HEADING = T("设置", "Settings")
    KEYS = (Key("enter", None, T("修改", "change")),)
    ABOUT = (
        T(
            "若公式里的帽子、横线错位，或出现方框，请打开 ASCII。设置考试日期后，复习都会排在考试之前。",
            "Turn ASCII on if hats and bars drift in formulas, or boxes appear. "
            "With an exam date set, reviews are planned to fall before it.",
        ),
    )
    DEFAULT_CSS = "Preferences Menu { margin-bottom: 1; } Preferences .column Prose { padding: 0 1; }"

    def body(self) -> ComposeResult:
        with Vertical(classes="column"):
            yield Menu(self._rows())
            where = T(
                "学习记录保存在 {home}\n备份：regtutor backup 文件名",
                "Saved in {home}\nTo back it up: regtutor backup FILE",
            )
            yield Prose(where.fill(home=home()), MUTED)

    def _rows(self) -> list[Row]:
        settings, switch = self.tutor.settings, {True: T("开", "on"), False: T("关", "off")}
        exam_date = T("未设置", "not set") if settings.exam_date is None else str(settings.exam_date)
        if settings.exam_date and settings.exam_date < date.today():
            exam_date = T("{day}（已过，不再生效）", "{day} (past, so ignored)").fill(day=exam_date)
        return [
            Row("lang", T("语言 Language", "Language 语言"), LANGUAGES[self.style.lang]),
            Row("notation", T("教材", "Textbook"), TEXTBOOKS[self.style.notation]),
            Row("theme", T("主题", "Theme"), T("深色", "dark") if settings.theme == "dark" else T("浅色", "light")),
            Row("ascii", T("ASCII 字符显示", "ASCII only"), switch[settings.ascii]),
            Row("extended", T("包含拓展内容", "Extended topics"), switch[settings.extended]),
            Row("exam_date", T("考试日期", "Exam date"), exam_date),
            Row("minutes", T("每天练习分钟数", "Minutes a day"), str(settings.minutes)),
        ]

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        settings = self.tutor.settings
        match event.option_id if self.is_active else None:
            case "lang":
                self._change(lang="en" if self.style.lang == "zh" else "zh")
            case "theme":
                self._change(theme="light" if settings.theme == "dark" else "dark")
            case "ascii" | "extended" as name:
                self._change(**{name: not getattr(settings, name)})
            case "notation":
                textbooks = Pick(WHICH_TEXTBOOK, textbook_rows(self.style), self.style.notation)
                self.ask(textbooks, lambda notation: self._change(notation=notation))
            case str(name):
                ask_for(name, self, self._show)

    def _change(self, **changes: object) -> None:
        self.tutor.change_settings(**changes)
        self._show()

    def _show(self) -> None:
        self.query_one(Menu).show(self._rows())
