"""The multilayer perceptron, trained by backpropagation.

The last layer has one unit, or one for each class. Their sums are the scores, and the rule's
coefficients are their δs. So the output's activation and the loss both belong to the rule.
"""

import math
from collections.abc import Callable, Sequence
from decimal import Decimal
from itertools import pairwise
from typing import ClassVar

import numpy as np

from ..arrays import ALL, Floats, Rows, Vector
from ..errors import InputError
from ..exact.arithmetic import as_written
from ..hyperparameters import Hyperparameters
from ..points import MAX_VALUE, Points
from ..randomness import draws
from ..rules import Rule, sigmoid
from .base import Model, TestSet, Uses, check_range
from .report import Detail, Layer, Report

Layers = list[Floats]
"""A matrix for each layer, with a row for each unit: its weights, and then its bias."""


# Each function, and its derivative in terms of its own output.
ACTIVATIONS: dict[str, tuple[Callable[[Floats], Floats], Callable[[Floats], Floats]]] = {
    "tanh": (np.tanh, lambda h: 1 - h * h),
    "sigmoid": (sigmoid, lambda h: h * (1 - h)),
    "relu": (lambda z: np.maximum(z, 0), np.sign),
}


def layers_of(values: Floats, widths: Sequence[int]) -> Layers:
    """Views of one flat list of parameters, or of a stack of such lists."""
    layers, start = [], 0
    for inputs, units in zip(widths[:-1], widths[1:], strict=True):  # noqa: RUF007 (the script copies this)
        end = start + units * (inputs + 1)
        layers.append(values[..., start:end].reshape(*values.shape[:-1], units, inputs + 1))
        start = end
    return layers


class Network:
    """The forward and backward passes for `size` points at once, a column each.

    A layer's inputs end with a row of ones, which its biases multiply.
    """

    def __init__(self, values: Floats, widths: Sequence[int], activation: str, size: int) -> None:
        self.function, self.derivative = ACTIVATIONS[activation]
        self.layers, self.gradient = layers_of(values, widths), np.empty_like(values)
        self.gradients = layers_of(self.gradient, widths)
        self.inputs = [np.ones((*values.shape[:-1], units + 1, size)) for units in widths[1:-1]]
        self.outputs = [h[..., :-1, :] for h in self.inputs]

    def forward(self, x: Floats) -> Floats:
        """The scores, as a row for each output."""
        self.x = h = x
        for layer, output, next_h in zip(self.layers, self.outputs, self.inputs, strict=False):
            output[:] = self.function(layer @ h)
            h = next_h
        return self.layers[-1] @ h

    def backward(self, c: Floats) -> Floats:
        """After `forward`: the way down the loss, given each point's coefficient c likewise."""
        delta = np.array(c, ndmin=2)
        for depth in range(len(self.inputs), 0, -1):
            np.dot(delta, self.inputs[depth - 1].T, out=self.gradients[depth])
            back = np.dot(self.layers[depth][:, :-1].T, delta)
            delta = back * self.derivative(self.outputs[depth - 1])
        np.dot(delta, self.x.T, out=self.gradients[0])
        return self.gradient


def with_ones(x: Floats) -> Floats:
    return np.ascontiguousarray(np.column_stack([x, np.ones(len(x))]))


def report_of(stacks: Layers) -> list[list[Layer]]:
    """The layers of each network in a stack."""
    parts = [((each[..., :-1] + 0.0).tolist(), (each[..., -1] + 0.0).tolist()) for each in stacks]
    layers: list[list[Layer]] = [
        [{"weights": w, "biases": b} for w, b in zip(*each, strict=True)] for each in parts
    ]
    return list(map(list, zip(*layers, strict=True)))


