"""The formula sheet of each model, put together from the topics."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from msgspec.structs import replace

from solutions_engine.formulas.formula import Entry, Formula, Interval, redefined
from solutions_engine.formulas.topics import (
    anova,
    basics,
    inference,
    lack_of_fit,
    least_squares,
    origin,
    prediction,
    residuals,
    simultaneous,
    transformations,
)
from solutions_engine.text import T

Sheet = Mapping[str, Formula]

MODELS = ("intercept", "origin", "known-intercept", "weighted", "one-sample", "replicates", "null")

# Where `solve` calls a quantity something other than the sheet does.
SOLVE_NAMES = {
    "yhat_h": "yhat",
    "yhat_i": "fitted",
    "e_i": "residual",
    "h_ii": "leverage",
    "semistudentized_i": "semistudentized",
    "studentized_i": "studentized",
    "qq_expected_i": "qq_expected",
}


@cache
def sheet(model: str = "intercept") -> Sheet:
    """Every quantity of the model by its key, in the order in which it is best worked."""
    formulas = (entry.formulas() if isinstance(entry, Interval) else [entry] for entry in _entries(model))
    return {formula.name: formula for group in formulas for formula in group}


@cache
def intervals(model: str = "intercept") -> Mapping[str, Interval]:
    return {entry.stem: entry for entry in _entries(model) if isinstance(entry, Interval)}


def extended(base: Sheet, *formulas: Formula) -> Sheet:
    """The sheet with further formulas, which take the place of any of the same name."""
    return {**base, **{formula.name: formula for formula in formulas}}


def _entries(model: str) -> Iterator[Entry]:
    match model:
        case "intercept" | "null":
            return _with_intercept()
        case "origin" | "known-intercept" | "weighted":
            return _slope_only(model)
        case "one-sample":
            return _one_sample()
        case "replicates":
            return redefined(_with_replicates(), **lack_of_fit.REPLICATED_SUMS)
    raise ValueError(f"no model is called {model!r}")


def _data(p: int) -> Iterator[Entry]:
    yield from (basics.sample_size(p), basics.ALPHA, basics.SIGMA)
    for of_x, of_y in zip(basics.summaries("x"), basics.summaries("y"), strict=True):
        yield from (of_x, of_y)
    yield from least_squares.PRODUCTS


def _line_and_inference() -> Iterator[Entry]:
    yield from _data(2)
    yield from (*least_squares.LINE, *anova.SQUARES, anova.error_df(2), *anova.error_variance(2), *anova.FIT)
    yield from (*least_squares.SPREAD, *inference.critical_values(2))
    yield from inference.coefficient("b1", least_squares.SLOPE, 2)
    yield from inference.coefficient("b0", T("截距", "intercept"), 2)
    yield from (*inference.f_test(2), inference.CORRELATION_TEST, *inference.variance_interval("sse"))
    yield from (*inference.GENERAL_LINEAR_TEST, *prediction.NEW_POINT, *prediction.INTERVALS, *prediction.CONTROL)
    yield from (*simultaneous.JOINT_COEFFICIENTS, *simultaneous.BAND, *simultaneous.families(2))


def _diagnostics(p: int) -> Iterator[Entry]:
    yield from (*residuals.NORMALITY, *residuals.BROWN_FORSYTHE, *residuals.BREUSCH_PAGAN)
    yield from lack_of_fit.lack_of_fit(p)


def _with_intercept() -> Iterator[Entry]:
    yield from (*_line_and_inference(), *residuals.OBSERVATION, *residuals.residuals())
    yield from (*_diagnostics(2), *transformations.BOX_COX)


def _with_replicates() -> Iterator[Entry]:
    yield from (*_line_and_inference(), *lack_of_fit.LEVEL, *lack_of_fit.lack_of_fit(2, "c"))


def _slope_only(model: str) -> Iterator[Entry]:
    weighted = model == "weighted"
    yield from _forwards_only(_data(1), "xbar", "ybar", "lxx", "lxy", "lyy", "sd_x", "sd_y")
    yield from origin.WEIGHTED_SUMS if weighted else ()
    yield from (*origin.line(model), anova.error_df(1), *anova.error_variance(1), *origin.spread(model))
    yield from (*inference.critical_values(1), *inference.coefficient("b1", least_squares.SLOPE, 1))
    yield from (*inference.f_test(1), *inference.variance_interval("sse"), *inference.GENERAL_LINEAR_TEST)
    yield from (*origin.points(model), *prediction.INTERVALS, *simultaneous.families(1))
    yield from residuals.residuals(weighted, origin=True)
    yield from () if weighted else _diagnostics(1)


def _one_sample() -> Iterator[Entry]:
    yield from (basics.sample_size(1), basics.ALPHA, basics.SIGMA)
    yield from _forwards_only([*basics.summaries("y"), anova.error_df(1)], "ybar", "lyy", "sd_y", "df")
    yield from (*inference.critical_values(1), *basics.ONE_SAMPLE, *inference.variance_interval("lyy"))


def _forwards_only(entries: Iterable[Entry], *names: str) -> Iterator[Entry]:
    """Leaves out inverses that hold only for a line through the means."""
    for entry in entries:
        yield replace(entry, inverses=()) if isinstance(entry, Formula) and entry.name in names else entry
