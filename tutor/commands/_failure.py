"""Whatever goes wrong in a command becomes one message on standard error and exit status 2."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

from solutions_engine.text import BadInput, T
from tutor import folder
from tutor.commands._settings import chosen_settings

LEADING_OPTIONS = ("--lang", "--notation", "--ascii")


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

        click.echo(f"regtutor: {say(_reason(error, context), chosen_settings(context).style)}", err=True)
        context.exit(2)


def _reader_left(error: Exception) -> bool:
    """As after `| head`. Windows reports a closed pipe as an invalid argument."""
    closed = errno.EINVAL if os.name == "nt" else errno.EPIPE
    return isinstance(error, OSError) and error.errno in (errno.EPIPE, closed) and not error.filename


def _reason(error: Exception, context: click.Context) -> T:
    match error:
        case BadInput():
            return error.reason
        case click.UsageError():
            advice = T("用法见 {command} --help。", "See {command} --help.")
            return _misuse(error, context) + advice.fill(command=context.command_path)
        case OSError() if error.filename and os.path.isdir(error.filename):  # noqa: PTH112 (Path's own may raise)
            # Windows would say that permission was denied.
            return T("{path} 是文件夹，不是文件。", "{path} is a folder, not a file.").fill(path=error.filename)
        case OSError() if error.filename:
            reason = T("无法使用 {path}：{cause}。", "Cannot use {path}: {cause}.")
            return reason.fill(path=error.filename, cause=folder.cause_of(error))
        case OSError(errno=errno.ENOSPC):
            return T("磁盘已满。", "The disk is full.")
    return _logged(error)


def _misuse(error: click.UsageError, context: click.Context) -> T:
    if isinstance(error, click.NoSuchOption) and error.option_name in LEADING_OPTIONS:
        advice = T("{name} 要紧跟 regtutor，写在命令之前。", "{name} goes straight after regtutor, before the command.")
        return advice.fill(name=error.option_name)
    english = " ".join(error.format_message().split())
    return T("{chinese}", "{english}").fill(chinese=_in_chinese(error, context) or english, english=english)


def _in_chinese(error: click.UsageError, context: click.Context) -> str | None:
    """Click has only English."""
    match error:
        case click.NoSuchOption(option_name=name, possibilities=near):
            return f"没有 {name} 这个选项。" + (f"是不是 {' 或 '.join(near)}？" if near else "")
        case click.BadOptionUsage(option_name=name):
            options = (each for each in context.command.get_params(context) if isinstance(each, click.Option))
            needs_value = any(name in option.opts and not option.is_flag for option in options)
            return f"{name} 后面缺少取值。" if needs_value else f"{name} 后面不能带取值。"
        case click.MissingParameter(param=click.Parameter() as parameter):
            return f"缺少参数 {_name(parameter, context)}。"
        case click.BadParameter(param=click.Parameter() as parameter):
            return f"{_name(parameter, context)} {_demand(parameter)}。"
    return None


def _name(parameter: click.Parameter, context: click.Context) -> str:
    return parameter.get_error_hint(context).replace("'", "")


def _demand(parameter: click.Parameter) -> str:
    match parameter.type:
        case click.Choice(choices=choices):
            return f"只能是 {'、'.join(choices)} 之一"
        case click.IntRange(min=least, max=most):
            return f"须是 {least} 到 {most} 之间的整数"
        case click.FLOAT:
            return "须是一个数"
    return "的取值有误"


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
