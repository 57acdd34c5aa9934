"""What the LaTeX and Typst printers share: taking a name or a number apart, and when to stack a fraction."""

import re
from collections.abc import Iterator

import sympy

from solutions_engine.language.tree import Name, Node, Number
from solutions_engine.language.vocabulary import ACCENTS, split_glyph
from solutions_engine.rendering.expression import Builder, InOrder
from solutions_engine.rendering.shape import is_worth_stacking

_LOWERED = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")
_RUN = re.compile(r"[0-9.]+|[A-Za-z]{3,}|.", re.DOTALL)


def expression(dressed: Node, inline: bool) -> sympy.Expr:
    return Builder(stacks=not inline or is_worth_stacking(dressed)).build(dressed)


class Typesetter(InOrder):
    """A printer supplies the templates, and `word`: the only way in which a name's characters reach the output."""

    accented: dict[str, str]
    lowered: str
    raised: str

    def word(self, text: str) -> str:
        raise NotImplementedError

    def _print_Leaf(self, expr: sympy.Expr) -> str:
        return self.number(expr.content) if isinstance(expr.content, Number) else self.name(expr.content)

    def _print_Sign(self, expr: sympy.Expr) -> str:
        return self.word(expr.content)

    def number(self, number: Number) -> str:
        digits, _, exponent = number.text.removesuffix("%").lower().partition("e")
        power = f"{self.word('×')} {self.raised % ('10', int(exponent))}" if exponent else ""
        return " ".join(filter(None, [self.word(digits), power, self.word("%") * number.text.endswith("%")]))

    def name(self, name: Name) -> str:
        stem, accent, subscript = split_glyph(name.id)
        text = self.word(stem.removesuffix("²")) if stem else ""
        text = self.accented[ACCENTS[accent]] % text if accent else text
        below = " ".join(self.letters(subscript + "".join(name.indices)))
        text = self.lowered % (text, below) if below else text
        return self.raised % (text, "2") if stem.endswith("²") else text

    def letters(self, subscript: str) -> Iterator[str]:
        return map(self.word, _RUN.findall(subscript.translate(_LOWERED)))
