"""Online rules whose step varies from one update to the next, for any number of classes.

They work in float64, so each step has to be rounded just as rules.py rounds it.
"""

import math
from collections.abc import Callable
from functools import cached_property, partial

import numpy as np

from .. import rules
from ..arrays import Floats, Rows
from ..exact.arithmetic import EPSILON
from ..models.mlp import with_ones
from ..training import Run
from .base import Cause, Limits, blank_examples, sweep_epochs
from .blocks import CLOSE, Blocks
from .classes import ClassAccelerator, ClassPath, ClassPoints
from .linear import Found, LinearAccelerator
from .moves import Moves, operations, signs_in
from .path import Path
from .search import BLOCK, UNDERFLOW, SignedPoints

Sizes = Callable[[list[Floats], Floats, int, int, float, float], list[float]]
"""The size of each line's coefficient, from the lines, the point, its move, its own line, ‖x‖² and
the rate. It does not matter for a line that stays."""

_MOST_UPDATES, _WIDE = 20_000, 16


def _score(line: Floats, x: Floats) -> float:
    """Summed from left to right, as the plain loop sums it."""
    if len(x) > _WIDE:
        return float(np.add.accumulate(line * x)[-1])
    score = 0.0
    for weight, value in zip(line.tolist(), x.tolist()):  # noqa: B905 (`strict` is slow)
        score += weight * value
    return score


def _capped(needed: float, rate: float) -> float:
    return (rate if needed > rate else needed if needed > 0 else 0) / (rate or 1)


def _mira(
    lines: list[Floats], x: Floats, move: int, own: int, length: float, rate: float
) -> list[float]:
    sizes = [0.0] * len(lines)
    for k, _ in operations(move, own):
        score = _score(lines[k], x)
        sizes[k] = _capped((1 - score if k == own else 1 + score) / length, rate)
    return sizes


def _multiclass_mira(
    lines: list[Floats], x: Floats, move: int, own: int, length: float, rate: float
) -> list[float]:
    """The highest rival is always among those that move."""
    rival = -math.inf
    for k, _ in operations(move, own):
        if k != own and (score := _score(lines[k], x)) > rival:
            rival = score
    return [_capped((1 + rival - _score(lines[own], x)) / (2 * length), rate)] * len(lines)


_SIZES: dict[object, Sizes] = {
    rules.perceptron: lambda lines, *_: [1] * len(lines),
    rules.wrong_outputs: lambda lines, *_: [1] * len(lines),
    rules.error_correction: lambda lines, *_: [2] * len(lines),
    rules.normalised: lambda lines, x, move, own, length, _: [1 / math.sqrt(length)] * len(lines),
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
    def _is_learned(self) -> Floats:
        return np.append(np.ones(self._model.width), self._model.settings.learn_bias)

    @cached_property
    def _rounding(self) -> Floats:
        """The most that a unit of each weight adds to the error of a difference of two scores."""
        return np.asarray(
            4 * (self._model.width + BLOCK + 8) * EPSILON * np.abs(self._points).max(axis=0)
        )

    @cached_property
    def _state(self) -> Floats:
        """For each line, a block's scores and then its weights."""
        return np.zeros((self._model.outputs, BLOCK + self._model.width + 1))

    @cached_property
    def _blocks(self) -> Blocks:
        """With two classes, a red point has no line of its own."""
        own = self._model.y.astype(int) - (self._model.outputs == 1)
        return Blocks(self._points.T, own, self._is_learned, self._state)

    @cached_property
    def _lengths(self) -> list[float]:
        examples = blank_examples()
        examples.x, examples.d = self._model.inputs, self._model.y
        return list(rules.squared_lengths(examples).tolist())

    @cached_property
    def _doubts(self) -> list[float]:
        """What a unit step along each point adds to that error."""
        return list((np.abs(self._points) @ self._rounding).tolist())

    def _find(self, path: Path, limits: Limits) -> Found:
        run, model = self._run, self._model
        self._judge_by(model.readout)
        lines = self._state[:, BLOCK:]
        lines[:, :-1], lines[:, -1] = model.w.T, model.b
        self._moves, self._sizes, self._rates = list[int](), list[float](), list[float]()
        limits = limits._replace(updates=min(limits.updates, _MOST_UPDATES))
        rows, visits = sweep_epochs(run, self._sweep, limits)
        signs = signs_in(np.array(self._moves, np.intp), model.d.reshape(-1, model.outputs)[rows])
        used = signs * np.array(self._sizes).reshape(signs.shape) + 0
        rates = self._rates
        path.search.arrive(lines, len(rows))

        def changes() -> Floats:
            steps = (used * np.array(rates)[:, None])[:, :, None]
            each = steps * (self._points[rows, None] * self._is_learned)
            return np.asarray(each.reshape(len(rows), lines.size))

        def causes() -> list[Cause]:
            listed = used if model.outputs == 1 else used[:, None]
            return list(zip(rows[:, None].tolist(), listed.tolist(), strict=True))

        return Found(rows, visits, changes, causes)

    def _allow(self, error: float) -> float:
        """Sets the bounds for scores that are off by this much, and gives it back."""
        edge = self._run.settings.dead_zone * self._by_sign
        # An undecided output that has a coefficient of its own is left to the plain loop.
        is_own = self._run.rule.coefficient is rules.error_correction
        self._bounds = (-edge if is_own else edge) - error, edge + error
        return error

    def _sweep(self, order: Rows | None, start: int, most: int) -> tuple[list[int], int]:
        run, rule, lines, found = (
            self._run,
            self._run.rule,
            list(self._state[:, BLOCK:]),
            list[int](),
        )
        rows = range(run.order.size) if order is None else order.tolist()
        move_of = self._move if rule.trigger is rules.on_mistakes else lambda scores, own: 1
        size_of, eta, decays = _SIZES[rule.coefficient], run.model.learning_rate, rule.decays
        points, lengths, doubts, rates = self._points, self._lengths, self._doubts, self._rates
        error = float(np.abs(lines).max(axis=0) @ self._rounding) + UNDERFLOW
        allowed = self._allow(2 * error)
        for first in range(start - start % BLOCK, len(rows), BLOCK):
            block, skipped = self._blocks.at(order, first), max(start - first, 0)
            are_close = len(found) * CLOSE >= first - start
            visits = (
                block.visits if are_close or len(lines) == 1 else partial(self._suspects, block)
            )
            own, each, changes = block.y, block.lines, block.changes
            for i, scores in visits(skipped):
                if (move := move_of(scores, own[i])) == 0:
                    continue
                if move is None:
                    return found, first + i
                if (direction := changes[i]) is None:
                    direction = block.add_change(i, are_close)
                row, step = rows[first + i], -1.0
                rate = eta / (run.updates + len(rates) + 1) if decays else eta
                sizes = size_of(lines, points[row], move, own[i], lengths[row], rate)
                for k, operation in operations(move, own[i]):
                    if rate * sizes[k] != step:
                        change = (step := rate * sizes[k]) * direction
                        error += step * doubts[row]
                    operation(each[k], change, each[k])
                if error > allowed:
                    allowed = self._allow(2 * error)
                self._moves.append(move)
                self._sizes += sizes
                rates.append(rate)
                found.append(first + i)
                if len(found) == most:
                    return found, first + i + 1
        return found, len(rows)
