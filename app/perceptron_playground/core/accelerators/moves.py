"""Which lines a point moves, judged from scores that may be a little off.

A move has a bit for each class that it changes. The point's own class gains and any other loses.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import cast

import numpy as np

from ..arrays import Floats, Rows, Signs
from ..readout import Argmax, OneVsRest, Readout, Rivals, Sign
from .blocks import Block


def signs_in(moves: Rows, d: Signs) -> Rows:
    """For each move, 1, −1 or 0 for each class."""
    return np.asarray((moves[:, None] >> np.arange(d.shape[1]) & 1) * d)


@cache
def operations(move: int, y: int) -> list[tuple[int, np.ufunc]]:
    moved = [k for k in range(move.bit_length()) if move >> k & 1]
    return [(k, np.add if k == y else np.subtract) for k in moved]


class Moves:
    _bounds: tuple[float, float]
    """Up to the first a margin is surely a mistake, and above the second surely none."""

    def _judge_by(self, readout: Readout) -> None:
        self._readout, self._by_sign = readout, isinstance(readout, OneVsRest | Sign)

    @property
    def _move(self) -> Callable[[Sequence[float], int], int | None]:
        """A point's move, from its scores and class: 0 if it is right, and None if in doubt."""
        by_rank = self._rivals if isinstance(self._readout, Rivals) else self._argmax
        return self._one_vs_rest if self._by_sign else by_rank

    def _argmax(self, scores: Sequence[float], y: int) -> int | None:
        ranked, error = sorted(scores), self._bounds[1]
        if ranked[-1] - ranked[-2] > error:
            return 1 << y ^ 1 << scores.index(ranked[-1])
        if error:
            return None
        tops = [k for k, score in enumerate(scores) if score == ranked[-1]]
        if (tie := cast(Argmax, self._readout).class_tie) == "mistake" and y in tops:
            tops.remove(y)
        return 1 << y ^ 1 << tops[-1 if tie == "last" else 0]

    def _rivals(self, scores: Sequence[float], y: int) -> int | None:
        (low, high), own, move = self._bounds, scores[y], 0
        for k, score in enumerate(scores):
            if own - score <= high and k != y:
                if own - score > low:
                    return None
                move |= 1 << k | 1 << y
        return move

    def _one_vs_rest(self, scores: Sequence[float], y: int) -> int | None:
        (low, high), move = self._bounds, 0
        for k, score in enumerate(scores):
            if (margin := score if k == y else -score) <= high:
                if margin > low:
                    return None
                move |= 1 << k
        return move

    def _margins(self, scores: Floats, own: Rows) -> Floats:
        """A point is surely right if its margin is above the upper bound.

        `scores` has a row for each class, and `own` has the flat places of the points' own.
        """
        cells = (others := scores.copy()).ravel()
        own_scores = cells[own]
        cells[own] = -own_scores if self._by_sign else -np.inf
        highest: Floats = np.maximum.reduce(others)
        return -highest if self._by_sign else own_scores - highest

    def _suspects(self, block: Block, i: int) -> Iterator[tuple[int, Sequence[float]]]:
        """The points from here on that may be wrong."""
        scores, high = block.scores, self._bounds[1]
        while (i := (self._margins(scores, block.own) <= high).tobytes().find(1, i)) >= 0:
            yield i, scores[:, i].tolist()
            i += 1
