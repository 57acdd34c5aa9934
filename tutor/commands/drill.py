"""`regtutor drill`: open a problem at once."""

from typing import TYPE_CHECKING

import click

from solutions_engine.text import Style
from tutor import settings
from tutor.commands._console import open_screen

if TYPE_CHECKING:
    from tutor.screens.page import Page


@click.command("drill", short_help="Work problems / 专项练习")
@click.argument("choice", metavar="[TOPIC|FAMILY|CODE]", default="mixed")
@click.option("--extended/--core", default=None, help="Whether extended topics are mixed in. Default: as in Settings.")
@click.pass_obj
def command(style: Style, choice: str, extended: bool | None) -> None:
    """Work problems, marked as you go: one topic, one family, `proofs`, or all mixed."""
    from random import Random

    import problems
    from tutor.progress.store import Store
    from tutor.progress.unfinished import unfinished_code
    from tutor.selection import drill_of, endless

    if ":" in choice or "：" in choice:
        problem = problems.draw(choice)
        codes = endless([problem.family], Random(), problem.code)
    else:
        with Store() as store:
            unfinished = unfinished_code(store)
        codes = drill_of(
            choice.lower(), settings.load().extended if extended is None else extended, Random(), unfinished
        )

    def drill() -> "Page":
        from tutor.screens.drills.drill import Drill

        return Drill(codes)

    open_screen(style, drill)
