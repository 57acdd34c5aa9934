"""The command line. Each public module here defines `command`, and is imported only when it runs."""

import gc
import importlib
import io
import pkgutil
import sys
from typing import Any, get_args

import click

from solutions_engine.text import BadInput, Lang, Notation, Style, T
from tutor import settings
from tutor.commands._console import open_screen
from tutor.commands._failure import explained


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(__path__) if not module.name.startswith("_"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        names = self.list_commands(ctx)
        if cmd_name not in names:
            reason = T(
                "没有“{name}”这个命令。可用的命令：{names}。", "No such command '{name}'. The commands are {names}."
            )
            raise BadInput(reason.fill(name=cmd_name, names=", ".join(names)))
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with explained(ctx):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with explained(ctx):
            return super().invoke(ctx)


@click.group(cls=Commands, invoke_without_command=True)
@click.option("--lang", type=click.Choice(get_args(Lang)), help="Language / 语言.")
@click.option(
    "--notation", type=click.Choice(get_args(Notation)), help="Textbook / 教材: Kutner, 茆诗松, 浙大, 贾俊平."
)
@click.option("--ascii", is_flag=True, help="Draw formulas and frames in plain characters.")
@click.version_option(package_name="regtutor")
@click.pass_context
def regtutor(ctx: click.Context, lang: Lang | None, notation: Notation | None, ascii: bool) -> None:
    """A tutor for simple linear regression (一元线性回归). With no command, opens the home screen."""
    saved = settings.load().style
    ctx.obj = Style(lang or saved.lang, notation or saved.notation, ascii or saved.ascii)
    if ctx.invoked_subcommand is None:
        open_screen(ctx.obj)


def main() -> None:
    gc.set_threshold(20_000)  # imports make many objects and no garbage
    # Windows gives pipes the system's code page, and its editors start a file with a byte-order mark.
    for stream, encoding in ((sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8"), (sys.stderr, "utf-8")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")
    # A formula such as `x*y` or `~` is no file pattern.
    regtutor(prog_name="regtutor", windows_expand_args=False)
