"""Which drills the student left in the middle, known without loading the problem bank."""

from solutions_engine.text import T
from tutor.progress.store import Store

DRILL = "drill:"
"""With a problem's code, the key of its draft."""


def unfinished_codes(store: Store) -> list[str]:
    """The one last worked on comes first."""
    return [key.removeprefix(DRILL) for key in store.draft_keys(DRILL)]


def note(store: Store) -> T | None:
    if not (codes := unfinished_codes(store)):
        return None
    one = T("{code} 还没做完", "{code} is unfinished")
    several = T("还有 {count} 道题没做完", "{count} problems are unfinished")
    return several.fill(count=len(codes)) if codes[1:] else one.fill(code=codes[0])
