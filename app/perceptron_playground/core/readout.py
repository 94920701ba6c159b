"""The readout, which turns scores into predicted classes and mistakes."""

from typing import NamedTuple, Protocol

import numpy as np

from .arrays import Number

UNDECIDED = -1
"""In place of a class number, so it is wrong for every class."""


class Readout(Protocol):
    def predict(self, scores: Number) -> Number:
        """A class number for each point."""

    def mistakes(self, scores: Number, y: Number) -> Number:
        """Whether each point is wrong, given its class."""


def predict(scores: Number, tie: str, dead_zone: Number = 0) -> Number:
    """1 for blue above 0, 0 for red below it, and −1 if undecided."""
    if dead_zone or tie == "mistake":
        return np.where(abs(scores) <= dead_zone, UNDECIDED, scores > 0)
    return np.int8(scores >= 0 if tie == "positive" else scores > 0)


class Sign(NamedTuple):
    """The readout for two classes, which share one score."""

    tie: str
    dead_zone: Number = 0

    def predict(self, scores: Number) -> Number:
        return predict(scores, self.tie, self.dead_zone)

    def mistakes(self, scores: Number, y: Number) -> Number:
        return self.predict(scores) != y
