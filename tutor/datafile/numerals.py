"""Numbers as people write them, read exactly."""

import re
from decimal import Decimal

from solutions_engine.text import BadInput, T

LARGEST_EXPONENT = 50
MOST_DIGITS = 30

# Not NFKC, which would read 10² as 102. The full-width comma is left, since it may be the separator.
PLAIN_FORMS = (
    {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F) if chr(code) != "，"}
    | dict.fromkeys(map(ord, "−–—‐‑"), "-")
    | dict.fromkeys(map(ord, "\u00a0\u2009\u202f\u3000"), " ")
    | dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\x1a"), "")
    | {ord("。"): ".", ord("’"): "'"}
)

_MONEY = r"[$¥￥€£]? ?"


def _grammar(groups: str, point: str) -> re.Pattern[str]:
    whole = rf"[0-9]+|[1-9][0-9]{{0,2}}(?:[{groups} '][0-9]{{3}})+"
    digits = rf"(?:(?:{whole})(?:{point}[0-9]*)?|{point}[0-9]+)"
    return re.compile(rf"([-+]?){_MONEY}([-+]?)({digits})([eE][-+]?[0-9]{{1,9}})? ?([%€]?)")


# By the character that stands for the decimal point.
_GRAMMARS = {".": _grammar(",", r"\."), ",": _grammar(".", "(?=,[0-9]),")}
_GROUPS = {".": str.maketrans("", "", ", '"), ",": str.maketrans(",", ".", ". '")}


def fits(text: str, point: str) -> bool:
    return _GRAMMARS[point].fullmatch(text) is not None


def is_number(text: str) -> bool:
    return fits(text, ".") or fits(text, ",")


def number(text: str, point: str = ".") -> Decimal:
    """Raises BadInput with a reason that completes a sentence about the text."""
    match = _GRAMMARS[point].fullmatch(text)
    if not match or (match[1] and match[2]):
        raise BadInput(T("不是数", "is not a number"))
    sign, later_sign, digits, exponent, unit = match.groups("")
    digits = digits.translate(_GROUPS[point])
    value = Decimal(f"{sign}{later_sign}{digits}e{int(exponent[1:] or 0) - 2 * (unit == '%')}")
    if len(digits.lstrip("0.")) > MOST_DIGITS + 1:
        raise BadInput(T("超过 {limit} 位数字", "has more than {limit} digits").fill(limit=MOST_DIGITS))
    if not -LARGEST_EXPONENT <= value.adjusted() <= LARGEST_EXPONENT:
        reason = T("的数量级超出 1e-{limit} 至 1e{limit}", "is beyond the sizes from 1e-{limit} to 1e{limit}")
        raise BadInput(reason.fill(limit=LARGEST_EXPONENT))
    return value


def shortened(text: str) -> str:
    """A user's text, fit to quote in a message."""
    printable = "".join(character if character.isprintable() else " " for character in text[:31])
    return printable[:30] + "…" * (len(text) > 30)
