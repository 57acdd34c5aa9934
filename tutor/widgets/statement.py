"""A problem's statement, which says so when it is not all in view."""

from textual.events import Click

from solutions_engine.document import Document, Plot
from solutions_engine.rendering.page import PLOT_HEIGHT
from solutions_engine.text import T, listed
from tutor.widgets.document import DocumentView
from tutor.widgets.pane import Pane
from tutor.widgets.styled import Styled

SHORTEST_PLOT = 10
_SIDES, _ABOVE_AND_BELOW = 3, 2
"""The cells that its padding, scroll bar and rule take."""


class Statement(Pane, Styled):
    DEFAULT_CSS = """
    Statement { height: auto; padding-left: 2; border-bottom: solid $panel; border-subtitle-color: $warning; }
    Statement > DocumentView { padding-top: 1; }
    """

    def __init__(self, document: Document) -> None:
        self.view = DocumentView(document)
        super().__init__(self.view)

    def on_mount(self) -> None:
        for change in ("scroll_y", "show_vertical_scrollbar"):
            self.watch(self, change, self._offer_the_rest)

    def height_within(self, width: int, height: int) -> int:
        """The rows that it needs, once its plots have shrunk to fit that room: one cut short could hide its outlier."""
        view, width = self.view, width - _SIDES
        if plots := sum(isinstance(block, Plot) for block in view.document):
            spare = height - _ABOVE_AND_BELOW - len(view.lines_at(width))
            view.plot_height = min(max(view.plot_height + spare // plots, SHORTEST_PLOT), PLOT_HEIGHT)
            view.redraw()
            self._offer_the_rest()
        return len(view.lines_at(width)) + _ABOVE_AND_BELOW

    def _offer_the_rest(self) -> None:
        offers = []
        if self.show_vertical_scrollbar:
            is_at_end = self.scroll_y and self.is_vertical_scroll_end
            offers.append(
                T("↑ PgUp 看上文", "↑ PgUp for the start") if is_at_end else T("↓ PgDn 题目未完", "↓ PgDn for more")
            )
        if offers or self.view.plot_height < PLOT_HEIGHT:
            offers.append(T("F7 整屏看题", "F7 enlarges"))
        self.border_subtitle = self.say(listed(offers, " · ", " · "))

    async def on_click(self, event: Click) -> None:
        if event.widget is self and self.border_subtitle:
            await self.run_action("screen.enlarge")
