"""What every model declares and can do, and so all that a run knows of one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from functools import cached_property
from typing import ClassVar, Generic, NamedTuple, TypeVar

import numpy as np

from ..arrays import ALL, Classes, Floats, Mask, Rows, Vector
from ..exact.arithmetic import UNROUNDED, as_written
from ..features import FeatureMap
from ..hyperparameters import Hyperparameters
from ..loss_surface import LossSurface
from ..points import MAX_VALUE, Points, score_count, signs_of
from ..readout import Argmax, OneVsRest, Readout, Rivals, Sign, midway
from ..rules import Examples, Rule, on_mistakes
from .report import Detail, Report

Inputs = TypeVar("Inputs")
"""Points in the form that a model scores them in."""

Uses = Mapping[str, Mapping[str, list[str]]]
"""Settings, each with the values that other settings must have for it to matter."""


class TestSet(NamedTuple, Generic[Inputs]):
    x: Inputs
    y: Classes


class Diverged(Exception):
    """An update was not made, because its result would have been out of range."""


def check_range(*parameters: Floats) -> None:
    """Within this range no score can overflow, so no NaN can arise."""
    for values in parameters:
        if np.count_nonzero(abs(values) > MAX_VALUE):
            raise Diverged


def safe_rate(x: Floats, curvature: float, penalty: float, is_batch: bool) -> float:
    """The largest of …, 0.01, 0.02, 0.05, 0.1, … at which no single step can overshoot.

    A batch goes all the way to the lowest loss at most, and one point half of the way.
    """
    bends = curvature * (np.einsum("ij,ij->i", x, x) + 1) + penalty
    most = (1 + 1e-9) / (bends.sum() if is_batch else 2 * bends.max())
    first, exponent = f"{most:.15e}"[0], f"{most:.15e}".partition("e")[2]
    return float(f"{max(digit for digit in '125' if digit <= first)}e{exponent}")


class Model(ABC, Generic[Inputs]):
    """Parameters that learn from one set of points."""

    uses: ClassVar[Uses]
    """Which it uses of the settings that only some models have."""
    defaults: ClassVar[Mapping[str, float]] = {}
    """Its own defaults for some settings."""
    weighs_points: ClassVar[bool] = False
    """Whether it has a weight for each training point, and so cannot go on with others."""

    x: Inputs
    """The training points."""
    earlier_work: Mapping[str, bytes] = {}
    """The `saved_work` that goes with restored parameters."""

    def __init__(self, points: Points, settings: Hyperparameters, rule: Rule) -> None:
        self.settings, self.rule, self._points = settings, rule, points
        self.y, self.class_count = points.y, points.class_count
        has_each = settings.outputs == "each_class"
        self.outputs = points.class_count if has_each else score_count(points.class_count)
        """How many scores a point has."""
        self.d = self.desired(points.y)
        fitted_on = points.x if points.scaled_as is None else points.scaled_as
        self.feature_map = FeatureMap(fitted_on, settings.features, settings.standardise)
        self.width = len(settings.features or points.x[0])
        self.learning_rate = settings.learning_rate or self.safe_rate
        self.readout = self.scaled_readout(1)
        self._scores: Floats | None = None
        self._wrong: Mask | None = None

    def desired(self, y: Classes) -> Vector:
        """The d of each score of points of these classes."""
        signs = signs_of(y, self.outputs)
        low, high = self.settings.targets
        return np.where(signs > 0, high, low) if self.rule.has_targets else signs

    @cached_property
    def safe_rate(self) -> float:
        assert self.rule.loss
        x = self.feature_map.floats(self._points.x)
        is_batch = self.settings.rule == "batch"
        return safe_rate(x, self.rule.loss.curvature, self.settings.penalty, is_batch)

    @staticmethod
    @abstractmethod
    def step_cost(rows: int, columns: int, settings: Hyperparameters) -> float:
        """Roughly, the microseconds that one update and its report take."""

    @staticmethod
    def worst_step_cost(rows: int, columns: int, settings: Hyperparameters) -> float:
        """The same if every score has to be worked out again in full."""
        return rows * (3 + columns)

    @abstractmethod
    def prepare(self, x: Floats) -> Inputs:
        """Get points ready for scoring."""

    @abstractmethod
    def scores(self, x: Inputs, rows: Rows | slice = ALL) -> Floats:
        """The score of each of `rows`. In exact arithmetic, an estimate with the true output."""

    @abstractmethod
    def _update(self, rows: Rows, coefficients: Vector, rate: float) -> None:
        """Move the parameters by the rule's coefficient for each of these training points."""

    @property
    @abstractmethod
    def parameters(self) -> list[Decimal]:
        """All that it has learned, as one flat list."""

    @abstractmethod
    def restore(self, parameters: Sequence[Decimal]) -> None:
        """Before any training, take as many values as `parameters` has. May raise `ValueError`."""

    @abstractmethod
    def report(self, test: TestSet[Inputs] | None, detail: Detail) -> Report:
        """The parameters under their own names."""

    @property
    def is_exact(self) -> bool:
        """Whether it works in decimals, rather than in float64."""
        return self.settings.arithmetic == "exact" and self.rule.is_exact

    def learn(self, rows: Rows, coefficients: Vector, rate: float) -> None:
        """Make one update. May raise `Diverged`."""
        self._update(rows, coefficients, rate)
        self._scores = self._wrong = None

    def warm_up(self, test: TestSet[Inputs] | None, out_of_time: Callable[[], bool]) -> bool:
        """Do any slow work that the first step needs. False if some is left for the next call."""
        return True

    def saved_work(self) -> dict[str, bytes]:
        """What the next call would take long to work out again."""
        return {}

    def training_scores(self) -> Floats:
        if self._scores is None:
            self._scores = self.scores(self.x)
        return self._scores

    def score(self, rows: Rows) -> Floats:
        """Of one training point, or of none or all."""
        # In floats, a score's last digit can depend on how many are worked out together.
        if len(rows) > 1 or (self._scores is not None and self.is_exact):
            return self.training_scores()[rows]
        return self.scores(self.x, rows)

    def examples(self, rows: Rows, scores: Floats, rate: float) -> Examples:
        """Rows that are all of the points must be in their own order."""
        at = ALL if len(rows) == len(self.y) else rows
        x, y, d = self.inputs[at], self.y[at], self.d[at]
        return Examples(x, y, d, scores, self.readout.outputs(scores, y), rate)

    @cached_property
    def inputs(self) -> Floats:
        """Each training point's features, and then a 1 if the bias is learned."""
        inputs = np.ones((len(self.y), self.width + self.settings.learn_bias))
        inputs[:, : self.width] = self.feature_map.floats(self._points.x)
        return inputs

    def wrong(self) -> Mask:
        """Which training points are mistakes."""
        if self._wrong is None:
            self._wrong = self.readout.mistakes(self.training_scores(), self.y)
        return self._wrong

    def faulty(self) -> Mask:
        """Which training points a mistake-driven rule would learn from."""
        if not isinstance(self.readout, OneVsRest):
            return self.wrong()
        return np.asarray(self.readout.faults(self.training_scores(), self.y))

    def faulty_among(self, rows: Rows) -> Mask:
        if self._wrong is None:
            return np.asarray(self.readout.faults(self.scores(self.x, rows), self.y[rows]))
        return self.faulty()[rows]

    def dead_zone(self, scale: int = 1) -> Decimal:
        """For scores that are `scale` times their true size."""
        return UNROUNDED.multiply(as_written(self.settings.dead_zone), scale)

    def scaled_readout(self, scale: int) -> Readout:
        """Likewise."""
        settings = self.settings
        low, high = settings.targets
        level = midway(low, high, settings.output) if self.rule.has_targets else 0
        sign = Sign(settings.tie, settings.dead_zone and float(self.dead_zone(scale)), level)
        if self.outputs == 1:
            return sign
        has_convention = self.rule.trigger is on_mistakes and "weights" in self.uses
        if has_convention and settings.multiclass == "one_vs_rest":
            return OneVsRest(settings.class_tie, sign)
        is_strict = has_convention and settings.multiclass == "rivals"
        return Rivals() if is_strict else Argmax(settings.class_tie)

    def mean_loss(self, scores: Floats, y: Classes) -> Floats:
        """Over the points, for one set of scores or a stack of them."""
        assert self.rule.loss
        d = self.d if y is self.y else self.desired(y)
        losses = self.rule.loss.of(scores, d).reshape(*scores.shape[: -d.ndim], -1)
        return np.asarray(losses.sum(axis=-1) / len(y))

    @property
    def penalty(self) -> float:
        """What the size of the weights adds to the loss."""
        return 0

    @property
    def loss(self) -> float:
        """The mean over the training points."""
        return float(self.mean_loss(self.training_scores(), self.y)) + self.penalty

    def losses(self, test: TestSet[Inputs] | None) -> Report:
        report = Report(loss=self.loss)
        if test:
            report["test_loss"] = float(self.mean_loss(self.scores(test.x), test.y)) + self.penalty
        return report

    def loss_surface(self) -> LossSurface:
        raise TypeError("Only a line's loss is known to have one lowest value.")
