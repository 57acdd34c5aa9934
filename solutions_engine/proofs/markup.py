"""The mathematics of one line of a proof, without the notes, labels and markup that come with it."""

import re
from functools import lru_cache
from itertools import pairwise

from solutions_engine.language.tidy import tidy
from solutions_engine.proofs.clauses import outside_brackets
from solutions_engine.proofs.words import HAN, ONLY_WORDS, WORD

_LABEL = r"(?:\d{1,2}(?:\.\d{1,2})?|i{1,3}|iv|[*＊]+)"
_WHICH_INDICES = r"i\s*(?:≠|!=)\s*j|[ij]\s*=\s*1\s*,(?:[\s,2.]|\\[lc]?dots|⋯)*[nc]"
_AFTER_AN_OPERAND = r"(?<=[^-+*/^=~(,.\s])(?<!\b[tF])(?<!chi2)(?<!χ\^\(2\))(?<!sqrt)"

_AS_TYPED = (
    (r"(?:[#＃]|(?<!\S)//|(?<!\S)%(?= ?[^\W\d])).*", ""),  # a note
    (r"^(?:[>*•·] |\*\*[^*]*\*\* ?)+", ""),  # Markdown
    (rf"^(?:[(（]{_LABEL}[)）]|\d{{1,2}}(?:[.．](?![\d.])|[、)）°]))(?! ?[*/^²+])", ""),  # a line's number
    (r"(?:…{1,9}|\.{3,30})? ?[①-⑳]", " "),
    (r"\\\\\[\w+\]|\\(?:begin|end|tag|label)\{[\w*.:-]+\}|\\(?:nonumber|notag|qed|(?:black)?square)\b|&", " "),
    (r"[∎□■]|\b(?:QED|iid|i\.i\.d\b\.?)|:(?==)", " "),
    (rf"\\text\w* ?\{{(?=[^{{}}]*(?:{WORD}|\w \w))[^{{}}]*\}}", " since "),
)
_TIDIED = (
    (rf"(?:\s\(|,|\sfor\b)\s*(?:{_WHICH_INDICES})\s*\)?$", ""),
    (rf"{_AFTER_AN_OPERAND}[\s.]*\s\({_LABEL}\)$", ""),  # an equation's number
    (r"\b(?:which|this) equals\b", "="),
    (rf"(?<=[^{HAN}\s,])\s*等于(?=\s*[^{HAN}\s])", "="),
    (r"\b([Ft])(?:\^?\*|\^\{\*\})(?=\s*(?:[=)]|$))", r"\1"),  # Kutner's F* and t*
    (r"\bQ\([\w,\s\u0302]+\)(?=\s*=\s*Σ)", "Q"),  # Q(β0, β1) = Σ…
    (r"服从(?=\s*[NtFχ])", "~"),
)
_REMARK = re.compile(rf"[=~]|{WORD}|independent")
_BRACKET = re.compile(r"[()\[\]{}]")
_TAKE_ARGUMENTS = ("_", "Var", "Cov", "Sum")


@lru_cache(maxsize=1024)
def mathematics_of(line: str) -> str:
    """Tidied, and empty if the line has none."""
    text = _rewritten(tidy(_rewritten(" ".join(line.split()), _AS_TYPED)), _TIDIED)
    text = _remarks_last(text).strip()
    return "" if ONLY_WORDS.fullmatch(text) else text


def _rewritten(text: str, rules: tuple[tuple[str, str], ...]) -> str:
    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text.rstrip(" .,;"))
    return text.rstrip(" .,;")


def _remarks_last(text: str) -> str:
    """A bracket that holds words or an equation is a reason: `σ²Σk_i² (Var(y_i) = σ²)`."""
    kept, remarks, start = [], [], 0
    for opening, closing in pairwise(match.start() for match in outside_brackets(_BRACKET, text)):
        inside = text[opening + 1 : closing]
        is_argument = text.endswith(_TAKE_ARGUMENTS, 0, opening) and not re.search(f"[{HAN}]", inside)
        if text[opening] in "([{" and not is_argument and any(outside_brackets(_REMARK, inside)):
            kept.append(text[start:opening])
            remarks.append(inside)
            start = closing + 1
    return " since ".join([" ".join([*kept, text[start:]]), *remarks])
