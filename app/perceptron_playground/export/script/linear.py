"""A linear model."""

import numpy as np

from ...core.arrays import Number, Vector
from ...core.models.base import check_range
from ...core.rules import update
from . import data, model, rules, run, settings
from .coefficients import coefficients
from .header import number
from .inputs import X, eta

w, b = number(model.parameters[:-1]), number(model.parameters[-1])


def score(x: Vector) -> Number:
    if model.is_exact or run.rule.trigger is rules.on_every_point:
        return x @ w + b
    else:
        return np.cumsum(x * w, axis=-1)[..., -1] + b  # Added from left to right.


def learn(rows: list[int]) -> None:
    global w, b
    c = coefficients(rows, score(X[rows]))
    if settings.rule == "batch":
        dw = db = 0
        for i, row in enumerate(rows):
            dw, db = update(dw, db, eta, c[i], X[row])
        if not settings.learn_bias:
            db = 0
        if not run.rule.is_exact:
            check_range(w + dw, b + db)
        w, b = w + dw, b + db
    elif settings.learn_bias:
        if not run.rule.is_exact:
            check_range(*update(w, b, eta, c[0], X[rows[0]]))
        w, b = update(w, b, eta, c[0], X[rows[0]])
    else:
        if not run.rule.is_exact:
            check_range(update(w, b, eta, c[0], X[rows[0]])[0])
        w, _ = update(w, b, eta, c[0], X[rows[0]])


# The result.
print("weights:", w.astype(float).tolist())
if data.bias_as == "threshold":
    print("threshold:", 0 - float(b))  # θ = −b
else:
    print(data.bias_name, float(b))
