"""Find the mathematics in a line of a proof, and cut it at each `=` and `~` outside brackets."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from solutions_engine.language.tidy import tidy

_HAN = "\u3400-\u9fff"
_LINKING_WORDS = "so|thus|hence|therefore|since|because|then|and|also|but|now|where|let|define|put|proof|we have"
_LINKING_WORDS += "|note that|recall that|recall|as|similarly|finally|using"
_LEAD_IN = re.compile(rf"(?:[\s∵∴⇒⟹,:.{_HAN}]|=>|\\(?:because|therefore|Rightarrow|implies)|(?i:{_LINKING_WORDS})\b)+")
_ITEM_NUMBER = re.compile(r"^\s*(?:[①-⑳]|\d{1,2}[.、)）]\s+|[(（]\d{1,2}[)）]\s+(?=[A-Za-zΣ∑]))")
_WHICH_INDICES = r"i\s*(?:≠|!=)\s*j|[ij]\s*=\s*1\s*,(?:[\s,2.]|\\[lc]?dots|⋯)*[nc]"
_ASIDES = (
    rf"\([^()]*[{_HAN}][^()]*\)",
    r"\((?:by|since|as|from|using|because|independent|independence)\b[^()]*\)",
    rf"(?:\s\(|,|\sfor\b)\s*(?:{_WHICH_INDICES})\s*\)?\s*$",
    rf"\\text\s*\{{[^{{}}]*[{_HAN} ][^{{}}]*\}}",
    r"\\(?:begin|end|tag)\{[\w*.]+\}",
    r"[&∎□]|\b(?:QED|iid|i\.i\.d)\b|:(?==)",
)
_ASIDE = re.compile("|".join(_ASIDES))
_SIGN = re.compile(rf"[(\[{{]|[)\]}}]|=>|[<>!]=|==?|[~≈≠≤≥<>,;⇒⟹∴∵]|[{_HAN}]+|\s(?:{_LINKING_WORDS})\s")
_COMPARISONS = ("<=", ">=", "!=", "≈", "≠", "≤", "≥", "<", ">")


class Clause(NamedTuple):
    """`signs[k]` joins `sides[k]` to the next. A clause that continues the chain above has an empty first side."""

    sides: list[str]
    signs: list[str]


def clauses(line: str) -> list[Clause]:
    """None for a note. Commas and words separate the clauses of a line: `Σk_i = 0，所以 E(b1) = β1`."""
    text = _ASIDE.sub(" ", tidy(_ITEM_NUMBER.sub("", re.split("[#＃]", line)[0])))
    return [clause for clause in _cut(text) if {"=", "~"} & set(clause.signs)]


def _cut(text: str) -> Iterator[Clause]:
    sides: list[str] = []
    signs: list[str] = []
    start, depth = _after_lead_in(text, 0), 0
    for match in _SIGN.finditer(text):
        sign = match[0]
        if sign in "([{)]}":
            depth = max(0, depth + (1 if sign in "([{" else -1))
        elif depth == 0 and match.start() >= start:
            sides.append(text[start : match.start()].strip())
            start = match.end()
            if sign in ("=", "==", "~", *_COMPARISONS):
                signs.append("=" if sign == "==" else sign)
            else:
                yield Clause(sides, signs)
                sides, signs, start = [], [], _after_lead_in(text, start)
    rest = text[start:].strip()
    if depth and not signs and re.search("[=~]", rest):
        yield Clause([rest, ""], ["="])  # an unclosed bracket hid the sign: unreadable, not a note
    else:
        yield Clause([*sides, rest], signs)


def _after_lead_in(text: str, position: int) -> int:
    lead_in = _LEAD_IN.match(text, position)
    if not lead_in:
        return position
    return lead_in.end() - bool(re.match(r"\.\d", text[lead_in.end() - 1 :]))
