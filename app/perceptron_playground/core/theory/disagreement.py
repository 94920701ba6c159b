"""How much of the square within ±1 a learned classifier and a target line disagree on."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from ..training import Run

Line = Sequence[float]
"""w₁, w₂ and b."""
Polygon = list[tuple[float, float]]

_SQUARE: Polygon = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
_SIDE = 100
"""A curved boundary is measured at the middles of a grid's cells, so many to a side."""


def _above_zero(polygon: Polygon, line: Line) -> Polygon:
    w1, w2, b = line
    kept = []
    for (x, y), (next_x, next_y) in pairwise(polygon + polygon[:1]):
        here, there = w1 * x + w2 * y + b, w1 * next_x + w2 * next_y + b
        if here > 0:
            kept.append((x, y))
        if (here > 0) != (there > 0):
            part = here / (here - there)
            kept.append((x + part * (next_x - x), y + part * (next_y - y)))
    return kept


def _area(polygon: Polygon) -> float:
    return sum(a * d - b * c for (a, b), (c, d) in pairwise(polygon + polygon[:1])) / 2


def between_lines(learned: Line, target: Line, dead_zone: float = 0) -> float:
    """Exactly, from the areas on which both say blue or both say red."""
    agreed = 0.0
    for d in (1, -1):
        side = _above_zero(_SQUARE, [d * value for value in target])
        agreed += _area(
            _above_zero(side, [d * learned[0], d * learned[1], d * learned[2] - dead_zone])
        )
    return min(max(1 - agreed / 4, 0), 1)


def disagreement(run: Run, target: Line) -> float:
    """Of the classifier that the run returns. Where it is undecided, it disagrees."""
    line = run.observer.line_in_columns()
    if line is not None and line[:2].any():
        return between_lines(line.tolist(), target, run.settings.dead_zone)
    middles = (np.arange(_SIDE) + 0.5) * 2 / _SIDE - 1
    x = np.column_stack([np.repeat(middles, _SIDE), np.tile(middles, _SIDE)])
    y = (x @ target[:2] + target[2] > 0).astype(np.int8)
    return float(run.observer.mistakes(run.model.prepare(x), y).mean())
