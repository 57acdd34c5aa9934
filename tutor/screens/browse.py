"""Choosing a data file, a folder at a time."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from textual.app import App

from solutions_engine.text import T
from tutor.screens.dialogs import Pick
from tutor.widgets.menu import Row

_DATA_SUFFIXES = (".csv", ".tsv", ".txt", ".dat", ".xlsx", ".xls", ".ods")


def browse(app: App[Any], start: Path, then: Callable[[Path], None]) -> None:
    # Unlike a listing by Path, os.walk passes over a folder that cannot be read.
    folder = Path(os.path.abspath(start))  # noqa: PTH100
    _, folders, files = next(os.walk(folder), ("", [], []))
    rows = [Row(name, name) for name in sorted(files, key=str.casefold) if name.lower().endswith(_DATA_SUFFIXES)]
    rows += [Row(name, name + os.sep) for name in sorted(folders, key=str.casefold) if not name.startswith(".")]

    def chosen(name: str | None) -> None:
        if name in files:
            then(folder / str(name))
        elif name:
            browse(app, folder / name, then)

    question = T("打开 {folder} 中的文件", "Open a file in {folder}").fill(folder=folder)
    app.push_screen(Pick(question, [Row("..", T("..  上一级", "..  up one folder")), *rows]), chosen)
