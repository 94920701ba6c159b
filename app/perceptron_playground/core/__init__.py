"""The maths. Nothing here knows about the web or does I/O."""

from .errors import InputError
from .estimator import Perceptron
from .settings import Settings

__all__ = ["InputError", "Perceptron", "Settings"]
