"""What the solvers share: giving up honestly, and a quick first guess for wide tables."""

import numpy as np

from ..points import Floats

NARROW = 8
"""Up to this many columns, the exact solvers are quick from a cold start and need no guess."""


class Unsolved(Exception):
    """The solver ran out of time or broke down. Nothing is known, and nothing is guessed."""


def guess_mixture(columns: Floats, target: Floats) -> Floats:
    """Amounts, none negative, in which `columns` add up to about `target`. Zeros on failure."""
    # scipy is slow to load, and the page's two columns never need it.
    from scipy.optimize import nnls

    try:
        return nnls(columns, target, maxiter=50 * len(target))[0]
    except (RuntimeError, ValueError):
        return np.zeros(columns.shape[1])


def unit_scale(table: Floats, axis: int) -> Floats:
    """Each row's or column's largest size, or 1 where that is 0."""
    largest = np.abs(table).max(axis=axis, keepdims=True)
    return np.where(largest > 0, largest, 1)
