"""Compile a tree once into a function that gives its value in any concrete model."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from math import inf
from typing import Any

from flint import fmpq
from flint.utils.flint_exceptions import DomainError

from solutions_engine.checking.arithmetic import Budget, Value
from solutions_engine.checking.laws import ONLY_SCALED, Law, real
from solutions_engine.checking.numbers import DIVISION_BY_ZERO, NoValue, exact
from solutions_engine.checking.scope import Scope, constant, definition
from solutions_engine.checking.variables import NOT_POLYNOMIAL, as_real
from solutions_engine.language import OutOfReach, read_source
from solutions_engine.language.symbols import signature
from solutions_engine.language.tree import (
    INDICES,
    LAWS,
    MOMENTS,
    Add,
    Call,
    Div,
    Mul,
    Name,
    Neg,
    Node,
    Number,
    Pow,
    Sum,
    free_indices,
)
from solutions_engine.text import T

Positions = Mapping[str, int]
Compiled = Callable[["Frame", Positions], Value]

_FUNCTIONS = ("sqrt", "abs", "ln", "exp")
_NO_SUCH = T("下标超出了观测的范围。", "An index runs outside the observations.")
_NO_FORMULA = T("{name} 要由数据经计算程序得出，无法按公式核对。", "{name} comes from a procedure, not from a formula.")
_NOT_ALGEBRA = T("分位数和概率无法按公式核对。", "Quantiles and probabilities cannot be checked as formulas.")
_LEVEL = T(
    "这个模型中用 j 表示水平，用 i 表示该水平下的观测。", "In this model j is the level, and i an observation at it."
)


class Frame(dict[Any, Value]):
    """The value of every name in one concrete model, keyed `"b1"` or `("x", 3)` and worked out on first use.

    A sample's frame holds numbers. Its `random` twin holds the same quantities as polynomials in the errors.
    """

    def __init__(self, scope: Scope, given: Mapping[Any, Value], random: "Frame | None" = None) -> None:
        super().__init__(given)
        self.scope = scope
        self.random = self if random is None else random

    def __missing__(self, key: str | tuple[Any, ...]) -> Value:
        name, *positions = (key,) if isinstance(key, str) else key
        defined = _compiled_definition(name, len(positions), self.scope)
        if defined is None:
            raise NoValue(_NO_SUCH) if positions else OutOfReach(_NO_FORMULA.fill(name=name))
        indices, compiled = defined
        self[key] = value = compiled(self, dict(zip(indices, positions, strict=True)))
        return value

    def span(self, index: str, at: Positions) -> range:
        """What a sum with no limits runs over."""
        if self.scope.model != "replicates":
            return range(1, int(self["n"]) + 1)
        return range(1, int(self["n", at["j"]] if index == "i" else self["c"]) + 1)


@lru_cache(maxsize=2048)
def _compiled_definition(name: str, arity: int, scope: Scope) -> tuple[tuple[str, ...], Compiled] | None:
    defined = definition(Name(name, INDICES[:arity]), scope)
    # The sheet's definitions are free of charge: their values are kept, and no verdict may depend on an earlier one.
    return defined and (defined[0], Compiler(scope, Budget(inf)).compile(defined[1]))


def evaluate(compiled: Compiled, frame: Frame, at: Positions) -> Value:
    try:
        return compiled(frame, at)
    except ZeroDivisionError:
        raise NoValue(DIVISION_BY_ZERO) from None
    except DomainError:
        raise OutOfReach(NOT_POLYNOMIAL) from None


class Compiler:
    """Also notes what the compiled trees contain, which decides the models that they are tried in."""

    def __init__(self, scope: Scope, budget: Budget | None = None) -> None:
        self.scope = scope
        self.budget = budget or Budget()
        self.declared = {signature(each.name): each for each in map(constant, scope.constants) if each.formula}
        self.nodes = 0
        self.sum_depth = 0
        self.is_heavy = False
        self.has_branches = False

    def compile(self, node: Node) -> Compiled:
        self.nodes += 1
        match node:
            case Name():
                return self.name(node)
            case Number(text):
                number = fmpq(int(text)) if text.isdecimal() else exact(node.value)
                return lambda frame, at: number
            case Mul(factors):
                return _folded(list(map(self.compile, factors)), self.budget.multiply)
            case Add(terms):
                weigh = self.budget.weigh
                return _folded(list(map(self.compile, terms)), lambda left, right: weigh(left + right))
            case Neg(operand):
                inner = self.compile(operand)
                return lambda frame, at: -inner(frame, at)
            case Div(top, bottom):
                above, below, weigh = self.compile(top), self.compile(bottom), self.budget.weigh
                return lambda frame, at: weigh(above(frame, at) / below(frame, at))
            case Pow():
                return self.power(node)
            case Sum():
                return self.remembered(node, self.sum(node))
            case Call(function, args) if function in MOMENTS:
                return self.remembered(node, self.moment(function, list(map(self.compile, args))))
            case Call(function, (arg,)) if function in _FUNCTIONS:
                self.has_branches = True
                inner, apply = self.compile(arg), self.budget.function
                return lambda frame, at: apply(function, inner(frame, at), frame is frame.random)
            case Call("s", variable):
                return self.compile(Call("sqrt", (Mul((Call("Var", variable), read_source("mse/sigma^2"))),)))
            case Call(function, args) if function in LAWS:
                return _law(function, list(map(self.compile, args)))
        raise OutOfReach(_NOT_ALGEBRA)

    def name(self, name: Name) -> Compiled:
        key, indices = name.id, name.indices
        if signature(name) in self.declared:
            return self.declared_formula(name)
        if key in INDICES and not indices:
            return lambda frame, at: fmpq(at[key])
        if not indices:
            return lambda frame, at: frame[key]
        if indices == ("i",) and self.scope.model == "replicates":
            raise OutOfReach(_LEVEL)
        if len(indices) == 1 and (index := indices[0]) in INDICES:
            return lambda frame, at: frame[key, at[index]]
        return lambda frame, at: frame[key, *_observations(indices, frame, at)]

    def declared_formula(self, name: Name) -> Compiled:
        """A student may have written it, so it is paid for at each use."""
        declared = self.declared[signature(name)]
        assert declared.formula is not None
        self.budget.spend(200)
        formula, indices = self.compile(declared.formula), declared.name.indices

        def run(frame: Frame, at: Positions) -> Value:
            return formula(frame, {**at, **dict(zip(indices, _observations(name.indices, frame, at), strict=True))})

        return run

    def power(self, node: Pow) -> Compiled:
        base, multiply, raise_to = self.compile(node.base), self.budget.multiply, self.budget.power
        if node.exponent == Number("2"):
            return lambda frame, at: multiply(value := base(frame, at), value)
        self.has_branches |= not (isinstance(node.exponent, Number) and node.exponent.text.isdecimal())
        exponent = self.compile(node.exponent)
        return lambda frame, at: raise_to(base(frame, at), exponent(frame, at), frame is frame.random)

    def moment(self, function: str, args: list[Compiled]) -> Compiled:
        self.is_heavy = True

        def run(frame: Frame, at: Positions) -> Value:
            value = self.budget.moment(function, [arg(frame.random, at) for arg in args])
            return value if frame is frame.random else as_real(value)

        return run

    def sum(self, node: Sum) -> Compiled:
        inner = node.term
        if self.scope.model == "replicates" and node.index == "i" and isinstance(inner, Sum) and inner.index == "j":
            node = Sum(Sum(inner.term, "i", node.limits), "j", inner.limits)  # the level must be known first
        self.is_heavy |= self.sum_depth > 0 and bool(free_indices(node))
        self.sum_depth, before = self.sum_depth + 1, self.nodes
        term, limits = self.compile(node.term), [self.compile(limit) for limit in node.limits or ()]
        self.sum_depth, size = self.sum_depth - 1, self.nodes - before
        index, skip, budget = node.index, node.skip, self.budget

        def run(frame: Frame, at: Positions) -> Value:
            positions = _between(*(limit(frame, at) for limit in limits)) if limits else frame.span(index, at)
            budget.spend(len(positions) * size / 2 + 2)
            total, inside, skipped = fmpq(0), dict(at), at[skip] if skip else None
            for position in positions:
                if position != skipped:
                    inside[index] = position
                    total = budget.weigh(total + term(frame, inside))
            return total

        return run

    def remembered(self, node: Node, compiled: Compiled) -> Compiled:
        """Inside a sum, work out once what does not change from term to term."""
        if not self.sum_depth:
            return compiled
        indices = sorted(free_indices(node) | ({"j"} if self.scope.model == "replicates" else set()))
        known: dict[tuple[int, ...], tuple[Frame, Value]] = {}

        def run(frame: Frame, at: Positions) -> Value:
            key = (id(frame), *(at.get(index, 0) for index in indices))
            if key not in known:
                known[key] = frame, compiled(frame, at)  # holding the frame keeps its id from being reused
            return known[key][1]

        return run


def _observations(indices: tuple[str, ...], frame: Frame, at: Positions) -> list[int]:
    return [at[index] if index in INDICES else int(frame["n"] if index == "n" else index) for index in indices]


def _folded(parts: list[Compiled], combine: Callable[[Value, Value], Value]) -> Compiled:
    first, *rest = parts

    def run(frame: Frame, at: Positions) -> Value:
        value = first(frame, at)
        for part in rest:
            value = combine(value, part(frame, at))
        return value

    return run


def _law(family: str, parameters: list[Compiled]) -> Compiled:
    def run(frame: Frame, at: Positions) -> Law:
        if frame is frame.random:
            raise OutOfReach(ONLY_SCALED)
        return Law(family, tuple(real(parameter(frame, at)) for parameter in parameters))

    return run


def _between(lower: Value, upper: Value) -> range:
    if not all(isinstance(limit, fmpq) and limit.q == 1 and 0 <= limit < 1000 for limit in (lower, upper)) or lower < 1:
        raise NoValue(_NO_SUCH)
    return range(int(lower), int(upper) + 1)
