"""Where everything is saved, and how a file is written whole or not at all."""

import errno
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from solutions_engine.text import BadInput, T

DISK_FULL = T("磁盘已满", "the disk is full")
READ_ONLY = T("该位置为只读，或没有访问权限", "it is read-only, or permission was denied")
_CAUSES = {
    errno.ENOSPC: DISK_FULL,
    # Windows says the same of a file that Excel or a PDF reader has open.
    errno.EACCES: T(
        "该位置为只读、没有访问权限，或文件正被其他程序打开",
        "it is read-only, permission was denied, or another program has it open",
    ),
    errno.EPERM: READ_ONLY,
    errno.EROFS: READ_ONLY,
    errno.ENOENT: T("文件或文件夹不存在", "no such file or folder"),
    errno.EISDIR: T("这是一个文件夹", "it is a folder"),
    errno.ENOTDIR: T("路径中有一级不是文件夹", "part of its path is not a folder"),
    errno.ENAMETOOLONG: T("文件名太长", "the name is too long"),
    errno.EINVAL: T("系统不接受这个名字，文件名中不能有 : * ? 等字符", "the system refuses the name: avoid : * and ?"),
}


def home() -> Path:
    if named := os.environ.get("REGTUTOR_HOME"):
        return Path(named).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("regtutor", appauthor=False)


def progress_file() -> Path:
    return home() / "progress.sqlite"


def path_of(typed: str) -> Path:
    """A terminal quotes the path of a file dragged into it or, except on Windows, escapes its odd characters."""
    name = typed.strip().strip("\"'")
    if os.name != "nt":
        name = re.sub(r"\\(\W)", r"\1", name)
    return Path(os.path.expanduser(name))  # noqa: PTH111 (Path's own raises on a name such as ~$book.xlsx)


def cause_of(error: OSError) -> T | str:
    return _CAUSES.get(error.errno or 0, error.strerror or str(error))


def cannot_write(path: Path, cause: T | str) -> BadInput:
    return BadInput(T("无法写入 {path}：{cause}。", "Cannot write {path}: {cause}.").fill(path=path, cause=cause))


def make(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise cannot_write(folder, cause_of(error)) from error


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch file beside `path` that takes its place once the block has ended well."""
    scratch = path.parent / f".regtutor-{os.urandom(6).hex()}{path.suffix}"
    try:
        scratch.write_bytes(b"")
        try:
            yield scratch
            with scratch.open("r+b") as written:
                os.fsync(written.fileno())
            scratch.replace(path)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise cannot_write(path, cause_of(error)) from error


@contextmanager
def output_file(path: Path, force: bool) -> Iterator[Path]:
    """`replacing`, for a path that the student named: an existing file goes only by force, and progress never."""
    if _is_progress(path):
        reason = T(
            "{path} 是学习记录文件，不能覆盖。请换一个文件名。", "{path} holds your progress. Choose another name."
        )
        raise BadInput(reason.fill(path=path))
    if path.exists() and not path.is_file():
        raise cannot_write(path, T("它不是普通文件", "it is not an ordinary file"))
    if path.exists() and not force:
        reason = T(
            "{path} 已存在。请换一个文件名，或在命令中加上 --force 覆盖它。",
            "{path} exists already. Choose another name, or give the command --force to replace it.",
        )
        raise BadInput(reason.fill(path=path))
    with replacing(path) as scratch:
        yield scratch


def _is_progress(path: Path) -> bool:
    """Whether this is the progress file by any name, or the journal or lock that SQLite keeps beside it."""
    progress, target = progress_file().resolve(), path.resolve()
    if target.exists() and progress.exists() and target.samefile(progress):
        return True
    name = target.name.casefold()
    return target.parent == progress.parent and (name == progress.name or name.startswith(f"{progress.name}-"))
