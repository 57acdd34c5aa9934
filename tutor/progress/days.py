"""The student's own days. A naive `now` stands for the system's time zone, summer time included."""

from datetime import date, datetime, time, timedelta

from solutions_engine.text import T
from tutor.progress.store import Store

DAY = timedelta(days=1)


def day_of(at: float, now: datetime) -> date:
    return datetime.fromtimestamp(at, now.tzinfo).date()


def start_of(day: date, now: datetime) -> float:
    return datetime.combine(day, time(), now.tzinfo).timestamp()


def days_practised(store: Store, now: datetime) -> list[date]:
    """One look-up in the index for each day, however many answers it holds."""
    days, since = [], 0.0
    while first := store.read("SELECT min(at) FROM answers WHERE at >= ?", since)[0][0]:
        days.append(day_of(first, now))
        since = max(start_of(days[-1] + DAY, now), first + 1)  # some zones repeat the hour around midnight
    return sorted(set(days))


def streak(days: list[date], today: date) -> int:
    """Days in a row. Today does not break the run until it is over."""
    practised = set(days)
    last = day = today if today in practised else today - DAY
    while day in practised:
        day -= DAY
    return (last - day).days


def work_today(store: Store, now: datetime) -> tuple[int, float]:
    """The problems attempted today, and the marks that their answered parts were out of."""
    [(problems, marks)] = store.read(
        "SELECT count(DISTINCT attempt), total(out_of) FROM results WHERE at >= ? AND at < ? AND verdict != 'blank'",
        start_of(now.date(), now),
        start_of(now.date() + DAY, now),
    )
    return problems, marks


def note(store: Store) -> T | None:
    problems, _ = work_today(store, datetime.now())
    return T("今天已做 {count} 道题", "Problems so far today: {count}").fill(count=problems) if problems else None
