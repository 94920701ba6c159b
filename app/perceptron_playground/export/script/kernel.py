"""The kernel perceptron."""

import numpy as np

from ...core.arrays import Number, Vector
from ...core.models.kernel_scores import kernel
from . import data, model, settings
from .coefficients import coefficients
from .header import number
from .inputs import X, d, eta, n

if model.alpha:
    alpha = number(model.parameters[:-1])
else:
    alpha = number([0] * n)
b = number(model.parameters[-1])


def score(x: Vector) -> Number:
    total = 0 * x[..., 0]
    for i in np.flatnonzero(alpha):
        k = kernel(x, X[i], settings.kernel, degree=settings.degree, gamma=settings.gamma)
        total = total + alpha[i] * d[i] * k
    return total + b


def learn(rows: list[int]) -> None:
    global b
    c = coefficients(rows, score(X[rows]))
    alpha[rows] += eta * c * d[rows]
    if settings.learn_bias:
        b = b + np.cumsum(eta * c)[-1]


# The result.
print("alpha:", alpha.astype(float).tolist())
if data.bias_as == "threshold":
    print("threshold:", 0 - float(b))  # θ = −b
else:
    print(data.bias_name, float(b))
