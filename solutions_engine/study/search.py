"""Finding a derivation by words of its title, its id or a piece of its formula."""

import re
import unicodedata
from functools import cache

from solutions_engine.derivations.catalogue import library
from solutions_engine.derivations.derivation import Derivation
from solutions_engine.derivations.pages import result
from solutions_engine.rendering.inline import say
from solutions_engine.text import Notation, Style
from solutions_engine.topics import TOPICS


def search(query: str, notation: Notation) -> list[Derivation]:
    """Those that hold every word of the query, in either language. Failing that, Chinese is cut at its particles."""
    return _holding(query.split(), notation) or _holding(re.split(r"[\s的与和]+", query), notation)


def _holding(typed: list[str], notation: Notation) -> list[Derivation]:
    words = [_plain(word) for word in typed]
    return [each for each in library().values() if all(word in _index(each.id, notation) for word in words)]


@cache
def _index(id: str, notation: Notation) -> str:
    derivation = library()[id]
    styles = Style("zh", notation), Style("en", notation, ascii=True), Style("en")
    texts = [say(text, style) for text in (derivation.title, result(derivation)) for style in styles]
    topic = TOPICS[derivation.topic]
    return "\n".join(map(_plain, [id, topic.zh, topic.en, *derivation.claims, *texts]))


def _plain(text: str) -> str:
    """Without what typists vary: case, width, spacing, and how a subscript or a power is written."""
    return re.sub(r"[\s_^*]", "", unicodedata.normalize("NFKC", text).casefold().replace("−", "-"))
