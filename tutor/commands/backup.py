"""`regtutor backup`: copy all progress into one file."""

from pathlib import Path

import click

from solutions_engine.text import Style, T
from tutor.commands._command import force_option, subcommand
from tutor.commands._console import print_text


@subcommand(
    "backup",
    summary=T("备份学习记录", "Back up your progress"),
    about=T("把全部学习记录复制到文件 FILE。", "Copy all your progress into FILE."),
    examples=["backup progress-june.sqlite"],
)
@click.argument("file", type=Path)
@force_option
@click.pass_obj
def command(style: Style, file: Path, force: bool) -> None:
    from tutor.progress.backups import back_up
    from tutor.progress.store import Store

    with Store() as store:
        back_up(store, file, force)
    print_text(T("学习记录已备份到 {file}", "Your progress is backed up in {file}").fill(file=file), style)
