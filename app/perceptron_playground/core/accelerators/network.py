"""The online network: many updates with no checks between them, and then the checks all at once."""

from functools import cached_property
from typing import Any

import numpy as np

from ..arrays import Floats, Rows, Signs
from ..models.mlp import MLP, layers_of, report_of
from ..models.report import Outcome, Report
from ..points import MAX_VALUE
from ..rules import BACKPROPAGATION, LINEAR_OUTPUT, SIGMOID_OUTPUT, SOFTMAX_BACKPROPAGATION
from ..stopping import no_errors
from ..training import Run
from .base import Accelerator, Cause, Limits, Updates, blank_examples, measured

_FEWEST_UPDATES, _MOST_UPDATES = 32, 2048
_WITNESSES = 8


def _margins(scores: Floats, d: Signs) -> Floats:
    """How far each point is on its own side, or how far its own score is above all others."""
    if d.ndim == 1:
        return d * scores
    own, others = (np.where(side, scores, -np.inf).max(axis=-1) for side in (d > 0, d < 0))
    return np.asarray(own - others)


class NetworkAccelerator(Accelerator[MLP]):
    rules = (BACKPROPAGATION, SOFTMAX_BACKPROPAGATION, SIGMOID_OUTPUT, LINEAR_OUTPUT)
    model_type = MLP

    @staticmethod
    def suits(run: Run, makes_steps: bool) -> bool:
        return run.order.sweeps and run.settings.rule == "online"

    @cached_property
    def _largest(self) -> float:
        return float(np.abs(self._model.x).max())

    @cached_property
    def _points(self) -> list[tuple[Floats, Floats]]:
        """Each as a vector, and as a matrix of one row."""
        return list(zip(self._model.x, self._model.x[:, None], strict=True))

    def advance(self, limits: Limits) -> Updates:
        run, model, order = self._run, self._model, self._run.order
        # Updates after the run's end are wasted, so a young run takes few at a time.
        wanted = min(max(_FEWEST_UPDATES, run.updates), _MOST_UPDATES, limits.updates)
        last = int(min(run.visits + wanted, order.last_visit))
        rows = run.upcoming()[: last - run.visits].tolist()
        while run.visits + len(rows) < last and not limits.is_over():
            rows += order.sweep(run.visits + len(rows))[: last - run.visits - len(rows)].tolist()
        before = model.values.copy()
        path, coefficients = self._descend(rows)
        # The plain loop meets the update that diverges.
        path = path[: np.append(np.abs(path).max(axis=1) <= MAX_VALUE, False).argmin()]
        until = self._until_no_errors if run.stop is no_errors else self._until_small_loss
        path = path[: until(path)]
        model.set_values(path[-1] if len(path) else before)
        visits = list(range(run.visits + 1, run.visits + 1 + len(path)))
        if visits:
            run.updates += len(visits)
            run.visits = run.updated_at = visits[-1]

        def causes() -> list[Cause]:
            listed = np.array(coefficients[: len(path)]).tolist()
            return [([row], [c]) for row, c in zip(rows, listed, strict=False)]

        return Updates(np.array(visits), causes, lambda places: self._outcomes(path[list(places)]))

    def _descend(self, rows: list[int]) -> tuple[Floats, list[Any]]:
        """The parameters after each update, and its coefficient.

        These are `Network`'s two passes for one point. Nearly all of their time goes into calling
        numpy, so every view is made beforehand and every result is written in place.
        """
        model, example = self._model, blank_examples()
        network, values, coefficient = model.network(1), model.values, model.rule.coefficient
        layers, gradients, gradient = network.layers, network.gradients, network.gradient
        function, derivative, rates = network.function, network.derivative, model.rates
        inputs, outputs = network.inputs, [h[:, 0] for h in network.outputs]
        forward = [
            (layer.dot, h, next_h[:, 0])
            for layer, h, next_h in zip(layers, outputs, inputs, strict=False)
        ]
        backward = [
            (h.T, layer[:, :-1].T.dot, h[:-1], out)
            for h, layer, out in zip(inputs, layers[1:], gradients[1:], strict=True)
        ][::-1]
        d, is_one = model.d[rows].astype(float), model.outputs == 1
        path, coefficients = np.empty((len(rows), len(values))), []
        score, first, last_delta = layers[-1].dot, gradients[0], np.empty((model.outputs, 1))
        cells, points = last_delta[:, 0], self._points
        with np.errstate(all="ignore"):
            for row, example.d, after in zip(rows, d.tolist() if is_one else d, path, strict=True):
                h, x = points[row]
                for weigh, output, next_h in forward:
                    output[...] = function(weigh(h))
                    h = next_h
                example.scores = score(h).item() if is_one else score(h)
                coefficients.append(c := coefficient(example))
                cells[0 if is_one else ...], delta = c, last_delta
                for before, send_back, output, out in backward:
                    delta.dot(before, out)
                    delta = send_back(delta) * derivative(output)
                delta.dot(x, first)
                gradient *= rates
                values += gradient
                after[...] = values
        return path, coefficients

    def _until_no_errors(self, path: Floats) -> int:
        """How many of the updates come before the run converges, the last one included.

        One wrong point shows that it has not, and a point that is far wrong stays so for a while.
        """
        model, d = self._model, self._model.d
        growth = 1 + float(np.abs(path).max(initial=0)) * max(model.widths)
        error = 1e-13 * self._largest * growth ** (len(model.widths) - 1)
        least = model.settings.dead_zone - error if model.outputs == 1 else -2 * error
        open_places: Rows = np.arange(len(path))
        while len(open_places):
            first, rest = open_places[0], open_places[1:]
            (scores,) = model.scores_under(path[first : first + 1], model.x)
            if not model.readout.mistakes(scores, model.y).any():
                return int(first) + 1
            rows = np.argpartition(_margins(scores, d), min(_WITNESSES, len(d) - 1))[:_WITNESSES]
            margins = _margins(model.scores_under(path[rest], model.x[rows]), d[rows])
            open_places = rest[margins.min(axis=1) >= least]
        return len(path)

    def _until_small_loss(self, path: Floats) -> int:
        """The same for a run that stops by its loss, which is noted at each epoch's end."""
        run, model, size = self._run, self._model, self._run.order.size
        ends = np.arange(size - run.visits % size, len(path) + 1, size)
        if not run.watches_loss or not len(ends):
            return len(path)
        scores = model.scores_under(path[ends - 1], model.x)
        losses, wrong = model.mean_loss(scores, model.y), model.readout.mistakes(scores, model.y)
        (converged,) = ((losses < run.settings.tolerance) & ~wrong.any(axis=1)).nonzero()
        epochs = converged[0] + 1 if len(converged) else len(ends)
        run.losses = [*run.losses, *losses[:epochs].tolist()][-3:]
        return int(ends[converged[0]]) if len(converged) else len(path)

    def _outcomes(self, path: Floats) -> list[Outcome]:
        model = self._model
        reports = [Report(layers=each) for each in report_of(layers_of(path, model.widths))]
        width = max(model.widths[1:])
        return measured(
            reports, model, self._test, lambda at, x: model.scores_under(path[at], x), width
        )
