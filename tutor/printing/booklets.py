"""Booklets to revise from."""

from itertools import groupby

from solutions_engine.derivations import document as pages
from solutions_engine.derivations import library
from solutions_engine.rendering.typst import call, document, sequence, text
from solutions_engine.text import Style, T
from solutions_engine.topics import TOPICS
from tutor.printing.press import Printout


def derivations(extended: bool, style: Style) -> Printout:
    title = T("一元线性回归推导手册", "Simple linear regression: the derivations")
    guide = T("标 ★ 的是最常考的推导。", "Those marked ★ are asked most often.")
    body = [call("masthead", text(title, style), text(guide, style)), call("contents"), call("pagebreak")]
    chosen = [derivation for derivation in library().values() if extended or derivation.tier == "core"]
    for topic, members in groupby(chosen, lambda derivation: derivation.topic):
        body.append(call("chapter", text(TOPICS[topic], style)))
        for derivation in members:
            heading = sequence([text(derivation.title, style), text(" ★" * derivation.headline, style)])
            body += [call("entry", heading, derivation.id), document(pages(derivation)[1:], style)]
    return Printout(title, sequence(body))
