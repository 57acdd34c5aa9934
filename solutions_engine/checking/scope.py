"""What the names in a formula mean: the model, the textbook and any declared constants."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import get_args

from msgspec import Struct

from solutions_engine.formulas import sheet
from solutions_engine.language import Vocabulary, read_source
from solutions_engine.language.symbols import name_of, signature
from solutions_engine.language.tree import Name, Node, Relation
from solutions_engine.text import BadInput, Notation, T, listed

_LINE = ("n", "m", "x_i", "y_i", "eps_i", "epsbar", "sigma", "beta1", "xh", "ynew", "alpha", "g")

# What each model takes as given; every other name is defined from these on the formula sheet.
PRIMITIVES = {
    "intercept": (*_LINE, "beta0"),
    "origin": _LINE,
    "null": (*_LINE, "beta0"),
    "known-intercept": (*_LINE, "beta0"),
    "weighted": (*_LINE, "w_i"),
    "one-sample": ("n", "y_i", "eps_i", "epsbar", "sigma", "mu", "alpha"),
    "replicates": ("n", "c", "n_j", "x_j", "mu_j", "y_ij", "eps_ij", "epsbar", "sigma", "alpha"),
}
MODELS = tuple(PRIMITIVES)


class Constant(Struct, frozen=True):
    """A declared name: given by a formula, or free but for linear constraints."""

    name: Name
    formula: Node | None = None
    constraints: tuple[tuple[Node, Node], ...] = ()


class Scope(Struct, frozen=True):
    """Constants are declared as `a`, `c_i`, `c_i: Σ c_i = 0, Σ c_i x_i = 1` or `d_i = c_i - k_i`."""

    model: str = "intercept"
    notation: Notation = "kutner"
    constants: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for value, known in ((self.model, MODELS), (self.notation, get_args(Notation))):
            if value not in known:
                reason = T("没有“{value}”这一选项，可选：{known}。", "There is no “{value}”. Choose from {known}.")
                raise BadInput(reason.fill(value=value, known=listed(known)))

    @property
    def vocabulary(self) -> Vocabulary:
        return _vocabulary(self)


@lru_cache(maxsize=256)
def _vocabulary(scope: Scope) -> Vocabulary:
    ids = frozenset([*PRIMITIVES[scope.model], *_definitions(scope.model)])
    return Vocabulary(scope.notation, ids, tuple(constant(text).name.key for text in scope.constants))


@cache
def _definitions(model: str) -> dict[str, str]:
    formulas = sheet("intercept" if model == "null" else model)
    given = {signature(name_of(key)) for key in PRIMITIVES[model]}
    return {
        key: formula.routes[0]
        for key, formula in formulas.items()
        if formula.routes and signature(name_of(key)) not in given
    }


@lru_cache(maxsize=256)
def constant(declaration: str) -> Constant:
    key, has_constraints, constraints = declaration.partition(":")
    key, has_formula, formula = key.partition("=")
    name = name_of(key.strip())
    if not has_constraints:
        return Constant(name, read_source(formula) if has_formula else None)
    equations = read_source(constraints)
    assert isinstance(equations, Relation), "constraints are equations"
    return Constant(name, None, tuple(zip(equations.sides[::2], equations.sides[1::2], strict=True)))


@lru_cache(maxsize=256)
def _meanings(model: str, constants: tuple[str, ...]) -> Mapping[tuple[str, int], tuple[Name, Node | str | None]]:
    meanings = [(name_of(key), text) for key, text in _definitions(model).items()]
    meanings.sort(key=lambda meaning: len(set(meaning[0].indices)))  # h_ij comes last, and so defines h_ii too
    declared = [(each.name, each.formula) for each in map(constant, constants)]
    return {signature(name): (name, meaning) for name, meaning in [*meanings, *declared]}


def definition(name: Name, scope: Scope) -> tuple[tuple[str, ...], Node] | None:
    """The indices and the formula that define a name. What is given or free has none."""
    defined, meaning = _meanings(scope.model, scope.constants).get(signature(name), (name, None))
    if meaning is None:
        return None
    return defined.indices, read_source(meaning) if isinstance(meaning, str) else meaning
