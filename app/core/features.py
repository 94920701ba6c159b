"""What a model sees of a point: its columns, or products, squares and sines of two columns."""

from collections.abc import Callable, Sequence
from decimal import localcontext
from typing import Literal

import numpy as np

from .arithmetic import UNROUNDED, Arithmetic, Exact, Float, Vector, as_written
from .errors import InputError
from .points import Floats

Feature = Literal["x1", "x2", "x1*x2", "x1^2", "x2^2", "sin(x1)", "sin(x2)"]

SINE_PLACES = 6

# Each takes x1, x2, sin(x1) and sin(x2), as columns of floats or as one point's decimals.
_FORMULAS: dict[Feature, Callable[[Vector], Vector]] = {
    "x1": lambda v: v[0],
    "x2": lambda v: v[1],
    "x1*x2": lambda v: v[0] * v[1],
    "x1^2": lambda v: v[0] * v[0],
    "x2^2": lambda v: v[1] * v[1],
    "sin(x1)": lambda v: v[2],
    "sin(x2)": lambda v: v[3],
}


def _combine(inputs: Vector, names: Sequence[Feature]) -> Vector:
    return np.array([_FORMULAS[name](inputs) for name in names]).T


def _sines(x: Floats) -> Floats:
    if x.shape[1] != 2:
        raise InputError("settings.features", f"needs x with 2 columns, but x has {x.shape[1]}")
    return np.sin(x)


def float_features(x: Floats, names: Sequence[Feature] | None) -> Float:
    return Float(_combine(np.hstack([x, _sines(x)]).T, names) if names else x)


def exact_features(x: Floats, names: Sequence[Feature] | None) -> Exact:
    """Products keep every digit. Sines are rounded, and exact from then on."""
    if not names:
        return Exact(x)
    inputs = np.hstack([x, np.round(_sines(x), SINE_PLACES)])

    def in_decimals(row: int) -> Vector:
        with localcontext(UNROUNDED):
            return _combine(np.array([as_written(v) for v in inputs[row].tolist()]), names)

    return Exact(_combine(inputs.T, names), in_decimals)


FEATURES_IN: dict[str, Callable[[Floats, Sequence[Feature] | None], Arithmetic]] = {
    "exact": exact_features,
    "float": float_features,
}
