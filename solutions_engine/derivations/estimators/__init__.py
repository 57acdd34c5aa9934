"""The means, variances and laws of the estimators."""

from solutions_engine.derivations.estimators import intercept, pivots, slope

DERIVATIONS = (*slope.DERIVATIONS, *intercept.DERIVATIONS, *pivots.DERIVATIONS)
