"""`regtutor backup`: copy all progress into one file."""

from pathlib import Path

import click

from solutions_engine.text import Style, T
from tutor.commands._console import force_option, print_text
from tutor.folder import output_file


@click.command("backup", short_help="Back up your progress / 备份学习记录")
@click.argument("file", type=click.Path(path_type=Path))
@force_option
@click.pass_obj
def command(style: Style, file: Path, force: bool) -> None:
    """Copy all your progress into FILE."""
    from tutor.progress.store import Store, copy

    with Store() as store, output_file(file, force) as scratch:
        copy(store.path, scratch)
    print_text(T("学习记录已备份到 {file}", "Your progress is backed up in {file}").fill(file=file), style)
