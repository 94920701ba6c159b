"""The widest margin, as the shortest vector between convex hulls (Wolfe's method).

The rows `z` are points multiplied by their class, in one group or two. Taking a weighted average of
each group and adding them gives a vector; the shortest such vector is the best line's normal. With
one group the line goes through the origin. With a group for each class it may lie anywhere.
"""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Context, Decimal, DecimalException, localcontext

import numpy as np

from ..arrays import Floats, Rows, Vector
from ..exact.arithmetic import Exact
from .solving import NARROW, Unsolved, nnls, unit_scale

_TOLERANCE = Decimal("1e-20")


@dataclass(frozen=True)
class Gap:
    """The empty band between the hulls."""

    normal: list[Decimal]
    """The unit vector across it."""
    levels: list[Decimal]
    """For each group, the least `z·normal`. They add up to the shortest vector's length."""
    support: list[int]
    """The rows on its edges."""


def widest_gap(z: Exact, groups: list[Rows], orders: int, out_of_time: Callable[[], bool]) -> Gap:
    """The rows must be separable, and their values' sizes span at most `orders` powers of ten."""
    # Enough digits that even the thinnest gap that floats can express is found to full precision.
    digits = 40 + 4 * (17 + orders)
    try:
        with localcontext(Context(prec=digits)):
            return _Wolfe(z, groups).solve(out_of_time)
    except DecimalException as error:
        raise Unsolved from error


class _Wolfe:
    def __init__(self, exact: Exact, groups: list[Rows]) -> None:
        z = exact.floats
        self._z, self._exact, self._groups = z, exact, groups
        self._group_of = np.zeros(len(z), dtype=int)
        self._group_of[groups[-1]] = len(groups) - 1
        guess = self._guess() if z.shape[1] > NARROW else np.zeros(len(z))
        self._weights: dict[int, Decimal] = {}
        for group in groups:
            rows = group[guess[group] > 0].tolist() or [int(group[0])]
            self._weights |= dict.fromkeys(rows, Decimal(1) / len(rows))

    def _guess(self) -> Floats:
        members = np.array([self._group_of == group for group in range(len(self._groups))])
        sides = members[0] * 2.0 - 1
        shift = np.outer(sides, sides @ self._z / len(sides)) if len(members) == 2 else 0
        z = self._z - shift
        system = np.vstack([z.T / unit_scale(z, 0).max(), members])
        return nnls(system, np.append(np.zeros(z.shape[1]), np.ones(len(members))))

    def solve(self, out_of_time: Callable[[], bool]) -> Gap:
        while not out_of_time():
            if not self._minor_cycle():
                continue
            parts = [Decimal(0) * self._exact[0] for _ in self._groups]
            for row, weight in self._weights.items():
                parts[self._group_of[row]] += weight * self._exact[row]
            shortest: Vector = np.sum(parts, axis=0)
            width = Decimal(shortest.dot(shortest)).sqrt()
            normal = shortest / width
            levels = [part @ normal for part in parts]
            inside = self._below(normal, [level - _TOLERANCE * width for level in levels])
            if not len(inside):
                edges = self._below(normal, [level + _TOLERANCE * width for level in levels])
                return Gap(normal.tolist(), levels, sorted(edges.tolist()))
            floors = np.array(levels, dtype=float)[self._group_of[inside]]
            depth = self._z[inside] @ normal.astype(float) - floors
            self._weights[int(inside[depth.argmin()])] = Decimal(0)
        raise Unsolved

    def _below(self, normal: Vector, levels: list[Decimal]) -> Rows:
        pairs = zip(self._groups, levels, strict=True)
        return np.concatenate([g[self._exact.scores(normal, -level, g) < 0] for g, level in pairs])

    def _minor_cycle(self) -> bool:
        """Move to the best combination of the active rows. False if one dropped out on the way."""
        rows, now = list(self._weights), np.array(list(self._weights.values()))
        z = np.array([self._exact[row] for row in rows])
        count = len(self._groups)
        members = np.identity(count, dtype=object)[self._group_of[rows]]
        system = np.block([[z @ z.T, members], [members.T, np.zeros((count, count), dtype=object)]])
        best = _solve(system, [0] * len(rows) + [1] * count)[: len(rows)]
        limits = [(a / (a - b), row) for row, a, b in zip(rows, now, best, strict=True) if b < 0]
        part, used_up = min(limits, default=(1, None))
        mixed = zip(rows, now + part * (best - now), strict=True)
        self._weights = {row: weight for row, weight in mixed if row != used_up}
        return used_up is None


def _solve(matrix: Vector, target: list[int]) -> Vector:
    """Gauss–Jordan elimination, which numpy offers for floats only."""
    table = np.column_stack([matrix, np.array(target, dtype=object)]) * Decimal(1)
    for column in range(len(table)):
        pivot = column + int(np.abs(table[column:, column]).argmax())
        table[[column, pivot]] = table[[pivot, column]]
        scaled = table[column, column:] / table[column, column]
        table[:, column:] -= np.outer(table[:, column], scaled)
        table[column, column:] = scaled
    solution: Vector = table[:, -1]
    return solution
