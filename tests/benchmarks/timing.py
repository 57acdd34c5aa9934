"""What every benchmark needs: a figure beside its peer, and a stopwatch."""

import time
from typing import NamedTuple


class Figure(NamedTuple):
    """`ours` and `peer` are in seconds unless `unit` says otherwise. `goal` is in words."""

    name: str
    ours: float
    peer: float | None = None
    peer_name: str = ""
    goal: str = ""
    unit: str = "s"


def seconds(action, *args):
    start = time.perf_counter()
    action(*args)
    return time.perf_counter() - start
