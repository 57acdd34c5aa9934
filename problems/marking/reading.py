"""From typed text to what it states. Nothing here looks at the right answer, only at the sort that is asked for."""

import re
import unicodedata

from msgspec import Struct

from problems.keys import ChoiceKey, DecisionKey, EndsKey, FormulaKey, Key, LineKey, MarginKey, NumberKey
from problems.marking.written import Written, written
from problems.problem import LETTERS
from solutions_engine.language import Unreadable, Vocabulary, read, read_line
from solutions_engine.language.reading import check_length
from solutions_engine.language.tree import Add, Call, Div, Mul, Name, Neg, Node, Number, Relation, names, substitute
from solutions_engine.text import Notation, T

_ARITHMETIC = Vocabulary(ids=frozenset())
_WITH_X = Vocabulary(ids=frozenset(), declared=("x",))
_EQUALS = r"(?<![<>!＜＞])[=＝]|[≈≒∈:：]|\\approx|\\in\b"
_LESS = re.compile(r"[<＜]=?|[≤⩽《]|\\leq?(?![a-z])")
_GREATER = re.compile(r"[>＞]=?|[≥⩾》]|\\geq?(?![a-z])")
_BETWEEN = re.compile(r"[~～到至]|\bto\b")
_X = re.compile(r"(?<![A-Za-z\\])[xXｘＸ](?:_?\{?[ih0]\}?|[ᵢₕ₀])?(?![A-Za-z])")
_KEEPS = re.compile(r"不拒绝|不能拒绝|无法拒绝|接受|不显著|(do not|don't|cannot|fail to|not) reject|accept")
_REJECTS = re.compile(r"拒绝|显著|reject")


class Reading(Struct, frozen=True):
    """How an answer was read. `numbers` are those stated: one, an interval's two, or a line's intercept and slope."""

    tree: Node | None = None
    numbers: tuple[Written, ...] = ()
    has_margin: bool = False
    choice: int | None = None

    @property
    def values(self) -> tuple[float, ...]:
        """As `numbers`, but an interval always by its ends."""
        values = tuple(number.value for number in self.numbers)
        return (values[0] - values[1], values[0] + values[1]) if self.has_margin else values


def read_for(
    key: Key, text: str, units: tuple[str, ...] = (), options: int = 0, notation: Notation = "kutner"
) -> Reading:
    match key:
        case NumberKey():
            tree = read(_result(text, units), _ARITHMETIC)
            return Reading(tree, (written(tree),))
        case MarginKey() | EndsKey():
            return _interval(_result(text, units))
        case LineKey():
            return _line(_result(text, units))
        case ChoiceKey() | DecisionKey():
            return Reading(choice=_choice(text, options, isinstance(key, DecisionKey)))
        case FormulaKey(model=model, constants=constants):
            from solutions_engine.checking import Scope

            formula = _after_last(text, _EQUALS + r"|[~∼～]|\\sim|服从")
            return Reading(read(formula, Scope(model, notation, constants).vocabulary))
        case _:
            return Reading()


def _blank(match: re.Match[str]) -> str:
    """Spaces in place of what is passed over, so that a caret still points into the text as typed."""
    return " " * len(match[0])


def _after_last(text: str, signs: str) -> str:
    """What follows the last of these signs that stands outside all brackets."""
    check_length(text)
    depth = start = 0
    for match in re.finditer(rf"([(\[{{（【])|([)\]}}）】])|{signs}", text):
        depth = max(0, depth + bool(match[1]) - bool(match[2]))
        if not depth and not match[2]:
            start = match.end()
    return " " * start + text[start:]


def _result(text: str, units: tuple[str, ...]) -> str:
    text = _after_last(text, _EQUALS)
    if not units:
        return text
    spellings = {spelling for unit in units for spelling in (unit, unit.removesuffix("s")) if spelling}
    # A unit such as `100 m` must not take the end of the number before it.
    patterns = [
        r"(?<![\d.])" * word[0].isdigit() + re.escape(word) for word in sorted(spellings, key=len, reverse=True)
    ]
    unit = rf"(?:{'|'.join(patterns)})(?:\^2|²)?"
    compound = rf"{unit}(?:\s*(?:/|per|每|·)\s*{unit})?"
    return re.sub(rf"(?:[(（]{compound}[)）]|(?<![A-Za-z]){compound})(?![A-Za-z0-9])", _blank, text)


