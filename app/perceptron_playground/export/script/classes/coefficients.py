"""The rule's coefficients: a row for each point, with one for each class."""

from types import SimpleNamespace
from typing import Any

import numpy as np

from ....core.arrays import Number
from ....core.readout import predict
from .. import convention, reads, rules, run, settings, stopping
from ..header import number
from ..inputs import X, eta, y
from .readout import ONE_HOT, d, dead_zone, highest, rivals, tie

if "predicted" in reads and run.stop is not stopping.at_once:

    def gains(rows: list[int], scores: Number) -> Number:
        if convention == "OneVsRest":
            """Each class whose sign is wrong gains a point of its own, or loses another's."""
            return d[rows] * (predict(scores, tie, dead_zone) != ONE_HOT[y[rows]])
        elif convention == "Rivals":
            """The true class gains the point, and every rival loses it."""
            return ONE_HOT[y[rows]] - rivals(scores, y[rows])
        elif settings.class_tie == "mistake":
            """The true class gains the point, and the first of its highest rivals loses it."""
            rival = np.where(ONE_HOT[y[rows]], -np.inf, scores).argmax(axis=-1)
            return ONE_HOT[y[rows]] - ONE_HOT[rival]
        else:
            """The true class gains the point, and the predicted class loses it."""
            return ONE_HOT[y[rows]] - ONE_HOT[highest(scores)]


if run.stop is not stopping.at_once:

    def coefficients(rows: list[int], scores: Number) -> Number:
        if run.rule.coefficient is rules.wrong_outputs:
            return number(gains(rows, scores))
        else:
            examples: Any = SimpleNamespace(y=y[rows], d=d[rows], scores=scores, eta=eta)
            if "predicted" in reads and convention == "OneVsRest":
                examples.predicted = predict(scores, tie, dead_zone)
            elif "predicted" in reads:
                examples.predicted = ONE_HOT[y[rows]] - gains(rows, scores)
            if "x" in reads:
                examples.x = X[rows]
                if settings.learn_bias:
                    examples.x = np.column_stack([X[rows], [1] * len(rows)])
            return number(run.rule.coefficient(examples))
