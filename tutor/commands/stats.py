"""`regtutor stats`: progress so far."""

from datetime import datetime

import click
from msgspec.structs import asdict

from solutions_engine.text import Style
from tutor import settings
from tutor.commands._console import json_option, print_document, print_json


@click.command("stats", short_help="Show your progress / 学习进度")
@json_option
@click.pass_obj
def command(style: Style, as_json: bool) -> None:
    """Show your progress: mastery, mistakes, pace, mocks and days."""
    from solutions_engine.rendering.inline import say
    from tutor.progress.statistics import statistics
    from tutor.progress.store import Store

    now = datetime.now()
    with Store() as store:
        figures = statistics(store, settings.load().extended, now)
    if as_json:
        mistakes = [asdict(mistake) | {"title": say(mistake.title, style)} for mistake in figures.mistakes]
        print_json(asdict(figures) | {"mistakes": mistakes})
    else:
        from tutor.progress.report import report

        print_document(report(figures, now, style.ascii), style)
