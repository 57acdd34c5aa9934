"""Which drill the student left in the middle, known without loading the problem bank."""

from solutions_engine.text import T
from tutor.progress.store import Store

UNFINISHED = "drill"


def unfinished_code(store: Store) -> str:
    return store.draft(UNFINISHED)


def note(store: Store) -> T | None:
    code = unfinished_code(store)
    return T("{code} 还没做完", "{code} is unfinished").fill(code=code) if code else None
