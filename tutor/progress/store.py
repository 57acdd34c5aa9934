"""The progress file: opened only if sound, upgraded after a backup, and written in whole transactions."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, Self

from solutions_engine.text import BadInput, T
from tutor import folder
from tutor.progress.schema import APPLICATION_ID, MIGRATIONS

DAMAGED = T(
    "{path} 已损坏，或不是 regtutor 的学习记录，未作任何改动。可用 regtutor restore 从备份恢复，或把它移走后重新开始。",
    "{path} is damaged or is not a progress file, and was left untouched. "
    "Bring back a backup with regtutor restore, or move the file away to start afresh.",
)
NEWER = T(
    "{path} 由较新版本的 regtutor 写入，未作任何改动。请先升级 regtutor。",
    "{path} was written by a newer release of regtutor, and was left untouched. Please upgrade regtutor.",
)
_CAUSES = {
    sqlite3.SQLITE_FULL: folder.DISK_FULL,
    sqlite3.SQLITE_READONLY: folder.READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: folder.READ_ONLY,
    sqlite3.SQLITE_PERM: folder.READ_ONLY,
    sqlite3.SQLITE_IOERR: T("磁盘读写失败，可能已满", "the disk failed, and may be full"),
    sqlite3.SQLITE_BUSY: T("另一个程序正在使用它，请稍后再试", "another program is using it; try again shortly"),
}


class Damaged(BadInput):
    """The file is no sound progress file."""


@contextmanager
def plainly(path: Path) -> Iterator[None]:
    """Put what SQLite says of the disk or the file in the student's words."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise Damaged(DAMAGED.fill(path=path)) from error
        if code in _CAUSES:
            raise folder.cannot_write(path, _CAUSES[code]) from error
        raise


def version_of(database: sqlite3.Connection, path: Path) -> int:
    """The version of a sound progress file, and 0 for an empty file. Any other is refused."""
    application, version, tables = database.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if (application, version, tables) == (0, 0, 0):
        return 0
    if application == APPLICATION_ID and version > len(MIGRATIONS):
        raise BadInput(NEWER.fill(path=path))
    if application != APPLICATION_ID or version < 1 or database.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise Damaged(DAMAGED.fill(path=path))
    return int(version)


def copy(source: Path, target: Path) -> None:
    """A consistent copy, even while a window is writing."""
    with plainly(target), closing(sqlite3.connect(source)) as original, closing(sqlite3.connect(target)) as duplicate:
        original.backup(duplicate)


def lock_beside(path: Path) -> sqlite3.Connection:
    """Every open store reads this empty database and a restore writes it.

    So SQLite keeps the two apart on every system, and a kill leaves no lock behind.
    """
    return sqlite3.connect(path.with_name(f"{path.name}-lock"), isolation_level=None, timeout=1)


class Store:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or folder.progress_file()
        self._unsaved: dict[str, str] = {}
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise folder.cannot_write(self.path.parent, folder.cause_of(error)) from error
        self._connections: list[sqlite3.Connection] = []
        try:
            self._open()
        except BaseException:
            self.close()
            raise

    def _open(self) -> None:
        with plainly(self.path):
            # A read-only folder can hold no lock, and nothing can be restored into it either.
            with suppress(sqlite3.OperationalError):
                self._connections.append(lock_beside(self.path))
            for lock in self._connections:
                lock.execute("BEGIN")
                lock.execute("SELECT * FROM sqlite_master")
            self._database = sqlite3.connect(self.path, isolation_level=None)
            self._connections.append(self._database)
            self._database.row_factory = sqlite3.Row
            self._database.execute("PRAGMA foreign_keys = ON")
            if version_of(self._database, self.path) < len(MIGRATIONS):
                self._migrate()

    def _migrate(self) -> None:
        with self.transaction():
            version = version_of(self._database, self.path)  # another window may have been quicker
            if 0 < version < len(MIGRATIONS):
                with folder.replacing(self.path.with_name(f"progress-version-{version}.sqlite")) as scratch:
                    copy(self.path, scratch)
            # Not executescript, which would commit half an upgrade.
            for statement in "".join(MIGRATIONS[version:]).split(";\n"):
                self._database.execute(statement)
            self._database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            self._database.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for connection in reversed(self._connections):
            connection.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of the block is on disk when it ends, or none of it is and BadInput says why. Blocks may nest."""
        if self._database.in_transaction:
            yield
            return
        with plainly(self.path), self._database:
            self._database.execute("BEGIN IMMEDIATE")
            yield

    def read(self, query: str, *values: Any) -> list[sqlite3.Row]:
        with plainly(self.path):
            return self._database.execute(query, values).fetchall()

    def write(self, statement: str, *values: Any) -> int:
        """The id of the row that was inserted."""
        with self.transaction():
            return self._database.execute(statement, values).lastrowid or 0

    def draft(self, key: str) -> str:
        if key in self._unsaved:
            return self._unsaved[key]
        return next((row["text"] for row in self.read("SELECT text FROM drafts WHERE key = ?", key)), "")

    def keep_draft(self, key: str, text: str) -> None:
        """Cheap enough for every key press: the text reaches the disk at the next `save_drafts`. "" forgets it."""
        self._unsaved[key] = text

    def write_draft(self, key: str, text: str) -> None:
        """Save a draft now, as part of the transaction that is open."""
        if text:
            self.write("REPLACE INTO drafts VALUES (?, ?, ?)", key, time.time(), text)
        else:
            self.write("DELETE FROM drafts WHERE key = ?", key)
        self._unsaved.pop(key, None)

    def save_drafts(self) -> None:
        if unsaved := dict(self._unsaved):
            try:
                with self.transaction():
                    for key, text in unsaved.items():
                        self.write_draft(key, text)
            except BadInput:
                self._unsaved = unsaved
                raise
