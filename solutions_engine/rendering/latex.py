# mypy: allow-subclassing-any
"""Formulas in LaTeX, and documents in HTML with their formulas in LaTeX, as MathJax and Anki read them."""

import re
from html import escape

import sympy
from sympy.printing.latex import LatexPrinter

from solutions_engine.document import Block, Cell, Display, Document, Heading, Link, Table
from solutions_engine.language import dress, read_source
from solutions_engine.language.tree import Node
from solutions_engine.language.vocabulary import GREEK
from solutions_engine.rendering.expression import PAUSE, Applied, Leaf
from solutions_engine.rendering.page import lines, pointer
from solutions_engine.rendering.shape import aligned, displayed, runs
from solutions_engine.rendering.typeset import Typesetter, expression
from solutions_engine.text import Math, Notation, Style, T

_LETTERS = {**GREEK, "ε": "varepsilon", "χ": "chi"}
_OPERATORS = {"×": "times", "·": "cdot", "±": "pm", "∓": "mp", "%": "%", ":": "colon", "→": "to"}
_RELATIONS = {"≈": "approx", "~": "sim", "<": "lt", ">": "gt", "≤": "le", "≥": "ge", "≠": "ne"}
_COMMANDS = _LETTERS | _OPERATORS | _RELATIONS
_PLOT_WIDTH = 60


def formula(node: Node, notation: Notation, inline: bool = False) -> str:
    return _printed(dress(node, notation), inline)


def text(words: Cell, style: Style) -> str:
    pieces = words.pieces(style.lang) if isinstance(words, T) else [words]
    return "".join(
        rf"\({formula(read_source(piece.source), style.notation, True)}\)" if isinstance(piece, Math) else _plain(piece)
        for piece in pieces
    )


def document(blocks: Document, style: Style) -> str:
    return "\n".join(_chain(run, style) if isinstance(run, list) else _block(run, style) for run in runs(blocks))


def _plain(words: str) -> str:
    """An empty tag after a backslash keeps MathJax from finding a delimiter in plain text."""
    return escape(words).replace("\\", "\\<i></i>").replace("\n", "<br>")


def _block(block: Block, style: Style) -> str:
    match block:
        case T():
            return f"<p>{text(block, style)}</p>"
        case Heading(words):
            return f"<h4>{text(words, style)}</h4>"
        case Link():
            return f'<p class="link">{text(pointer(block), style)}</p>'
        case Table(rows, header):
            head = "".join(f"<th>{text(cell, style)}</th>" for cell in header)
            body = ("".join(f"<td>{text(cell, style)}</td>" for cell in row) for row in rows)
            return f"<table>{''.join(f'<tr>{row}</tr>' for row in (head, *body) if row)}</table>"
    return f"<pre>{'<br>'.join(map(_plain, lines((block,), style, _PLOT_WIDTH)))}</pre>"


def _chain(displays: list[Display], style: Style) -> str:
    """A table with a row for each sign, so that a narrow card wraps the reasons and not the mathematics."""
    rows = []
    for display in displays:
        (_, first), *rest = aligned(displayed(display.source, style.notation))
        left = _printed(first, False)
        rights = [f"{{}}{_Latex().word(sign)} {_printed(side, False)}" for sign, side in rest]
        for at, right in enumerate(rights or [left]):
            reason = display.reason if at >= len(rights) - 1 else None
            rows.append(
                f'<tr><td style="text-align:right">{_large(left) if rights and not at else ""}</td>'
                f'<td style="text-align:left">{_large(right)}</td>'
                f'<td class="reason">{text(reason or "", style)}</td></tr>'
            )
    return f'<table class="chain">{"".join(rows)}</table>'


def _large(latex: str) -> str:
    return rf"\(\displaystyle {latex}\)" if latex else ""


def _printed(dressed: Node, inline: bool) -> str:
    return str(_Latex().doprint(expression(dressed, inline))).strip()


class _Latex(Typesetter, LatexPrinter):
    accented = {"hat": r"\hat{%s}", "bar": r"\bar{%s}"}  # noqa: RUF012
    lowered, raised = "%s_{%s}", "%s^{%s}"

    def word(self, text: str) -> str:
        if text == PAUSE:
            return r",\quad"
        if text in _COMMANDS:
            return f"\\{_COMMANDS[text]}"
        safe = re.sub(r"[^\w.,+\-−=/()*|]|_", "", text).replace("−", "-")
        return rf"\mathrm{{{safe}}}" if len(safe) > 1 and safe[0].isalpha() else safe

    def row(self, *parts: sympy.Expr) -> str:
        return " ".join(map(self._print, parts))

    def _print_Mul(self, expr: sympy.Expr) -> str:
        first, *rest = map(self._print, expr.args)
        for factor, printed in zip(expr.args[1:], rest, strict=True):
            is_word = isinstance(factor, Applied) or (isinstance(factor, Leaf) and printed.startswith(r"\mathrm"))
            first += (r"\," if is_word else " ") + printed
        return str(first)

    def _print_Negative(self, expr: sympy.Expr) -> str:
        return f"-{self.row(*expr.args)}"

    def _print_Quotient(self, expr: sympy.Expr) -> str:
        return r"\frac{{{}}}{{{}}}".format(*map(self._print, expr.args))

    def _print_Pow(self, expr: sympy.Expr) -> str:
        return self.raised % (self._print(expr.base), self._print(expr.exp))

    def _print_Brackets(self, expr: sympy.Expr) -> str:
        inside = self.row(*expr.args)
        return rf"\left({inside}\right)" if r"\frac" in inside or r"\sum" in inside else f"({inside})"

    def _print_Magnitude(self, expr: sympy.Expr) -> str:
        return rf"\left|{self.row(*expr.args)}\right|"

    def _print_Root(self, expr: sympy.Expr) -> str:
        return rf"\sqrt{{{self.row(*expr.args)}}}"

    def _print_Summation(self, expr: sympy.Expr) -> str:
        term, below, above = map(self._print, expr.args)
        return r"\sum" + (f"_{{{below}}}" if below else "") + (f"^{{{above}}}" if above else "") + f" {term}"
