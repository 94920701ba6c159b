"""Decides whether some weights give every point's class the highest of many scores.

Kesler's construction makes this a problem of two classes. All the weights form one vector `v`, and
each point has a row `z` for each rival class, such that `z·v` is its own score less the rival's.
There are too many rows to build, so only those that some `v` has failed are.
"""

from collections.abc import Callable
from decimal import Decimal, localcontext
from itertools import combinations

import numpy as np

from ..arrays import Classes, Floats, Mask, Rows, Vector
from ..exact.arithmetic import UNROUNDED, Exact, as_written
from ..readout import one_hot
from .separability import solve
from .solving import Unsolved, unit_scale

_RIDGES = 100.0 ** -np.arange(7)
"""A strong pull towards 0 makes Newton's method quick, and a weak one finds thin margins."""
_NEWTON_STEPS = 20
_CELLS_AT_ONCE = 500_000


class Borders:
    """Only differences of scores matter, so the first class's weights are 0 and not in `v`.

    Frozen biases are one entry of `v`, the last: a factor on them all, which must be above 0.
    """

    def __init__(
        self,
        x: Exact,
        y: Classes | Rows,
        loses_tie: Mask,
        frozen: list[float] | None,
        out_of_time: Callable[[], bool],
    ) -> None:
        """`loses_tie[a, b]` says whether a point of class a is wrong if b scores as much."""
        self._x, self._y, self._out_of_time = x, y, out_of_time
        self._count, self._width = len(loses_tie), x.floats.shape[1]
        self._strict = loses_tie[y]
        self._is_rival = ~one_hot(y, self._strict)
        is_free = np.ones((self._count, self._width + 1), dtype=bool)
        is_free[0], is_free[1:, -1] = False, frozen is None
        self._is_free, self._learns_bias = is_free, frozen is None
        self._frozen: Vector | None = None
        if frozen and len(set(frozen)) > 1:
            lead = [UNROUNDED.subtract(as_written(b), as_written(frozen[0])) for b in frozen]
            shift = max(value.adjusted() for value in lead if value)
            self._frozen = np.array([value.scaleb(-shift, UNROUNDED) for value in lead])
        self._guess = self._guessed()
        self._failed, self._leads = self._check(self._guess)

    def pairs_in_doubt(self) -> list[tuple[int, int]]:
        """The most confused first. The guess has a border between any other two classes."""
        confused = one_hot(self._y, self._failed).T @ (1.0 * self._failed)
        confused += confused.T
        pairs = [pair for pair in combinations(range(self._count), 2) if confused[pair]]
        return sorted(pairs, key=lambda pair: -confused[pair])

    def conflict(self) -> list[int]:
        """Some points that no weights get right together, or none if some get all right."""
        failed, leads, size = self._failed, self._leads, len(self._guess)
        if not failed.any():
            return []
        # The rows that press on the guess are likely to settle the matter at once.
        wanted, chosen = failed | self._is_rival & (leads < 1), np.zeros(0, dtype=np.intp)
        while failed.any():
            worst = np.flatnonzero(wanted)[leads[wanted].argsort(kind="stable")]
            chosen = np.append(chosen, worst[: max(4 * size, _CELLS_AT_ONCE // size)])
            rows, rivals = np.divmod(chosen, self._count)
            conflict, v = solve(*self._kesler(rows, rivals), self._out_of_time)
            if conflict:
                return sorted({int(rows[place]) for place in conflict if place < len(rows)})
            failed, leads = self._check(v)
            wanted = failed
        return []

    def _kesler(self, rows: Rows, rivals: Rows) -> tuple[Exact, Mask]:
        """The rows, and which are strict. One more keeps a factor on frozen biases above 0."""
        signs = 1 * ~self._is_rival[rows] - one_hot(rivals, self._strict)
        x = np.column_stack([self._x.floats[rows], np.ones(len(rows))])
        z, strict = self._gather(signs.T[:, None] * x.T).T, self._strict[rows, rivals]
        if self._frozen is not None:
            # Biases that differ little keep their difference only if it is taken exactly.
            with localcontext(UNROUNDED):
                z[:, -1] = self._frozen[self._y[rows]] - self._frozen[rivals]
            z, strict = np.vstack([z, np.eye(z.shape[1])[-1]]), np.append(strict, True)

        def in_decimals(place: int) -> Vector:
            if place == len(rows):
                return np.array([Decimal(value) for value in z[place].tolist()])
            point = np.array([*self._x[int(rows[place])], Decimal(1)])
            with localcontext(UNROUNDED):
                return self._gather(np.outer(signs[place].astype(object), point))

        return Exact(z, in_decimals), strict

    def _gather(self, table: Vector) -> Vector:
        """From a class and an input on the first two axes to an entry of `v` on the first."""
        free: Vector = table[self._is_free]
        if self._frozen is None:
            return free
        return np.concatenate([free, [self._frozen.astype(table.dtype) @ table[:, -1]]])

    def _spread(self, v: Vector) -> Vector:
        """A row for each class: its weights and then its bias."""
        lines = np.full(self._is_free.shape, v[0] * 0)
        lines[self._is_free] = v[: self._is_free.sum()]
        if self._frozen is not None:
            with localcontext(UNROUNDED):
                lines[:, -1] = self._frozen.astype(v.dtype) * v[-1]
        return lines

    def _leads_of(self, scores: Floats) -> Floats:
        leads: Floats = scores[~self._is_rival][:, None] - scores
        return leads

    def _check(self, v: Vector) -> tuple[Mask, Floats]:
        """For each point and rival: exactly whether `v` fails, and about what `z·v` is."""
        lines = self._spread(v)
        leads = self._leads_of(self._x.scores(lines[:, :-1].T, lines[:, -1]))
        return self._is_rival & ((leads < 0) | (leads == 0) & self._strict), leads

    def _guessed(self) -> Vector:
        """A `v` that brings every `z·v` up to 1 as nearly as floats can."""
        centre = self._x.floats.mean(axis=0) * self._learns_bias
        x = self._x.floats - centre
        scale = np.maximum(unit_scale(x, 0)[0], 1e-100)
        x = np.column_stack([x / scale, np.ones(len(x))])
        v = np.zeros(len(self._gather(np.zeros(self._is_free.shape))))
        for ridge in _RIDGES:
            for _ in range(_NEWTON_STEPS):
                if self._out_of_time():
                    raise Unsolved
                if (better := self._newton_step(x, v, ridge)) is None:
                    break
                v = better
        lines = self._spread(v)
        lines[:, :-1] /= scale
        lines[:, -1] -= lines[:, :-1] @ centre
        factor = [] if self._frozen is None else [max(v[-1], 1e-9)]
        return np.array([as_written(value) for value in [*lines[self._is_free], *factor]])

    def _shortfalls(self, x: Floats, v: Floats, ridge: float) -> tuple[Floats, float, float]:
        """How far each `z·v` is below 1, likewise the biases' factor, and the loss of it all."""
        short = np.maximum(1 - self._leads_of(x @ self._spread(v).T), 0) * self._is_rival
        low = 0 if self._frozen is None else max(1 - v[-1], 0)
        return short, low, (short**2).sum() + low**2 + ridge * v @ v

    def _newton_step(self, x: Floats, v: Floats, ridge: float) -> Floats | None:
        """None if `v` is good enough, or can be made no better."""
        short, low, loss = self._shortfalls(x, v, ridge)
        if max(short.max(), low) < 0.9:
            return None
        pull = short.sum(axis=1, keepdims=True) * ~self._is_rival - short
        descent = self._gather(pull.T @ x) - ridge * v
        blocks = np.zeros(self._is_free.shape * 2)
        for a, b in combinations(range(self._count), 2):
            near = x[(self._y == a) & (short[:, b] > 0) | (self._y == b) & (short[:, a] > 0)]
            blocks[[a, b, a, b], :, [a, b, b, a]] += np.multiply.outer(
                [1, 1, -1, -1], near.T @ near
            )
        half = self._gather(blocks.reshape(*self._is_free.shape, -1))
        curvature = self._gather(half.T.reshape(*self._is_free.shape, -1))
        curvature[np.diag_indices(len(v))] += ridge + 1e-14 * curvature.max()
        descent[-1] += low
        curvature[-1, -1] += low > 0
        step = np.linalg.solve(curvature, descent)
        for part in 0.5 ** np.arange(20):
            if self._shortfalls(x, v + part * step, ridge)[-1] < loss * (1 - 1e-3 * part):
                return np.asarray(v + part * step)
        return None
