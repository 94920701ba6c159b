"""The readout, which turns scores into predicted classes and mistakes.

Two classes share one score. More have a score each, along the last axis.
"""

import math
from dataclasses import dataclass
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

    def outputs(self, scores: Number, y: Number) -> Number:
        """What learning takes each score to say: 1 for its own class, 0 for another, or −1."""

    def faults(self, scores: Number, y: Number) -> Number:
        """Whether any of a point's outputs is wrong. Only `OneVsRest` has faults but no mistake."""


def predict(scores: Number, tie: str, dead_zone: Number = 0) -> Number:
    """1 for blue above 0, 0 for red below it, and −1 if undecided."""
    if dead_zone or tie == "mistake":
        return np.where(abs(scores) <= dead_zone, UNDECIDED, scores > 0)
    return np.int8(scores >= 0 if tie == "positive" else scores > 0)


def winner(scores: Number, class_tie: str) -> Number:
    """The class with the highest score. A tie goes to the first, to the last, or to none: −1."""
    first = np.argmax(scores, axis=-1)
    if class_tie == "first":
        return first
    last = np.shape(scores)[-1] - 1 - np.argmax(np.flip(scores, axis=-1), axis=-1)
    return last if class_tie == "last" else np.where(first == last, first, UNDECIDED)


def midway(low: float, high: float, output: str) -> float:
    """The score whose output is as near to one target as to the other, if there is one."""
    middle = (low + high) / 2
    if output == "linear":
        return middle
    if not 0 < middle < 1:
        return math.inf if middle > 0 else -math.inf
    return math.log(middle / (1 - middle))


def one_hot(y: Number, scores: Number) -> Number:
    """True at each point's class, among as many as it has scores."""
    return np.asarray(y)[..., None] == np.arange(np.shape(scores)[-1])


class Sign(NamedTuple):
    """The readout for two classes."""

    tie: str
    dead_zone: Number = 0
    level: float = 0
    """The score that parts the classes."""

    def predict(self, scores: Number) -> Number:
        return predict(scores - self.level if self.level else scores, self.tie, self.dead_zone)

    def mistakes(self, scores: Number, y: Number) -> Number:
        return self.predict(scores) != y

    def outputs(self, scores: Number, y: Number) -> Number:
        return self.predict(scores)

    def faults(self, scores: Number, y: Number) -> Number:
        return self.predict(scores) != y


@dataclass(frozen=True)
class Argmax:
    """The highest score wins. After a mistake, the blame falls on the highest rival."""

    class_tie: str

    def predict(self, scores: Number) -> Number:
        return winner(scores, self.class_tie)

    def mistakes(self, scores: Number, y: Number) -> Number:
        return self.predict(scores) != y

    def outputs(self, scores: Number, y: Number) -> Number:
        rivals = np.where(one_hot(y, scores), -np.inf, scores)
        rival = winner(rivals, "last" if self.class_tie == "last" else "first")
        return np.int8(one_hot(np.where(self.mistakes(scores, y), rival, y), scores))

    def faults(self, scores: Number, y: Number) -> Number:
        return self.mistakes(scores, y)


@dataclass(frozen=True)
class Rivals(Argmax):
    """The blame falls on every rival that scores as much as the true class."""

    class_tie: str = "mistake"

    def outputs(self, scores: Number, y: Number) -> Number:
        is_own = one_hot(y, scores)
        reaches = scores >= np.where(is_own, scores, -np.inf).max(axis=-1, keepdims=True)
        return np.int8(np.where(self.mistakes(scores, y)[..., None], reaches & ~is_own, is_own))


@dataclass(frozen=True)
class OneVsRest(Argmax):
    """Each class learns by the sign of its own score, whichever is the highest."""

    sign: Sign

    def outputs(self, scores: Number, y: Number) -> Number:
        return self.sign.predict(scores)

    def faults(self, scores: Number, y: Number) -> Number:
        return self.sign.mistakes(scores, one_hot(y, scores)).any(axis=-1)
