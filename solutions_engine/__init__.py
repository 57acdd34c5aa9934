"""The mathematics of simple linear regression. It knows no problem, student or screen."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from solutions_engine.checking import compare

__all__ = ["compare"]


def __getattr__(name: str) -> Any:
    """The checker loads on first use, so that importing a light module of this package stays light."""
    if name != "compare":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from solutions_engine.checking import compare

    return compare
