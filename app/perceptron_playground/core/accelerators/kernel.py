"""The online kernel perceptron: a loop in Python over the model's running scores."""

from collections.abc import Sequence
from functools import cached_property
from itertools import count

import numpy as np

from ..arrays import Floats, Rows
from ..models.kernel import KernelPerceptron
from ..models.report import Outcome
from ..rules import ERROR_CORRECTION, PERCEPTRON
from ..training import Run
from .base import Accelerator, Limits, Updates, step_size, sweep_epochs

_MOST_KEPT_CELLS = 8_000_000
_AT_ONCE = 64
"""Mistakes that are added to the scores before the model is told of them."""


def _unreported(places: Sequence[int] = ()) -> list[Outcome]:
    raise NotImplementedError("A kernel's steps come from the plain loop.")


class KernelAccelerator(Accelerator[KernelPerceptron]):
    rules, model_type = (PERCEPTRON, ERROR_CORRECTION), KernelPerceptron

    @staticmethod
    def suits(run: Run, makes_steps: bool) -> bool:
        has_one_step_size = run.rule is PERCEPTRON or not run.settings.has_undecided
        is_in_order = run.order.sweeps and run.settings.rule == "online"
        return has_one_step_size and is_in_order and not makes_steps

    @cached_property
    def _columns(self) -> dict[int, Floats]:
        """Of the Gram matrix, for as many of the mistakes as there is room for."""
        return {}

    def advance(self, limits: Limits) -> Updates:
        _, visits = sweep_epochs(self._run, self._sweep, limits)
        return Updates(visits, list, _unreported)

    def _sweep(self, order: Rows | None, start: int, most: int) -> tuple[list[int], int]:
        model, x, columns = self._model, self._model.x, self._columns
        model.catch_up(x)
        c, edge = step_size(self._run), model.settings.dead_zone
        size, d, eta = len(model.d), model.d.tolist(), c * model.learning_rate
        reds, blues = x.sums
        red, blue, norms, bias_rate = (
            reds.data,
            blues.data,
            x.norms.data,
            eta * model.settings.learn_bias,
        )
        found, pending = list[int](), list[int]()

        def flush() -> tuple[float, ...]:
            model.learn_added(pending, c)
            pending.clear()
            b = float(model.b)
            return b, *x.error_bound(abs(b) + _AT_ONCE * bias_rate, _AT_ONCE, eta)

        b, share, per_norm, least = flush()
        rows = range(start, size) if order is None else order[start:].tolist()
        for place, row in zip(count(start), rows):
            margin = d[row] * (blue[row] - red[row] + b) - edge
            error = share * abs(blue[row] + red[row]) + per_norm * norms[row] + least
            if margin > error:
                continue
            if margin >= -error:
                b, share, per_norm, least = flush()
                if not model.faulty_among(np.array([row]))[0]:
                    continue
            if (column := columns.get(row)) is None:
                column = x.columns(row) if eta == 1 else eta * x.columns(row)
                if len(columns) * size < _MOST_KEPT_CELLS:
                    columns[row] = column
            sums = blues if d[row] > 0 else reds
            sums += column
            b += d[row] * bias_rate
            pending.append(row)
            found.append(place)
            if len(pending) == _AT_ONCE:
                b, share, per_norm, least = flush()
            if len(found) == most:
                break
        flush()
        return found, found[-1] + 1 if len(found) == most else size
