"""An Anki package with two cards for each derivation: what the result is, and how it is proved."""

import re
from pathlib import Path
from zlib import crc32

import genanki

from solutions_engine.derivations import Derivation, library
from solutions_engine.derivations.pages import premises, proofs, statement
from solutions_engine.document import Display, Document, Heading
from solutions_engine.rendering import latex
from solutions_engine.text import Style, T

_LOOK = """
.card { font: 18px/1.6 serif; text-align: left; max-width: 46em; margin: 1em auto; padding: 0 1em; }
.chain { margin: 0.5em 0; }
.chain td { padding: 0.25em 0.1em; }
.chain .reason, .link { font-size: 0.8em; opacity: 0.7; padding-left: 1.5em; }
"""
_SIGN = re.compile(r" [=~] ")


def write_cards(path: Path, style: Style) -> int:
    """Returns how many. Ids rest on the derivation's alone, so a change of language or wording updates a card."""
    model = genanki.Model(
        _id("model"),
        "regtutor",
        fields=[{"name": "Front"}, {"name": "Back"}],
        templates=[{"name": "Card", "qfmt": "{{Front}}", "afmt": '{{FrontSide}}<hr id="answer">{{Back}}'}],
        css=_LOOK,
    )
    deck = genanki.Deck(_id("deck"), "regtutor")
    cards = [(derivation, *card) for derivation in library().values() for card in _cards(derivation).items()]
    for place, (derivation, kind, sides) in enumerate(cards):
        fields = [latex.document(side, style) for side in sides]
        tags = [
            f"regtutor::{tag}" for tag in (kind, derivation.topic, derivation.tier, *["headline"] * derivation.headline)
        ]
        guid = genanki.guid_for("regtutor", kind, derivation.id)
        deck.add_note(genanki.Note(model, fields, f"{derivation.id} {kind}", tags, guid, due=place))
    genanki.Package(deck).write_to_file(path)
    return len(cards)


def _id(name: str) -> int:
    return 2**40 + crc32(f"regtutor {name}".encode())


def _cards(derivation: Derivation) -> dict[str, tuple[Document, Document]]:
    proof = (Heading(derivation.title), *statement(derivation)), proofs(derivation)
    return {"result": (_question(derivation), _answer(derivation)), "derivation": proof}


def _question(derivation: Derivation) -> Document:
    if derivation.in_words:
        return premises(derivation), T("写出结论：{title}", "State the result: {title}").fill(title=derivation.title)
    # A title may give the result away, but a bare `b1 = ?` has several answers without one.
    is_vague = _SIGN.split(derivation.claims[0])[0].isidentifier()
    gaps = map(_gapped, derivation.claims)
    return *[Heading(derivation.title)] * is_vague, premises(derivation) + T("填空：", "Complete:"), *gaps


def _gapped(claim: str) -> T:
    left, sign = _SIGN.split(claim)[0], _SIGN.findall(claim)[0]
    return T(f"${left}${sign}?", f"${left}${sign}?")


def _answer(derivation: Derivation) -> Document:
    return (derivation.in_words,) if derivation.in_words else tuple(map(Display, derivation.claims))
