"""The concrete models in which formulas are tried: the same ones, in the same order, on every machine."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from math import inf
from random import Random
from typing import Any

from flint import fmpq, fmpq_mat, fmpq_mpoly, fmpq_mpoly_ctx
from msgspec import Struct

from solutions_engine.checking.arithmetic import Value
from solutions_engine.checking.evaluation import Compiler, Frame, Positions, evaluate
from solutions_engine.checking.scope import Constant, Scope, constant, definition
from solutions_engine.checking.variables import Surds, degree
from solutions_engine.language import OutOfReach
from solutions_engine.language.tree import Add, Name, Neg, Node


class Design(Struct, frozen=True):
    """The whole numbers of a world. Among the worlds, `i` and `j` come first, last and in either order."""

    n: int
    m: int
    i: int
    j: int
    by_hand: dict[str, Any] | None = None


# The first two are small enough for a student to verify a counterexample by hand.
_HAND = (
    Design(3, 4, 1, 2, {"x": (3, 4, 8), "eps": (3, -5, 5), "beta0": 1, "beta1": 2, "sigma": 2, "xh": 7, "ynew": 3}),
    Design(4, 2, 4, 2, {"x": (-5, -3, -1, 1), "eps": (4, -2, -4, -2), "beta0": -2, "beta1": -3, "sigma": 3, "xh": -6}),
)
_SMALL = (Design(3, 1, 3, 1), Design(5, 7, 2, 5), Design(8, 3, 6, 4))
_LARGE = (Design(31, 50, 17, 9),)
# Roots and absolute values can agree on one side of zero only, so formulas with them meet many more signs and sizes.
_SIGNS = tuple(Design(3 + k % 4, 1 + k % 5, 1 + k % 3, 1 + (k + 1 + k // 3 % 2) % 3) for k in range(20))
_FAR = 10**9
_DESIGNS = _HAND + _SMALL + _LARGE + _SIGNS
_TYPICAL = _DESIGNS.index(_SMALL[1])
_CUT_LOOSE = (("xbar",), ("ybar",), ("xbar", "ybar"), ("lxx",), ("sum_xx",), ("b0",), ("b1",))


class World(Struct, frozen=True, eq=False):
    sample: Frame
    at: Positions
    is_by_hand: bool


def worlds(scope: Scope, compiler: Compiler) -> Iterator[World]:
    """Those that suit what the compiler has compiled."""
    count = len(_DESIGNS) - (0 if compiler.has_branches else len(_SIGNS))
    if compiler.is_heavy:
        count = min(count, len(_DESIGNS) - len(_SIGNS) // 2)
    for number in range(count):
        if not (compiler.is_heavy and _DESIGNS[number] in _LARGE):
            yield world(scope.model, _free_constants(scope), number)


def far_worlds(scope: Scope) -> Iterator[World]:
    """Parameters and sizes beyond those of any sample that could be worked, and so without data."""
    for number in range(len(_HAND)):
        near = world(scope.model, (), number)
        far = {name: near.sample[name] * _FAR for name in ("n", "m", "sigma", "beta0", "beta1", "xh", "mu")}
        yield World(Frame(scope, far, Frame(scope, far)), near.at, is_by_hand=True)


def typical_world(scope: Scope) -> World:
    """One with no coincidences among its numbers."""
    return world(scope.model, _free_constants(scope), _TYPICAL)


@lru_cache(maxsize=64)
def loose_worlds(scope: Scope) -> list[World]:
    """The typical world, each time without something that results rest on: the errors' law, or a definition."""
    typical = scope.model, _free_constants(scope), _TYPICAL
    found = [_built(*typical, are_errors_alike=False)]
    for names in _CUT_LOOSE:
        if all(definition(Name(name), scope) for name in names):
            found.append(loose := _built(*typical))
            for frame in (loose.sample, loose.sample.random):
                frame.update({name: fmpq(13, 11) * frame[name] + fmpq(3, 7) for name in names})
    return found


def value_in(formula: Node, scope: Scope, frame: Frame, at: Positions) -> Value | None:
    try:
        return evaluate(Compiler(scope).compile(formula), frame, at)
    except OutOfReach:
        return None


@lru_cache(maxsize=1024)
def degree_of(variable: Node, scope: Scope) -> float:
    """Its degree in the errors: infinite if it is no polynomial in them."""
    typical = typical_world(scope)
    value = value_in(variable, scope, typical.sample.random, typical.at)
    return degree(value) if isinstance(value, fmpq | fmpq_mpoly | Surds) else inf


def _free_constants(scope: Scope) -> tuple[str, ...]:
    return tuple(text for text in scope.constants if constant(text).formula is None)


@lru_cache(maxsize=1024)
def world(model: str, constants: tuple[str, ...], number: int) -> World:
    return _built(model, constants, number)


