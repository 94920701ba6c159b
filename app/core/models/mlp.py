"""The multilayer perceptron, trained by backpropagation on the cross-entropy loss.

The last layer is one unit with no activation. Its output is the score, and the sigmoid of the score
is the probability of blue.
"""

import math
from collections.abc import Callable, Sequence
from decimal import Decimal
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ..arithmetic import ALL, as_written
from ..points import MAX_VALUE, Floats, Points, Rows, Sides
from ..randomness import draws
from .model import Diverged, Model
from .report import Detail, Layer, Report

if TYPE_CHECKING:
    from ..settings import Settings


def sigmoid(z: Floats) -> Floats:
    """`1 / (1 + exp(−z))`, in a form that cannot overflow."""
    return np.exp(-np.logaddexp(0, -z))


class Activation(NamedTuple):
    of: Callable[[Floats], Floats]
    slope: Callable[[Floats], Floats]
    """In terms of the output."""


ACTIVATIONS = {
    "tanh": Activation(np.tanh, lambda h: 1 - h * h),
    "sigmoid": Activation(sigmoid, lambda h: h * (1 - h)),
    "relu": Activation(lambda z: np.maximum(z, 0), np.sign),
}


def seeded_layer(seed: int, depth: int, inputs: int, units: int) -> Floats:
    """Two decimals within ±1, or within ±√(6 / inputs) where that is less."""
    reach = min(100, math.isqrt(60_000 // inputs))
    hundredths = draws(seed, depth, units * (inputs + 1)).astype(np.int64) % (2 * reach + 1) - reach
    return hundredths.reshape(units, inputs + 1) / 100


class Network(Model[Floats]):
    """A table for each layer, with a row for each unit: its weights, and then its bias."""

    learns_only_from_mistakes = False

    def __init__(self, points: Points, settings: "Settings") -> None:
        super().__init__(points, settings)
        self.x = self.table(points.x)
        self._activation = ACTIVATIONS[settings.activation]
        shapes = pairwise([self.x.shape[1], *settings.hidden, 1])
        self.layers = [seeded_layer(settings.seed, i, *shape) for i, shape in enumerate(shapes)]
        for layer in self.layers:
            layer[:, -1] *= settings.learn_bias
        self.layers[-1][0, -1] = settings.bias
        self._scores: Floats | None = None

    @property
    def is_exact(self) -> bool:
        return False

    def table(self, x: Floats) -> Floats:
        return self.inputs.floats(x)

    def forward(self, x: Floats) -> list[Floats]:
        """The inputs, each hidden layer's outputs, and the scores: each with a row a point."""
        outputs = [x]
        for layer in self.layers:
            z = outputs[-1] @ layer[:, :-1].T + layer[:, -1]
            outputs.append(z if layer is self.layers[-1] else self._activation.of(z))
        return outputs

    def gradients(self, rows: list[int]) -> list[Floats]:
        """Of the loss `ln(1 + exp(−d·score))`, summed over these points, by each parameter."""
        *inputs, scores = self.forward(self.x[rows])
        d = self.d[rows, None]
        delta = -d * sigmoid(-d * scores)
        gradients: list[Floats] = []
        for layer, h in zip(self.layers[::-1], inputs[::-1], strict=True):
            gradient = np.empty_like(layer)
            gradient[:, :-1] = delta.T @ h
            gradient[:, -1] = delta.sum(axis=0) if self.settings.learn_bias else 0
            gradients.insert(0, gradient)
            if h is not inputs[0]:
                delta = (delta @ layer[:, :-1]) * self._activation.slope(h)
        return gradients

    def _update(self, rows: list[int]) -> None:
        pairs = zip(self.layers, self.gradients(rows), strict=True)
        layers = [layer - self.settings.learning_rate * gradient for layer, gradient in pairs]
        # Within this range no score can overflow, so no NaN can arise.
        if any(np.abs(layer).max() > MAX_VALUE for layer in layers):
            raise Diverged
        self.layers, self._scores = layers, None

    def scores(self, x: Floats) -> Floats:
        if x is not self.x:
            return self.forward(x)[-1][:, 0]
        if self._scores is None:
            self._scores = self.forward(x)[-1][:, 0]
        return self._scores

    def signs(self, x: Floats, rows: Rows | slice = ALL) -> Floats:
        signs: Floats = np.sign(self.scores(x)[rows])
        return signs

    def loss(self, x: Floats, d: Sides) -> float:
        """The mean over the points."""
        return float(np.logaddexp(0, -d * self.scores(x)).sum()) / len(d)

    @property
    def parameters(self) -> list[Decimal]:
        return [as_written(value) for layer in self.layers for value in layer.ravel().tolist()]

    def restore(self, parameters: Sequence[Decimal]) -> None:
        if max(map(abs, parameters)) > MAX_VALUE:
            raise ValueError("must hold a network's weights, which stay within ±1e9")
        values = map(float, parameters)
        self.layers = [
            np.fromiter(values, float, old.size).reshape(old.shape) for old in self.layers
        ]

    def report(self, test: tuple[Floats, Points] | None, detail: Detail) -> Report:
        units = [(layer + 0.0).tolist() for layer in self.layers]
        report = Report(
            layers=[
                Layer(weights=[u[:-1] for u in us], biases=[u[-1] for u in us]) for us in units
            ],
            loss=self.loss(self.x, self.d),
        )
        if test:
            report["test_loss"] = self.loss(test[0], test[1].d)
        return report
