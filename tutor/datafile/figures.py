"""The figures that a question gives, typed as NAME=VALUE."""

import difflib
import re
from collections.abc import Iterable, Mapping
from fractions import Fraction

from solutions_engine.formulas import SOLVE_NAMES, sheet
from solutions_engine.formulas.solving.exercise import USUAL_ALPHA, Data, Exercise, Given
from solutions_engine.language import Vocabulary, read
from solutions_engine.language.symbols import name_of
from solutions_engine.language.tree import Name, Number, Pow
from solutions_engine.text import BadInput, Notation, T, listed
from tutor.datafile.numerals import fits, number, plain, shortened

MOST_POINTS = 100
_LEAST_ALPHA = Fraction(1, 10**6)
_OTHER_NAMES = {"msr": "msru", "a": "b0", "b": "b1", "p": "p_b1"}
_SUM = re.compile(r"(?:Σ|∑|sum)_?([xy])(?:_?i|ᵢ)?(?:(²|\^?2)|([xy])(?:_?i|ᵢ)?)?", re.IGNORECASE)
_NEXT_FIGURE = re.compile(r"(?<![^\s,，;；、])[^\s,，;；、=＝]+\s*[=＝]")


def figure_of(text: str, label: str) -> Given:
    """A decimal is rounded at its last digit; a fraction such as 10/3 is exact."""
    top, slash, bottom = (part.strip() for part in plain(text).partition("/"))
    try:
        if "," in top and fits(top, ","):
            raise BadInput(
                T(
                    "里的逗号有歧义：请用句点作小数点，不要用千位分隔符",
                    "has a comma: use a decimal point, and no thousands separator",
                )
            )
        if not slash:
            return Given.printed(number(top))
        if number(bottom) == 0:
            raise BadInput(T("的分母为 0", "divides by 0"))
        return Given(Fraction(number(top)) / Fraction(number(bottom)))
    except BadInput as fault:
        reason = T("{label} 的值“{text}”{why}。", "For {label}, “{text}” {why}.")
        raise BadInput(reason.fill(label=shortened(label), text=shortened(text), why=fault.reason)) from None


def name_and_text(pair: str) -> tuple[str, str]:
    name, equals, text = pair.replace("＝", "=").partition("=")
    if not equals or not name.strip():
        reason = T("“{text}”应写成 名称=值，如 n=10。", "Write “{text}” as NAME=VALUE, such as n=10.")
        raise BadInput(reason.fill(text=shortened(pair)))
    return name.strip(), text.strip()


def pairs_in(text: str) -> list[str]:
    """`n=10, lxx = 40 pred=(3, 8)` holds three."""
    starts = [match.start() for match in _NEXT_FIGURE.finditer(text)]
    pieces = (text[start:end] for start, end in zip([0, *starts], [*starts, len(text)], strict=True))
    return [pair for piece in pieces if (pair := piece.strip(" \t\r\n,，;；、"))]


def quantity_named(text: str, model: str, notation: Notation) -> str:
    """The sheet's key for a `solve` name, or for any spelling that the student's textbook knows."""
    keys = [key for key in sheet(model) if not name_of(key).indices and not key.endswith("_margin")]
    known = {SOLVE_NAMES.get(key, key): key for key in keys} | {
        name: key for name, key in _OTHER_NAMES.items() if key in keys
    }
    if text in known:
        return known[text]
    if match := _SUM.fullmatch(text.replace(" ", "")):
        return "sum_" + "".join(sorted((match[1] + (match[1] if match[2] else match[3] or "")).lower()))
    try:
        node = read(text, Vocabulary(notation, frozenset(keys)))
    except BadInput:
        node = None
    if isinstance(node, Name) or node == Pow(Name("s"), Number("2")):
        return node.key if isinstance(node, Name) else "mse"
    if same := [name for name in known if name.casefold() == text.casefold()]:
        return known[same[0]]
    similar = difflib.get_close_matches(text[:40].lower(), known, 4, 0.5) or ["n", "sum_x", "lxx", "b1", "sse"]
    reason = T(
        "这个模型里没有叫“{name}”的量。是不是 {similar}？",
        "This model has no quantity called “{name}”. Did you mean {similar}?",
    )
    raise BadInput(reason.fill(name=shortened(text), similar=listed(similar)))


def exercise_of(
    data: Data | None, pairs: Iterable[str], model: str = "intercept", notation: Notation = "kutner"
) -> Exercise:
    """Among the pairs, `at` (or `xh`, any number of times), `alpha`, `m` and `split` are settings, not figures."""
    givens: dict[str, Given] = {}
    at: list[Fraction] = []
    for name, text in map(name_and_text, pairs):
        key = {"at": "xh", "split": "split"}.get(name) or quantity_named(name, model, notation)
        given = figure_of(text, name)
        if key == "xh":
            at.append(given.value)
        elif givens.setdefault(key, given).value != given.value:
            raise BadInput(
                T("{name} 给了两个不同的值。", "{name} is given two different values.").fill(name=shortened(name))
            )
    settings: dict[str, Fraction] = {key: givens.pop(key).value for key in ("alpha", "m", "split") if key in givens}
    _check_settings(settings, len(at))
    m = int(settings["m"]) if "m" in settings else None
    return Exercise(data, givens, model, settings.get("alpha", USUAL_ALPHA), tuple(at), m, settings.get("split"))


def _check_settings(settings: Mapping[str, Fraction], points: int) -> None:
    if not _LEAST_ALPHA <= settings.get("alpha", USUAL_ALPHA) <= 1 - _LEAST_ALPHA:
        raise BadInput(
            T(
                "alpha 应在 0 与 1 之间（不小于 0.000001），如 0.05。",
                "alpha must lie between 0 and 1 (0.000001 at least), such as 0.05.",
            )
        )
    if (m := settings.get("m", 1)) < 1 or m % 1:
        raise BadInput(
            T(
                "m 是新观测的个数，必须是正整数。",
                "m counts new observations, so it must be a whole number, at least 1.",
            )
        )
    if points > MOST_POINTS:
        raise BadInput(
            T("新的 x 值最多 {limit} 个。", "At most {limit} new values of x can be given.").fill(limit=MOST_POINTS)
        )
