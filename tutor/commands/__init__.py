"""The command line. Each public module here defines `command`, and is imported only when it runs."""

import importlib
import io
import pkgutil
import sys

import click


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(__path__) if not module.name.startswith("_"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        return command


@click.group(cls=Commands)
@click.option("--lang", type=click.Choice(["zh", "en"]))
@click.option("--notation", type=click.Choice(["kutner", "mao", "zju", "jia"]))
@click.option("--ascii", is_flag=True)
@click.pass_context
def regtutor(ctx: click.Context, lang: str | None, notation: str | None, ascii: bool) -> None:
    """A tutor for simple linear regression."""
    from solutions_engine.text import Style

    ctx.obj = Style(lang or "en", notation or "kutner", ascii)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8")
    regtutor(prog_name="regtutor")
