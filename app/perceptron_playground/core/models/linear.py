"""A linear model: a weight for each feature and a bias, with the score w·x + b."""

from collections.abc import Sequence
from decimal import Decimal, localcontext
from typing import ClassVar

import numpy as np

from .. import rules
from ..arrays import ALL, Floats, Number, Rows, Vector
from ..errors import InputError
from ..exact.arithmetic import UNROUNDED, Arithmetic, Vectorised, as_written
from ..hyperparameters import Hyperparameters
from ..loss_surface import LossSurface
from ..points import Points
from ..randomness import draws
from .base import Model, TestSet, Uses, check_range
from .report import Detail, Report, floats, in_full, outgrow_floats


def initial_weights(settings: Hyperparameters, width: int) -> tuple[list[float], float]:
    if settings.start == "given":
        return [0.0] * width if settings.weights is None else settings.weights, settings.bias
    words = draws(settings.seed, 0, width + 1).tolist()
    bias, *weights = ((word % 201 - 100) / 100 for word in words)
    return weights, bias if settings.learn_bias else settings.bias


def report_of(values: Sequence[Number], detail: Detail) -> Report:
    """Of the weights, and then the bias."""
    *weights, bias = floats(values)
    report = Report(weights=weights, bias=bias)
    if detail.digits and outgrow_floats(values):
        report["digits"] = in_full(values)
    return report


def update_by_all(w: Vector, b: Number, eta: Number, c: Floats, x: Floats) -> tuple[Vector, Number]:
    """A batch in which every row has a coefficient, with its sums left to numpy."""
    return rules.update(w, b, eta, 1, c @ x)[0], rules.update(0, b, eta, c.sum(), 0)[1]


class LinearModel(Model[Arithmetic]):
    uses: ClassVar[Uses] = {"start": {}, "weights": {}, "arithmetic": {}}

    w: Vector
    b: Number

    def __init__(self, points: Points, settings: Hyperparameters, rule: rules.Rule) -> None:
        super().__init__(points, settings, rule)
        self.x = self.prepare(points.x)
        self._dead_zone = self.dead_zone()
        self.start_from(*initial_weights(settings, self.x.floats.shape[1]), "settings")

    @staticmethod
    def step_cost(rows: int, columns: int, settings: Hyperparameters) -> float:
        return 6 + columns / 3 + rows * (columns + 20) / 10_000

    def prepare(self, x: Floats) -> Arithmetic:
        if self.rule.trigger is rules.on_every_point and not self.rule.is_exact:
            return Vectorised(self.feature_map.floats(x))
        return self.feature_map.of(x, self.is_exact)

    def scores(self, x: Arithmetic, rows: Rows | slice = ALL) -> Floats:
        return x.scores(self.w, self.b, rows, self._dead_zone)

    @property
    def eta(self) -> Number:
        return self.x.number(self.learning_rate)

    def _update(self, rows: Rows, coefficients: Vector) -> None:
        with localcontext(UNROUNDED):
            if self.settings.rule == "batch":
                w, b = self._after_batch(rows, coefficients)
            else:
                c, x = self.x.number(coefficients.item()), self.x[rows.item()]
                w, b = rules.update(self.w, self.b, self.eta, c, x)
        b = b if self.settings.learn_bias else self.b
        if not self.rule.is_exact:
            check_range(w, b)
        self.w, self.b = w, b

    def _after_batch(self, rows: Rows, coefficients: Vector) -> tuple[Vector, Number]:
        """The points' changes are added up in row order, and then made as one."""
        if isinstance(self.x, Vectorised):
            return update_by_all(self.w, self.b, self.eta, coefficients, self.x.floats)
        dw, db, eta = 0, 0, self.eta
        for row, c in zip(rows.tolist(), coefficients.tolist(), strict=True):
            dw, db = rules.update(dw, db, eta, self.x.number(c), self.x[row])
        return self.w + dw, self.b + db

    def start_from(
        self, weights: Sequence[float | Decimal], bias: float | Decimal, source: str
    ) -> None:
        """`source` names the weights in an error."""
        if len(weights) != (width := self.x.floats.shape[1]):
            room = "features has {} names" if self.settings.features else "x has {} columns"
            raise InputError(
                f"{source}.weights", f"has {len(weights)} values, but {room.format(width)}"
            )
        self.w = np.array([self.x.number(weight) for weight in weights])
        self.b = self.x.number(bias)
        self._scores = self._wrong = None

    def loss_surface(self) -> LossSurface:
        assert self.rule.loss
        frozen_bias = None if self.settings.learn_bias else float(self.b)
        return LossSurface(self.inputs, self.d.astype(float), self.rule.loss, frozen_bias)

    @property
    def parameters(self) -> list[Decimal]:
        """The weights, and then the bias."""
        return [as_written(value) for value in (*self.w, self.b)]

    def restore(self, parameters: Sequence[Decimal]) -> None:
        self.start_from(parameters[:-1], parameters[-1], "resume")

    def report(self, test: TestSet[Arithmetic] | None, detail: Detail) -> Report:
        report = report_of([*self.w, self.b], detail)
        return report | self.losses(test) if self.rule.loss else report
