"""Importing the heavy libraries while the student is still reading."""

import gc
from collections.abc import Iterable
from importlib import import_module
from threading import Event, Thread

HEAVY = ("problems", "solutions_engine.rendering.pretty", "numpy", "scipy.special", "solutions_engine.checking")


class Warming:
    def __init__(self, modules: Iterable[str] = ()) -> None:
        self.until_input = False
        self._left = list(modules)
        self._stopping = Event()
        self._thread: Thread | None = None

    def start(self, until_input: bool = False) -> None:
        """`until_input` is for screens on which any key may need one of the libraries."""
        self.until_input = until_input
        if self._left and not self._thread:
            self._stopping.clear()
            self._thread = Thread(target=self._import, daemon=True)
            self._thread.start()

    def stop(self) -> None:
        """Call this before importing anything heavy: two threads in one package can see it half made."""
        if self._thread:
            self._stopping.set()
            self._thread.join()
            self._thread = None

    def _import(self) -> None:
        while self._left and not self._stopping.is_set():
            import_module(self._left.pop(0))
        gc.freeze()  # or a full collection, which visits every object of every module, would stall a key press
