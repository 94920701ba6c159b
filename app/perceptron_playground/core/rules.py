"""The learning rules.

A point x has the class d, which is +1 for blue and −1 for red, and the score w·x + b. Every rule
moves the weights along the point:

    w += η·c·x
    b += η·c

Rules differ in three separate ways: the coefficient c, which points trigger an update, and when
training stops. The loop in training.py applies them.
"""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import numpy as np

from . import stopping
from .arrays import Mask, Number, Vector

Examples = Iterable[tuple[Number, Vector]]
"""Points x, each after its coefficient c."""


def update(w: Vector, b: Number, eta: Number, examples: Examples) -> tuple[Vector, Number]:
    """w += η·c·x and b += η·c, summed over the examples if there are several."""
    dw = db = 0
    for c, x in examples:
        dw = dw + eta * c * x
        db = db + eta * c
    return w + dw, b + db


def update_by_all(w: Vector, b: Number, eta: Number, c: Vector, x: Vector) -> tuple[Vector, Number]:
    """The same sum as one product, where every row of x has a coefficient."""
    return w + eta * (c @ x), b + eta * c.sum()


def is_mistake(score: Number, d: Number, tie: str, dead_zone: Number = 0) -> Any:
    if dead_zone or tie == "mistake":  # An undecided score is wrong for both classes.
        return d * score <= dead_zone
    return (score >= 0 if tie == "positive" else score > 0) != (d > 0)


def output(score: Number, tie: str, dead_zone: Number = 0) -> Any:
    """+1 for blue, −1 for red, and 0 for undecided."""
    return 1 * is_mistake(score, -1, tie, dead_zone) - is_mistake(score, 1, tie, dead_zone)


# Coefficients: how far to move along a point. They also work on arrays of points.


def perceptron(output: Number, d: Number) -> Number:
    """Add a blue point to the weights, and subtract a red one."""
    return d


def error_correction(output: Number, d: Number) -> Number:
    """The same way, by the output's error: 2, or 1 if the output is undecided."""
    return d - output


def adaline(score: Number, d: Number) -> Number:
    """The error of the score itself: gradient descent on the squared error."""
    return d - score


def logistic(score: Number, d: Number) -> Number:
    """y − σ(score), with y as 1 or 0: gradient descent on the cross-entropy."""
    return d * np.exp(-np.logaddexp(0, d * score))


# Losses: what gradient descent makes smaller. The coefficient is the slope down the loss.


def squared_error(score: Number, d: Number) -> Number:
    return (d - score) ** 2 / 2


def cross_entropy(score: Number, d: Number) -> Number:
    """ln(1 + exp(−d·score)), in a form that cannot overflow."""
    return np.maximum(-d * score, 0) + np.log1p(np.exp(-np.minimum(np.abs(score), 700)))


# Triggers: which points cause an update, given which of them are mistakes.


def on_mistakes(wrong: Mask) -> Mask:
    return wrong


def on_every_point(wrong: Mask) -> Mask:
    return np.ones_like(wrong)


class Loss(NamedTuple):
    of: Callable[[Number, Number], Number]
    curvature: float
    """The most that its slope changes for a unit of score. It limits the learning rate."""
    tolerance: float = 1e-4
    """The default of that setting."""


class Rule(NamedTuple):
    coefficient: Callable[[Number, Number], Number]
    trigger: Callable[[Mask], Mask]
    stop: stopping.Criterion
    loss: Loss | None = None
    """A rule with a loss is given the score. One without is given the output, and can be exact."""


PERCEPTRON = Rule(perceptron, on_mistakes, stopping.clean_epoch)
ERROR_CORRECTION = Rule(error_correction, on_mistakes, stopping.clean_epoch)
ADALINE = Rule(adaline, on_every_point, stopping.settled_loss, Loss(squared_error, 1, 1e-6))
LOGISTIC = Rule(logistic, on_every_point, stopping.settled_loss, Loss(cross_entropy, 1 / 4))
BACKPROPAGATION = LOGISTIC._replace(stop=stopping.no_errors)

# Each of these is a value of the setting `model`.
LINEAR_RULES = {
    "perceptron": PERCEPTRON,
    "adaline": ADALINE,
    "logistic": LOGISTIC,
}
