"""Online rules whose step varies from one update to the next, for any number of classes.

They work in float64, so each step has to be rounded just as rules.py rounds it.
"""

import math
from collections.abc import Callable
from functools import cached_property

import numpy as np

from .. import rules
from ..arrays import Floats, Rows
from ..exact.arithmetic import EPSILON
from ..models.mlp import with_ones
from ..training import Run
from .base import Cause, Limits, blank_examples, sweep_epochs
from .classes import ClassAccelerator, ClassPath, ClassPoints
from .linear import Found, LinearAccelerator
from .moves import Moves
from .path import Path
from .search import UNDERFLOW, SignedPoints

Size = Callable[[Floats, Floats, int, float, float], list[float]]
"""The size of each line's coefficient, from the lines, the point, its line, ‖x‖² and the rate."""

_MOST_UPDATES = 20_000


def _scores(lines: Floats, x: Floats) -> list[float]:
    """Summed from left to right, as the plain loop sums them."""
    return list(np.add.accumulate(lines * x, 1)[:, -1].tolist())


def _normalised(lines: Floats, x: Floats, own: int, length: float, rate: float) -> list[float]:
    return [1 / math.sqrt(length)] * len(lines)


def _capped(needed: float, rate: float) -> float:
    return min(max(needed, 0), rate) / (rate or 1)


def _mira(lines: Floats, x: Floats, own: int, length: float, rate: float) -> list[float]:
    return [
        _capped((1 - score if k == own else 1 + score) / length, rate)
        for k, score in enumerate(_scores(lines, x))
    ]


def _multiclass_mira(lines: Floats, x: Floats, own: int, length: float, rate: float) -> list[float]:
    scores = _scores(lines, x)
    own_score = scores.pop(own)
    return [_capped((1 + max(scores) - own_score) / (2 * length), rate)] * len(lines)


_SIZES: dict[object, Size] = {
    rules.perceptron: lambda lines, *_: [1] * len(lines),
    rules.wrong_outputs: lambda lines, *_: [1] * len(lines),
    rules.error_correction: lambda lines, *_: [2] * len(lines),
    rules.normalised: _normalised,
    rules.mira: _mira,
    rules.multiclass_mira: _multiclass_mira,
}
_VARIED = (rules.NORMALISED, rules.MIRA, rules.FOR_MANY_CLASSES[rules.MIRA])
_WHOLE = (*LinearAccelerator.rules, *ClassAccelerator.rules)


class VariedAccelerator(Moves, LinearAccelerator):
    rules = (*_VARIED, *(rule.decaying for rule in (*_VARIED, *_WHOLE)))

    @staticmethod
    def suits(run: Run, makes_steps: bool) -> bool:
        return run.order.sweeps and run.settings.rule == "online"

    @property
    def _types(self) -> tuple[type[SignedPoints], type[Path]]:
        return super()._types if self._model.outputs == 1 else (ClassPoints, ClassPath)

    @property
    def _step_size(self) -> int:
        return 1

    @cached_property
    def _points(self) -> Floats:
        """Each ends with a 1."""
        return with_ones(self._model.x.floats)

    @cached_property
    def _directions(self) -> Floats:
        """The same, but with a 0 for a frozen bias."""
        is_learned = np.append(np.ones(self._model.width), self._model.settings.learn_bias)
        return np.asarray(self._points * is_learned)

    @cached_property
    def _rounding(self) -> Floats:
        """The most that a unit of each weight adds to the error of a difference of two scores."""
        return np.asarray(4 * (self._model.width + 8) * EPSILON * np.abs(self._points).max(axis=0))

    @cached_property
    def _rows(self) -> list[tuple[Floats, int, int]]:
        """Each point, the line that gains it, and its row. A red point has no line of its own."""
        own = self._model.y.astype(int) - (self._model.outputs == 1)
        return list(zip(self._points, own.tolist(), range(len(own)), strict=True))

    @cached_property
    def _lengths(self) -> list[float]:
        examples = blank_examples()
        examples.x, examples.d = self._model.inputs, self._model.y
        return list(rules.squared_lengths(examples).tolist())

    @cached_property
    def _doubts(self) -> list[float]:
        """What a unit step along each point adds to that error."""
        return list((np.abs(self._directions) @ self._rounding).tolist())

    def _find(self, path: Path, limits: Limits) -> Found:
        run, model = self._run, self._model
        self._judge_by(model.readout)
        self._lines = np.vstack([model.w.reshape(model.width, -1), model.b]).T.copy()
        self._coefficients, self._rates = list[list[float]](), list[float]()
        limits = limits._replace(updates=min(limits.updates, _MOST_UPDATES))
        rows, visits = sweep_epochs(run, self._sweep, limits)
        used = np.array(self._coefficients).reshape(len(rows), model.outputs)
        steps = used * np.array(self._rates)[:, None]
        changes = steps[:, :, None] * self._directions[rows, None]

        def causes() -> list[Cause]:
            listed = used if model.outputs == 1 else used[:, None]
            return list(zip(rows[:, None].tolist(), listed.tolist(), strict=True))

        return Found(rows, visits, changes.reshape(len(rows), self._lines.size), causes)

    def _allow(self, error: float) -> None:
        """An undecided output that has a coefficient of its own is left to the plain loop."""
        settings = self._run.settings
        edge = settings.dead_zone * self._by_sign
        is_own = self._run.rule.coefficient is rules.error_correction
        self._bounds = (-edge if is_own else edge) - error, edge + error

    def _sweep(self, order: Rows | None, start: int, most: int) -> tuple[list[int], int]:
        run, lines, found = self._run, self._lines, list[int]()
        rows = self._rows if order is None else [self._rows[row] for row in order.tolist()]
        size_of, eta, decays = (
            _SIZES[run.rule.coefficient],
            run.model.learning_rate,
            run.rule.decays,
        )
        move_of = self._move if run.rule.trigger is rules.on_mistakes else lambda scores, own: 1
        lengths, doubts, directions = self._lengths, self._doubts, self._directions
        each, score, rates = list(enumerate(lines)), lines.dot, self._rates
        self._allow(error := float(np.abs(lines).max(axis=0) @ self._rounding) + UNDERFLOW)
        for place, (x, own, row) in enumerate(rows[start:], start):
            if (move := move_of(score(x).tolist(), own)) == 0:
                continue
            if move is None:
                return found, place
            rate = eta / (run.updates + len(rates) + 1) if decays else eta
            used = size_of(lines, x, own, lengths[row], rate)
            for k, line in each:
                if move >> k & 1:
                    step = rate * used[k]
                    error += step * doubts[row]
                    if k != own:
                        step, used[k] = -step, -used[k]
                    line += step * directions[row]
                else:
                    used[k] = 0
            self._allow(error)
            self._coefficients.append(used)
            rates.append(rate)
            found.append(place)
            if len(found) == most:
                return found, place + 1
        return found, len(rows)
