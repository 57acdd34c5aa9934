"""The result in a typed answer, without the working, the words and the units round it.

What is passed over becomes spaces, so that a caret still points into the text as typed.
"""

import re
from contextlib import suppress

from solutions_engine.language import Unreadable, read
from solutions_engine.language.reading import check_length
from solutions_engine.language.tree import Name
from solutions_engine.text import BadInput, T

EQUALS = r"(?<![<>!＜＞])[=＝]|[≈≒∈:：]|\\approx|\\in\b"

_LEADS_UP = rf"{EQUALS}|(?<!不)(?:[为是得即约]|等于)|增加|提高|至少|^[^\d≥]*(?:≥|>=)|\b(?:is|about)\b"
_DOWNWARDS = re.compile("[减降跌负]|decreas|fall|drop|less|lower")
# Words that change neither a number's size nor its sign, and remarks in brackets.
_TRAILS = re.compile(
    r"(?:个(?:观测|点|单位|自由度)?|[家次倍名位条组项]|左右|…|\.{3}|[(（](?:保留|精确)[^()（）]*[)）])+[\s。.]*$"
)
_COMPARED = re.compile(r"([=＝≈]\s*[-−]?[\d.]+\s*)([<>＜＞≤≥].*)")
_CIRCUMSTANCE = re.compile(r"(?<=\d)\s*(?:[(（]\s*\w+\s*[=＝][^()（）]*[)）]|\b(?:at|when)\s+x\w*\s*=\s*[-\d.]+)\s*$")
_STATEMENT = re.compile(r"(?:[(（][^()（）]*[)）]|(?<=\d)[,，](?=\d)|[^,，;；])+")
_A_NUMBER = re.compile(r"\s*[-−－]?\s*[\d.]")
_GROUPED = re.compile(r"\s*[-−+]?([1-9]\d{0,2}(?:[,，]\d{3})+)(\.\d+)?\s*")


def after_last(text: str, signs: str) -> str:
    """What follows the last of these signs that stands outside all brackets."""
    check_length(text)
    depth = start = 0
    for match in re.finditer(rf"([(\[{{（【])|([)\]}}）】])|{signs}", text):
        depth = max(0, depth + bool(match[1]) - bool(match[2]))
        if not depth and not match[2]:
            start = match.end()
    return " " * start + text[start:]


def result_in(text: str, units: tuple[str, ...]) -> str:
    """Words are not passed over where they may carry the sign, as in 减少约 3.36."""
    signs = EQUALS if _DOWNWARDS.search(text) else _LEADS_UP
    return _TRAILS.sub(_blank, _without_units(after_last(text, signs), units))


def number_in(text: str, name: str, units: tuple[str, ...]) -> str:
    """In `F = 1.275 < 5.12`, and in `F = 1.275, p = 0.288` where F is the `name` asked for, it is 1.275."""
    check_length(text)
    text = _statement_of(name, _CIRCUMSTANCE.sub("", _COMPARED.sub(r"\1", text)))
    text = re.sub(r"\s+%", "%", result_in(text, units)).replace("e^", "exp(1)^")
    if not (grouped := _GROUPED.fullmatch(text)):
        return text
    first, *groups = re.split("[,，]", grouped[1])
    if len(groups) == 1 and not grouped[2]:
        reason = T("看不出这个逗号是千分位还是小数点。", "This comma could mark thousands or stand for a point.")
        advice = T("请写成 {a}{b} 或 {a}.{b}。", "Write {a}{b} or {a}.{b}.").fill(a=first, b=groups[0])
        raise Unreadable(grouped.start(1) + len(first), reason, advice)
    return re.sub("[,，]", "", text)


def _statement_of(name: str, text: str) -> str:
    """The last statement that gives that quantity a value, or else the whole text."""
    for statement in reversed(list(_STATEMENT.finditer(text))):
        left, *others = re.split("[=＝≈]", statement[0])
        with suppress(BadInput):
            if others and _A_NUMBER.match(others[-1]) and read(left) == Name(name):
                return " " * statement.start() + statement[0]
    return text


def _without_units(text: str, units: tuple[str, ...]) -> str:
    if not units:
        return text
    spellings = {*units, *(re.sub("[s元]$", "", unit) for unit in units)} - {""}
    # A unit such as `100 m` must not take the end of the number before it.
    patterns = [
        r"(?<![\d.])" * word[0].isdigit() + re.escape(word) for word in sorted(spellings, key=len, reverse=True)
    ]
    unit = rf"(?i:{'|'.join(patterns)})(?:\^2|²)?"
    compound = rf"{unit}(?:\s*(?:/|per|每|·)\s*{unit})?"
    return re.sub(rf"(?:[(（]{compound}[)）]|(?<![A-Za-z]){compound})(?![A-Za-z0-9])", _blank, text)


def _blank(match: re.Match[str]) -> str:
    return " " * len(match[0])
