"""Rosenblatt's rule: score a point, and on a mistake move the weights towards its class."""

from collections.abc import Sequence
from decimal import Decimal, localcontext
from typing import TYPE_CHECKING

import numpy as np

from ..arithmetic import ALL, UNROUNDED, Arithmetic, as_written
from ..errors import InputError
from ..points import Floats, Points, Rows
from .model import Model
from .report import Detail, Report, floats, in_full, outgrow_floats

if TYPE_CHECKING:
    from ..settings import Settings


class Neuron(Model[Arithmetic]):
    """Weights and a bias."""

    takes_weights = True

    def __init__(self, points: Points, settings: "Settings") -> None:
        super().__init__(points, settings)
        self.x = self.table(points.x)
        self.eta = self.x.number(settings.learning_rate)
        width = self.x.floats.shape[1]
        weights = [0.0] * width if settings.weights is None else settings.weights
        self.start_from(weights, settings.bias, "settings")

    def start_from(
        self, weights: Sequence[float | Decimal], bias: float | Decimal, source: str
    ) -> None:
        """Begin at this line. `source` names it in a refusal."""
        if len(weights) != (width := self.x.floats.shape[1]):
            room = "features has {} names" if self.settings.features else "x has {} columns"
            raise InputError(
                f"{source}.weights", f"has {len(weights)} values, but {room.format(width)}"
            )
        self.w = np.array([self.x.number(weight) for weight in weights])
        self.b = self.x.number(bias)

    def start_from_line(self, line: Sequence[Decimal]) -> None:
        """The weights, and then the bias."""
        self.start_from(line[:-1], line[-1], "resume")
        self._wrong = None

    def table(self, x: Floats) -> Arithmetic:
        return self.inputs.of(x, self.is_exact)

    def signs(self, x: Arithmetic, rows: Rows | slice = ALL) -> Floats:
        return x.signs(self.w, self.b, rows)

    def _update(self, rows: list[int]) -> None:
        """`w += η·d·x` and `b += η·d`, summed over the mistakes."""
        with localcontext(UNROUNDED):
            dw = db = 0
            for row in rows:
                d, x = int(self.d[row]), self.x[row]
                dw = dw + self.eta * d * x
                db = db + self.eta * d
            self.w = self.w + dw
            if self.settings.learn_bias:
                self.b = self.b + db

    @property
    def line(self) -> list[Decimal]:
        """The weights, and then the bias."""
        return [as_written(value) for value in (*self.w, self.b)]

    @property
    def parameters(self) -> list[Decimal]:
        return self.line

    def restore(self, parameters: Sequence[Decimal]) -> None:
        self.start_from_line(parameters[: len(self.w) + 1])

    def report(self, test: tuple[Arithmetic, Points] | None, detail: Detail) -> Report:
        line = [*self.w, self.b]
        *weights, bias = floats(line)
        report = Report(weights=weights, bias=bias)
        if detail.digits and outgrow_floats(line):
            report["digits"] = in_full(line)
        return report
