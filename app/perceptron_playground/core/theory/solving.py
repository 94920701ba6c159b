"""What the solvers share: giving up honestly, and a quick first guess for wide tables."""

from collections.abc import Callable
from contextlib import suppress

import numpy as np

from ..arrays import Floats

NARROW = 8
"""Up to this many columns, the exact solvers are quick from a cold start and need no guess."""


class Unsolved(Exception):
    """The solver ran out of time or broke down. Nothing is known, and nothing is guessed."""


def nnls(a: Floats, b: Floats, out_of_time: Callable[[], bool] = lambda: False) -> Floats:
    """Non-negative least squares, by Lawson and Hanson's active set method.

    The `x ≥ 0` that brings `a @ x` nearest to `b`, or as near as rounding errors let it come.
    """
    free, x = np.zeros(0, dtype=np.intp), np.zeros(0)
    with suppress(np.linalg.LinAlgError):
        for _ in range(50 * len(b)):
            if out_of_time():
                raise Unsolved
            residual = b - a[:, free] @ x
            if (descent := residual @ a).max() < 1e-13:
                # Thin margins are at stake, so take the rounding errors out of the residual.
                residual -= a[:, free] @ _least_squares(a[:, free], residual)
                descent = residual @ a
            descent[free] = 0
            if len(free) == len(b) or descent.max() <= 1e-14 * np.abs(residual).max():
                break
            trial, x_trial = np.append(free, descent.argmax()), np.append(x, 0)
            if (best := _least_squares(a[:, trial], b))[-1] <= 0:
                break
            while best.min() < 0:
                # Go towards the best values until one reaches 0, and take its column out.
                (falling,) = (best < 0).nonzero()
                parts = x_trial[falling] / (x_trial - best)[falling]
                x_trial += parts.min() * (best - x_trial)
                stays = np.arange(len(trial)) != falling[parts.argmin()]
                trial, x_trial = trial[stays], x_trial[stays]
                best = _least_squares(a[:, trial], b)
            free, x = trial, best
    solution = np.zeros(a.shape[1])
    solution[free] = x
    return solution


def _least_squares(a: Floats, b: Floats) -> Floats:
    r = np.asarray(np.linalg.qr(np.column_stack([a, b]), mode="r"))[: a.shape[1]]
    return np.asarray(np.linalg.solve(r[:, :-1], r[:, -1]), dtype=np.float64)


def unit_scale(table: Floats, axis: int) -> Floats:
    """Each row's or column's largest size, or 1 where that is 0."""
    largest = np.abs(table).max(axis=axis, keepdims=True)
    return np.where(largest > 0, largest, 1)
