"""`regtutor restore`: bring a backup back."""

from datetime import datetime
from pathlib import Path

import click

from solutions_engine.text import Style, T
from tutor.commands._command import subcommand
from tutor.commands._console import print_text
from tutor.folder import progress_file


@subcommand(
    "restore",
    summary=T("从备份恢复学习记录", "Bring back a backup"),
    about=T(
        "从备份文件 FILE 恢复学习记录。现有的记录会先另存一份。",
        "Bring back the backup in FILE, after setting aside your present progress.",
    ),
    examples=["restore progress-june.sqlite"],
)
@click.argument("file", type=Path)
@click.pass_obj
def command(style: Style, file: Path) -> None:
    from tutor.progress.backups import restore

    aside = restore(file, progress_file(), datetime.now())
    print_text(T("已从 {file} 恢复学习记录。", "Your progress is restored from {file}.").fill(file=file), style)
    if aside:
        print_text(T("原来的记录另存为 {aside}", "What it replaced is kept in {aside}").fill(aside=aside), style)
