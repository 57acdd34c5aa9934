"""Every experiment in the syllabus's order."""

from solutions_engine.simulation import estimators, intervals, residuals, simultaneous, squares

EXPERIMENTS = {
    one.id: one for module in (estimators, squares, intervals, residuals, simultaneous) for one in module.EXPERIMENTS
}
