"""What a model sees of a point: its columns, or products, squares and sines of two columns."""

from collections.abc import Callable, Sequence
from decimal import localcontext
from typing import Literal

import numpy as np

from .arrays import Floats, Rows, Vector
from .errors import InputError
from .exact.arithmetic import UNROUNDED, Arithmetic, Exact, Float, as_written
from .exact.digits import Integers, digits_and_places, write_whole_numbers
from .points import MAX_VALUE, Scaling

Feature = Literal["x1", "x2", "x1*x2", "x1^2", "x2^2", "sin(x1)", "sin(x2)"]

ROUNDED_PLACES = 6
"""Of sines and standardised values, in exact arithmetic."""

# Each takes x1, x2, sin(x1) and sin(x2), as columns of floats or as one point's decimals.
FORMULAS: dict[Feature, Callable[[Vector], Vector]] = {
    "x1": lambda v: v[0],
    "x2": lambda v: v[1],
    "x1*x2": lambda v: v[0] * v[1],
    "x1^2": lambda v: v[0] * v[0],
    "x2^2": lambda v: v[1] * v[1],
    "sin(x1)": lambda v: v[2],
    "sin(x2)": lambda v: v[3],
}


def combine(inputs: Vector, names: Sequence[Feature]) -> Vector:
    return np.array([FORMULAS[name](inputs) for name in names]).T


def _sines(x: Floats) -> Floats:
    if x.shape[1] != 2:
        raise InputError("settings.features", f"needs x with 2 columns, but x has {x.shape[1]}")
    return np.sin(x)


class Products(Exact):
    """Features of x1, x2 and their sines, which `floats` only estimates."""

    def __init__(self, inputs: Floats, names: list[Feature]) -> None:
        super().__init__(combine(inputs.T, names), self._products)
        self._inputs, self._names = inputs, names
        self._degrees: list[int] = np.log2(combine(np.full(4, 2), names)).astype(int).tolist()

    def _products(self, row: int) -> Vector:
        with localcontext(UNROUNDED):
            inputs = np.array([as_written(value) for value in self._inputs[row].tolist()])
            return combine(inputs, self._names)

    def write_whole_numbers(self, out: Floats) -> int | None:
        columns = self._inputs[:, :2]
        if (places := write_whole_numbers(columns, np.empty(columns.T.shape))) is None:
            return None
        has_sines = any(name.startswith("sin") for name in self._names)
        places = max(places * max(self._degrees), ROUNDED_PLACES * has_sines)
        np.rint(self.floats.T * 10.0**places, out=out)
        # Below this size, a product's few roundings cannot move it by half a unit.
        return places if np.abs(out).max() < 1e14 else None

    def weighted_sum(self, rows: Rows, counts: Integers) -> Vector:
        digits, places = digits_and_places(self._inputs[rows])
        most = max(int(places.max()), 0)
        powers = 10 ** np.arange(most - places.min() + 1).astype(object)
        whole = digits.astype(object) * powers[most - places]
        sums = zip(
            counts.astype(object) @ combine(whole.T, self._names), self._degrees, strict=True
        )
        return np.array([UNROUNDED.scaleb(total, -most * degree) for total, degree in sums])


class FeatureMap:
    """Turns points into what a model sees. Standardising is fitted on the training points."""

    def __init__(
        self, training: Floats | Scaling, names: list[Feature] | None, standardise: bool
    ) -> None:
        self._names = names
        self.scaling: Scaling | None = None
        if standardise:
            self.scaling = (
                training
                if isinstance(training, Scaling)
                else Scaling(*mean_and_deviation(training))
            )

    def of(self, x: Floats, exact: bool) -> Arithmetic:
        return self.exact(x) if exact else Float(self.floats(x))

    def floats(self, x: Floats) -> Floats:
        x = self._standardised(x)
        return combine(np.hstack([x, _sines(x)]).T, self._names) if self._names else x

    def exact(self, x: Floats) -> Exact:
        """Products keep every digit. Sines and standardised values are rounded first."""
        names = self._names
        if self.scaling:
            x = np.round(self._standardised(x), ROUNDED_PLACES)
        if not names:
            return Exact(x)
        return Products(np.hstack([x, np.round(_sines(x), ROUNDED_PLACES)]), names)

    def _standardised(self, x: Floats) -> Floats:
        if not self.scaling:
            return x
        mean, deviation = self.scaling
        return np.clip((x - mean) / deviation, -MAX_VALUE, MAX_VALUE)


def mean_and_deviation(x: Floats) -> tuple[Floats, Floats]:
    """Summed in row order, which fixes the rounding. A constant column becomes 0."""
    mean = np.where(np.ptp(x, axis=0), np.cumsum(x, axis=0)[-1] / len(x), x[0])
    deviation = np.sqrt(np.cumsum((x - mean) * (x - mean), axis=0)[-1] / len(x))
    return mean, np.where(deviation, deviation, 1)