def seeded_layer(seed: int, depth: int, inputs: int, units: int) -> Floats:
    """Two decimals within ±1, or within ±√(6 / inputs) where that is less."""
    reach = min(100, math.isqrt(60_000 // inputs))
    hundredths = draws(seed, depth, units * (inputs + 1)).astype(np.int64) % (2 * reach + 1) - reach
    return hundredths.reshape(units, inputs + 1) / 100


def start_values(settings: Hyperparameters, widths: list[int]) -> Floats:
    """As one flat list: those of `layers`, or else seeded ones."""
    shapes = list(pairwise(widths))
    if not settings.layers:
        layers = [seeded_layer(settings.seed, i, *shape) for i, shape in enumerate(shapes)]
        for layer in layers:
            layer[:, -1] *= settings.learn_bias
        layers[-1][:, -1] = settings.biases(widths[-1])
        return np.concatenate([layer.ravel() for layer in layers])
    if (sizes := [len(layer.weights) for layer in settings.layers]) != widths[1:]:
        outputs = "one output unit" if widths[-1] == 1 else "an output unit for each class"
        cause = f"has {sizes} units, but hidden and {outputs} make {widths[1:]}"
        raise InputError("settings.layers", cause)
    values = []
    for i, (given, (inputs, units)) in enumerate(zip(settings.layers, shapes, strict=True)):
        if len(given.biases) != units or {len(unit) for unit in given.weights} != {inputs}:
            cause = f"needs {inputs} weights and one bias for each of its {units} units"
            raise InputError(f"settings.layers[{i}]", cause)
        values.append(np.column_stack([given.weights, given.biases]).ravel())
    return np.concatenate(values)


class MLP(Model[Floats]):
    uses: ClassVar[Uses] = {"hidden": {}, "activation": {}, "layers": {}}

    def __init__(self, points: Points, settings: Hyperparameters, rule: Rule) -> None:
        super().__init__(points, settings, rule)
        self.x = self.prepare(points.x)
        self.widths = [self.width, *settings.hidden, self.outputs]
        self.values = start_values(settings, self.widths)
        """Every layer's parameters, in one list that changes in place."""
        self.rates = np.full(len(self.values), self.learning_rate)
        for layer in layers_of(self.rates, self.widths):
            layer[:, -1] *= settings.learn_bias
        self._networks: dict[int, Network] = {}

    @staticmethod
    def step_cost(rows: int, columns: int, settings: Hyperparameters) -> float:
        units = sum(settings.hidden)
        return (
            15 * len(settings.hidden)
            + units * (columns + 8) / 5
            + rows * (units + 4) * (columns + 60) / 20_000
        )

    def prepare(self, x: Floats) -> Floats:
        return with_ones(self.feature_map.floats(x))

    def network(self, size: int) -> Network:
        if size not in self._networks:
            # A run needs four sizes at most, but `predict` can bring any number.
            self._networks = dict(list(self._networks.items())[:4])
            self._networks[size] = Network(self.values, self.widths, self.settings.activation, size)
        return self._networks[size]

    def scores(self, x: Floats, rows: Rows | slice = ALL) -> Floats:
        points = x[rows]
        return self._by_point(self.network(len(points)).forward(points.T))

    def scores_under(self, stack: Floats, x: Floats) -> Floats:
        """Under each of a stack of other parameters."""
        network = Network(stack, self.widths, self.settings.activation, len(x))
        return self._by_point(network.forward(x.T))

    def _by_point(self, scores: Floats) -> Floats:
        return scores[..., 0, :] if self.outputs == 1 else scores.swapaxes(-1, -2)

    def _update(self, rows: Rows, coefficients: Vector, rate: float) -> None:
        network = self.network(len(rows))
        network.forward((self.x if len(rows) == len(self.x) else self.x[rows]).T)
        values = self.values + self.rates * network.backward(coefficients.T)
        check_range(values)
        self.set_values(values)

    def set_values(self, values: Floats) -> None:
        self.values[:] = values
        self._scores = self._wrong = None

    @property
    def parameters(self) -> list[Decimal]:
        return list(map(as_written, self.values.tolist()))

    def restore(self, parameters: Sequence[Decimal]) -> None:
        if max(map(abs, parameters)) > MAX_VALUE:
            raise ValueError("must hold a network's weights, which stay within ±1e9")
        self.set_values(np.array(parameters, dtype=float))

    def report(self, test: TestSet[Floats] | None, detail: Detail) -> Report:
        (layers,) = report_of(layers_of(self.values[None], self.widths))
        return Report(layers=layers) | self.losses(test)
