"""The derivation library: one file a topic, each with its `DERIVATIONS` in the order in which they build."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec

from msgspec.structs import replace

from solutions_engine.derivations.derivation import Argument, Derivation, Route, Step
from solutions_engine.topics import TOPICS

__all__ = ["Argument", "Derivation", "Route", "Step", "library"]


@cache
def library() -> Mapping[str, Derivation]:
    modules = {topic: f"{__name__}.{topic.replace('-', '_')}" for topic in TOPICS}
    return {
        derivation.id: replace(derivation, topic=topic)
        for topic, module in modules.items()
        if find_spec(module)
        for derivation in import_module(module).DERIVATIONS
    }
