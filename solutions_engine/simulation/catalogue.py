"""Every experiment in the syllabus's order, and the values that each setting can take."""

from solutions_engine.simulation import estimators, intervals, residuals, simultaneous, squares

EXPERIMENTS = {
    one.id: one for module in (estimators, squares, intervals, residuals, simultaneous) for one in module.EXPERIMENTS
}

SETTINGS: dict[str, tuple[float, ...]] = {
    "n": (3, 4, 5, 6, 8, 10, 15, 20, 30, 40, 50, 80, 100),
    "sigma": (0.5, 1, 1.5, 2, 3, 4, 6, 8),
    "spread": (1, 2, 3, 4, 5, 6, 8, 10),
    "samples": (100, 300, 1000, 3000, 10_000),
}
