"""A network of threshold units."""

from ...core.arrays import Number, Vector
from ...core.models.mlp import layers_of
from ...core.readout import predict
from . import model, settings
from .header import number
from .inputs import tie

# Layer by layer and unit by unit: the weights, and then the bias.
if model.outputs == 1:
    *hidden, (last,) = layers = layers_of(number(model.values), model.widths)
else:
    *hidden, last = layers = layers_of(number(model.values), model.widths)
    tie = settings.tie


def score(x: Vector) -> Number:
    for layer in hidden:
        x = number(1 * (predict(x @ layer[:, :-1].T + layer[:, -1], tie) == 1))
    if model.outputs == 1:
        return x @ last[:-1] + last[-1]
    else:
        return x @ last[:, :-1].T + last[:, -1]


# The result.
for depth, layer in enumerate(layers, 1):
    print(f"layer_{depth}:", layer.astype(float).tolist())
