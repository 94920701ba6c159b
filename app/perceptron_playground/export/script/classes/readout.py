"""Which points are wrong, given a score for each class."""

import numpy as np

from ....core.arrays import Number
from ....core.readout import predict
from .. import convention, model, rules, settings
from ..header import number
from ..inputs import y

# Row k has a 1 for class k, and a 0 for each other class.
ONE_HOT = np.identity(model.class_count, dtype=int)
if model.rule.has_targets:
    d = np.where(ONE_HOT[y], settings.targets[1], settings.targets[0])
elif convention == "OneVsRest" or model.rule.coefficient is not rules.wrong_outputs:
    d = 2 * ONE_HOT[y] - 1
if convention == "OneVsRest":
    tie, dead_zone = settings.tie, number(settings.dead_zone)

    def has_wrong_sign(scores: Number, y: Number) -> Number:
        """Each class learns to score its own points above 0, and the rest below."""
        return (predict(scores, tie, dead_zone) != ONE_HOT[y]).any(axis=-1)


if convention == "Rivals" or settings.class_tie == "mistake":

    def rivals(scores: Number, y: Number) -> Number:
        """Which other classes score as much as the true one."""
        own = (scores * ONE_HOT[y]).sum(axis=-1, keepdims=True)
        return (scores >= own) & (ONE_HOT[y] == 0)


if convention != "Rivals" and settings.class_tie != "mistake":

    def highest(scores: Number) -> Number:
        if settings.class_tie == "first":
            """The class with the highest score. A tie goes to the first."""
            return scores.argmax(axis=-1)
        else:
            """The class with the highest score. A tie goes to the last."""
            return model.class_count - 1 - scores[..., ::-1].argmax(axis=-1)


def is_wrong(scores: Number, y: Number) -> Number:
    if convention == "Rivals" or settings.class_tie == "mistake":
        return rivals(scores, y).any(axis=-1)
    else:
        return highest(scores) != y
