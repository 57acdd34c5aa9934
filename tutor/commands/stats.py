"""`regtutor stats`: progress so far."""

import click
import msgspec

from solutions_engine.text import Style, T
from tutor.commands._console import json_option, print_json, print_text


@click.command("stats")
@json_option
@click.pass_obj
def command(style: Style, as_json: bool) -> None:
    """Show your progress."""
    from tutor.progress.exams import summaries
    from tutor.progress.store import Store
    from tutor.progress.totals import totals

    with Store() as store:
        figures = msgspec.structs.asdict(totals(store))
        exams = summaries(store)
    if as_json:
        print_json(figures | {"exams": exams})
    elif not figures["problems"]:
        print_text(T("还没有作答记录。运行 regtutor 开始练习。", "No answers yet. Run regtutor to begin."), style)
    else:
        text = T(
            "共做 {problems} 道题、{answers} 个小问，得分 {marks}/{out_of}，另有自评 {self_marks} 分。",
            "Problems: {problems}. Parts marked: {answers}. Marks: {marks}/{out_of}, and {self_marks} self-awarded.",
        )
        print_text(text.fill(**{name: f"{figure:.10g}" for name, figure in figures.items()}), style)
