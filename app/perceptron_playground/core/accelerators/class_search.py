"""Finds the mistakes of three classes or more in float64, and stops at any that is in doubt."""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from functools import cache
from typing import Any, cast

import numpy as np

from ..arrays import Classes, Floats, Mask, Rows, Signs
from ..models.linear import LinearModel
from ..orders import RandomMistake
from .moves import Moves
from .search import BLOCK, MOST_KEPT_CELLS, Search, SignedPoints

_CLOSE = 12
"""Where mistakes are fewer rows apart than this, a loop in Python beats the calls to numpy."""


def signs_in(moves: Rows, d: Signs) -> Rows:
    """For each move, 1, −1 or 0 for each class."""
    return np.asarray((moves[:, None] >> np.arange(d.shape[1]) & 1) * d)


@cache
def _operations(move: int, y: int) -> list[tuple[int, np.ufunc]]:
    moved = [k for k in range(move.bit_length()) if move >> k & 1]
    return [(k, np.add if k == y else np.subtract) for k in moved]


def _own_places(y: Classes) -> Rows:
    return y.astype(np.intp) * len(y) + np.arange(len(y))


class _Block:
    """Some consecutive points. Each of `lines` has a class's scores of them, and its weights."""

    def __init__(self, z: Floats, y: Classes, rates: Floats, state: Floats) -> None:
        self.z, self.y, self.own, self._rates = z, y.tolist(), _own_places(y), rates
        state = state[:, BLOCK - len(y) :]
        self.lines, self.scores = list(state), state[:, : len(y)]
        self.changes: list[Floats | None] = [None] * len(y)
        """What each point adds to a line that gains it, once that is known."""

    def add_change(self, i: int, are_close: bool) -> Floats:
        """Where mistakes are close together, the other points' changes will be wanted too."""
        at = slice(None) if are_close else slice(i, i + 1)
        steps = self.z.T[at] * self._rates
        self.changes[at] = np.concatenate([steps @ self.z, steps], axis=1)
        return cast(Floats, self.changes[i])


class ClassSearch(Search, Moves):
    def __init__(
        self,
        model: LinearModel,
        points: SignedPoints,
        v: Floats,
        rates: Floats,
        edge: Decimal,
        **how: bool,
    ) -> None:
        self._judge_by(model.readout)
        super().__init__(points, v, rates, edge if self._by_sign else Decimal(0), **how)
        lines = v.reshape(model.class_count, -1)
        self._state = np.hstack([np.zeros((len(lines), BLOCK)), lines])
        self.v = self._state[:, BLOCK:]
        self._d, self._own = model.d, _own_places(model.y)
        self.moves: list[int] = []
        """Of each cause, in turn."""
        self._due: list[Any] = []
        """The moves of the latest `mistakes`."""
        self._kept, self._are_close = dict[int, _Block](), True

    def _margins(self, scores: Floats, own: Rows) -> Floats:
        """A point is surely right if its margin is above the upper bound.

        `scores` has a row for each class, and `own` has the flat places of the points' own.
        """
        cells = (others := scores.copy()).ravel()
        own_scores = cells[own]
        cells[own] = -own_scores if self._by_sign else -np.inf
        highest: Floats = np.maximum.reduce(others)
        return -highest if self._by_sign else own_scores - highest

    def _moves_of(self, rows: Rows, scores: Floats) -> list[Any]:
        return list(map(self._move, scores.T[rows].tolist(), self._points.y[rows].tolist()))

    def _wrong(self, scores: Floats) -> Mask | None:
        """Of all the points, or None if any is in doubt. Only ties need a look one by one."""
        (low, high), margins = self._bounds, self._margins(scores, self._own)
        wrong = margins <= high
        if len(close := (wrong & (margins >= low)).nonzero()[0]):
            if None in (moves := self._moves_of(close, scores)):
                return None
            wrong[close] = moves
        return wrong

    def mistakes(self) -> Mask | None:
        self._allow(1)
        if (wrong := self._wrong(scores := self.v @ self._points.z)) is None:
            return None
        self._due = self._moves_of(wrong.nonzero()[0], scores)
        return None if None in self._due else wrong

    def learn_batch(self, wrong: Mask) -> Floats:
        """From what `mistakes` has just given."""
        self._allow(len(wrong), 8 * len(wrong) + 2048)
        signs = signs_in(np.array(self._due), self._d[wrong])
        change: Floats = (self._points.z.compress(wrong, axis=1) @ signs).T * self._rates
        self.v += change
        self.moves += self._due
        self.updates += 1
        self._allowed -= len(wrong)
        return change.ravel()

    def follow_draws(self, words: list[int]) -> list[int]:
        self._allow(len(words))
        rows, v, points = [], self.v, self._points
        for word in words:
            wrong = self._wrong(scores := v @ points.z)
            if wrong is None or not len(mistakes := wrong.nonzero()[0]):
                break
            row = RandomMistake.choose(mistakes, word)
            if not (move := self._move(scores[:, row].tolist(), y := points.y.item(row))):
                break
            for k, operation in _operations(move, y):
                operation(v[k], self._steps[row], v[k])
            rows.append(row)
            self.moves.append(move)
        self.updates += len(rows)
        self._allowed -= len(rows)
        return rows

    def sweep(self, order: Rows | None, start: int, most: int) -> tuple[list[int], int]:
        if order is not self._order:
            self._order, self._kept = order, {}
        found, size, end = list[int](), len(self._d), start
        while start == end < size and len(found) < most:
            end, before = min(size, start - start % BLOCK + BLOCK), len(found)
            self._allow(BLOCK)
            start = self._through_block(start, found)
            self._allowed -= (made := len(found) - before)
            self._are_close = made * _CLOSE > (end - 1) % BLOCK
        self.updates += len(found)
        return (found, start) if len(found) < most else (found[:most], found[most - 1] + 1)

    def _through_block(self, start: int, found: list[int]) -> int:
        """As far as the end of the block, or a doubt. Gives the place reached."""
        first = start - (skipped := start % BLOCK)
        block = self._kept.get(first) or self._block_at(first)
        np.matmul(self.v, block.z, block.scores)
        visits: Iterable[tuple[int, Sequence[float]]]
        # Either way, each score is read as it stands when its turn comes.
        if self._are_close:
            views = [row.data[skipped:] for row in block.scores]
            visits = enumerate(zip(*views, strict=True), skipped)
        else:
            visits = self._suspects(block, skipped)
        move_of, y, lines = self._move, block.y, block.lines
        for i, scores in visits:
            if move := move_of(scores, y[i]):
                if (change := block.changes[i]) is None:
                    change = block.add_change(i, self._are_close)
                for k, operation in _operations(move, y[i]):
                    operation(lines[k], change, lines[k])
                found.append(first + i)
                self.moves.append(move)
            elif move is None:
                return first + i
        return first + len(y)

    def _suspects(self, block: _Block, i: int) -> Iterator[tuple[int, Sequence[float]]]:
        """The points from here on that may be wrong."""
        scores, high = block.scores, self._bounds[1]
        while (i := (self._margins(scores, block.own) <= high).tobytes().find(1, i)) >= 0:
            yield i, scores[:, i].tolist()
            i += 1

    def _block_at(self, first: int) -> _Block:
        at = slice(first, first + BLOCK)
        rows = at if self._order is None else self._order[at]
        block = _Block(self._points.z.T[rows].T, self._points.y[rows], self._rates, self._state)
        if len(self._kept) * BLOCK * (BLOCK + len(self._rates)) < MOST_KEPT_CELLS:
            self._kept[first] = block
        return block
