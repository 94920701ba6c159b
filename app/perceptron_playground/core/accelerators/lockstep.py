"""Many short runs side by side, so that each call to numpy makes one update in all of them."""

from collections.abc import Callable, Sequence

import numpy as np

from ..arrays import Floats
from ..exact.digits import write_whole_numbers
from ..points import Points, sign_of
from ..randomness import first_draws
from ..readout import Sign
from ..settings import Settings
from .search import LARGEST

_FEWEST_RUNS = 6
"""Fewer are quicker one at a time."""
_FREE = {"learning_rate", "tie", "max_epochs", "max_updates", "seed", "order"}


def suits(settings: Settings) -> bool:
    """The plain perceptron on random mistakes, from zero, where the rate only scales the line."""
    is_plain = settings.model_dump(exclude=_FREE) == Settings().model_dump(exclude=_FREE)
    return is_plain and settings.order == "random_mistake"


def converge(
    sets: Sequence[Points], seeds: range, settings: Settings, out_of_time: Callable[[], bool]
) -> dict[int, tuple[int, Floats]]:
    """By seed, for the runs that converged here: the updates, and a multiple of the line."""
    (size, width), y = sets[0].x.shape, np.array([points.y for points in sets])
    columns = np.empty((width + 1, y.size))
    places = write_whole_numbers(np.vstack([points.x for points in sets]), columns[:-1])
    if places is None:
        return {}
    # With the bias's input scaled as the points are, every sum is of whole numbers.
    columns[-1] = 10.0**places
    most = min(size * settings.max_epochs, LARGEST / np.abs(columns).max() ** 2 / (width + 1))
    most = min(most, (settings.max_updates or most) + 1)
    x = np.ascontiguousarray(columns.reshape(width + 1, *y.shape).swapaxes(0, 1))
    v, going, found = np.zeros((len(y), width + 1)), np.array(seeds), {}
    for updates in range(int(most)):
        wrong = Sign(settings.tie).mistakes((v[:, None] @ x)[:, 0], y)
        if not (counts := np.count_nonzero(wrong, axis=1)).all():
            for run in np.flatnonzero(counts == 0):
                found[int(going[run])] = updates, v[run]
            v, x, y, going, wrong, counts = (a[counts > 0] for a in (v, x, y, going, wrong, counts))
        if len(going) < _FEWEST_RUNS or out_of_time():
            break
        chosen = counts.cumsum() - counts + first_draws(going, updates, 1) % counts
        runs, rows = np.divmod(np.flatnonzero(wrong)[chosen], size)
        v += sign_of(y[runs, rows, None]) * x[runs, :, rows]
    return found
