"""Every answer in the log, as a CSV file that a spreadsheet opens without changing a word."""

import csv
from datetime import datetime
from functools import cache
from pathlib import Path

import msgspec

from solutions_engine.rendering.inline import say
from solutions_engine.text import Style, T
from tutor.progress.notebook import NOTE
from tutor.progress.store import Store

_FIGURES = ("scored", "verdict", "mistake", "marks", "self_marks", "out_of", "hints", "solution_seen", "seconds")
COLUMNS = ("time", "code", "topic", "exam", "part", "derivation", *_FIGURES, "typed", "feedback", "note")

_ANSWERS = """
SELECT answers.at, attempts.code, answers.topic, exams.code, part, derivation, scored, verdict, mistake,
    marks * scored, coalesce((SELECT self_marks FROM results WHERE id = answers.id), 0), answers.out_of * scored,
    hints, solution_seen, round(answers.seconds, 1), typed, feedback,
    coalesce((SELECT text FROM drafts WHERE key = ? || answers.id), '')
FROM answers JOIN attempts ON attempts.id = attempt LEFT JOIN exams ON exams.id = answers.exam
ORDER BY answers.id
"""


def write_answers(store: Store, path: Path, style: Style, now: datetime) -> int:
    """Returns how many. A further try is a row out of 0 marks, so that the columns add up to the student's totals."""

    @cache
    def said(feedback: str) -> str:
        text = say(msgspec.json.decode(feedback, type=T), style)
        return text if text[:1].isalpha() else _as_text(text)

    rows = store.read(_ANSWERS, NOTE)
    # Without the byte-order mark, Excel reads the file in the system's code page and garbles Chinese.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        sheet = csv.writer(file)
        sheet.writerow(COLUMNS)
        for at, *facts, typed, feedback, note in rows:
            time = f"{datetime.fromtimestamp(at, now.tzinfo):%Y-%m-%d %H:%M:%S}"
            sheet.writerow([time, *facts, _as_text(typed), said(feedback), _as_text(note)])
    return len(rows)


def _as_text(text: str) -> str:
    """A spreadsheet would run `=1+1`, read `1/2` as a date and drop the 0 of `2.40`, even between quotes."""
    return f"'{text}" if text else ""
