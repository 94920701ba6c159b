"""A linear model."""

import numpy as np

from ...core.arrays import Number, Vector
from ...core.models.base import check_range
from ...core.rules import output, update
from . import data, model, rules, run, settings
from .header import number
from .inputs import X, d, dead_zone, eta, tie

w, b = number(model.parameters[:-1]), number(model.parameters[-1])


def score(x: Vector) -> Number:
    if model.is_exact or run.rule.loss:
        return x @ w + b
    else:
        return np.cumsum(x * w, axis=-1)[..., -1] + b  # Added from left to right.


def learn(rows: list[int]) -> None:
    global w, b
    if run.rule is rules.ERROR_CORRECTION:
        c = number(run.rule.coefficient(output(score(X[rows]), tie, dead_zone), d[rows]))
        examples = list(zip(c, X[rows], strict=True))
    else:
        examples = [(number(run.rule.coefficient(score(X[i]), d[i])), X[i]) for i in rows]
    if run.rule.loss:
        check_range(*update(w, b, eta, examples))
    if settings.learn_bias:
        w, b = update(w, b, eta, examples)
    else:
        w, _ = update(w, b, eta, examples)


# The result.
print("weights:", w.astype(float).tolist())
if data.bias_as == "threshold":
    print("threshold:", 0 - float(b))  # θ = −b
else:
    print(data.bias_name, float(b))
