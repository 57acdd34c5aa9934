"""`regtutor show`: print one problem."""

import click

from solutions_engine.text import Style
from tutor.commands._console import json_option, print_document, print_json


@click.command("show", short_help="Print a problem / 显示一道题")
@click.argument("code")
@click.option("--solution", is_flag=True, help="Add the worked solution.")
@json_option
@click.pass_obj
def command(style: Style, code: str, solution: bool, as_json: bool) -> None:
    """Print the problem with this CODE, such as slope-test:7."""
    from problems import draw, pages
    from solutions_engine.document import Heading
    from solutions_engine.text import T

    problem = draw(code)
    if as_json:
        print_json(problem.to_dict(style, solution=solution))
        return
    title = T("{code}（{marks} 分）", "{code} ({marks} marks)").fill(code=problem.code, marks=problem.marks)
    worked = (Heading(T("解答", "Solution")), *pages.solution(problem)) if solution else ()
    print_document((Heading(title), *pages.question(problem, with_ids=True), *worked), style)
