"""What can be known about a set of points without training on them."""

from .analysis import Analysis, analyze

__all__ = ["Analysis", "analyze"]
