"""The perceptron's online rule in whole numbers: a fast path for exact arithmetic.

Short decimals, scaled up, are whole numbers, and float64 adds and multiplies those exactly while
they stay small. So a stretch of a run can be made in floats with no error to watch for.
"""

from decimal import Decimal
from itertools import count, pairwise
from typing import Self

import numpy as np

from .arithmetic import UNROUNDED
from .points import Floats, Rows, Sides

_LARGEST = 1e15
"""Whole numbers up to here are exact in float64, and still print with all their digits."""
_MOST_INPUT_PLACES = 6
_MOST_PLACES = 22
"""Powers of ten are exact in float64 up to this one."""

_BLOCK, _STRIDE, _LONGEST_STRIDE = 512, 32, 4096
_CLOSE = 40
"""Where mistakes are fewer rows apart than this, a plain loop beats a call to numpy."""
_CELLS_AT_ONCE = 50_000


def _places(value: Decimal) -> int:
    return max(0, -int(value.normalize(UNROUNDED).as_tuple().exponent))


class Table:
    """Points as whole numbers, a column each: `d·(x, 1)`."""

    def __init__(self, z: Floats, places: int) -> None:
        self.z, self.places = z, places
        self.reach = np.maximum(z.max(axis=1), -z.min(axis=1))

    @classmethod
    def of(cls, x: Floats, d: Sides, fewest_places: int = 0) -> Self | None:
        """None unless every value is a short decimal."""
        z = np.empty((x.shape[1] + 1, len(d)))
        z[-1] = d
        for places in range(fewest_places, _MOST_INPUT_PLACES + 1):
            # In parts that fit the cache, and the first so small that a wrong guess costs little.
            for start, end in pairwise([0, *range(16, len(d), _CELLS_AT_ONCE // len(z)), len(d)]):
                part = x[start:end].T
                whole = np.multiply(part, 10.0**places, out=z[:-1, start:end])
                if (np.rint(whole, out=whole) / 10.0**places != part).any():
                    break
                whole *= z[-1, start:end]
            else:
                return cls(z, places)
        return None


class Grid:
    """A line `v`, the weights and then the bias, scaled so that its scores are whole numbers.

    The bias is then moved half a unit towards the class that wins a tie. After that, a point is a
    mistake exactly when its signed score is 0 or less.
    """

    def __init__(
        self, table: Table, line: list[Decimal], eta: Decimal, learns_bias: bool, at_zero: int
    ) -> None:
        self.table = table
        *weights, bias = line
        own = max(table.places + _places(eta), *map(_places, weights), _places(bias) - table.places)
        self._places = [own] * len(weights) + [own + table.places]
        self._nudge = np.array([0.0] * len(weights) + [at_zero / 2])
        self.v = self._scaled(line, self._places) + self._nudge
        rates = [eta.scaleb(-table.places, UNROUNDED)] * len(weights) + [
            eta if learns_bias else Decimal(0)
        ]
        self._rates = self._scaled(rates, self._places)
        self._start = self.v.copy()

    @staticmethod
    def _scaled(values: list[Decimal], places: list[int]) -> Floats:
        pairs = zip(values, places, strict=True)
        return np.array([float(value.scaleb(shift, UNROUNDED)) for value, shift in pairs])

    def holds(self, updates: int, *others: Table) -> bool:
        """Whether every number stays exact through any this many updates, also on other points."""
        if self._places[-1] > _MOST_PLACES:
            return False
        farthest = np.abs(self._start) + updates * self._rates * self.table.reach
        tables = (self.table, *others)
        return all(
            t.places == self.table.places and (farthest + 1) @ (t.reach + 1) < _LARGEST
            for t in tables
        )

    def sweep(self, order: Rows | None, start: int, most: int) -> tuple[list[int], int]:
        """Learn from place `start` of an epoch to its end, or until `most` updates or a few more.

        Returns the places of the mistakes, and the place reached.
        """
        z = self.table.z if order is None else self.table.z[:, order]
        v, rates, size = self.v, self._rates, z.shape[1]
        found: list[int] = []
        has_loop = len(z) == 3
        block, stride = _BLOCK, _STRIDE * has_loop
        while start < size and len(found) < most:
            if stride:
                mistakes = self._loop(z[:, start : start + stride], start)
                found += mistakes
                start += stride
                stride = min(2 * stride, _LONGEST_STRIDE) if len(mistakes) * _CLOSE > stride else 0
                continue
            wrong = (v @ z[:, start : start + block] <= 0.0).tobytes()
            gap = wrong.find(1)
            if gap < 0:
                start, block = start + block, min(4 * block, _CELLS_AT_ONCE)
                continue
            found.append(start + gap)
            v += rates * z[:, start + gap]
            stride = _STRIDE if has_loop and gap < _CLOSE / 8 else 0
            start, block = start + gap + 1, max(_BLOCK, block // 2)
        return found, min(start, size)

    def _loop(self, z: Floats, first: int) -> list[int]:
        """The rule for two features, a row at a time."""
        (w1, w2, b), (rate, _, bias_rate) = self.v.tolist(), self._rates.tolist()
        found = []
        for place, x1, x2, d in zip(count(first), *(row.data for row in z)):
            if w1 * x1 + w2 * x2 + b * d <= 0.0:
                w1, w2, b = w1 + rate * x1, w2 + rate * x2, b + bias_rate * d
                found.append(place)
        self.v[:] = w1, w2, b
        return found

    def path(self, rows: Rows) -> Floats:
        """The line after each of the first updates, which these rows caused."""
        path: Floats = self._start + np.cumsum(self.table.z.T[rows] * self._rates, axis=0)
        return path

    def in_decimals(self, v: Floats) -> list[Decimal]:
        pairs = zip((v - self._nudge).tolist(), self._places, strict=True)
        return [Decimal(int(value)).scaleb(-places, UNROUNDED) for value, places in pairs]

    def in_floats(self, path: Floats) -> Floats:
        # Both sides are exact, so the quotient is the nearest float.
        lines: Floats = (path - self._nudge) / [float(10**places) for places in self._places]
        return lines + 0.0


def count_errors(path: Floats, table: Table) -> list[int]:
    """The points that each line gets wrong."""
    at_once = 1 + _CELLS_AT_ONCE // table.z.shape[1]
    parts = (path[start : start + at_once] @ table.z <= 0 for start in range(0, len(path), at_once))
    return [total for wrong in parts for total in np.count_nonzero(wrong, axis=1).tolist()]
