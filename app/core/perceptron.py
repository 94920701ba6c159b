"""Rosenblatt's rule: score a point, and on a mistake move the weights towards its class."""

from collections.abc import Sequence
from decimal import Decimal, localcontext

import numpy as np

from .arithmetic import ALL, ARITHMETICS, UNROUNDED, Arithmetic
from .points import Floats, Mask, Points, Rows
from .settings import Settings

PREDICTION_AT_ZERO = {"positive": 1, "negative": -1, "mistake": 0}


class Neuron:
    """Weights and a bias that learn from one set of points."""

    def __init__(
        self,
        points: Points,
        settings: Settings,
        weights: Sequence[float | Decimal],
        bias: float | Decimal,
    ) -> None:
        self.settings = settings
        self.x = self.table(points.x)
        self.d = points.d
        self.eta = self.x.number(settings.learning_rate)
        self.w = np.array([self.x.number(weight) for weight in weights])
        self.b = self.x.number(bias)

    def table(self, x: Floats) -> Arithmetic:
        """Prepare points for `predict`."""
        return ARITHMETICS[self.settings.arithmetic](x)

    def predict(self, x: Arithmetic, rows: Rows | slice = ALL) -> Floats:
        """+1 where `w·x + b` is above 0 and −1 where it is below. `tie` decides at 0."""
        prediction = x.signs(self.w, self.b, rows)
        prediction[prediction == 0] = PREDICTION_AT_ZERO[self.settings.tie]
        return prediction

    def wrong(self, rows: Rows | slice = ALL) -> Mask:
        """Which of these training points are mistakes."""
        mistakes: Mask = self.predict(self.x, rows) != self.d[rows]
        return mistakes

    def learn(self, mistakes: list[int]) -> None:
        """Make one update: `w += η·d·x` and `b += η·d`, summed over the mistakes."""
        with localcontext(UNROUNDED):
            dw = db = 0
            for row in mistakes:
                d, x = int(self.d[row]), self.x[row]
                dw = dw + self.eta * d * x
                db = db + self.eta * d
            self.w = self.w + dw
            if self.settings.learn_bias:
                self.b = self.b + db
