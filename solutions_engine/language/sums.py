"""Which index a sum runs over, and between which limits."""

from msgspec import Struct

from solutions_engine.language.errors import Unreadable
from solutions_engine.language.tree import Add, Div, Name, Neg, Node, Number, Sum, free_indices
from solutions_engine.text import T

ONE = Number("1")


class Range(Struct):
    """What is written under and over a Σ. `bound` compares the index with another: `("≠", "i")` for j ≠ i."""

    index: str = ""
    lower: Node | None = None
    upper: Node | None = None
    bound: tuple[str, str] | None = None


def build_sum(written: Range, term: Node, enclosing: list[str], position: int) -> Node:
    """`enclosing` holds the indices of the sums around this one, innermost last; "" where none was written."""
    index = written.index or _implied_index(term, enclosing, position)
    limits = (written.lower or ONE, written.upper or Name("n")) if written.lower or written.upper else None
    sign, other = written.bound or ("", "")
    if sign == "<":
        limits = ONE, Add((Name(other), Neg(ONE)))
    elif sign == ">":
        limits = Add((Name(other), ONE)), Name("n")
    shows_index = bool(written.index)
    if isinstance(term, Div) and isinstance(term.bottom, Sum) and not free_indices(term.bottom) and not sign:
        return Div(Sum(term.top, index, limits, None, shows_index), term.bottom)
    total = Sum(term, index, limits, other if sign == "≠" else None, shows_index)
    # On its own, Σ_{i<j} runs over every pair.
    over_pairs = sign in ("<", ">") and other not in enclosing and enclosing[-1:] != [""]
    return Sum(total, other, shows_index=True) if over_pairs else total


def _implied_index(term: Node, enclosing: list[str], position: int) -> str:
    inside = free_indices(term)
    if len(inside) == 1 and enclosing[-1:] != ["ΣΣ"]:
        return inside.pop()
    candidates = inside - set(enclosing)
    if enclosing[-1:] == ["ΣΣ"] and candidates <= {"i", "j"}:
        return "i"
    if len(candidates) > 1:
        reason = T(
            "求和项里有两个下标，不知对哪一个求和。", "The term has two indices, so the sum could run over either."
        )
        raise Unreadable(position, reason, T("请写成 sum_i 或 sum_j。", "Write sum_i or sum_j."))
    if candidates:
        return candidates.pop()
    taken = inside | {term.index} if isinstance(term, Sum) else inside
    return next((index for index in "ijk" if index not in taken), "i")
