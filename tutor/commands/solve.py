"""`regtutor solve`: the whole working for the student's own data or figures."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click
import msgspec

from solutions_engine.text import BadInput, Style, T, both
from tutor.commands._console import json_option, open_screen, print_document

if TYPE_CHECKING:
    from solutions_engine.formulas.solving.solution import Solution
    from tutor.datafile.results import Judged
    from tutor.screens.page import Page

_MORE = T("其余内容：--show {topics}，或 --show all。", "For more: --show {topics}, or --show all.")


@click.command("solve", short_help="Work your own exercise / 解我的题")
@click.argument("file", required=False, type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
@click.option("--given", multiple=True, metavar="NAME=VALUE", help="A figure from the question: n=10, lxx=40, r=0.9.")
@click.option("--x", metavar="COLUMN", help="The heading or number of the column that holds x.")
@click.option("--y", metavar="COLUMN", help="The heading or number of the column that holds y.")
@click.option("--model", type=click.Choice(["intercept", "origin"]), default="intercept", show_default=True)
@click.option("--alpha", metavar="ALPHA", help="The significance level.  [default: 0.05]")
@click.option("--at", multiple=True, metavar="X", help="Estimate and predict at this x.")
@click.option("--m", metavar="M", help="Also predict the mean of M new observations.")
@click.option("--split", metavar="X", help="Brown-Forsythe's group 1 has x below this.  [default: the mean]")
@click.option("--mine", multiple=True, metavar="NAME=ANSWER", help="Judge your own result: b1=2.4, 'pred=(3.1, 8.2)'.")
@click.option(
    "--show",
    multiple=True,
    metavar="TOPIC",
    help="Add residuals, lack-of-fit, transformations, simultaneous, estimators, basics, plots, or all.",
)
@json_option
@click.pass_obj
def command(
    style: Style,
    file: Path | None,
    given: tuple[str, ...],
    x: str | None,
    y: str | None,
    model: str,
    alpha: str | None,
    at: tuple[str, ...],
    m: str | None,
    split: str | None,
    mine: tuple[str, ...],
    show: tuple[str, ...],
    as_json: bool,
) -> None:
    """Work your own exercise step by step, from a FILE of data (- for standard input) or from given figures."""
    if not file and not given:
        if as_json or not sys.stdout.isatty():
            raise BadInput(
                T("请给出数据文件，或用 --given 给出已知条件。", "Give a file of data, or figures with --given.")
            )
        open_screen(style, _screen)
        return
    from solutions_engine.formulas.solving.answer import topics_shown
    from solutions_engine.formulas.solving.solution import solve
    from tutor.datafile import cells, columns, figures

    topics = topics_shown(show)
    picked = None
    if file:
        with click.open_file(file, "rb") as stream:
            picked = columns.pick(cells.stream_cells(stream), x, y)
    settings = [("alpha", alpha), ("m", m), ("split", split), *(("at", point) for point in at)]
    pairs = [*given, *(f"{name}={text}" for name, text in settings if text is not None)]
    solution = solve(figures.exercise_of(picked.data if picked else None, pairs, model, style.notation))
    notes = picked.notes if picked else ()
    results: Judged = {}
    if mine:
        from tutor.datafile.results import judged

        results = judged(solution, mine, style.notation)
    if as_json:
        _print_values(solution, notes, results, style)
    else:
        _print_answer(solution, notes, results, topics, style)
    if any(finding.share < 1 for _, finding in results.values()):
        click.get_current_context().exit(1)


def _print_values(solution: "Solution", notes: tuple[T, ...], results: "Judged", style: Style) -> None:
    from solutions_engine.rendering.inline import say

    mine = {
        name: {"verdict": finding.verdict, "mistake": finding.mistake, "feedback": say(finding.feedback, style)}
        for name, (_, finding) in results.items()
    }
    # msgspec writes 100,000 rows in a tenth of the time that `json` takes, and with no second copy of them.
    click.echo(msgspec.json.encode(solution.to_dict() | {"mine": mine, "notes": [say(note, style) for note in notes]}))


def _print_answer(
    solution: "Solution", notes: tuple[T, ...], results: "Judged", topics: set[str], style: Style
) -> None:
    from solutions_engine.formulas.solving.answer import PARTS, model_answer

    document = [*notes, *(block for part in model_answer(solution, topics).values() for block in part)]
    if results:
        from tutor.datafile.results import verdicts

        document += verdicts(results)
    if others := [topic for topic in PARTS if topic not in topics]:
        document += [both(""), _MORE.fill(topics=" | ".join(others))]
    print_document(tuple(document), style)


def _screen() -> "Page":
    from tutor.screens.solve.form import SolveScreen

    return SolveScreen()
