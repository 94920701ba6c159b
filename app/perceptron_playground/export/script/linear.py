"""A linear model."""

import numpy as np

from ...core.arrays import Number, Vector
from ...core.models.base import check_range
from ...core.rules import shrink, update, update_by_all
from . import data, model, run, settings
from .coefficients import coefficients
from .header import number
from .inputs import X, eta

w, b = number(model.parameters[:-1]), number(model.parameters[-1])


def score(x: Vector) -> Number:
    if model.is_exact or run.rule.loss:
        return x @ w + b
    else:
        return np.cumsum(x * w, axis=-1)[..., -1] + b  # Added from left to right.


def learn(rows: list[int]) -> None:
    global w, b
    c = coefficients(rows, score(X[rows]))
    if settings.rule == "batch" and settings.penalty:
        new_w, new_b = update_by_all(shrink(w, eta, len(rows) * settings.penalty), b, eta, c, X)
    elif settings.rule == "batch" and run.rule.loss:
        new_w, new_b = update_by_all(w, b, eta, c, X)
    elif settings.rule == "batch":
        dw = db = 0
        for i, row in enumerate(rows):
            dw, db = update(dw, db, eta, c[i], X[row])
        new_w, new_b = w + dw, b + db
    elif settings.penalty:
        new_w, new_b = update(shrink(w, eta, settings.penalty), b, eta, c[0], X[rows[0]])
    else:
        new_w, new_b = update(w, b, eta, c[0], X[rows[0]])
    if not settings.learn_bias:
        new_b = b
    if run.rule.loss:
        check_range(new_w, new_b)
    w, b = new_w, new_b


# The result.
print("weights:", w.astype(float).tolist())
if data.bias_as == "threshold":
    print("threshold:", 0 - float(b))  # θ = −b
else:
    print(data.bias_name, float(b))
