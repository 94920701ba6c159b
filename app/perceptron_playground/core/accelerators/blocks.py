"""Points in blocks, whose scores move with the weights by rows of the block's Gram matrix."""

from collections.abc import Iterable, Sequence
from typing import cast

import numpy as np

from ..arrays import Classes, Floats, Rows
from .search import BLOCK, MOST_KEPT_CELLS

CLOSE = 12
"""Where mistakes are fewer rows apart than this, a loop in Python beats the calls to numpy."""


def own_places(y: Classes) -> Rows:
    return y.astype(np.intp) * len(y) + np.arange(len(y))


class Block:
    """Some consecutive points. Each of `lines` has a class's scores of them, and its weights."""

    def __init__(self, z: Floats, y: Classes, rates: Floats, state: Floats) -> None:
        self.z, self.y, self.own, self._rates = z, y.tolist(), own_places(y), rates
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

    def visits(self, skipped: int) -> Iterable[tuple[int, Sequence[float]]]:
        """Each point's place and scores, which are read as they stand when its turn comes."""
        return enumerate(zip(*[row.data[skipped:] for row in self.scores], strict=True), skipped)


class Blocks:
    """The points in an epoch's order. A block is kept for as long as the order stays."""

    def __init__(self, z: Floats, y: Classes, rates: Floats, state: Floats) -> None:
        self._z, self._y, self._rates, self._state = z, y, rates, state
        self._order: Rows | None = None
        self._kept = dict[int, Block]()

    def at(self, order: Rows | None, first: int) -> Block:
        """With its scores under the lines as they now are."""
        if order is not self._order:
            self._order, self._kept = order, {}
        if not (block := self._kept.get(first)):
            at = slice(first, first + BLOCK)
            rows = at if order is None else order[at]
            block = Block(self._z.T[rows].T, self._y[rows], self._rates, self._state)
            if len(self._kept) * BLOCK * (BLOCK + len(self._rates)) < MOST_KEPT_CELLS:
                self._kept[first] = block
        np.matmul(self._state[:, BLOCK:], block.z, block.scores)
        return block