def _interval(text: str) -> Reading:
    signs = list(_LESS.finditer(text)) or list(_GREATER.finditer(text))
    if len(signs) == 2:
        start, end = signs[0].start(), signs[1].end()
        text = f"{text[:start]},{' ' * (end - start - 1)}{text[end:]}"
    text = _BETWEEN.sub(lambda match: ",".ljust(len(match[0])), text)
    # An interval may be open at one end and closed at the other.
    text = re.sub(r"^(\s*)[(（]([^()（）\[\]]*)\]\s*$|^(\s*)\[([^()（）\[\]]*)[)）]\s*$", r"\1\3(\2\4)", text)
    tree = read_line(text.replace(";", ",").replace("；", ","), _ARITHMETIC)
    match tree:
        case Relation((centre, margin), ("±" | "∓",)):
            return Reading(tree, (written(centre), written(margin)), has_margin=True)
        case Call("tuple", (first, second)) | Relation((first, second), (",",)):
            ends = sorted((written(first), written(second)), key=lambda end: end.value)
            return Reading(Call("tuple", (first, second)), tuple(ends))
    advice = T("请写成 (a, b) 或 a ± b（可输入 a +- b）。", "Write (a, b) or a ± b, typed a +- b.")
    raise Unreadable(_start(text), T("这不是一个区间。", "This is not an interval."), advice)


def _line(text: str) -> Reading:
    tree = read(_X.sub(lambda match: "x".ljust(len(match[0])), text), _WITH_X)
    if (slope := _coefficient(tree)) is None:
        advice = T("请化简成 a + bx 的形式，如 8 + 2.4x。", "Simplify it to a + bx, such as 8 + 2.4x.")
        raise Unreadable(_start(text), T("这不是直线方程。", "This is not the equation of a line."), advice)
    at_zero = written(substitute(tree, lambda x: Number("0")))
    # An intercept that stands as a term of its own keeps its digits as typed.
    constants = [written(term) for term in (tree.terms if isinstance(tree, Add) else ()) if not names(term)]
    return Reading(tree, (next((each for each in constants if each.value == at_zero.value), at_zero), written(slope)))


def _coefficient(term: Node) -> Node | None:
    """What multiplies x in the term, keeping the digits as typed. None if the term is not linear in x."""
    match term:
        case Name():
            return Number("1")
        case Neg(operand):
            return (inner := _coefficient(operand)) and (inner.operand if isinstance(inner, Neg) else Neg(inner))
        case Div(top, bottom) if not names(bottom):
            return (inner := _coefficient(top)) and Div(inner, bottom)
        case Add(terms) if len(with_x := list(filter(names, terms))) == 1:
            return _coefficient(with_x[0])
        case Mul(factors) if len(with_x := list(filter(names, factors))) == 1 and (inner := _coefficient(with_x[0])):
            others = tuple(factor for factor in (*factors, inner) if not names(factor) and factor != Number("1"))
            return others[0] if len(others) == 1 else Mul(others or (inner,))
    return None


def _choice(text: str, options: int, is_decision: bool) -> int:
    plain = unicodedata.normalize("NFKC", text).strip().lower()
    letter = plain.removeprefix("选").strip("()[]【】.。、 ").upper()
    if len(letter) == 1 and letter in LETTERS[:options]:
        return LETTERS.index(letter)
    words = re.sub(r"\s*(h_?0|原假设)?[.。]?$", "", plain[:100])
    if is_decision and (_KEEPS.fullmatch(words) or _REJECTS.fullmatch(words)):
        return int(bool(_KEEPS.fullmatch(words)))
    advice = T("请输入 A 到 {last} 中的一个字母。", "Type one letter from A to {last}.")
    reason = T("没有这个选项。", "There is no such option.")
    raise Unreadable(_start(text), reason, advice.fill(last=LETTERS[options - 1]))


def _start(text: str) -> int:
    return len(text) - len(text.lstrip())
