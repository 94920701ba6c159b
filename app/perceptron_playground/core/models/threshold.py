"""A network of threshold units. A step has no slope to follow, so it is wired by hand."""

from collections.abc import Sequence
from decimal import Decimal

import numpy as np

from ..arrays import ALL, Floats, Rows, Vector
from ..exact.arithmetic import Exact, as_written
from ..hyperparameters import Hyperparameters
from ..points import Points
from ..readout import Sign
from ..rules import Rule
from .base import Model, TestSet
from .mlp import MLP, layers_of, report_of, start_values
from .report import Detail, Report


class ThresholdNetwork(Model[Exact]):
    """Its sums are exact, since a rounding error at 0 would flip a unit."""

    uses = MLP.uses
    step_cost = staticmethod(MLP.step_cost)

    def __init__(self, points: Points, settings: Hyperparameters, rule: Rule) -> None:
        super().__init__(points, settings, rule)
        self.x, self.widths = self.prepare(points.x), [self.width, *settings.hidden, self.outputs]
        self.values = start_values(settings, self.widths)

    @property
    def is_exact(self) -> bool:
        return True

    def prepare(self, x: Floats) -> Exact:
        return self.feature_map.exact(x)

    def scores(self, x: Exact, rows: Rows | slice = ALL) -> Floats:
        *hidden, last = layers_of(np.array(self.parameters), self.widths)
        for layer in hidden:
            sums = np.column_stack([x.scores(unit[:-1], unit[-1]) for unit in layer])
            x = Exact(1.0 * (Sign(self.settings.tie).predict(sums) == 1))
        units = last[0] if self.outputs == 1 else last.T
        return x.scores(units[:-1], units[-1], rows, as_written(self.settings.dead_zone))

    def _update(self, rows: Rows, coefficients: Vector, rate: float) -> None:
        raise TypeError("A threshold network is never updated.")

    @property
    def parameters(self) -> list[Decimal]:
        return list(map(as_written, self.values.tolist()))

    def restore(self, parameters: Sequence[Decimal]) -> None:
        self.values = np.array(parameters, dtype=float)

    def report(self, test: TestSet[Exact] | None, detail: Detail) -> Report:
        (layers,) = report_of(layers_of(self.values[None], self.widths))
        return Report(layers=layers)
