"""How many points of a sequence a line can separate."""

from collections.abc import Callable

import numpy as np

from ..arrays import Floats
from ..exact.arithmetic import Exact
from .separability import find_conflict


def separable_prefix(z: Floats, out_of_time: Callable[[], bool]) -> int:
    """The most of the first rows for which some `v` has every `z·v > 0`."""
    low, high = 0, len(z)
    # Random labels stop being separable near twice the width, so the search begins there.
    size, stride = 2 * z.shape[1], 1 + int(z.shape[1] ** 0.5)
    while low < high:
        size = size if low < size <= high else (low + high + 1) // 2
        if conflict := find_conflict(Exact(z[:size]), np.ones(size, bool), out_of_time):
            high, size = max(conflict), max(conflict) + 1 - stride
        else:
            low, size = size, size + stride
    return low
