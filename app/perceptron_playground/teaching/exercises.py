"""Homework on any linear run: the steps to work, each student's own points, and the marking.

Exercise links and hand-in codes are stored, so the problem that a seed gives must never change.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median
from typing import Literal

import numpy as np

from ..core.arrays import Floats, Rows
from ..core.errors import InputError
from ..core.exact.arithmetic import as_written
from ..core.look_ahead import next_update
from ..core.models.base import Diverged
from ..core.models.linear import LinearModel
from ..core.points import Points
from ..core.randomness import draws
from ..core.settings import Settings
from ..core.training import Run

Each = Literal["point", "update"]

_FIRST_STREAM = 2**30 + 2**20
_SEPARABLE_ATTEMPTS, _ATTEMPTS = 20, 40
_LARGEST_WEIGHT = 10_000
_MOST_EXACT_PLACES = 4


@dataclass(frozen=True)
class Working:
    """One step, worked from some weights."""

    scores: list[float]
    coefficients: list[float]
    """For each point examined. 0 where it causes no update."""
    after: list[float]
    """The weights, and then the bias."""


@dataclass(frozen=True)
class Question:
    epoch: int
    rows: list[int]
    """The point to examine, or all of them in a batch."""
    key: Working


@dataclass(frozen=True)
class Mark:
    is_right: bool
    carried: Working
    """From the student's own answer before."""


class Exercise:
    """The first `steps` steps of a run, or as many as it has."""

    def __init__(self, points: Points, settings: Settings, steps: int, each: Each) -> None:
        self.points, self._run = points, Run(points, settings)
        if not isinstance(model := self._run.model, LinearModel):
            raise InputError("settings.model", "must be linear for an exercise")
        self._model = model
        self.start = self._line()
        self.questions: list[Question] = []
        while len(self.questions) < steps and self._run.can_advance:
            self._ask_next(each)
        self.places = self._places()
        """The decimals to round to, or None if answers are to be exact."""

    def _line(self) -> list[float]:
        return [float(value) + 0.0 for value in (*self._model.w, self._model.b)]

    def _ask_next(self, each: Each) -> None:
        run, model = self._run, self._model
        is_batch, w, b = run.settings.rule == "batch", model.w, model.b
        rows = np.arange(len(self.points)) if is_batch else run.upcoming()[:1]
        update = next_update(run) if is_batch or each == "update" else run.advance()
        if run.diverged or (each == "update" and not update):
            return
        rows = update.rows if update and not is_batch else rows
        scores = [float(sum(w * model.x[row]) + b) + 0.0 for row in rows.tolist()]
        used = (
            dict(zip(update.rows.tolist(), update.coefficients.tolist(), strict=True))
            if update
            else {}
        )
        key = Working(scores, [used.get(row, 0) for row in rows.tolist()], self._line())
        self.questions.append(Question(run.epochs, rows.tolist(), key))

    def _places(self) -> int | None:
        lines = np.array([self.start, *(question.key.after for question in self.questions)])
        most = max(-int(as_written(value).as_tuple().exponent) for value in lines.ravel().tolist())
        if self._model.is_exact and most <= _MOST_EXACT_PLACES:
            return None
        # Enough for three digits of a usual change.
        changes = [change for change in np.abs(np.diff(lines, axis=0)).max(axis=1) if change]
        return min(max(3, 2 - math.floor(math.log10(median(changes or [1])))), 12)

    def _work(self, before: Sequence[float], rows: Rows) -> Working:
        model = self._model
        model.start_from(before[:-1], before[-1], "answers")
        scores = [float(sum(model.w * model.x[row]) + model.b) + 0.0 for row in rows.tolist()]
        coefficients = np.zeros(len(rows))
        if update := self._run.check(rows, model.score(rows)):
            coefficients[np.isin(rows, update.rows)] = update.coefficients
            try:
                model.learn(*update)
            except Diverged:
                coefficients[:] = 0
        return Working(scores, coefficients.tolist(), self._line())

    def mark(self, answers: Sequence[Sequence[float]]) -> list[Mark]:
        """An answer is right if it is the key's, or follows from the answer before it."""
        slack = 0 if self.places is None else 10.0**-self.places
        marks = []
        for question, before, answer in zip(
            self.questions, [self.start, *answers], answers, strict=False
        ):
            if len(answer) != len(self.start):
                raise InputError("students", f"needs {len(self.start)} numbers in each answer")
            carried = self._work(before, np.array(question.rows))
            matches = (
                all(
                    math.isclose(a, b, rel_tol=1e-12, abs_tol=slack)
                    for a, b in zip(answer, right.after, strict=True)
                )
                for right in (question.key, carried)
            )
            marks.append(Mark(any(matches), carried))
        return marks

    @property
    def updates(self) -> int:
        return sum(any(question.key.coefficients) for question in self.questions)


def _own_points(like: Floats, seed: int, attempt: int) -> Points | None:
    """As many as in `like`, with whole coordinates of about its size."""
    size, columns = like.shape
    reach = min(max(round(np.abs(like).max()), 3), 9)
    while (2 * reach + 1) ** columns < 3 * size:
        reach += 1
    words = draws(seed, _FIRST_STREAM + attempt, (4 * size + 2) * (columns + 1)).astype(np.int64)
    line, through, *rows = (words % (2 * reach + 1) - reach).reshape(-1, columns + 1).tolist()
    distinct = list({tuple(row[:-1]): row[-1] for row in rows}.items())[:size]
    x = np.array([place for place, _ in distinct])
    if attempt < _SEPARABLE_ATTEMPTS:
        is_blue = (2 * x - through[:-1]) @ line[:-1] > 0
    else:  # Random classes keep a run going for longer.
        is_blue = np.array([chance > 0 for _, chance in distinct])
    is_usable = len(x) == size and (size == 1 or size / 4 <= is_blue.sum() <= 3 * size / 4)
    return Points.read(x, is_blue) if is_usable else None


def own_exercise(like: Points, settings: Settings, steps: int, each: Each, seed: int) -> Exercise:
    """On points of the seed's own: the first set that gives enough to do, or else the best."""
    wanted, found = (True, steps, math.ceil(steps / 3)), []
    for attempt in range(10 * _ATTEMPTS):
        if points := _own_points(like.x, seed, attempt):
            exercise = Exercise(points, settings, steps, each)
            sizes = [abs(value) for question in exercise.questions for value in question.key.after]
            merit = (
                max(sizes, default=0) < _LARGEST_WEIGHT,
                len(exercise.questions),
                exercise.updates,
            )
            if merit >= wanted:
                return exercise
            found.append((merit, exercise))
        if found and attempt >= _ATTEMPTS:
            break
    return max(found, key=lambda pair: pair[0])[1]
