"""Decide whether a random variable follows a law: `b1 ~ N(β1, σ²/lxx)`."""

from collections.abc import Iterator
from itertools import product

from flint import fmpq, fmpq_mat, fmpq_mpoly

from solutions_engine.checking.arithmetic import Budget, Value
from solutions_engine.checking.comparison import Comparison, compare_trees, equal, undecided
from solutions_engine.checking.evaluation import Compiler, evaluate
from solutions_engine.checking.laws import Law, same
from solutions_engine.checking.remarks import law_remark
from solutions_engine.checking.scope import Scope
from solutions_engine.checking.variables import as_real, constant, degree, terms_of
from solutions_engine.checking.worlds import worlds
from solutions_engine.language import OutOfReach, read_source
from solutions_engine.language.tree import Call, Div, Mul, Neg, Node
from solutions_engine.text import T

_ESTIMATORS = ("b1", "b0", "ybar", "yhat_h", "ynew - yhat_h", "yhat_i")
_NO_LAW = T("“~”的右边应是一个分布，如 N(0, sigma^2)。", "After “~” comes a law, such as N(0, sigma^2).")
_UNKNOWN = T("无法判定这个统计量的分布。", "The law of this statistic is beyond the checker.")
_NEITHER = T("它既不服从正态分布，也不是 χ² 变量的倍数。", "It is neither normal nor a multiple of a χ² variable.")


def follows(variable: Node, law: Node, scope: Scope) -> Comparison:
    """`equal` if it does, and `different` only where it provably does not."""
    try:
        return _polynomial_follows(variable, law, scope)
    except OutOfReach as error:
        return undecided(error) if error.reason == _NO_LAW else _pivot_follows(variable, law, scope)


def _polynomial_follows(variable: Node, law: Node, scope: Scope) -> Comparison:
    compiler = Compiler(scope)
    compiled, claim = compiler.compile(variable), compiler.compile(law)
    compiler.is_heavy = True
    for world in worlds(scope, compiler):
        claimed = evaluate(claim, world.sample, world.at)
        if not isinstance(claimed, Law):
            raise OutOfReach(_NO_LAW)
        actual = _law_of(evaluate(compiled, world.sample.random, world.at), compiler.budget)
        if actual is None or not same(actual, claimed):
            return _refuted(law_remark(claimed, actual) if actual else _NEITHER)
    return Comparison("equal")


def _refuted(reason: T) -> Comparison:
    return Comparison("different", lambda: reason)


def _law_of(value: Value, budget: Budget) -> Law | None:
    """None for a quadratic that is no multiple of an idempotent form, and so of no χ² variable."""
    terms = [(coefficient, constant(radicand)) for coefficient, radicand in terms_of(value) if coefficient != 0]
    if degree(value) <= 1:
        return Law("N", (as_real(budget.mean(value)), as_real(budget.moment("Var", [value]))))
    if degree(value) > 2 or len(terms) > 1 or terms[0][1] != 1:
        raise OutOfReach(_UNKNOWN)
    form: fmpq_mpoly = terms[0][0]
    indices = range(form.context().nvars())
    if any(sum(powers) == 1 for powers in form.monoms()):
        return None
    entries = [form[tuple((v == a) + (v == b) for v in indices)] / (1 + (a != b)) for a, b in product(indices, indices)]
    matrix = fmpq_mat(len(indices), len(indices), entries)
    rank = matrix.rank()
    scale = sum((matrix[v, v] for v in indices), fmpq(0)) / rank
    return Law("chi2", (fmpq(rank),), scale, form[(0,) * len(indices)]) if matrix * matrix == matrix * scale else None


def _pivot_follows(variable: Node, law: Node, scope: Scope) -> Comparison:
    for pivot, its_law in _pivots(scope):
        if equal(variable, pivot, scope):
            return compare_trees(law, its_law, scope)
    return undecided(OutOfReach(_UNKNOWN))


def _pivots(scope: Scope) -> Iterator[tuple[Node, Node]]:
    """An estimator that is independent of SSE, standardized with MSE for σ², is t; its square is F."""
    for estimator in _ESTIMATORS:
        if scope.model in ("intercept", "null", "one-sample") or estimator != "ybar":
            t = Div(read_source(f"{estimator} - E({estimator})"), Call("s", (read_source(estimator),)))
            yield t, read_source("t(df)")
            yield Neg(t), read_source("t(df)")
            yield Mul((t, t)), read_source("F(1, df)")
    if scope.model in ("intercept", "null"):
        yield read_source("(Σ (yhat_i - E(yhat_i))^2)/(2 mse)"), read_source("F(2, df)")
