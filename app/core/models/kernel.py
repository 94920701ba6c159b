"""The kernel perceptron, or dual form: the score is `Σ αᵢ·dᵢ·K(xᵢ, x) + b`.

A mistake on point i adds η to αᵢ. No Gram matrix is held: each set of points has one running
score a point, to which an update adds one column of the matrix.
"""

from collections.abc import Sequence
from decimal import Decimal, localcontext
from types import MappingProxyType
from typing import TYPE_CHECKING

import numpy as np

from ..arithmetic import ALL, EPSILON, SMALLEST, UNROUNDED, Arithmetic, Number, Vector, as_written
from ..points import Floats, Points, Rows
from .model import Model
from .report import Detail, Report, floats, in_full, outgrow_floats

if TYPE_CHECKING:
    from ..settings import Settings

MAX_REBUILD = 2_000_000_000
"""Going on from given α costs cells × rows with α above 0. More than this is refused."""


def similarity(x: Vector, z: Vector, settings: "Settings") -> Vector:
    """`K(x, z)` for each row of `x`, in floats or decimals, summed left to right."""
    pairs = zip(x.T, z, strict=True)
    if settings.kernel == "rbf":
        return np.asarray(np.exp(-settings.gamma * sum((a - b) * (a - b) for a, b in pairs)))
    dot = np.asarray(sum(a * b for a, b in pairs))
    return dot if settings.kernel == "linear" else np.prod([dot + 1] * settings.degree, axis=0)


class Scores:
    """Some points, with a float estimate of `Σ αᵢ·dᵢ·K(xᵢ, x)` for each."""

    def __init__(self, x: Arithmetic) -> None:
        self.x = x
        self.sums = np.zeros(len(x.floats))
        self.sizes = np.zeros(len(x.floats))
        """The same sums with no cancellation, which bound their rounding errors."""
        self.terms = 0
        """How many of the model's changes to α are in them."""


class Dual(Model[Scores]):
    """A weight α for each training point, and a bias."""

    defaults = MappingProxyType({"learning_rate": 1.0})

    def __init__(self, points: Points, settings: "Settings") -> None:
        super().__init__(points, settings)

        self.x = self.table(points.x)
        self._number = self.x.x.number
        self.eta = self._number(settings.learning_rate)
        self.b = self._number(settings.bias)
        self.alpha: dict[int, Number] = {}
        """By row, where it is above 0."""
        self._changes: list[tuple[int, float]] = []

    @property
    def is_exact(self) -> bool:
        return super().is_exact and self.settings.kernel != "rbf"

    def table(self, x: Floats) -> Scores:
        return Scores(self.inputs.of(x, self.is_exact))

    def _update(self, rows: list[int]) -> None:
        with localcontext(UNROUNDED):
            db = 0
            for row in rows:
                self._raise(row, self.eta)
                db = db + self.eta * int(self.d[row])
            if self.settings.learn_bias:
                self.b = self.b + db

    def _raise(self, row: int, amount: Number) -> None:
        self.alpha[row] = self.alpha.get(row, 0) + amount
        self._changes.append((row, float(amount)))

    def signs(self, x: Scores, rows: Rows | slice = ALL) -> Floats:
        """A running score depends on how the run was cut, so near 0 the whole sum decides."""
        self._catch_up(x)
        scores = x.sums[rows] + float(self.b)
        operations = x.terms + (x.x.floats.shape[1] + 8) * self.settings.degree
        error = 2 * operations * EPSILON * (x.sizes[rows] + abs(float(self.b)))
        unsure = (np.abs(scores) < error + operations * SMALLEST * bool(self.alpha)).nonzero()[0]
        if len(unsure):
            whole = self._whole_sums(x.x, np.arange(len(x.sums))[rows][unsure])
            scores[unsure] = (whole > 0).astype(int) - (whole < 0)
        signs: Floats = np.sign(scores)
        return signs

    def _catch_up(self, x: Scores) -> None:
        for row, amount in self._changes[x.terms :]:
            centre = self.x.x.floats[row]
            column = size = similarity(x.x.floats, centre, self.settings)
            if self.settings.kernel != "rbf":
                size = similarity(np.abs(x.x.floats), np.abs(centre), self.settings) + SMALLEST
            x.sums += amount * self.d[row] * column
            x.sizes += max(amount, SMALLEST) * size
        x.terms = len(self._changes)

    def _whole_sums(self, x: Arithmetic, rows: Rows) -> Vector:
        """The scores as a student would add them up: in row order, with the bias last."""
        points = np.array([x[row] for row in rows.tolist()])
        sums = np.zeros(len(rows), dtype=points.dtype)
        with localcontext(UNROUNDED):
            for row, alpha in sorted(self.alpha.items()):
                sums += alpha * int(self.d[row]) * similarity(points, self.x.x[row], self.settings)
            return np.asarray(sums + self.b)

    @property
    def parameters(self) -> list[Decimal]:
        values = [Decimal(0)] * len(self.d)
        for row, alpha in self.alpha.items():
            values[row] = as_written(alpha)
        return [*values, as_written(self.b)]

    def restore(self, parameters: Sequence[Decimal]) -> None:
        *alpha, bias = parameters
        support = [row for row, value in enumerate(alpha) if value]
        if min(alpha) < 0:
            raise ValueError("must not hold an α below 0")
        if len(support) * self.x.x.floats.size > MAX_REBUILD:
            raise ValueError(
                f"has α above 0 for {len(support):,} points, which times the cells of x is past "
                f"the kernel's limit of {MAX_REBUILD:,}"
            )
        self.b = self._number(bias)
        with localcontext(UNROUNDED):
            for row in support:
                self._raise(row, self._number(alpha[row]))

    def report(self, test: tuple[Scores, Points] | None, detail: Detail) -> Report:
        rows = range(len(self.d)) if detail.only is None else detail.only
        values = [*(self.alpha.get(row, 0) for row in rows), self.b]
        *alpha, bias = floats(values)
        report = Report(alpha=alpha, bias=bias)
        if detail.digits and outgrow_floats(filter(None, values)):
            report["digits"] = in_full(values)
        return report
