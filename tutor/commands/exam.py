"""`regtutor exam`: sit a mock paper."""

from typing import TYPE_CHECKING

import click

from solutions_engine.text import BadInput, Style, T
from tutor.commands._console import open_screen
from tutor.commands._papers import chosen_paper, seed_option, tier_option

if TYPE_CHECKING:
    from tutor.screens.page import Page

LONGEST_MINUTES = 1440


@click.command("exam", short_help="Sit a mock exam / 模拟考试")
@click.argument("choice", metavar="[BLUEPRINT|CODE]", required=False)
@seed_option
@tier_option
@click.option("--minutes", type=float, help="The time allowed, instead of 1.2 minutes a mark.")
@click.option("--untimed", is_flag=True, help="Enter the answers to the printed paper CODE, with no clock.")
@click.option("--resume", is_flag=True, help="Go back into the unfinished exam.")
@click.pass_obj
def command(
    style: Style,
    choice: str | None,
    seed: int | None,
    extended: bool | None,
    minutes: float | None,
    untimed: bool,
    resume: bool,
) -> None:
    """Sit a timed mock exam: quick, proofs, standard (the default), full, or a paper's code."""
    from problems.papers import BLUEPRINTS
    from tutor.progress.exams import unfinished
    from tutor.progress.sitting import NONE_UNFINISHED, check_free
    from tutor.progress.store import Store

    if resume and (untimed or any(option is not None for option in (choice, seed, extended, minutes))):
        raise BadInput(T("--resume 不能与其他参数同用。", "--resume takes no paper and no other option."))
    if minutes is not None and untimed:
        raise BadInput(T("--minutes 与 --untimed 不能同用。", "--minutes and --untimed do not go together."))
    if minutes is not None and not 0 < minutes <= LONGEST_MINUTES:
        reason = T("--minutes 须大于 0 且不超过 {most}。", "--minutes must be more than 0 and at most {most}.")
        raise BadInput(reason.fill(most=LONGEST_MINUTES))
    if untimed and seed is None and choice in (None, *BLUEPRINTS):
        raise BadInput(T("--untimed 需要印在试卷上的编号。", "--untimed needs the code that is printed on the paper."))
    paper = None if resume else chosen_paper(choice or "standard", seed, extended)
    with Store() as store:
        check_free(store)
        if resume and not unfinished(store):
            raise BadInput(NONE_UNFINISHED)

    def exams() -> "Page":
        from tutor.screens.exams.papers import Exams, Wanted

        if paper is None:
            return Exams(resume=True)
        return Exams(Wanted(paper, None if untimed else 60 * (minutes or BLUEPRINTS[paper.blueprint].minutes)))

    open_screen(style, exams)
