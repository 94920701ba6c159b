"""One step of backpropagation as a person works it, and why someone's numbers differ from it."""

from .checking import Finding, check
from .step import Example, Stage, worked

__all__ = ["Example", "Finding", "Stage", "check", "worked"]
