"""Words for the student, in both languages, and the style in which they are shown."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

Lang = Literal["zh", "en"]
Notation = Literal["kutner", "mao", "zju", "jia"]

_PIECE = re.compile(r"\$([^$]+)\$|\{(\w+)\}")


class Style(Struct, frozen=True):
    lang: Lang = "en"
    notation: Notation = "kutner"
    ascii: bool = False


class Math(Struct, frozen=True):
    """A formula that stood between dollar signs."""

    source: str


class T(Struct, frozen=True, tag=True, omit_defaults=True):
    """A text in Chinese and English.

    `$…$` holds a formula in the answer language, shown in the student's notation. `{name}`, outside formulas, is a
    hole for `fill`. What a user typed must enter through a hole, where it stays plain text.
    """

    zh: str
    en: str
    holes: "tuple[tuple[str, str | T], ...]" = ()

    def fill(self, **holes: object) -> "T":
        filled = tuple((name, value if isinstance(value, T) else str(value)) for name, value in holes.items())
        return T(self.zh, self.en, self.holes + filled)

    def __add__(self, other: "T") -> "T":
        """One sentence after another."""
        return T("{a}{b}", "{a} {b}").fill(a=self, b=other)

    def pieces(self, lang: Lang) -> Iterator[str | Math]:
        template, holes, start = self.zh if lang == "zh" else self.en, dict(self.holes), 0
        for match in _PIECE.finditer(template):
            yield template[start : match.start()]
            start = match.end()
            piece = Math(match[1]) if match[1] else holes.get(match[2], match[0])
            yield from piece.pieces(lang) if isinstance(piece, T) else [piece]
        yield template[start:]


def both(text: str) -> T:
    """An author's text that needs no translation."""
    return T(text, text)


def math(source: str) -> T:
    return both(f"${source}$")


def listed(items: Iterable[T | str], zh: str = "、", en: str = ", ") -> T:
    """The items in a row. Strings stay plain text."""
    holes = {f"item{number}": item for number, item in enumerate(items)}
    names = [f"{{{name}}}" for name in holes]
    return T(zh.join(names), en.join(names)).fill(**holes)


class BadInput(ValueError):
    """Input that cannot be used, with the reason to tell the user."""

    def __init__(self, reason: T) -> None:
        super().__init__("".join(p.source if isinstance(p, Math) else p for p in reason.pieces("en")))
        self.reason = reason
