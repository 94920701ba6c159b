"""Running estimates of a kernel model's scores, with a bound on their errors."""

import hashlib
from collections.abc import Callable

import numpy as np

from ..arrays import Floats, Vector
from ..exact.arithmetic import EPSILON, SMALLEST, Arithmetic
from ..hyperparameters import Hyperparameters

_LEAST_EXPONENT, _UNDERFLOW = -700.0, 1e-300


def kernel(x: Vector, z: Vector, name: str, degree: int, gamma: float) -> Vector:
    """K(x, z) for each row of x, summed left to right."""
    pairs = zip(x.T, z, strict=True)
    if name == "rbf":
        return np.asarray(np.exp(-gamma * sum((a - b) * (a - b) for a, b in pairs)))
    dot = np.asarray(sum(a * b for a, b in pairs))
    return dot if name == "linear" else np.prod([dot + 1] * degree, axis=0)


class RunningScores:
    """Some points, with an estimate of `Σ αᵢ·K(xᵢ, x)` over the red and over the blue `centres`."""

    def __init__(self, x: Arithmetic, centres: Floats, settings: Hyperparameters) -> None:
        self.inputs, self._settings = x, settings
        self.sums = np.zeros((2, len(x.floats)))
        self.terms = 0
        """How many of the model's changes to α are in them."""
        self.additions, self.alpha, self.alpha_by_norm = 0, 0.0, 0.0
        self.norms = self._norms(x.floats)
        self._centre_norms = (self.norms if x.floats is centres else self._norms(centres)).tolist()
        self._largest_norm: float = max(self._centre_norms)
        self._rounding = (centres.shape[1] + 8) * settings.degree * EPSILON
        self.columns: Callable[[list[int] | int], Floats]
        """K of one centre, or of each of several, with every point."""
        (self._rbf if settings.kernel == "rbf" else self._products)(x.floats, centres)

    def _norms(self, x: Floats) -> Floats:
        """Two points' norms, multiplied, bound the terms that cancel in their kernel."""
        # What is added stands for any squares that underflow.
        name, lengths = self._settings.kernel, np.sqrt(np.einsum("ij,ij->i", x, x)) + 1e-150
        if name == "polynomial":
            return np.asarray(np.hypot(lengths, 1) ** self._settings.degree)
        return np.asarray(lengths * (name == "linear"))

    def _products(self, x: Floats, centres: Floats) -> None:
        points, is_linear = np.ascontiguousarray(x.T), self._settings.kernel == "linear"

        def columns(rows: list[int] | int) -> Floats:
            power = dot = centres[rows].dot(points)
            if not is_linear:
                dot += 1
                for _ in range(self._settings.degree - 1):
                    power = power * dot
            return np.asarray(power)

        self.columns = columns

    def _rbf(self, x: Floats, centres: Floats) -> None:
        """One matrix product gives `−γ·|x − z|²`, unless its cancellation would lose too much."""
        gamma, middle = self._settings.gamma, centres.mean(axis=0)
        a, b = x - middle, centres - middle
        a2, b2 = (gamma * np.einsum("ij,ij->i", each, each) for each in (a, b))
        lost = 8 * (x.shape[1] + 8) * EPSILON * float(a2.max() + b2.max())
        if lost > 1e-7:
            self.columns = lambda rows: kernel(x, centres[rows].T[..., None], "rbf", 1, gamma)
            return
        self._rounding += lost
        points = np.ascontiguousarray(np.column_stack([2 * gamma * a, -a2, np.ones(len(a))]).T)
        others = np.column_stack([b, np.ones(len(b)), -b2])
        can_underflow = 2 * (a2.max() + b2.max()) > -_LEAST_EXPONENT

        def columns(rows: list[int] | int) -> Floats:
            exponents: Floats = others[rows].dot(points)
            if can_underflow:  # That is slow.
                np.maximum(exponents, _LEAST_EXPONENT, out=exponents)
            return np.exp(exponents, out=exponents)

        self.columns = columns

    def count(self, changes: list[tuple[int, float]]) -> None:
        """Take note of the model's next changes to α, by row, which have been added to `sums`."""
        self.terms += len(changes)
        self.additions += len(changes)
        for row, amount in changes:
            self.alpha += amount
            self.alpha_by_norm += (amount + SMALLEST) * self._centre_norms[row]

    def error_bound(self, b: float, more: int = 0, eta: float = 0) -> tuple[float, float, float]:
        """A score's error, for each unit of its two sums, for each of its norm, and in any case.

        It holds through `more` changes of `eta`.
        """
        additions, added = self.additions + more, more * (eta + SMALLEST)
        share = 2 * (self._rounding + additions * EPSILON)
        least = share * abs(b) + (additions + self.alpha + added) * _UNDERFLOW
        return share, share * (self.alpha_by_norm + added * self._largest_norm), least

    @property
    def key(self) -> str:
        """Tells these points from others."""
        return hashlib.sha256(self.inputs.floats.tobytes()).hexdigest()[:16]
