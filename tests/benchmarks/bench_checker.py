"""The checker beside SymPy's `simplify`, on the same pairs, from text to verdict and with nothing remembered."""

from statistics import median

import sympy
from sympy.core.cache import clear_cache

from solutions_engine import compare
from solutions_engine.derivations import library
from solutions_engine.proofs import mark_proof
from tests.benchmarks.timing import Figure, seconds

# Written so that both tools read them. About half are equal.
PAIRS = """
sigma**2*(1/n + (xh - xbar)**2/lxx) | sigma**2*(lxx + n*(xbar - xh)**2)/(n*lxx)
sigma**2*(1/n + xbar**2/lxx) + xh**2*sigma**2/lxx - 2*xh*xbar*sigma**2/lxx | sigma**2*(1/n + (xh - xbar)**2/lxx)
sigma**2*(1/m + 1/n) | sigma**2*(m + n)/(m*n)
(n - 1)*sigma**2 + beta1**2*lxx - (sigma**2 + beta1**2*lxx) | (n - 2)*sigma**2
(lyy - lxy**2/lxx)/lyy | 1 - lxy**2/(lxx*lyy)
b1/sqrt(MSE/lxx) | b1*sqrt(lxx)/sqrt(MSE)
(n - 2)*r**2/(1 - r**2) | (n - 2)/(1/r**2 - 1)
SSR/(SSE/(n - 2)) | (n - 2)*SSR/SSE
Sum(k[i]*(x[i] - xbar), (i, 1, n)) | 1
Sum((1/n - xbar*k[i])**2, (i, 1, n)) | 1/n + xbar**2/lxx
Sum((y[i] - ybar)**2, (i, 1, n)) | Sum(y[i]**2, (i, 1, n)) - n*ybar**2
Sum((x[i] - xbar)*y[i], (i, 1, n))/lxx | b1
Var(ybar + b1*(xh - xbar)) | Var(ybar) + (xh - xbar)**2*Var(b1)
Cov(b0, b1) | -xbar*sigma**2/lxx
E(SSR) | lxx*(Var(b1) + E(b1)**2)
E(SSTO) - E(SSR) | (n - 2)*sigma**2
sigma**2*(1/n + xh**2/lxx) | sigma**2*(1/n + (xh - xbar)**2/lxx)
sigma**2*(1 + 1/n + xbar**2/lxx) | sigma**2*(1/n + xbar**2/lxx)
sigma**2*(1/m + 1/n) | sigma**2/(m + n)
(lyy - lxy**2/lxx)/(n - 1) | (lyy - lxy**2/lxx)/(n - 2)
lxy/(lxx*lyy) | lxy/sqrt(lxx*lyy)
b1/sqrt(MSE*lxx) | b1*sqrt(lxx)/sqrt(MSE)
(n - 2)*r/(1 - r**2) | (n - 2)*r**2/(1 - r**2)
sigma**2 + beta1*lxx | sigma**2 + beta1**2*lxx
Sum(k[i]**2*x[i], (i, 1, n)) | 1/lxx
Sum((y[i] - ybar)**2, (i, 1, n)) | Sum(y[i]**2, (i, 1, n)) - ybar**2
Sum(x[i]*y[i], (i, 1, n))/lxx | b1
Sum(x[i] - xbar, (i, 1, n))**2 | lxx
Var(ybar - b1*xbar) | Var(ybar) - xbar*Var(b1)
Cov(b0, b1) | xbar*sigma**2/lxx
E(SSR) | lxx*E(b1)**2
E(SSTO) | (n - 1)*sigma**2
"""
NAMES = {
    **{name: sympy.Symbol(name, positive=True) for name in ("n", "m", "sigma", "lxx", "lyy", "MSE", "SSE", "SSR")},
    **{name: sympy.IndexedBase(name) for name in "xyk"},
    **{name: sympy.Function(name) for name in ("E", "Var", "Cov")},
}


def simplify(left, right):
    return sympy.simplify(sympy.parse_expr(left, NAMES) - sympy.parse_expr(right, NAMES)) == 0


def uncached_simplify_seconds(pair):
    clear_cache()
    return seconds(simplify, *pair)


def figures():
    pairs = [line.split(" | ") for line in PAIRS.strip().splitlines()]
    for tool in (compare, simplify):  # imports and tables, which neither should be charged for
        tool("Var(b1) + sqrt(n)/(1 + n)", "1")
    ours = [seconds(compare, *pair) for pair in pairs]
    theirs = [uncached_simplify_seconds(pair) for pair in pairs]
    explained = [seconds(lambda pair=pair: compare(*pair).remark) for pair in pairs]
    yield Figure("formula check, median", median(ours), median(theirs), "simplify", "20 times faster")
    yield Figure("formula check, slowest", max(ours), max(theirs), "simplify", "under 50 ms")
    yield Figure("formula check with its remark, median", median(explained), median(theirs), "simplify")
    proofs = [(each, route.proof) for each in library().values() for route in each.routes]
    marked = [seconds(mark_proof, *proof) for proof in proofs]
    yield Figure("mark a library proof, median", median(marked))
    yield Figure("mark a library proof, slowest", max(marked))
