"""Turn Unicode, LaTeX and input-method characters into the one plain form that the lexer reads."""

import re
import unicodedata
from collections.abc import Callable

HAT, BAR = "\u0302", "\u0304"

Rewrite = tuple[re.Pattern[str], Callable[[re.Match[str]], str]]

_LOOK_ALIKES = {
    **dict.fromkeys("‐‑‒–—―−﹣－ー", "-"),
    **dict.fromkeys("×·⋅∙∗•・✕", "*"),
    **dict.fromkeys("÷∕", "/"),
    **dict.fromkeys("。｡", "."),
    **dict.fromkeys("$￥\u200b\u200c\u200d\u2061\u2062\ufeff▒", " "),
    **dict.fromkeys("\u0305¯‾", BAR),
    **dict(zip("、【】〔〕《》∑∼∣ß⩽⩾ˆ’′", ",[]()<>Σ~|β≤≥^''", strict=True)),
    "≠": "≠",
}
_GREEK = dict(zip(["alpha", "beta", "gamma", "epsilon", "varepsilon", "lambda", "mu", "rho", "sigma", "chi"],
                  "αβγεελμρσχ", strict=True))  # fmt: skip
_COMMANDS = {
    **_GREEK,
    **dict.fromkeys(["left", "right", "big", "Big", "bigg", "Bigg", "bigl", "bigr", "Bigl", "Bigr"], " "),
    **dict.fromkeys(["biggl", "biggr", "limits", "nolimits", "displaystyle", "textstyle", "quad", "qquad"], " "),
    **dict.fromkeys(["mathop", "boxed"], " "),
    **dict.fromkeys([",", ";", ":", "!", " ", "\\", "(", ")", "[", "]"], " "),
    **dict.fromkeys(["frac", "dfrac", "tfrac", "cfrac"], "\\frac "),
    **dict.fromkeys(["vert", "lvert", "rvert"], "|"),
    **dict.fromkeys(["sum", "Sigma"], "Σ"),
    **dict.fromkeys(["cdot", "times", "ast"], "*"),
    **dict.fromkeys(["hat", "widehat"], "\\hat "),
    **dict.fromkeys(["bar", "overline"], "\\bar "),
    **{name: f"{name} " for name in ["ln", "exp", "Var", "var", "Cov", "cov", "E"]},
    "neq": "≠",
    "ne": "≠",
    "le": "≤",
    "leq": "≤",
    "ge": "≥",
    "geq": "≥",
    "approx": "≈",
    "sim": "~",
    "pm": "±",
    "ell": "l",
    "partial": "∂",
    "sqrt": "√",
    "div": "/",
    "%": "%",
    "{": "{",
    "}": "}",
    "_": "_",
    "lbrack": "[",
    "rbrack": "]",
}
_FONTS = r"mathrm|mathit|mathbf|mathbb|mathcal|mathsf|boldsymbol|bm|textrm|text|operatorname"
_GROUP = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}"
_ACCENTED = r"\\(hat|bar) \s*(?:\{\s*(\w)\s*(_\w+\s*|(?<=σ)\^\{?2\}?)?\}|(\w))"


def _plain(text: str) -> str:
    return "".join(_LOOK_ALIKES.get(character) or unicodedata.normalize("NFKD", character) for character in text)


def _accent(match: re.Match[str]) -> str:
    return (match[2] or match[4]) + (HAT if match[1] == "hat" else BAR) + (match[3] or "")


def _rule(pattern: str, replace: Callable[[re.Match[str]], str]) -> Rewrite:
    return re.compile(pattern), replace


# Raised and lowered characters go first: Unicode normalization would turn x² into x2.
_UNICODE = (
    _rule("[⁰¹²³⁴-⁹⁺⁻⁽⁾ⁿ]+", lambda m: f"^({_plain(_plain(m[0]))})"),
    _rule("[₀-₎ᵢⱼₐ-ₜᵧ]+", lambda m: f"_{{{_plain(_plain(m[0])).replace('γ', 'y')}}}"),
    _rule(r"(?<!\d)[¼-¾⅐-⅞]", lambda m: f"({_plain(m[0]).replace('⁄', '/')})"),
    _rule("……", lambda m: "^"),  # what Shift+6 types in a Chinese input method
    _rule("根号|卡方", lambda m: "√" if m[0] == "根号" else "χ2"),
    _rule("——", lambda m: "-"),
    _rule(r"[^\x00-\x7fΣβσεμα\u0302\u0304]", lambda m: _plain(m[0])),
)
_LATEX = (
    _rule(r"\\(?:left|right)\.", lambda m: " "),
    _rule(rf"\\(?:under|over)brace\s*({_GROUP})\s*[_^]\s*(?:{_GROUP}|\w)", lambda m: m[1]),
    _rule(r"\\([A-Za-z]+|.)", lambda m: _COMMANDS.get(m[1], m[0])),
    _rule(rf"\\(?:{_FONTS})\*?\s*(?:\{{([\w\s]*)\}}|(\w))", lambda m: (m[1] or m[2] or "").strip()),
    _rule(r"\{\s*\\(?:rm|it|bf)\s+(\w+)\s*\}", lambda m: m[1]),
    _rule(r"\\(?:overset|stackrel)\{[^{}]*\}\{([=~])\}", lambda m: m[1]),
    _rule(r"\\frac \s*([0-9])([0-9]?)", lambda m: "\\frac " + "".join(f"{{{d}}}" for d in m.groups() if d)),
)
_SUBSCRIPTS = (
    _rule(r"\bs(\^[({]?2[)}]?)?\{(pred(?:mean)?)\}", lambda m: f"se_{m[2]}{m[1] or ''}"),  # Kutner's s²{pred}
    _rule(r"(?<![A-Za-z])([sσ](?:\^\{?2\}?)?)_(?=\{\s*(?:b|β̂|\\hat))", lambda m: m[1] + " "),  # s_{b_1} is s{b_1}
    _rule(r"\s*_\s*\{\s*(\w+|[ijk], ?[ijk])\s*\}", lambda m: f"_{re.sub('[, ]', '', m[1])} "),
)
_ACCENTS = (
    _rule(_ACCENTED, _accent),
    _rule(r"(?<!\^)\{\s*([^\W\d][\u0302\u0304]?)\s*\}(?=_)|(?<=[^\W\d]|[\u0302\u0304])\s+(?=_)", lambda m: m[1] or ""),
)
_ALWAYS = (_rule(r"\$|[.,;]\s*$", lambda m: " "),)


def _rewrites(text: str) -> tuple[Rewrite, ...]:
    """Most texts need few of the rules, and a formula is read on every key press."""
    if "\\" in text or "{" in text or "＼" in text:
        return _UNICODE + _LATEX + _SUBSCRIPTS + _ACCENTS + _ALWAYS
    return _ALWAYS if text.isascii() else _UNICODE + _SUBSCRIPTS + _ALWAYS


def tidy(text: str) -> str:
    for pattern, replace in _rewrites(text):
        text = pattern.sub(replace, text)
    return text


def origin(text: str, position: int) -> int:
    """Where in `text` the character at `position` of its tidied form came from."""
    stages = []
    for pattern, replace in _rewrites(text):
        stages.append([(m.start(), m.end(), len(replace(m))) for m in pattern.finditer(text)])
        text = pattern.sub(replace, text)
    for edits in reversed(stages):
        for start, end, length in edits:
            if position < start:
                break
            if position < start + length:
                position = start
                break
            position += end - start - length
    return position
