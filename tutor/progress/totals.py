"""How much the student has done."""

from msgspec import Struct

from tutor.progress.store import Store


class Totals(Struct, frozen=True):
    """`answers` counts marked parts: neither further tries, nor parts left blank."""

    answers: int
    problems: int
    marks: float
    self_marks: float
    out_of: float


def totals(store: Store) -> Totals:
    [row] = store.read(
        """
        SELECT count(nullif(verdict, 'blank')), count(DISTINCT attempt), total(marks), total(self_marks), total(out_of)
        FROM results
        """
    )
    return Totals(*row)
