"""Exercises cut from a derivation: a chain with one side left out, and a proof with a slip in it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, Protocol, TypeVar

from solutions_engine.checking import compare_trees
from solutions_engine.derivations.derivation import Derivation, Step
from solutions_engine.derivations.pages import with_gap
from solutions_engine.derivations.slips import Slip, slipped, slips
from solutions_engine.language import read_source, source
from solutions_engine.language.symbols import name_of, signature
from solutions_engine.language.tree import MOMENTS, Call, Node, names, walk
from solutions_engine.proofs import scope_of
from solutions_engine.text import T, math

FEWEST_LINES, MOST_LINES = 3, 8

# Some textbooks write these quantities out, so an answer may too.
_WRITTEN_OUT = {
    "lxx": ("x_i", "xbar"),
    "lxy": ("x_i", "xbar", "y_i", "ybar"),
    "lyy": ("y_i", "ybar"),
    "mse": ("s",),
    "Q": ("x_i",),
}

Item = TypeVar("Item")


class Shuffle(Protocol):
    def __call__(self, items: Iterable[Item], /) -> list[Item]: ...


class Gap(NamedTuple):
    """A chain of lines, and the step whose last side is left out."""

    chain: list[Step]
    step: Step

    @property
    def hidden(self) -> Node:
        return read_source(self.step.sides[-1])

    @property
    def names(self) -> list[str]:
        return [name.key for name in names(self.hidden)]

    @property
    def terms(self) -> list[str]:
        """The names that an answer may use."""
        return [term for name in self.names for term in (name, *_WRITTEN_OUT.get(name, ()))]

    @property
    def moments(self) -> set[str]:
        return _moments(self.hidden)

    def blanked(self, blank: str) -> str:
        return self.step.line.removesuffix(self.step.sides[-1]) + blank


class Spoiled(NamedTuple):
    """The true `steps`, and the `lines` as written by someone who slips `at` one of them and carries on."""

    steps: list[Step]
    lines: list[T]
    at: int
    why: T

    @property
    def true_side(self) -> T:
        return math(self.steps[self.at].sides[-1])


def gaps(derivation: Derivation, shuffled: Shuffle) -> Iterator[Gap]:
    """Those that cannot be filled by copying another side of their chain."""
    chains = [chain for route in derivation.shown_routes for chain in route.chains if len(chain) >= FEWEST_LINES]
    for gap in shuffled(Gap(chain, step) for chain in chains for step in chain[:-1]):
        shown = [read_source(side) for step in gap.chain for side in step.sides]
        shown.remove(gap.hidden)
        if gap.names and not any(_would_do(side, gap) for side in shown):
            yield gap


def _would_do(side: Node, gap: Gap) -> bool:
    allowed = {signature(name_of(term)) for term in gap.terms}
    return {*map(signature, names(side))} <= allowed and _moments(side) <= gap.moments


def _moments(formula: Node) -> set[str]:
    return {node.function for node in walk(formula) if isinstance(node, Call) and node.function in MOMENTS}


def spoiled(derivation: Derivation, shuffled: Shuffle) -> Iterator[Spoiled]:
    """Slips that the checker finds false. None is in the result itself, where a glance at the claim would find it."""
    results = {side for claim in derivation.claims for side in Step(claim).sides}
    routes = [route.lines[:MOST_LINES] for route in derivation.shown_routes if len(route.lines) >= FEWEST_LINES]
    places = [(steps, at) for steps in routes for at, step in enumerate(steps) if step.sides[-1] not in results]
    for steps, at in shuffled(places):
        true = read_source(steps[at].sides[-1])
        for slip in shuffled(slips(true)):
            if compare_trees(slipped(true, slip), true, scope_of(derivation)).verdict == "different":
                yield Spoiled(steps, list(_carried_on(steps, at, slip)), at, slip.why)


def _carried_on(steps: list[Step], at: int, slip: Slip) -> Iterator[T]:
    """The slip stays for the rest of its chain."""
    has_slipped = False
    for index, step in enumerate(steps):
        has_slipped = index == at or (has_slipped and step.continues)
        end = read_source(step.sides[-1])
        yield with_gap(step, f"${source(slipped(end, slip) if has_slipped else end)}$")
