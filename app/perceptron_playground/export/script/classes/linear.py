"""A line for each class."""

import numpy as np

from ....core.arrays import Number, Vector
from ....core.models.base import check_range
from ....core.rules import shrink
from .. import data, model, run, settings
from ..header import number
from ..inputs import X, eta
from .coefficients import coefficients

# A row of weights and a bias for each class.
w = number(data.weights_in(model.parameters))
b = number(data.biases_in(model.parameters))


def score(x: Vector) -> Number:
    if model.is_exact or run.rule.loss:
        return x @ w.T + b
    else:
        return np.cumsum(x[..., None, :] * w, axis=-1)[..., -1] + b  # Added from left to right.


def learn(rows: list[int]) -> None:
    global w, b
    c = coefficients(rows, score(X[rows]))
    if settings.rule == "batch":
        dw = sum(np.outer(eta * c[i], X[row]) for i, row in enumerate(rows))
        if settings.learn_bias:
            db = sum(eta * c)
    else:
        dw = np.outer(eta * c[0], X[rows[0]])
        if settings.learn_bias:
            db = eta * c[0]
    if settings.penalty:
        new_w = shrink(w, eta, len(rows) * settings.penalty) + dw
    else:
        new_w = w + dw
    if settings.learn_bias:
        if run.rule.loss:
            check_range(new_w, b + db)
        w, b = new_w, b + db
    else:
        if run.rule.loss:
            check_range(new_w)
        w = new_w


# The result.
print("weights:", w.astype(float).tolist())
if data.bias_as == "threshold":
    print("threshold:", (0 - b.astype(float)).tolist())  # θ = −b
else:
    print(data.bias_name, b.astype(float).tolist())
