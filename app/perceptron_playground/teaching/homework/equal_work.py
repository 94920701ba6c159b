"""Chooses each student's own points for a trace, so that all have the same amount to do."""

import math
from collections.abc import Callable
from itertools import islice
from statistics import median_low, mode
from typing import Protocol, TypeVar

from ...core.points import Points
from .own_points import MOST_ATTEMPTS, candidates, draw_points, none_found
from .part import Question

_LARGEST_WEIGHT = 10_000
_SAMPLE, _ENOUGH, _MOST_TRIED = 48, 12, 150
_SEPARABLE_ATTEMPTS, _ATTEMPTS = 20, 40


class _Trace(Protocol):
    questions: list[Question]
    visits: list[int]

    @property
    def updates(self) -> int: ...

    @property
    def lines_moved(self) -> int: ...


T = TypeVar("T", bound=_Trace)


def _is_tame(trace: _Trace) -> bool:
    return all(abs(value) < _LARGEST_WEIGHT for each in trace.questions for value in each.key.after)


def _is_about(amount: int, usual: int) -> bool:
    return abs(amount - usual) <= max(1, usual / 6)


def equal_work(like: Points, steps: int, make: Callable[[Points], T]) -> Callable[[int], T]:
    """Every problem has all the steps and the same number of updates, with about as many scores to
    work out and lines to move.

    A fixed sample sets those numbers. A seed that finds no such problem takes one of the sample's.
    """

    def is_whole(trace: T) -> bool:
        return len(trace.questions) == steps and trace.updates > 0 and _is_tame(trace)

    sample: list[T] = []
    for by_a_line in (True, False):  # Random classes keep a run going for longer.
        whole = list(filter(is_whole, map(make, islice(candidates(like, 0, by_a_line), _SAMPLE))))
        busy = [trace for trace in whole if 3 * trace.updates >= steps]
        sample = busy or whole or sample
        if len(busy) >= _ENOUGH:
            break
    if not sample:
        raise none_found()
    updates = mode(trace.updates for trace in sample)
    visits = median_low(trace.visits[-1] for trace in sample if trace.updates == updates)

    def is_as_long(trace: T) -> bool:
        return trace.updates == updates and _is_about(trace.visits[-1], visits)

    moved = median_low(trace.lines_moved for trace in filter(is_as_long, sample))

    def is_equal(trace: T) -> bool:
        return is_as_long(trace) and _is_about(trace.lines_moved, moved) and is_whole(trace)

    def draw(seed: int) -> T:
        tried = map(make, islice(candidates(like, seed, by_a_line), _MOST_TRIED))
        return next(filter(is_equal, tried), None) or spare[seed % len(spare)]

    spare = list(filter(is_equal, sample))
    return draw


def enough_work(like: Points, steps: int, make: Callable[[Points], T]) -> Callable[[int], T]:
    """For exercise links of format 1: the first points that give enough to do, or else the best."""

    def draw(seed: int) -> T:
        wanted, found = (True, steps, math.ceil(steps / 3)), []
        for attempt in range(MOST_ATTEMPTS):
            if points := draw_points(like, seed, attempt, attempt < _SEPARABLE_ATTEMPTS):
                trace = make(points)
                merit = (_is_tame(trace), len(trace.questions), trace.updates)
                if merit >= wanted:
                    return trace
                found.append((merit, trace))
            if found and attempt >= _ATTEMPTS:
                break
        return max(found, key=lambda pair: pair[0])[1]

    return draw
