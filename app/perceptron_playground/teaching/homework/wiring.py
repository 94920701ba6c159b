"""Finds a threshold network for a truth table, with few hidden units and small weights.

No unit's sum is ever 0, so the network is right under any tie rule. It may not be the smallest.
"""

from itertools import product

import numpy as np

from ...core.arrays import Floats, Mask
from ...core.models.mlp import Layers


def _directions(columns: int) -> Floats:
    """The simplest first. Weights up to 3 make every threshold function of four inputs."""
    every = np.array(list(product((1, -1, 0, 2, -2, 3, -3), repeat=columns)), float)
    return every[np.argsort(np.abs(every).sum(axis=1), kind="stable")]


def _by_cover(x: Floats, is_on: Mask) -> Layers:
    """Each hidden unit fires for some rows that are on and no other. The output is their OR."""
    directions = _directions(x.shape[1])
    sums = directions @ x.T
    edges = sums[:, ~is_on].max(axis=1) + 0.5
    fires, left, units = sums > edges[:, None], is_on.copy(), []
    while left.any():
        best = (fires & left).sum(axis=1).argmax()
        units.append([*directions[best], -edges[best]])
        left &= ~fires[best]
    return [np.array(units), np.array([[1.0] * len(units) + [-0.5]])]


def _by_stripes(x: Floats, is_on: Mask) -> Layers | None:
    """Parallel hidden units, with one for each change of the output along their direction."""
    directions = _directions(x.shape[1])
    order = np.argsort(directions @ x.T, axis=1)
    sums, changes = np.sort(directions @ x.T, axis=1), np.diff(is_on[order], axis=1)
    is_usable = ~(changes & (np.diff(sums, axis=1) == 0)).any(axis=1)
    if not is_usable.any():
        return None
    best = np.where(is_usable, changes.sum(axis=1), len(x)).argmin()
    units = [[*directions[best], -edge - 0.5] for edge in sums[best, :-1][changes[best]]]
    first = -1 if is_on[order[best, 0]] else 1
    last = [first * (-1.0) ** i for i in range(len(units))]
    return [np.array(units), np.array([[*last, -first / 2]])]


def wiring_for(x: Floats, is_on: Mask) -> Layers:
    """For distinct corners of a cube, some of which are on and some off."""
    hidden, last = _by_cover(x, ~is_on)
    found = [_by_cover(x, is_on), [hidden, -last], _by_stripes(x, is_on)]
    return min(filter(None, found), key=lambda layers: len(layers[0]))
