"""Gradient descent on lines: an epoch's updates with no checks between them."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from ..arrays import Floats, Number, Rows
from ..exact.arithmetic import Arithmetic
from ..models.linear import LinearModel
from ..models.report import Outcome, Report
from ..points import MAX_VALUE
from ..rules import ADALINE, LOGISTIC, SIGMOID_OUTPUT, SOFTMAX, SVM, shrink
from .base import Accelerator, Cause, Limits, Updates, blank_examples, measured

_MOST_UPDATES, _MOST_BATCH_CELLS, _BATCHES_AT_ONCE = 20_000, 2_000_000, 32
_MOST_NUMBERS = 2_020_000
_RULES = (ADALINE, LOGISTIC, SOFTMAX, SVM, SIGMOID_OUTPUT)


class DescentAccelerator(Accelerator[LinearModel]):
    rules, model_type = (*_RULES, *(rule.decaying for rule in _RULES)), LinearModel

    @cached_property
    def _d(self) -> Floats:
        return self._model.d.astype(float)

    @cached_property
    def _points(self) -> list[Floats]:
        return list(self._model.x.floats)

    @cached_property
    def _columns(self) -> list[Floats]:
        """Each point as a column, which ends with a 1, or with a 0 if the bias is frozen."""
        x = self._model.x.floats
        ends = np.full(len(x), self._model.settings.learn_bias)
        return list(np.column_stack([x, ends])[:, :, None])

    def advance(self, limits: Limits) -> Updates:
        run, model, is_batch = self._run, self._model, self._run.settings.rule == "batch"
        most = 1 + _MOST_BATCH_CELLS // model.d.size if is_batch else _MOST_UPDATES
        most = min(most, limits.updates, _MOST_NUMBERS // (model.w.size + model.outputs))
        began, sweep = run.visits, self._sweep if model.outputs == 1 else self._sweep_classes
        apart = run.order.size if is_batch else 1
        # The weights and the bias at the start, and after each update.
        path = np.empty((most + 1, model.width + 1, *np.shape(model.b)))
        path[0, :-1], path[0, -1] = model.w, model.b
        rows, coefficients, count = list[int](), list[Any](), 0
        while count < most:
            rest = path[count + 1 :]
            if is_batch:
                made = self._follow(self._batches(rest))
            else:
                upcoming = run.upcoming()[: len(rest)]
                used = sweep(upcoming, rest)
                made = self._follow(rest[: len(used)])
                rows += upcoming[:made].tolist()
                coefficients += used[:made]
            if not made:  # The plain loop meets the update that diverges.
                break
            count, run.updates = count + made, run.updates + made
            run.visits = run.updated_at = run.visits - run.visits % apart + apart * made
            run.note_loss()
            if run.status != "running" or limits.is_over():
                break
        visits = began - began % apart + apart * np.arange(1, count + 1)

        def causes() -> list[Cause]:
            if not is_batch:
                listed = coefficients if model.outputs == 1 else np.array(coefficients).tolist()
                return [([row], [c]) for row, c in zip(rows, listed, strict=True)]
            # Working them out again is quicker than keeping them for a run that has no steps.
            every = (self._batch_coefficients(line[:-1], line[-1]) for line in path[:count])
            return [(list(range(apart)), c.tolist()) for c in every]

        return Updates(visits, causes, lambda places: self._outcomes(path[1:], places))

    def _rates(self, count: int, points: int = 1) -> tuple[list[float], list[float]]:
        """For each of the next updates: its rate, and the share of the weights that it keeps."""
        run = self._run
        rates = np.full(count, float(run.model.learning_rate))
        if run.rule.decays:
            rates /= run.updates + 1 + np.arange(count)
        return rates.tolist(), shrink(1, rates, points * run.settings.penalty).tolist()

    def _batch_coefficients(self, w: Floats, b: Number) -> Floats:
        examples = blank_examples()
        model = self._model
        # Noting the loss has scored the points under the model's own weights.
        scores = model.training_scores() if w is model.w else model.x.floats @ w + b
        examples.d, examples.scores = self._d, scores
        return np.asarray(model.rule.coefficient(examples))

    def _batches(self, path: Floats) -> Floats:
        """Fills `path` as far as the next check for the end, and gives that part."""
        run, model = self._run, self._model
        epochs_left = run.order.last_epoch - run.order.epoch_at(run.visits + 1) + 1
        path = path[: 1 if run.watches_loss else min(epochs_left, _BATCHES_AT_ONCE)]
        w, b, x = model.w, model.b, model.x.floats
        with np.errstate(all="ignore"):
            for after, eta, kept in zip(path, *self._rates(len(path), len(x)), strict=True):
                c = self._batch_coefficients(w, b)
                w = np.add(w if kept == 1 else kept * w, eta * (c.T @ x).T, after[:-1])
                after[-1] = b = b + eta * c.sum(axis=0) if model.settings.learn_bias else b
        return path

    def _sweep(self, rows: Rows, path: Floats) -> Sequence[float]:
        """Fills `path` with an update for each row, and gives their coefficients."""
        model, points, coefficient = self._model, self._points, self._model.rule.coefficient
        w, b, learns_bias = model.w, model.b, model.settings.learn_bias
        coefficients, biases, example = [], [], blank_examples()
        # numpy multiplies by an array of no dimensions sooner than by a float.
        add, multiply, factor = np.add, np.multiply, np.empty(())
        with np.errstate(all="ignore"):
            for row, example.d, after, eta, kept in zip(
                rows.tolist(),
                self._d[rows].tolist(),
                path[:, :-1],
                *self._rates(len(rows)),
                strict=False,
            ):
                x = points[row]
                example.scores = float(x.dot(w)) + b
                step = eta * (c := float(coefficient(example)))
                if kept != 1 or not step:
                    factor[()] = kept
                    w = multiply(w, factor, after)
                if step:
                    factor[()] = step
                    w = add(w, multiply(x, factor), after)
                b += step * learns_bias
                coefficients.append(c)
                biases.append(b)
        path[: len(rows), -1] = biases
        return coefficients

    def _sweep_classes(self, rows: Rows, path: Floats) -> Sequence[Floats]:
        """The same with a score for each class."""
        model, points, columns = self._model, self._points, self._columns
        lines, coefficient = np.vstack([model.w, model.b]), model.rule.coefficient
        coefficients, add, example = [], np.add, blank_examples()
        with np.errstate(all="ignore"):
            for row, example.d, after, eta, kept in zip(
                rows.tolist(), self._d[rows], path, *self._rates(len(rows)), strict=False
            ):
                example.scores = points[row].dot(lines[:-1]) + lines[-1]
                coefficients.append(c := coefficient(example))
                if kept != 1:
                    lines = lines.copy()
                    lines[:-1] *= kept
                lines = add(lines, columns[row].dot((eta * c)[None]), after)
        return coefficients

    def _follow(self, path: Floats) -> int:
        """Moves the model along `path` for as many updates as stay in range."""
        is_within = np.abs(path) <= MAX_VALUE
        made = len(path) if is_within.all() else int(np.argwhere(~is_within)[0, 0])
        if made:
            last = path[made - 1]
            self._model.start_from(last[:-1].T.tolist(), last[-1].tolist(), "state")
        return made

    def _outcomes(self, path: Floats, places: Sequence[int]) -> list[Outcome]:
        model, lines = self._model, path[list(places)] + 0.0
        w, b = lines[:, :-1], lines[:, -1:]
        pairs = zip(w.swapaxes(1, -1).tolist(), b[:, 0].tolist(), strict=True)
        reports = [Report(weights=weights, bias=bias) for weights, bias in pairs]
        matrices = np.ascontiguousarray(w).reshape(len(w), model.width, model.outputs)

        def scores_at(at: slice, x: Arithmetic) -> Floats:
            return np.reshape(x.floats @ matrices[at], (-1, len(x.floats), *b.shape[2:])) + b[at]

        outcomes = measured(reports, model, self._test, scores_at, model.outputs)
        if model.settings.penalty:
            for outcome, penalty in zip(outcomes, map(model.penalty_of, matrices), strict=True):
                outcome["loss"] += penalty
                if self._test:
                    outcome["test_loss"] += penalty
        return outcomes
