"""What an entry of the formula sheet holds."""

import math
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from solutions_engine.text import T

Value = Fraction | float
Values = Mapping[str, Value]


class Range(Struct, frozen=True):
    """The values that a quantity can take. `open` leaves the ends out."""

    low: float = -math.inf
    high: float = math.inf
    open: bool = False
    whole: bool = False

    def __contains__(self, value: Value) -> bool:
        inside = self.low < value < self.high if self.open else self.low <= value <= self.high
        return inside and (not self.whole or value % 1 == 0)


ANY = Range()
POSITIVE = Range(0, open=True)
NOT_NEGATIVE = Range(0)
SHARE = Range(0, 1)
CORRELATION = Range(-1, 1)
COUNT = Range(1, whole=True)
DEGREES = Range(0, whole=True)


class Formula(Struct, frozen=True):
    """A quantity and the ways to it, in the answer language.

    The first of `routes` is the definition; a quantity with none is given, or comes from a procedure over the rows.
    `inverses` work backwards, and are tried only when no route leads further. `mistakes` maps the id of a named
    mistake to the wrong route. `shown` stands for the name in worked lines.
    """

    name: str
    title: T
    routes: tuple[str, ...] = ()
    mistakes: dict[str, str] = {}
    derivation: str | None = None
    inverses: tuple[str, ...] = ()
    range: Range = ANY
    shown: str | None = None


class Interval(Struct, frozen=True):
    """The quantities `STEM_lo` and `STEM_hi`; with a centre, `STEM_margin` is the half-width."""

    stem: str
    title: T
    centre: str | None = None
    margin: str = ""
    mistakes: dict[str, str] = {}
    derivation: str | None = None

    def formulas(self) -> Iterator[Formula]:
        if self.centre is None:
            return
        margin = f"{self.stem}_margin"
        title = T("{of}的半宽", "half-width of the {of}").fill(of=self.title)
        yield Formula(margin, title, (self.margin,), self.mistakes, self.derivation, (), NOT_NEGATIVE, self.margin)
        yield self.lower(f"{self.centre} - {margin}")
        yield self.upper(f"{self.centre} + {margin}")

    def lower(self, route: str, mistakes: dict[str, str] | None = None, within: Range = ANY) -> Formula:
        title = T("{of}的下限", "lower end of the {of}").fill(of=self.title)
        return Formula(f"{self.stem}_lo", title, (route,), mistakes or {}, self.derivation, range=within)

    def upper(self, route: str, mistakes: dict[str, str] | None = None, within: Range = ANY) -> Formula:
        title = T("{of}的上限", "upper end of the {of}").fill(of=self.title)
        return Formula(f"{self.stem}_hi", title, (route,), mistakes or {}, self.derivation, range=within)


Entry = Formula | Interval


def redefined(entries: Iterable[Entry], **definitions: str) -> Iterator[Entry]:
    """The entries, those named having another first route."""
    for entry in entries:
        if isinstance(entry, Formula) and entry.name in definitions:
            entry = replace(entry, routes=(definitions[entry.name], *entry.routes[1:]))
        yield entry
