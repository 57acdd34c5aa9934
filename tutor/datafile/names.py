"""Which quantity a student means, by whatever name their book gives it."""

import difflib
import re
import unicodedata

from solutions_engine.formulas import SOLVE_NAMES, Formula, sheet
from solutions_engine.language import Vocabulary, read
from solutions_engine.language.symbols import name_of
from solutions_engine.language.tree import Name, Number, Pow
from solutions_engine.text import BadInput, Notation, T, listed
from tutor.datafile.numerals import shortened

_OTHER_NAMES = {"msr": "msru", "a": "b0", "b": "b1", "p": "p_b1", "x": "xh"}
_OTHER_SPELLINGS = {"Σyx": "sum_xy", "Σxx": "sum_xx", "Σyy": "sum_yy", "Σ(y-yhat)2": "sse"}
_SQUARES = {"s": "mse", "r": "r2"}
_SPREADS = ("sd_x", "sd_y", "sigma")
_USUAL = ["n", "sum_x", "lxx", "b1", "sse"]


def quantity_named(text: str, model: str, notation: Notation) -> str:
    """The sheet's key for a `solve` name, a textbook's symbol, a sum written out, or a title such as "slope"."""
    formulas = _single_quantities(model)
    known = {SOLVE_NAMES.get(key, key): key for key in formulas}
    known |= {name: key for name, key in _OTHER_NAMES.items() if key in formulas}
    key = known.get(text) or _symbol(text, formulas, notation) or _spellings(formulas, known).get(_bare(text))
    if key in formulas:
        return key
    similar = difflib.get_close_matches(text[:40].lower(), known, 4, 0.5) or _USUAL
    reason = T(
        "这个模型里没有叫“{name}”的量。是不是 {similar}？",
        "This model has no quantity called “{name}”. Did you mean {similar}?",
    )
    raise BadInput(reason.fill(name=shortened(text), similar=listed(similar)))


def spread_squared(text: str, model: str, notation: Notation) -> str | None:
    """The standard deviation, if the text names its square: the sheet has no entry for such a variance."""
    root = re.fullmatch(r"(.+?)(?:²|\^2)", text)
    key = _symbol(root[1], _single_quantities(model), notation) if root else None
    return key if key in _SPREADS else None


def _single_quantities(model: str) -> dict[str, Formula]:
    return {key: f for key, f in sheet(model).items() if not name_of(key).indices and not key.endswith("_margin")}


def _symbol(text: str, formulas: dict[str, Formula], notation: Notation) -> str | None:
    try:
        node = read(text, Vocabulary(notation, frozenset(formulas)))
    except BadInput:
        return None
    match node:
        case Name():
            return node.key
        case Pow(Name(key), Number("2")):
            return _SQUARES.get(key)
    return None


def _spellings(formulas: dict[str, Formula], known: dict[str, str]) -> dict[str, str]:
    titles = {title: key for key, f in formulas.items() if not f.title.holes for title in (f.title.zh, f.title.en)}
    sums = {f.routes[0]: key for key, f in formulas.items() if f.routes and f.routes[0].startswith("Σ")}
    return {_bare(text): key for text, key in (titles | sums | _OTHER_SPELLINGS | known).items()}


def _bare(text: str) -> str:
    """`∑(Xᵢ − x̄)²` and `sum (x_i - xbar)^2` come to the same."""
    plain = unicodedata.normalize("NFKD", text).replace("\u0304", "bar").replace("\u0302", "hat").replace("−", "-")
    lowered = re.sub("[A-Z]", lambda letter: letter[0].lower(), plain)
    return re.sub(r"(?<=[xyet])_?i|[\s_^*·×]", "", re.sub("∑|sum", "Σ", lowered))
