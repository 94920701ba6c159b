"""What an accelerator gives back, and the walk through a run that the mistake-driven ones share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar, cast

import numpy as np

from ..arrays import Floats, Rows
from ..models.base import Model, TestSet
from ..models.report import Detail, Outcome, Report
from ..orders import Order
from ..rules import Examples, Rule
from ..training import Run

Cause = tuple[list[int], list[Any]]
"""An update's rows, and the coefficient of each, or a list of one for each class."""

_CELLS_AT_ONCE = 30_000


class Updates(NamedTuple):
    """Consecutive updates. What a step says of them is worked out only if it is asked for."""

    visits: Rows
    """The run's visits at each."""
    causes: Callable[[], list[Cause]]
    outcomes: Callable[[Sequence[int]], list[Outcome]]
    """How things stood after those at these places."""


class Limits(NamedTuple):
    updates: int
    is_over: Callable[[], bool]
    """Asked after each epoch."""


Served = TypeVar("Served", bound=Model[Any])


class Accelerator(ABC, Generic[Served]):
    rules: ClassVar[tuple[Rule, ...]]
    """The only ones that it serves, since it does not ask a rule for its trigger or its stop."""
    model_type: ClassVar[type[Model[Any]]]

    def __init__(self, run: Run, test: TestSet[Any] | None, detail: Detail | None) -> None:
        """Give `detail` if the updates are to become steps."""
        self._run, self._test, self._detail = run, test, detail or Detail()
        self._model = cast(Served, run.model)

    @staticmethod
    def suits(run: Run, makes_steps: bool) -> bool:
        """Whether it can follow the other settings."""
        return True

    @abstractmethod
    def advance(self, limits: Limits) -> Updates:
        """Take the run on, and stop early at anything that only the plain loop can decide."""


def blank_examples() -> Examples:
    """For an accelerator to fill in with `d` and `scores`, which is all that its rules read."""
    return Examples(x=None, y=None, d=None, scores=None, predicted=None, eta=0)


def measured(
    reports: list[Report],
    model: Model[Any],
    test: TestSet[Any] | None,
    scores_at: Callable[[slice, Any], Floats],
    width: int = 1,
) -> list[Outcome]:
    """Adds errors and losses. `scores_at` scores points under some of the reports' parameters."""
    sets = {"": TestSet(model.x, model.y)} | ({"test_": test} if test else {})
    for prefix, points in sets.items():
        at_once = 1 + _CELLS_AT_ONCE // (len(points.y) * width)
        for first in range(0, len(reports), at_once):
            scores = scores_at(at := slice(first, first + at_once), points.x)
            errors = model.readout.mistakes(scores, points.y).sum(axis=1).tolist()
            losses = model.mean_loss(scores, points.y).tolist()
            for report, count, loss in zip(reports[at], errors, losses, strict=True):
                report.update(cast(Report, {f"{prefix}loss": loss, f"{prefix}errors": count}))
    return cast(list[Outcome], reports)


def step_size(run: Run) -> int:
    """The size of the coefficient for a mistake that is not undecided."""
    return int(run.rule.coefficient(Examples(x=None, y=1, d=1, scores=-1, predicted=0, eta=1)))


Sweep = Callable[[Rows | None, int, int], tuple[list[int], int]]
"""Learns along an epoch's order, or row order, from a place on and for at most so many updates.
Gives the places of the mistakes, and the place reached."""


def sweep_epochs(run: Run, sweep: Sweep, limits: Limits) -> tuple[Rows, Rows]:
    """Online, epoch after epoch. Gives the row of each update, and the run's visits at it."""
    order, size = run.order, run.order.size
    places: list[int] = []
    shuffled_rows, firsts, counts = [], [], []
    while True:
        start = run.visits % size
        shuffled = None if type(order) is Order else order.sweep(run.visits)
        found, end = sweep(shuffled, start, limits.updates - len(places))
        if found:
            places += found
            firsts.append(run.visits - start + 1)
            counts.append(len(found))
            run.updated_at = firsts[-1] + found[-1]
            if shuffled is not None:
                shuffled_rows.append(shuffled[found])
        run.visits += end - start
        has_ended = run.visits >= min(order.last_visit, run.updated_at + size)
        if end < size or len(places) == limits.updates or has_ended or limits.is_over():
            break
    run.updates += len(places)
    rows = np.fromiter(places, np.intp, len(places))
    visits = rows + np.repeat(np.array(firsts, np.intp), np.array(counts, np.intp))
    return np.concatenate(shuffled_rows) if shuffled_rows else rows, visits
