"""Tells the presets' points from a user's own, without holding either."""

import hashlib
from functools import cache
from itertools import chain

import numpy as np

from ..datasets.dataset import Dataset
from ..datasets.presets import PRESETS
from .schemas import AnalyzeRequest


def digests_of(data: Dataset | AnalyzeRequest) -> tuple[str, ...]:
    """Of the training points, and of any test points."""
    sets = [(data.x, data.y), (data.x_test, data.y_test)]
    tables = (np.fromiter(chain(*x, y), np.float64) + 0.0 for x, y in sets if x and y)
    return tuple(hashlib.sha256(table.tobytes()).hexdigest() for table in tables)


@cache
def built_in_points() -> set[str]:
    """Those that come with the page."""
    return {digest for preset in PRESETS.values() for digest in digests_of(preset.data)}
