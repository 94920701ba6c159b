"""The multilayer perceptron."""

import numpy as np

from ...core.arrays import Floats
from ...core.models.base import check_range
from ...core.models.mlp import Network, layers_of, with_ones
from . import model, settings
from .coefficients import coefficients
from .inputs import X, eta

# Layer by layer and unit by unit: the weights, and then the bias.
values, widths = np.array(model.values, dtype=float), model.widths


def score(x: Floats) -> Floats:
    points = with_ones(np.atleast_2d(x))
    if model.outputs == 1:
        return np.asarray(
            Network(values, widths, settings.activation, len(points)).forward(points.T)[0]
        )
    else:
        return Network(values, widths, settings.activation, len(points)).forward(points.T).T


def learn(rows: list[int]) -> None:
    network = Network(values, widths, settings.activation, len(rows))
    if model.outputs == 1:
        c = coefficients(rows, network.forward(with_ones(X[rows]).T)[0])
    else:
        c = coefficients(rows, network.forward(with_ones(X[rows]).T).T).T
    gradient = network.backward(c)
    if not settings.learn_bias:
        for layer in network.gradients:
            layer[:, -1] = 0
    check_range(values + eta * gradient)
    values[:] += eta * gradient


# The result.
for depth, layer in enumerate(layers_of(values, widths), 1):
    print(f"layer_{depth}:", layer.tolist())
