"""`regtutor drill`: open a problem at once."""

from typing import TYPE_CHECKING

import click

from solutions_engine.text import Style
from tutor import settings
from tutor.commands._console import open_screen

if TYPE_CHECKING:
    from tutor.screens.page import Page


@click.command("drill")
@click.argument("choice", metavar="[TOPIC|FAMILY|CODE]", default="mixed")
@click.option("--extended/--core", default=None, help="Whether extended topics are mixed in. Default: as in Settings.")
@click.pass_obj
def command(style: Style, choice: str, extended: bool | None) -> None:
    """Work problems, marked as you go: one topic, one family, or all mixed."""
    from random import Random

    import problems
    from tutor.selection import endless, families_of

    code = problems.draw(choice).code if ":" in choice else ""
    families = families_of(choice.partition(":")[0], settings.load().extended if extended is None else extended)

    def drill() -> "Page":
        from tutor.progress.store import Store
        from tutor.progress.unfinished import unfinished_code
        from tutor.screens.drill import Drill

        with Store() as store:
            return Drill(endless(families, Random(), code or unfinished_code(store)))

    open_screen(style, drill)
