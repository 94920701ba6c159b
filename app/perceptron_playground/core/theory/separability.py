"""Decides by linear programming whether some `v` has `z·v > 0` for every row `z`.

Rows that are not `strict` may also have `z·v = 0`. By Motzkin's theorem there is either such a
`v`, or a convex combination of rows, with a strict one in it, that is zero. The simplex method
looks for that in whole numbers, so that no rounding can tip the verdict, and its dual is `v`.
"""

from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from math import lcm

import numpy as np

from ..arrays import Floats, Mask, Rows, Vector
from ..exact.arithmetic import UNROUNDED, Exact, as_written
from .solving import NARROW, Unsolved, nnls, unit_scale


def find_conflict(z: Exact, strict: Mask, out_of_time: Callable[[], bool]) -> list[int]:
    """A few rows that no `v` can satisfy together, or none if one `v` satisfies all."""
    return solve(z, strict, out_of_time)[0]


def solve(z: Exact, strict: Mask, out_of_time: Callable[[], bool]) -> tuple[list[int], Vector]:
    """Those rows, and the last `v` tried, which satisfies all if there are none."""
    problem = _Problem(z, strict)
    size, width = z.floats.shape
    favoured = np.zeros(size, dtype=bool)
    if width > NARROW:
        weights, v = problem.guess(out_of_time)
        if not len(problem.violated(v)):
            return [], v
        favoured = weights > 0
        if problem.surely_conflict(favoured):
            return sorted(favoured.nonzero()[0].tolist()), v

    simplex = _Simplex(width + 1)
    while not simplex.is_feasible:
        if out_of_time():
            raise Unsolved
        v = simplex.dual
        violated = problem.violated(v)
        if not len(violated):
            return [], v
        candidates = violated[favoured[violated]] if favoured[violated].any() else violated
        row = problem.worst(candidates, v)
        simplex.enter(row, problem.whole_numbers(row))
    return simplex.support, v


class _Problem:
    def __init__(self, exact: Exact, strict: Mask) -> None:
        self._exact, self._strict, z = exact, strict, exact.floats
        # Scaling rows and columns changes no answer, and makes the float estimates good.
        self._column_scale = unit_scale(z, 0)[0]
        balanced = z / self._column_scale
        self._balanced = balanced / unit_scale(balanced, 1)
        self._system = np.vstack([self._balanced.T, strict])
        self._target = np.eye(len(self._system))[-1]

    def violated(self, v: Vector) -> Rows:
        scores = self._exact.scores(v, Decimal(0))
        return np.flatnonzero((scores < 0) | (scores == 0) & self._strict)

    def worst(self, rows: Rows, v: Vector) -> int:
        scores = self._balanced[rows] @ (v.astype(np.float64) * self._column_scale)
        return int(rows[scores.argmin()])

    def whole_numbers(self, row: int) -> list[int]:
        values = [Fraction(value) for value in self._exact[row]]
        scale = lcm(*(value.denominator for value in values))
        return [*(int(value * scale) for value in values), int(self._strict[row])]

    def guess(self, out_of_time: Callable[[], bool]) -> tuple[Floats, Vector]:
        """The combination nearest to zero in floats, and the `v` that its residual points along."""
        weights = nnls(self._system, self._target, out_of_time)
        v = (self._system @ weights)[:-1] * (self._column_scale.min() / self._column_scale)
        return weights, np.array([as_written(value) for value in v.tolist()])

    def surely_conflict(self, rows: Mask) -> bool:
        """Whether `rows` combine to zero with weights positive beyond any rounding error."""
        square = self._system[:, rows]
        if square.shape[0] != square.shape[1] or (condition := np.linalg.cond(square)) > 1e10:
            return False
        weights = np.linalg.solve(square, self._target)
        return bool(weights.min() > 1e-15 * len(square) * condition * np.linalg.norm(weights))


class _Simplex:
    """Phase one of the revised simplex method, for `columns @ weights = (0, …, 0, 1)`.

    The basis's inverse is kept multiplied by its determinant, so its entries stay whole. Its last
    column is then the weights.
    """

    def __init__(self, size: int) -> None:
        self._inverse = np.identity(size, dtype=object)
        self._determinant = 1
        self._basis: list[int | None] = [None] * size

    @property
    def _prices(self) -> Vector:
        prices: Vector = self._inverse[[row is None for row in self._basis]].sum(axis=0)
        return prices

    @property
    def is_feasible(self) -> bool:
        return bool(self._prices[-1] == 0)

    @property
    def support(self) -> list[int]:
        weights = zip(self._basis, self._inverse[:, -1], strict=True)
        return sorted(row for row, weight in weights if row is not None and weight)

    @property
    def dual(self) -> Vector:
        """The `v` that the basis suggests, scaled down into the range of floats."""
        v = [Decimal(-price) for price in self._prices[:-1]]
        shift = max(value.adjusted() for value in v)
        return np.array([value.scaleb(-shift, UNROUNDED) for value in v])

    def enter(self, row: int, column: list[int]) -> None:
        change = self._inverse @ np.array(column, dtype=object)
        # Breaking ties by the inverse's rows, in order, keeps the method from cycling.
        tied = (change > 0).nonzero()[0].tolist()
        for entries in (self._inverse[:, -1], *self._inverse.T):
            if len(tied) > 1:
                ratios = {place: Fraction(entries[place], change[place]) for place in tied}
                least = min(ratios.values())
                tied = [place for place in tied if ratios[place] == least]
        (leaving,) = tied
        kept = self._inverse[leaving]
        self._inverse = (
            self._inverse * change[leaving] - np.outer(change, kept)
        ) // self._determinant
        self._inverse[leaving] = kept
        self._determinant = change[leaving]
        self._basis[leaving] = row
