"""Gradient descent on a line: an epoch's updates with no checks between them."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from ..arrays import Floats, Rows
from ..models.linear import LinearModel
from ..models.report import Outcome, Report
from ..points import MAX_VALUE
from ..rules import ADALINE, LOGISTIC
from ..training import Run
from .base import Accelerator, Cause, Limits, Updates, blank_examples, measured

_MOST_UPDATES, _MOST_BATCH_CELLS, _BATCHES_AT_ONCE = 20_000, 2_000_000, 32


class DescentAccelerator(Accelerator[LinearModel]):
    rules, model_type = (ADALINE, LOGISTIC), LinearModel

    @staticmethod
    def suits(run: Run, makes_steps: bool) -> bool:
        return run.order.sweeps

    @cached_property
    def _d(self) -> Floats:
        return self._model.d.astype(float)

    @cached_property
    def _points(self) -> list[Floats]:
        return list(self._model.x.floats)

    def advance(self, limits: Limits) -> Updates:
        run, is_batch = self._run, self._run.settings.rule == "batch"
        most = 1 + _MOST_BATCH_CELLS // run.order.size if is_batch else _MOST_UPDATES
        began, most = run.visits, min(most, limits.updates)
        apart = run.order.size if is_batch else 1
        # The weights and the bias after each update, and its coefficients.
        path = np.empty((most, self._model.width + 1))
        rows, coefficients = list[int](), list[Floats | float]()
        while len(coefficients) < most:
            rest = path[len(coefficients) :]
            upcoming = run.upcoming()[: len(rest)]
            made = self._batches(rest) if is_batch else self._sweep(upcoming, rest)
            made = made[: self._follow(rest[: len(made)])]
            if not made:  # The plain loop meets the update that diverges.
                break
            rows += [] if is_batch else upcoming[: len(made)].tolist()
            coefficients += made
            run.updates += len(made)
            run.visits = run.updated_at = run.visits - run.visits % apart + apart * len(made)
            run.note_loss()
            if run.status != "running" or limits.is_over():
                break
        visits = began - began % apart + apart * np.arange(1, len(coefficients) + 1)

        def causes() -> list[Cause]:
            if is_batch:
                return [(list(range(apart)), np.asarray(c).tolist()) for c in coefficients]
            return [([row], [float(c)]) for row, c in zip(rows, coefficients, strict=True)]

        return Updates(visits, causes, lambda places: self._outcomes(path, places))

    def _batches(self, path: Floats) -> Sequence[Floats]:
        """Fills `path` as far as the next check for the end, and gives the coefficients."""
        run, model, coefficients = self._run, self._model, list[Floats]()
        epochs_left = run.order.last_epoch - run.order.epoch_at(run.visits + 1) + 1
        w, b, scores = model.w, model.b, model.training_scores()
        x, eta, examples = model.x.floats, model.eta, blank_examples()
        examples.d = self._d
        with np.errstate(all="ignore"):
            for after in path[: 1 if run.watches_loss else min(epochs_left, _BATCHES_AT_ONCE)]:
                examples.scores = x @ w + b if coefficients else scores
                c = model.rule.coefficient(examples)
                w = np.add(w, eta * (c @ x), after[:-1])
                after[-1] = b = b + eta * c.sum() if model.settings.learn_bias else b
                coefficients.append(c)
        return coefficients

    def _sweep(self, rows: Rows, path: Floats) -> Sequence[float]:
        """Fills `path` with an update for each row, and gives their coefficients."""
        model, points, coefficient = self._model, self._points, self._model.rule.coefficient
        w, b, eta, learns_bias = model.w, model.b, model.eta, model.settings.learn_bias
        coefficients, biases, add, example = [], [], np.add, blank_examples()
        with np.errstate(all="ignore"):
            for row, example.d, after in zip(
                rows.tolist(), self._d[rows].tolist(), path[:, :-1], strict=False
            ):
                x = points[row]
                example.scores = float(x.dot(w)) + b
                step = eta * (c := float(coefficient(example)))
                w = add(w, step * x, after)
                b += step * learns_bias
                coefficients.append(c)
                biases.append(b)
        path[: len(rows), -1] = biases
        return coefficients

    def _follow(self, path: Floats) -> int:
        """Moves the model along `path` for as many updates as stay in range."""
        is_within = np.abs(path) <= MAX_VALUE
        made = len(path) if is_within.all() else int(is_within.all(axis=1).argmin())
        if made:
            self._model.start_from(path[made - 1, :-1].tolist(), path[made - 1, -1], "state")
        return made

    def _outcomes(self, path: Floats, places: Sequence[int]) -> list[Outcome]:
        lines = path[list(places)] + 0.0
        w, b = np.ascontiguousarray(lines[:, :-1, None]), lines[:, -1:]
        reports = [Report(weights=line[:-1], bias=line[-1]) for line in lines.tolist()]
        return measured(
            reports, self._model, self._test, lambda at, x: (x.floats @ w[at])[..., 0] + b[at]
        )
