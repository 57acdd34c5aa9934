"""The student ticks the points of a model answer that their own answer has."""

from collections.abc import Iterable, Sequence

from textual.app import ComposeResult

from solutions_engine.text import T
from tutor.progress.attempt import earned
from tutor.screens.dialogs import Dialog
from tutor.widgets.keys import Key
from tutor.widgets.lines import MUTED, NOTE, Prose
from tutor.widgets.options import TickList
from tutor.widgets.pane import Pane

_TICK = T("对照评分要点，勾选你答到的各点。", "Tick each point that your answer makes.")


class SelfMarking(Dialog[tuple[int, ...]]):
    """Answers the indices of the ticked points, which earn `earned(marks, len(ticks), len(points))`."""

    KEYS = (Key("space", None, T("勾选", "tick")), Key("enter", "done", T("完成", "done")))

    def __init__(
        self, points: Sequence[T], marks: float, ticked: Iterable[int], typed: str, question: T = _TICK
    ) -> None:
        super().__init__(question)
        self.ticks, self.marks, self.typed = TickList(points, ticked), marks, typed
        self.total = Prose(self._total(), NOTE)

    def body(self) -> ComposeResult:
        with Pane():
            yield self.ticks
            if self.typed:
                yield Prose(T("\n你的作答：\n{typed}", "\nYou wrote:\n{typed}").fill(typed=self.typed), MUTED)
        yield self.total

    def _total(self) -> T:
        marks = earned(self.marks, len(self.ticks.picked), len(self.ticks.items))
        total = T("自评 {marks}/{most} 分", "Self-awarded: {marks}/{most}")
        return total.fill(marks=f"{marks:g}", most=f"{self.marks:g}")

    def on_items_changed(self) -> None:
        self.total.show(self._total())

    def action_done(self) -> None:
        self.answer(tuple(sorted(self.ticks.picked)))
