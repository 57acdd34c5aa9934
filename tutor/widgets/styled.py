"""What gives a widget or a screen the student's language and notation."""

from typing import TYPE_CHECKING, cast

from textual.widget import Widget

from solutions_engine.rendering.inline import say
from solutions_engine.text import Style, T

if TYPE_CHECKING:
    from tutor.app import Tutor


class Styled(Widget):
    @property
    def tutor(self) -> "Tutor":
        return cast("Tutor", self.app)

    @property
    def style(self) -> Style:
        return self.tutor.settings.style

    def say(self, text: T | str) -> str:
        return say(text, self.style)
