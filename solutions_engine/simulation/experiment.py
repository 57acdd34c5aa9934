"""What an experiment is, and what comes of running one."""

from collections.abc import Callable

import numpy as np
from msgspec import Struct

from solutions_engine.document import Plot
from solutions_engine.simulation.figures import Figure
from solutions_engine.simulation.links import DERIVATIONS
from solutions_engine.simulation.sampling import Fits, Setup
from solutions_engine.text import T


class Outcome(Struct, frozen=True):
    """The plots stand side by side. `fits` are the samples behind them."""

    fits: Fits
    plots: tuple[Plot, ...]
    figures: tuple[Figure, ...]


Trial = Callable[[Setup, np.random.Generator], Outcome]

NORMAL_ERRORS = T("$y = 2 + x + eps$，$eps ~ N(0, σ²)$", "$y = 2 + x + eps$, $eps ~ N(0, σ²)$")


class Experiment(Struct, frozen=True):
    """`notice` says what to look for, and `start` is the setup that shows it best."""

    id: str
    topic: str
    title: T
    notice: T
    trial: Trial
    start: Setup
    model: T

    @property
    def derivations(self) -> tuple[str, ...]:
        return DERIVATIONS[self.id]

    def run(self, setup: Setup, seed: int) -> Outcome:
        return self.trial(setup, np.random.default_rng(seed))


def experiment(
    id: str, topic: str, title: T, notice: T, start: Setup | None = None, model: T = NORMAL_ERRORS
) -> Callable[[Trial], Experiment]:
    return lambda trial: Experiment(id, topic, title, notice, trial, start or Setup(), model)
