"""Which lines a point moves, judged from scores that may be a little off.

A move has a bit for each class that it changes. The point's own class gains and any other loses.
"""

from collections.abc import Callable, Sequence
from typing import cast

from ..readout import Argmax, OneVsRest, Readout, Rivals, Sign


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
