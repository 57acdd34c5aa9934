"""What commands share: printing, writing an output file, and opening a screen."""

import gc
import json
import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click
import msgspec

from solutions_engine.document import Document
from solutions_engine.text import BadInput, Style, T
from tutor import folder, settings

if TYPE_CHECKING:
    from tutor.screens.page import Page

WIDEST = 100

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON instead of text.")
force_option = click.option("--force", is_flag=True, help="Replace the file if it exists.")


def print_text(text: T | str, style: Style) -> None:
    from solutions_engine.rendering.inline import say

    click.echo(say(text, style))


def print_document(document: Document, style: Style) -> None:
    from solutions_engine.rendering.page import lines

    click.echo("\n".join(lines(document, style, min(shutil.get_terminal_size().columns, WIDEST))))


def print_json(value: object) -> None:
    click.echo(json.dumps(msgspec.to_builtins(value), ensure_ascii=False, allow_nan=False))


@contextmanager
def output_file(path: Path, force: bool) -> Iterator[Path]:
    """A scratch path to write to. It becomes `path` only when the block ends well."""
    if _is_progress(path):
        reason = T(
            "{path} 是学习记录文件，不能覆盖。请换一个文件名。", "{path} holds your progress. Choose another name."
        )
        raise BadInput(reason.fill(path=path))
    if path.exists() and not path.is_file():
        raise folder.cannot_write(path, T("它不是普通文件", "it is not an ordinary file"))
    if path.exists() and not force:
        reason = T(
            "{path} 已存在。请换一个文件名，或在命令中加上 --force 覆盖它。",
            "{path} exists already. Choose another name, or give the command --force to replace it.",
        )
        raise BadInput(reason.fill(path=path))
    with folder.replacing(path) as scratch:
        yield scratch


def _is_progress(path: Path) -> bool:
    """Whether this is the progress file by any name, or the journal or lock that SQLite keeps beside it."""
    progress, target = folder.progress_file().resolve(), path.resolve()
    if target.exists() and progress.exists() and target.samefile(progress):
        return True
    name = target.name.casefold()
    return target.parent == progress.parent and (name == progress.name or name.startswith(f"{progress.name}-"))


def open_screen(style: Style, screen: "Callable[[], Page] | None" = None) -> None:
    """Run the app, with `screen()` on top of the home screen. Import the screen's module inside `screen`."""
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise BadInput(
            T(
                "此命令需要在终端中运行。没有终端时可用 list、show、mark、solve 等命令，详见 regtutor --help。",
                "This command needs a terminal. Without one, use list, show, mark or solve: see regtutor --help.",
            )
        )
    os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"  # that protocol breaks Chinese input methods
    os.environ.setdefault("TEXTUAL_FPS", "250")  # a key's effect waits for the next frame, sometimes twice
    gc.disable()  # until the first paint: collecting among the imports would add a tenth to the wait
    from tutor.app import Tutor
    from tutor.progress.store import Store

    chosen = settings.load()
    options = click.get_current_context().find_root().params
    chosen = msgspec.structs.replace(
        chosen, lang=options["lang"] or chosen.lang, notation=options["notation"] or chosen.notation, ascii=style.ascii
    )
    with Store() as store:
        Tutor(store, chosen, screen() if screen else None).run_to_the_end()
