"""Points of a student's own, drawn from a seed."""

from collections.abc import Iterator

import numpy as np

from ...core.arrays import Floats
from ...core.errors import InputError
from ...core.points import Points
from ...core.randomness import draws

_FIRST_STREAM = 2**30 + 2**20
MOST_ATTEMPTS = 400


def draw_points(like: Floats, seed: int, attempt: int, by_a_line: bool) -> Points | None:
    """As many as in `like`, with whole coordinates of about its size. None if they will not do."""
    size, columns = like.shape
    reach = min(max(round(np.abs(like).max()), 3), 9)
    while (2 * reach + 1) ** columns < 3 * size:
        reach += 1
    words = draws(seed, _FIRST_STREAM + attempt, (4 * size + 2) * (columns + 1)).astype(np.int64)
    line, through, *rows = (words % (2 * reach + 1) - reach).reshape(-1, columns + 1).tolist()
    distinct = list({tuple(row[:-1]): row[-1] for row in rows}.items())[:size]
    x = np.array([place for place, _ in distinct])
    if by_a_line:
        is_blue = (2 * x - through[:-1]) @ line[:-1] > 0
    else:
        is_blue = np.array([chance > 0 for _, chance in distinct])
    is_usable = len(x) == size and (size == 1 or size / 4 <= is_blue.sum() <= 3 * size / 4)
    return Points.read(x, is_blue) if is_usable else None


def candidates(like: Floats, seed: int, by_a_line: bool) -> Iterator[Points]:
    for attempt in range(MOST_ATTEMPTS):
        if points := draw_points(like, seed, attempt, by_a_line):
            yield points


def none_found() -> InputError:
    return InputError("students", "cannot have points of their own that suit this part")
