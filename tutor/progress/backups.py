"""Taking a backup and bringing one back, without losing what either replaces."""

import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from solutions_engine.text import BadInput, T
from tutor import folder
from tutor.progress.database import Damaged, copy, lock_beside, plainly, version_of
from tutor.progress.store import Store


def back_up(store: Store, backup: Path, force: bool) -> None:
    if backup.is_file() and not store.read("SELECT 1 FROM attempts UNION ALL SELECT 1 FROM drafts LIMIT 1"):
        reason = T(
            "这里还没有学习记录，所以没有覆盖 {path}。要从它恢复记录，请用 regtutor restore。",
            "There is no progress here yet, so {path} was not replaced. To bring it back, use regtutor restore.",
        )
        raise BadInput(reason.fill(path=backup))
    with folder.output_file(backup, force) as scratch:
        copy(store.path, scratch)


def restore(backup: Path, progress: Path, now: datetime) -> Path | None:
    """Make `backup` the progress file, and say where the former one was set aside."""
    _check(backup)
    if progress.exists() and backup.samefile(progress):
        raise BadInput(
            T("{path} 就是当前的学习记录，无需恢复。", "{path} is the progress file itself.").fill(path=backup)
        )
    folder.make(progress.parent)
    with plainly(progress), closing(lock_beside(progress)) as lock:
        _shut_out_windows(lock)
        with folder.replacing(progress) as scratch:
            copy(backup, scratch)
            return _set_aside(progress, now) if progress.exists() else None


def _check(backup: Path) -> None:
    reason = T(
        "{path} 不是完好的 regtutor 备份，未作任何改动。", "{path} is not a sound regtutor backup. Nothing was changed."
    )
    backup.open("rb").close()  # SQLite would not say why it cannot, and would create a missing file
    try:
        with plainly(backup), closing(sqlite3.connect(backup)) as database:
            sound = version_of(database, backup) and database.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
    except Damaged:
        sound = False
    if not sound:
        raise BadInput(reason.fill(path=backup))


def _shut_out_windows(lock: sqlite3.Connection) -> None:
    try:
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        reason = T(
            "另一个窗口中的 regtutor 还在运行，请先退出再恢复。", "regtutor is open in another window. Close it first."
        )
        raise BadInput(reason) from error


def _set_aside(progress: Path, now: datetime) -> Path:
    """Byte for byte, since the file may be damaged, and with any journal that SQLite cannot play back."""
    # Reading undoes a write that a kill cut short. The file is then whole alone, should the restore fail after this.
    with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(progress)) as database:
        database.execute("SELECT * FROM sqlite_master")
    names = (f"progress-replaced-{now:%Y%m%d}-{number}.sqlite" for number in count(1))
    aside = next(path for path in map(progress.with_name, names) if not path.exists())
    with folder.replacing(aside) as scratch:
        shutil.copyfile(progress, scratch)
    if (journal := progress.with_name(f"{progress.name}-journal")).exists():
        journal.replace(aside.with_name(f"{aside.name}-journal"))
    return aside
