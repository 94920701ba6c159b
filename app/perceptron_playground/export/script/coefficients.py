"""The rule's coefficients, given as much of the points as it reads."""

from types import SimpleNamespace
from typing import Any

import numpy as np

from ...core.arrays import Number
from ...core.readout import predict
from . import reads, run, settings, stopping
from .header import number
from .inputs import X, d, dead_zone, eta, tie, y

if run.stop is not stopping.at_once:

    def coefficients(rows: list[int], scores: Number) -> Number:
        examples: Any = SimpleNamespace(y=y[rows], d=d[rows], scores=scores, eta=eta)
        if "predicted" in reads:
            examples.predicted = predict(scores, tie, dead_zone)
        if "x" in reads:
            examples.x = X[rows]
            if settings.learn_bias:
                examples.x = np.column_stack([X[rows], [1] * len(rows)])
        return number(run.rule.coefficient(examples))
