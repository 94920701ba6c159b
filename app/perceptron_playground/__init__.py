"""Perceptron Playground: a numpy core, preset datasets, and the web app over them."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .notebook import link, show

__all__ = ["link", "show"]


def __getattr__(name: str) -> Any:
    """On first use, so that importing one part of the package brings no other."""
    if name not in __all__:
        raise AttributeError(f"module 'perceptron_playground' has no attribute '{name}'")
    from . import notebook

    return getattr(notebook, name)
