"""Whatever goes wrong in a command becomes one message on standard error and exit status 2."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

from solutions_engine.text import BadInput, Style, T
from tutor import folder, settings


@contextmanager
def explained(context: click.Context) -> Iterator[None]:
    try:
        yield
    except (click.exceptions.Exit, click.Abort):
        raise
    except Exception as error:
        if _reader_left(error):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            context.exit(0)
        from solutions_engine.rendering.inline import say

        style = context.obj or Style(context.params.get("lang") or settings.load().style.lang)
        click.echo(f"regtutor: {say(_reason(error), style)}", err=True)
        context.exit(2)


def _reader_left(error: Exception) -> bool:
    """As after `| head`. Windows reports a closed pipe as an invalid argument."""
    closed = errno.EINVAL if os.name == "nt" else errno.EPIPE
    return isinstance(error, OSError) and error.errno in (errno.EPIPE, closed) and not error.filename


def _reason(error: Exception) -> T:
    match error:
        case BadInput():
            return error.reason
        case click.UsageError():
            advice = T("用法见 {command} --help。", "See {command} --help.")
            return _misuse(error) + advice.fill(command=error.ctx.command_path if error.ctx else "regtutor")
        case click.ClickException():
            return T("{cause}", "{cause}").fill(cause=error.format_message())
        case OSError() if error.filename:
            reason = T("无法使用 {path}：{cause}。", "Cannot use {path}: {cause}.")
            return reason.fill(path=error.filename, cause=folder.cause_of(error))
        case OSError(errno=errno.ENOSPC):
            return T("磁盘已满。", "The disk is full.")
    return _logged(error)


def _misuse(error: click.UsageError) -> T:
    chinese, name = "用法有误：{cause} ", ""
    match error:
        case click.NoSuchOption(option_name="--lang" | "--notation" | "--ascii"):
            advice = T(
                "{name} 要紧跟 regtutor，写在命令之前。", "{name} goes straight after regtutor, before the command."
            )
            return advice.fill(name=error.option_name)
        case click.NoSuchOption():
            chinese, name = "没有 {name} 这个选项。", error.option_name
        case click.MissingParameter() if error.param:
            chinese, name = "缺少 {name}。", error.param.get_error_hint(error.ctx)
        case click.BadParameter() if error.param:
            chinese, name = "{name} 的取值有误：{detail} ", error.param.get_error_hint(error.ctx)
    return T(chinese, "{cause}").fill(name=name, detail=error.message, cause=" ".join(error.format_message().split()))


def _logged(error: Exception) -> T:
    import traceback
    from datetime import datetime

    log = folder.home() / "errors.log"
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="replace") as file:
            print(datetime.now().isoformat(timespec="seconds"), sys.platform, sys.version, sys.argv[1:], file=file)
            traceback.print_exception(error, file=file)
    except OSError as failure:
        reason = T("程序意外出错（{error}）。", "An unexpected error occurred ({error}).").fill(error=repr(error))
        return reason + folder.cannot_write(log, folder.cause_of(failure)).reason
    return T(
        "程序意外出错，已作答的内容均已保存。详情见 {log}",
        "An unexpected error occurred. Your work is saved, and the details are in {log}",
    ).fill(log=log)
