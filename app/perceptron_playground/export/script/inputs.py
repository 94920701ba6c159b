"""What the model sees of the points."""

import numpy as np

from ...core.arrays import Floats, Number
from ...core.features import combine, mean_and_deviation
from . import data, model, settings
from .header import number, training

if settings.standardise or settings.features or data.test:

    def inputs(x: Floats) -> Number:
        if settings.standardise:
            mean, deviation = mean_and_deviation(training[:, :-1])
            x = (x - mean) / deviation
            if model.is_exact:
                x = np.round(x, 6)
        if settings.features:
            sines = np.sin(x)
            if model.is_exact:
                sines = np.round(sines, 6)
            x = combine(number(np.hstack([x, sines])).T, settings.features)
        return number(x)

    X = inputs(training[:, :-1])
else:
    X = number(training[:, :-1])
if model.outputs == 1:
    y, n, eta = 1 * (training[:, -1] > 0), len(training), number(model.learning_rate)
    if model.rule.has_targets:
        d = np.where(y, settings.targets[1], settings.targets[0])
        tie, dead_zone = settings.tie, number(settings.dead_zone)
    else:
        d, tie, dead_zone = 2 * y - 1, settings.tie, number(settings.dead_zone)
else:
    y, n, eta = training[:, -1].astype(int), len(training), number(model.learning_rate)