def _built(model: str, constants: tuple[str, ...], number: int, are_errors_alike: bool = True) -> World:
    design, scope, dice = _DESIGNS[number], Scope(model, constants=constants), Random(number)

    def draw(name: str, position: int = 0) -> fmpq:
        """The design's own number if it has one; else a small one by hand, or one of any sign and size."""
        own = (design.by_hand or {}).get(name)
        own = own[position - 1] if isinstance(own, tuple) and position <= len(own) else own
        if isinstance(own, int):
            return fmpq(own)
        sign = 1 if dice.random() < 0.5 else -1
        if design.by_hand:
            return fmpq(sign * (2 + int(dice.random() * 7)) + 20 * position * (name == "x"))
        size = fmpq(10) ** (int(Random(f"{number}{name}").random() * 5) - 2)
        return sign * size * fmpq(101 + int(dice.random() * 9000), 1009)

    fixed, means = _fixed_part(model, design, draw)
    spreads = {key: fixed["sigma"] / fixed.get(("root_w", *key), 1) for key in means}
    errors = {key: draw("eps" if key else "ynew", position) for position, key in enumerate(means, 1)}
    normals = fmpq_mpoly_ctx.get(("z", len(means))).gens()
    random_errors = {key: spreads[key] * z for key, z in zip(means, normals, strict=True)}
    if not are_errors_alike:
        random_errors = {key: draw("spread") * error + draw("bias") for key, error in random_errors.items()}
    random = Frame(scope, fixed | _observed(means, random_errors))
    sample = Frame(scope, fixed | _observed(means, errors), random)
    at = _free_positions(model, design)
    for declared in map(constant, constants):
        values = _constant_values(declared, sample, draw)
        sample.update(values)
        random.update(values)
    return World(sample, at, design.by_hand is not None)


Draw = Callable[..., fmpq]
ByObservation = dict[tuple[int, ...], Value]  # the key () is the new observation


def _fixed_part(model: str, design: Design, draw: Draw) -> tuple[dict[Any, Value], ByObservation]:
    """All that is not random, and the mean of each observation."""
    fixed: dict[Any, Value] = {name: draw(name) for name in ("beta0", "beta1", "xh", "mu")}
    fixed |= {"n": fmpq(design.n), "m": fmpq(design.m), "g": fmpq(design.m + design.n), "sigma": abs(draw("sigma"))}
    fixed["alpha"] = fmpq(1, 20 if design.by_hand else 7 + design.m)
    if model == "replicates":
        return _replicated(design, draw, fixed)
    rows = range(1, design.n + 1)
    fixed |= {("x", i): draw("x", i) for i in rows}
    if model == "weighted":
        fixed |= {("root_w", i): fmpq(i) if design.by_hand else abs(draw("w")) for i in rows}
        fixed |= {("w", i): fixed["root_w", i] ** 2 for i in rows}
    if model in ("origin", "weighted"):
        fixed["beta0"] = fmpq(0)
    if model in ("null", "one-sample"):
        fixed["beta1"] = fmpq(0)
    level = fixed["mu" if model == "one-sample" else "beta0"]
    means: ByObservation = {(i,): level + fixed["beta1"] * fixed["x", i] for i in rows}
    return fixed, means | {(): level + fixed["beta1"] * fixed["xh"]}


def _replicated(design: Design, draw: Draw, fixed: dict[Any, Value]) -> tuple[dict[Any, Value], ByObservation]:
    levels = range(1, 4 + design.n // 4)
    counts = {j: 2 + (j * design.m + design.i) % 3 // (1 if design.n < 8 else 2) for j in levels}
    fixed |= {"c": fmpq(len(levels)), "n": fmpq(sum(counts.values()))}
    for j in levels:
        fixed |= {("n", j): fmpq(counts[j]), ("x", j): draw("x", j), ("mu", j): draw("mu")}
    return fixed, {(i, j): fixed["mu", j] for j in levels for i in range(1, counts[j] + 1)}


def _observed(means: ByObservation, errors: ByObservation) -> dict[Any, Value]:
    rows = [key for key in means if key]
    observed: dict[Any, Value] = {("y", *key) if key else "ynew": means[key] + errors[key] for key in means}
    observed |= {("eps", *key): errors[key] for key in rows}
    return observed | {"epsbar": sum(errors[key] for key in rows) / fmpq(len(rows))}


def _free_positions(model: str, design: Design) -> Positions:
    if model == "replicates":
        return {"i": 1 + design.i % 2, "j": 1 + design.j % 3, "k": 1 + (design.j + 1) % 3}
    return {"i": design.i, "j": design.j, "k": min({1, 2, 3} - {design.i, design.j})}


def _constant_values(declared: Constant, frame: Frame, draw: Draw) -> dict[Any, Value]:
    """Free values, moved to the nearest point that meets the constraints."""
    name = declared.name
    keys: list[Any] = [(name.id, i) for i in frame.span(name.indices[0], {})] if name.indices else [name.id]
    free = fmpq_mat([[draw("constant")] for _ in keys])
    if declared.constraints:
        gaps = [Compiler(frame.scope).compile(Add((left, Neg(right)))) for left, right in declared.constraints]

        def misses(values: list[fmpq]) -> fmpq_mat:
            trial = Frame(frame.scope, {**frame, **dict(zip(keys, values, strict=True))}, frame.random)
            return fmpq_mat([[gap(trial, {})] for gap in gaps])

        at_zero = misses([fmpq(0)] * len(keys))
        slopes = fmpq_mat([(misses([fmpq(key == unit) for key in keys]) - at_zero).entries() for unit in keys])
        free -= slopes * (slopes.transpose() * slopes).solve(misses(free.entries()))
    return dict(zip(keys, free.entries(), strict=True))
