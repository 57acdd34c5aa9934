"""A quantity of the formula sheet, as one question needs it."""

from problems.setting import Question
from problems.setting.figures import Mistakes
from solutions_engine.text import T


def restate(
    q: Question,
    name: str,
    *routes: str,
    title: T | None = None,
    shown: str | None = None,
    mistakes: Mistakes | None = None,
) -> None:
    """The `routes` come before the sheet's, and the `mistakes` join its own."""
    usual = q.sheet[name]
    q.define(
        name,
        title or usual.title,
        *routes,
        *usual.routes,
        mistakes={**usual.mistakes, **(mistakes or {})},
        shown=shown or usual.shown,
        within=usual.range,
        derivation=usual.derivation,
    )
