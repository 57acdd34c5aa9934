"""An experiment run and laid out for a window. Nothing here touches the screen, so a worker may call it."""

from itertools import zip_longest

from msgspec import Struct
from msgspec.structs import replace
from textual.content import Content

from solutions_engine.document import Block, Document, Link, Plot, Table
from solutions_engine.rendering import page, plots, prose, tables
from solutions_engine.simulation.experiment import Experiment
from solutions_engine.simulation.pictures import first_samples
from solutions_engine.simulation.sampling import Setup
from solutions_engine.text import Style, T
from tutor.widgets.lines import ACCENT, BAD, MUTED, NOTE

_GAP = 2
_LOWEST_PLOT, NARROWEST_PLOT = 10, 30
_SAMPLE_HEIGHT = 16

# By kind and rank: what is simulated is cool, and what a formula says is warm.
_LOOKS = {
    "bars": (ACCENT,),
    "points": (ACCENT, "$success"),
    "line": (f"bold {NOTE}", "$secondary"),
    "stroke": (ACCENT, f"bold {BAD}"),
}


class View(Struct, frozen=True):
    """Everything that decides what is shown."""

    experiment: Experiment
    setup: Setup
    seed: int
    shows_sample: bool
    style: Style
    width: int
    height: int


def is_roomy(view: View) -> bool:
    """Whether the data fit under the experiment's own plots."""
    return view.width >= 115 and view.height >= 2 * _SAMPLE_HEIGHT + 2


def drawn(view: View) -> list[Content]:
    outcome = view.experiment.run(view.setup, view.seed)
    document, sample = view.experiment.document(outcome), first_samples(outcome.fits)
    pictures = [block for block in document if isinstance(block, Plot)]
    words = [block for block in document if not isinstance(block, Plot)]
    if is_roomy(view):
        left = view.width * 2 // 5
        text = _at_ease((view.experiment.model, *words), view.style, view.width - left - 2 * _GAP)
        below = [Content(), *_beside(_painted(sample, view.style, left, _SAMPLE_HEIGHT), text, left + 2 * _GAP)]
    else:
        pictures = [sample] if view.shows_sample else pictures
        below = [line for block in words if not isinstance(block, Link) for line in _tight(block, view)]
    return _plots(pictures, view, max(view.height - len(below), _LOWEST_PLOT)) + below


def _at_ease(words: Document, style: Style, width: int) -> list[Content]:
    looks = {Table: "$secondary", Link: f"{ACCENT} @click=screen.derivation"}
    spaced = ((block, ["", *page.lines((block,), style, width)]) for block in words)
    return [Content.styled(line, looks.get(type(block), "")) for block, lines in spaced for line in lines]


def _tight(block: Block, view: View) -> list[Content]:
    """Where rows are dear, a table goes without its rules, and its empty corner holds the model."""
    if isinstance(block, Table):
        table = replace(block, header=(view.experiment.model, *block.header[1:]))
        lines = tables.draw(table, view.style, view.width)
        end = lines.index(lines[0], 1)
        return [Content.styled(line, MUTED) for line in lines[1:end]] + [
            Content.styled(line, "$secondary") for line in lines[end:] if line != lines[0]
        ]
    assert isinstance(block, T)
    return [Content(line) for line in prose.paragraph(block, view.style, view.width)]


def _plots(pictures: list[Plot], view: View, height: int) -> list[Content]:
    half = (view.width - _GAP) // 2
    if len(pictures) == 2 and half >= NARROWEST_PLOT:
        left, right = (_painted(plot, view.style, half, height) for plot in pictures)
        return _beside(left, right, half + _GAP)
    return [line for plot in pictures for line in _painted(plot, view.style, view.width, height)]


def _beside(left: list[Content], right: list[Content], column: int) -> list[Content]:
    return [a.truncate(column, pad=True) + b for a, b in zip_longest(left, right, fillvalue=Content())]


def _painted(plot: Plot, style: Style, width: int, height: int) -> list[Content]:
    def look(ink: plots.Ink | None) -> str:
        return _LOOKS[ink.kind][ink.rank % len(_LOOKS[ink.kind])] if ink else MUTED

    lines = plots.layers(plot, style, width, height)
    return [Content.assemble(*((text, look(ink)) for text, ink in line)) for line in lines]
