"""The answer to the student's own exercise: the working, the plots and the verdicts, a tab each."""

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll

from solutions_engine.document import Document
from solutions_engine.text import T
from tutor.datafile.form import Worked
from tutor.screens.page import TABLES, Page
from tutor.screens.reading import SCROLL
from tutor.widgets.bars import Key
from tutor.widgets.document import DocumentView
from tutor.widgets.tabs import Tabs

_TABS = {
    T("我的结果", "Mine"): ("mine",),
    T("解答", "Working"): ("notes", "least-squares", "anova", "inference", "prediction"),
    T("图", "Plots"): ("plots",),
    T("残差", "Residuals"): ("residuals",),
    T("失拟与变换", "Lack of fit"): ("lack-of-fit", "transformations"),
    T("同时区间", "Simultaneous"): ("simultaneous",),
    T("其他", "More"): ("basics", "estimators"),
}


class Solved(Page):
    HEADING = T("解我的题", "Solve my exercise")
    KEYS = (
        Key("right,tab", "turn(1)", T("下一项", "next tab"), priority=True),
        Key("left,shift+tab", "turn(-1)", T("上一项", "previous"), priority=True),
        SCROLL,
        TABLES,
    )
    ABOUT = (T("按 Esc 返回修改数据，输入的内容都还在。", "Esc goes back to what you typed, to change it."),)
    DEFAULT_CSS = """
    Solved #answer { max-width: 110; }
    Solved Tabs { margin-left: 1; }
    """

    def __init__(self, worked: Worked) -> None:
        super().__init__()
        pages = {
            title: tuple(block for part in parts for block in worked.get(part, ())) for title, parts in _TABS.items()
        }
        self.pages: dict[T, Document] = {title: document for title, document in pages.items() if document}
        self.tabs, self.view = Tabs(list(self.pages)), DocumentView(next(iter(self.pages.values())))

    def body(self) -> ComposeResult:
        yield Vertical(self.tabs, VerticalScroll(self.view, classes="reading"), id="answer")

    def action_turn(self, step: int) -> None:
        self.tabs.turn_to(self.tabs.current + step)

    def on_tabs_turned(self) -> None:
        self.view.show(list(self.pages.values())[self.tabs.current])
        self.query_one(VerticalScroll).scroll_home(animate=False)
