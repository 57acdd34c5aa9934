"""Where the student stands in an exam: each question's number, and whether it is answered or flagged."""

from textual.content import Content
from textual.events import Click
from textual.message import Message
from textual.style import Style as Look

from problems.papers.blueprints import SECTION_TITLES
from problems.papers.paper import section_of
from problems.papers.wording import worth
from solutions_engine.text import Style, T, both
from tutor.progress.sitting import Sitting
from tutor.widgets.lines import ACCENT, MUTED, NOTE, Lines
from tutor.widgets.menu import Row


class QuestionStrip(Lines):
    """One line. Of a long paper it shows the questions around the current one."""

    ALLOW_SELECT = False
    DEFAULT_CSS = "QuestionStrip { padding: 0 1; background: $surface; }"

    class Picked(Message):
        def __init__(self, question: int) -> None:
            super().__init__()
            self.question = question

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self.sitting = sitting

    def draw(self, width: int) -> list[Content]:
        cells, current = list(map(self._cell, range(len(self.sitting.paper.questions)))), self.sitting.script.question
        first, end = 0, len(cells)
        while True:
            line = Content.assemble("<" * (first > 0), *cells[first:end], ">" * (end < len(cells)))
            if line.cell_length <= width or end - first == 1:
                return [line]
            first, end = (first + 1, end) if current - first > end - 1 - current else (first, end - 1)

    def _cell(self, question: int) -> Content:
        look = NOTE if self.sitting.script.pages[question].flagged else "" if self.sitting.answered(question) else MUTED
        if question == self.sitting.script.question:
            look = f"bold reverse {ACCENT}"
        text = f" {question + 1}{_signs(self.sitting, question, self.style)} "
        return Content.styled(text, look).stylize(Look.from_meta({"question": question}))

    def on_click(self, event: Click) -> None:
        if "question" in event.style.meta:
            self.post_message(self.Picked(event.style.meta["question"]))


def _signs(sitting: Sitting, question: int, style: Style) -> str:
    some, whole = "+*" if style.ascii else "◐●"
    answered, parts = sitting.answered(question), len(sitting.paper.questions[question].parts)
    return (whole if answered == parts else some * bool(answered)) + "!" * sitting.script.pages[question].flagged


def heading_of(sitting: Sitting) -> T:
    return T("第 {number}/{count} 题 · {kind} · {marks}", "Question {number}/{count} · {kind} · {marks}").fill(
        number=sitting.script.question + 1,
        count=len(sitting.paper.questions),
        kind=SECTION_TITLES[section_of(sitting.problem)],
        marks=worth(sitting.problem.marks),
    )


def question_rows(sitting: Sitting, style: Style) -> list[Row]:
    rows = []
    for kind, questions in sitting.paper.sections:
        rows.append(Row(None, SECTION_TITLES[kind]))
        for number, problem in questions:
            label = both("{number} {signs}").fill(number=f"{number:2}", signs=_signs(sitting, number - 1, style))
            detail = T("{marks}，已答 {answered}/{parts} 问{flag}", "{marks}, {answered}/{parts} answered{flag}").fill(
                marks=worth(problem.marks),
                answered=sitting.answered(number - 1),
                parts=len(problem.parts),
                flag=T("，已标记", ", flagged") if sitting.script.pages[number - 1].flagged else "",
            )
            rows.append(Row(str(number - 1), label, detail))
    return rows
