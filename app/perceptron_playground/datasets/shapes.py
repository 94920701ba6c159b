"""Generated sets of points.

Links name these sets by their recipe alone, so the points that a recipe gives must never change.
"""

from collections.abc import Callable

import numpy as np

from ..core.arrays import Floats, Mask, Rows
from ..core.randomness import draws, permutation

# Training draws from the low streams, so data and visiting order stay independent under one seed.
_FIRST_STREAM = 2**31


class Rng:
    """Hands out a fresh column of seeded numbers, one for each point, on every call."""

    def __init__(self, seed: int, size: int) -> None:
        self._seed, self._size, self._stream = seed, size, _FIRST_STREAM

    def uniform(self) -> Floats:
        """Between 0 and 1, both excluded."""
        self._stream += 1
        return (draws(self._seed, self._stream, self._size) + 0.5) / 2**32

    def normal(self) -> Floats:
        """Standard normal pairs, by the Box–Muller transform."""
        return _polar(np.sqrt(-2 * np.log(self.uniform())), 2 * np.pi * self.uniform())

    def order(self) -> list[int]:
        self._stream += 1
        rows: list[int] = permutation(self._seed, self._stream, self._size).tolist()
        return rows


Shape = Callable[[Floats, Floats, float, Rng], Floats]
"""From each point's class and its place `t` along its class (0 to 1), to coordinates.

Of two classes, a shape takes the sign `d`. Of more, it takes the number `y`.
"""


def _polar(radius: Floats | float, angle: Floats) -> Floats:
    return np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])


def _discs(centres: Floats, radius: float, t: Floats, noise: float, rng: Rng) -> Floats:
    discs = _polar(radius * np.sqrt(t), 2 * np.pi * rng.uniform())
    return np.round(centres + discs + 2 * noise * rng.normal(), 1)


def clusters(d: Floats, t: Floats, noise: float, rng: Rng) -> Floats:
    return _discs(np.where(d[:, None] > 0, (2, 3), (-0.5, 0)), 1.8, t, noise, rng)


def three_clusters(y: Floats, t: Floats, noise: float, rng: Rng) -> Floats:
    """Without noise, a line parts each class from the other two."""
    centres = np.array([(-1, 0), (3.4, 0), (1.2, 3.8)])
    return _discs(centres[y.astype(int)], 1.5, t, noise, rng)


def four_corners(y: Floats, t: Floats, noise: float, rng: Rng) -> Floats:
    """Without noise, the axes part the classes, but no one line parts a disc from the rest."""
    centres = np.array([(-2, -2), (2, -2), (2, 2), (-2, 2)])
    return _discs(centres[y.astype(int)], 1.7, t, noise, rng)


def thin_gap(d: Floats, t: Floats, noise: float, rng: Rng) -> Floats:
    along = 7 * t - 3.5
    across = 0.8 + d * (0.08 + 1.2 * rng.uniform() ** 2)
    x = np.column_stack([0.8 * along - 0.6 * across, 0.6 * along + 0.8 * across])
    return np.round(x + noise * rng.normal(), 2)


def overlap(d: Floats, t: Floats, noise: float, rng: Rng) -> Floats:
    return np.round(d[:, None] * (0.9, 0.6) + (0.8 + 2 * noise) * rng.normal(), 2)


def rings(d: Floats, t: Floats, noise: float, rng: Rng) -> Floats:
    return np.round(_polar(np.where(d > 0, 1.4, 3.4), 2 * np.pi * t) + noise * rng.normal(), 2)


def moons(d: Floats, t: Floats, noise: float, rng: Rng) -> Floats:
    arcs = -d[:, None] * (_polar(2.4, np.pi * t) - (1.2, 0.6))
    return np.round(arcs + noise * rng.normal(), 2)


def spiral(d: Floats, t: Floats, noise: float, rng: Rng) -> Floats:
    reach = np.sqrt(0.02 + 0.98 * t)
    arms = d[:, None] * _polar(4 * reach, 2.5 * np.pi * reach)
    return np.round(arms + noise * rng.normal(), 2)


def _flipped(is_blue: Mask, seed: int, share: float) -> Rows:
    if count := round(share * len(is_blue)):
        is_blue[permutation(seed, _FIRST_STREAM, len(is_blue))[:count]] ^= True
    return is_blue.astype(np.intp)


def random_line(seed: int, size: int, noise: float) -> tuple[Floats, Rows, list[float]]:
    """Points within ±1, their classes, and the w₁, w₂ and b of a line through two more points."""
    places = Rng(seed, 2 * size + 4).uniform().reshape(-1, 2) * 2 - 1
    (p1, p2), (q1, q2) = places[:2].tolist()
    line = [p2 - q2, q1 - p1, p1 * q2 - p2 * q1]
    x = places[2:].round(3) + 0.0
    is_blue = line[0] * x[:, 0] + line[1] * x[:, 1] + line[2] > 0
    return x, _flipped(is_blue, seed, noise), line


def _thousandths(rng: Rng, columns: int) -> Rows:
    """Whole numbers within ±1,000."""
    places = np.column_stack([rng.uniform() for _ in range(columns)])
    return np.rint(2000 * places - 1000).astype(np.intp)


def random_labels(seed: int, size: int, dimensions: int) -> tuple[Floats, Rows]:
    """Points within ±1, each with a coin's toss for its class. A larger size only adds points."""
    rng = Rng(seed, size)
    y = (rng.uniform() < 0.5).astype(np.intp)
    return _thousandths(rng, dimensions) / 1000, y


def random_plane(seed: int, size: int, dimensions: int, noise: float) -> tuple[Floats, Rows]:
    """Points within ±1, and their sides of a random hyperplane through a point within ±0.5."""
    places = _thousandths(Rng(seed, size + 2), dimensions)
    # Odd weights are never 0, and whole numbers put each point on the same side on any machine.
    normal, through, x = places[0] | 1, places[1] // 2, places[2:]
    is_blue = (x - through) @ normal > 0
    return x / 1000, _flipped(is_blue, seed, noise)
