"""The mistake notebook: every lost mark, until the student has shown twice that it is mended."""

from collections import defaultdict
from datetime import date, datetime
from random import Random

import msgspec
from msgspec import Struct

from problems.problem import LETTERS, ON_PAPER, Part, Problem
from solutions_engine.document import Document
from solutions_engine.text import T
from solutions_engine.topics import TOPICS
from tutor.progress import log
from tutor.progress.days import day_of
from tutor.progress.store import Store

SUCCESSES_TO_RETIRE = 2
MOST_PAGES = 200
NOTE = "note:"
"""With an answer's id, the key of the draft that holds the student's note on it."""

EMPTY = T(
    "错题本是空的。练习或模考中丢分的小问会自动收进来。",
    "The notebook is empty. Each part that loses marks in a drill or a mock is entered by itself.",
)

_Skill = tuple[str, str, str, str | None]
"""Family, topic, part and derivation: what a later answer must share with a mistake in order to mend it."""


class Entry(Struct, frozen=True):
    """`answer` is its row in the log. `successes` counts the days since on which it was answered cleanly."""

    answer: int
    attempt: int
    day: date
    family: str
    topic: str
    part: str
    derivation: str | None
    mistake: str | None
    marks: float
    self_marks: float
    out_of: float
    successes: int

    @property
    def is_retired(self) -> bool:
        return self.successes >= SUCCESSES_TO_RETIRE


class Page(Struct, frozen=True):
    """A problem as it was, and what happened in each part that lost marks."""

    problem: Problem
    day: date
    lost: tuple[tuple[Part, Document], ...]


def entries(store: Store, now: datetime) -> list[Entry]:
    """Newest first, retired ones included."""
    peeks = store.read(
        "SELECT code, answers.at FROM answers JOIN attempts ON attempts.id = attempt WHERE solution_seen"
    )
    peeked = {(code, day_of(at, now)) for code, at in peeks}
    rows = store.read(
        f"""
        SELECT results.id, attempt, results.at, code, hints OR solution_seen,
            results.family, results.topic, part, derivation, mistake, marks, self_marks, results.out_of
        FROM results JOIN attempts ON attempts.id = attempt WHERE {log.MARKED} ORDER BY results.id DESC
        """
    )
    found = []
    clean: dict[_Skill, set[date]] = defaultdict(set)
    for answer, attempt, at, code, helped, family, topic, part, derivation, mistake, marks, own, out_of in rows:
        day, days = day_of(at, now), clean[family, topic, part, derivation]
        if marks + own < out_of:
            facts = family, topic, part, derivation, mistake, marks, own, out_of
            found.append(Entry(answer, attempt, day, *facts, min(len(days), SUCCESSES_TO_RETIRE)))
        elif not helped and (code, day) not in peeked:
            days.add(day)
    return found


def note_on(store: Store, entry: Entry) -> str:
    return store.draft(f"{NOTE}{entry.answer}")


def keep_note(store: Store, entry: Entry, text: str) -> None:
    store.keep_draft(f"{NOTE}{entry.answer}", text.strip())


def with_new_numbers(store: Store, entry: Entry, random: Random) -> Problem:
    """What a family asks varies from draw to draw, and this one must ask the part that was lost."""
    from tutor.progress.cards import fresh_problem

    was = log.problem_of(store, entry.attempt)

    def suits(problem: Problem) -> bool:
        asks_it = any(part.id == entry.part for part in problem.parts)
        return asks_it and (problem.topic, problem.tier) == (was.topic, was.tier) and problem.code != was.code

    return fresh_problem(entry.family, was.asks, random, suits)


def account(store: Store, entry: Entry, part: Part) -> Document:
    """What was typed, what was wrong with it, and the student's note."""
    [(typed, verdict)] = store.read("SELECT typed, verdict FROM answers WHERE id = ?", entry.answer)
    diagnosis = T("错因：{why}", "Diagnosis: {why}").fill(why=log.feedback_of(store, entry.answer))
    blocks = _answer(typed, part) + (_points_missed(store, entry, part) if verdict == "self" else [diagnosis])
    if note := note_on(store, entry):
        blocks.append(T("我的笔记：{note}", "My note: {note}").fill(note=note))
    return tuple(blocks)


def _points_missed(store: Store, entry: Entry, part: Part) -> list[T]:
    [(ticks,)] = store.read("SELECT ticks FROM awards WHERE answer = ? ORDER BY id DESC LIMIT 1", entry.answer)
    ticked = msgspec.json.decode(ticks)
    label = T("漏掉的要点：{point}", "Point missed: {point}")
    return [label.fill(point=point) for number, point in enumerate(part.points) if number not in ticked]


def _answer(typed: str, part: Part) -> list[T]:
    label = T("我的作答：{answer}", "My answer: {answer}")
    lines = [line for line in typed.splitlines() if line.strip()]
    if not lines:
        return [label.fill(answer=T("（未作答）", "(none)"))]
    if typed == ON_PAPER and part.kind in ("proof", "explain"):
        return [label.fill(answer=T("（写在纸上）", "(on paper)"))]
    if option := dict(zip(LETTERS, part.options, strict=False)).get(typed.strip().upper()):
        return [label.fill(answer=T("{letter}. {text}", "{letter}. {text}").fill(letter=typed.upper(), text=option))]
    if len(lines) == 1:
        return [label.fill(answer=lines[0])]
    return [label.fill(answer=""), *(T("{line}", "{line}").fill(line=line) for line in lines)]


def pages(store: Store, now: datetime) -> list[Page]:
    """The newest problems that have open entries, by topic and then by date."""
    attempts: dict[int, list[Entry]] = defaultdict(list)
    for entry in entries(store, now):
        if not entry.is_retired:
            attempts[entry.attempt].append(entry)
    places = {topic: place for place, topic in enumerate(TOPICS)}
    newest = list(attempts.values())[:MOST_PAGES]
    return [_page(store, lost) for lost in sorted(newest, key=lambda lost: (places[lost[0].topic], lost[0].attempt))]


def _page(store: Store, lost: list[Entry]) -> Page:
    problem, by_part = log.problem_of(store, lost[0].attempt), {entry.part: entry for entry in lost}
    parts = tuple((part, account(store, by_part[part.id], part)) for part in problem.parts if part.id in by_part)
    return Page(problem, lost[0].day, parts)
