"""A linear run with steps of one size: the mistakes are found in floats, and the weights follow."""

from collections.abc import Callable, Sequence
from copy import copy
from functools import cached_property, partial
from typing import ClassVar, NamedTuple

import numpy as np

from ..arrays import Mask, Rows
from ..models.linear import LinearModel
from ..models.report import Outcome
from ..orders import RandomMistake
from ..rules import ERROR_CORRECTION, HEBB, PERCEPTRON, Rule, on_every_point
from ..training import Run
from .base import Accelerator, Cause, Limits, Updates, step_size, sweep_epochs
from .path import Changes, Path
from .search import Search, SignedPoints

_MOST_BATCH_CELLS = 10_000_000


class Found(NamedTuple):
    """Updates, in the form that a `Path` records them in."""

    rows: Rows | Mask
    visits: Rows
    changes: Changes | None
    causes: Callable[[], list[Cause]]


class LinearAccelerator(Accelerator[LinearModel]):
    rules: ClassVar[tuple[Rule, ...]] = (PERCEPTRON, ERROR_CORRECTION, HEBB)
    model_type = LinearModel

    @staticmethod
    def suits(run: Run, makes_steps: bool) -> bool:
        return run.settings.order != "manual"

    @property
    def _types(self) -> tuple[type[SignedPoints], type[Path]]:
        return SignedPoints, Path

    @cached_property
    def _scored(self) -> list[SignedPoints]:
        points_type, test = self._types[0], self._test
        points = points_type(self._model.x, self._model.y)
        return [points, points_type(*test, points.places)] if test else [points]

    def advance(self, limits: Limits) -> Updates:
        run, began = self._run, self._run.visits
        path = self._types[1](self._model, self._step_size, self._scored)
        rows, visits, changes, causes = self._find(path, limits)
        path.record(rows, visits - began, run.visits - began, changes)
        observer = copy(run.observer)
        if len(visits):
            run.observer.follow(path)
            self._model.restore(path.parameters(len(visits)))
        else:
            run.observer.accumulate(run.visits - began)

        def outcomes(places: Sequence[int]) -> list[Outcome]:
            found = path.outcomes(self._detail)
            observer.add_reports(found, path, self._test, self._detail)
            return [found[place] for place in places]

        return Updates(visits, causes, outcomes)

    @property
    def _step_size(self) -> int:
        return step_size(self._run)

    def _find(self, path: Path, limits: Limits) -> Found:
        run, causes = self._run, partial(path.causes, self._step_size)
        if run.settings.rule == "batch":
            return Found(*self._batches(path.search, limits), causes)
        if isinstance(run.order, RandomMistake):
            return Found(*self._random_mistakes(path.search, run.order, limits), None, causes)
        sweep = self._every_point if run.rule.trigger is on_every_point else path.search.sweep
        return Found(*sweep_epochs(run, sweep, limits), None, causes)

    def _every_point(self, order: Rows | None, start: int, most: int) -> tuple[list[int], int]:
        end = min(start + most, self._run.order.size)
        return list(range(start, end)), end

    def _mistakes(self, search: Search) -> Mask | None:
        """At the start, as with weights of 0, the model itself can settle an uncertain sign."""
        if self._run.rule.trigger is on_every_point:
            return np.ones(self._run.order.size, bool)
        wrong = search.mistakes()
        can_ask = not search.updates and not search.stops_if_undecided
        return self._model.wrong() if wrong is None and can_ask else wrong

    def _batches(self, search: Search, limits: Limits) -> tuple[Mask, Rows, Changes]:
        run, size = self._run, self._run.order.size
        masks, visits, changes = [], [], []
        for _ in range(min(limits.updates, 1 + _MOST_BATCH_CELLS // self._model.d.size)):
            # The plain loop makes the epoch that has no mistake.
            if (wrong := self._mistakes(search)) is None or not np.count_nonzero(wrong):
                break
            masks.append(wrong)
            changes.append(search.learn_batch(wrong))
            run.visits = run.updated_at = run.visits - run.visits % size + size
            visits.append(run.visits)
            if run.visits >= run.order.last_visit or limits.is_over():
                break
        run.updates += len(visits)
        return np.array(masks), np.array(visits, np.intp), lambda: np.array(changes)

    def _random_mistakes(
        self, search: Search, order: RandomMistake, limits: Limits
    ) -> tuple[Rows, Rows]:
        run, rows = self._run, list[int]()
        most = int(min(limits.updates, order.last_visit - run.visits))
        while len(rows) < most:
            to_end = order.size - (run.visits + len(rows)) % order.size
            words = order.words(run.updates + len(rows))[: min(to_end, most - len(rows))]
            found = search.follow_draws(words)
            # A run that has not ended has a mistake, so only a sign in doubt stops the first draw.
            if not found and not rows and (wrong := self._mistakes(search)) is not None:
                search.learn(row := order.choose(wrong.nonzero()[0], words[0]))
                found = words = [row]
            rows += found
            if len(found) < len(words) or (len(found) == to_end and limits.is_over()):
                break
        visits = run.visits + 1 + np.arange(len(rows))
        if rows:
            run.updates += len(rows)
            run.updated_at = run.visits = int(visits[-1])
        return np.array(rows, np.intp), visits
