"""A line for each class."""

import numpy as np

from ....core.arrays import Number, Vector
from ....core.models.base import check_range
from .. import data, model, rules, run, settings
from ..header import number
from ..inputs import X, eta
from .coefficients import coefficients

# A row of weights and a bias for each class.
w = number(data.weights_in(model.parameters))
b = number(data.biases_in(model.parameters))


def score(x: Vector) -> Number:
    if model.is_exact or run.rule.trigger is rules.on_every_point:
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
    if settings.learn_bias:
        if not run.rule.is_exact:
            check_range(w + dw, b + db)
        w, b = w + dw, b + db
    else:
        if not run.rule.is_exact:
            check_range(w + dw)
        w = w + dw


# The result.
print("weights:", w.astype(float).tolist())
if data.bias_as == "threshold":
    print("threshold:", (0 - b.astype(float)).tolist())  # θ = −b
else:
    print(data.bias_name, b.astype(float).tolist())
