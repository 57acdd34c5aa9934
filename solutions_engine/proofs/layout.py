"""A proof as it is laid out over lines: a broken formula is made whole, and 左边 is given its meaning."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from solutions_engine.proofs.clauses import open_brackets, outside_brackets
from solutions_engine.proofs.markup import mathematics_of
from solutions_engine.proofs.words import LEFT, ONLY_WORDS, RIGHT

_SIGN = re.compile("[=~]")


def statements(lines: Sequence[str], is_formula: Callable[[str], bool]) -> list[str]:
    """The mathematics of each line. A side stands whole on the line of the `=` before it; a first side, on the next."""
    is_a_list = sum(line.lstrip().startswith("- ") and "=" in line for line in lines) > 1
    texts = [mathematics_of(line.lstrip().removeprefix("- ") if is_a_list else line) for line in lines]
    above = None
    for row in filter(texts.__getitem__, range(len(texts))):
        if above is not None:
            texts[above], texts[row] = _rejoined(texts[above], texts[row], is_formula)
        above = row if texts[row] else above
    if above is not None and texts[above].endswith("=") and _SIGN.search(texts[above][:-1]):
        texts[above] = texts[above][:-1]  # the line below has still to be written
    return texts


def with_ends_named(texts: list[str], claim: str) -> list[str]:
    """左边 and 右边 are the sides of the claim, and a proof that opens with `=` goes on from the left one."""
    left, is_equality, right = claim.partition(" = ")
    if not is_equality:
        return texts
    named = [re.sub(RIGHT, f" {right} ", re.sub(LEFT, f" {left} ", text)) for text in texts]
    first = next((row for row, text in enumerate(named) if "=" in text), None)
    if first is not None and ONLY_WORDS.fullmatch(named[first].partition("=")[0]):
        named[first] = f"{left} = {named[first].partition('=')[2]}"
    return named


def _rejoined(upper: str, lower: str, is_formula: Callable[[str], bool]) -> tuple[str, str]:
    if upper.endswith("="):
        upper, lower = upper[:-1].rstrip(), f"= {lower.removeprefix('=')}"
        return (upper, lower) if _first_sign(upper) < len(upper) else ("", f"{upper} {lower}")
    if _SIGN.match(lower):
        is_a_left_side = _first_sign(upper) == len(upper) and is_formula(upper)
        return ("", f"{upper} {lower}") if is_a_left_side else (upper, lower)
    is_cut_short = upper[-1] in "+-*/" or open_brackets(upper) > 0 > open_brackets(lower)
    if is_cut_short or lower[0] == "+" or (lower[0] == "-" and is_formula(lower)):
        end = _first_sign(lower, open_brackets(upper))
        return f"{upper} {lower[:end]}", lower[end:]
    return upper, lower


@lru_cache(maxsize=1024)
def _first_sign(text: str, depth: int = 0) -> int:
    return next((match.start() for match in outside_brackets(_SIGN, text, depth)), len(text))
