"""A run from Perceptron Playground. It needs only numpy."""

from . import data, hooks, model

if model.is_exact or hooks:
    from decimal import MAX_PREC, Decimal, getcontext

import numpy as np

if data.columns:
    columns = data.columns
if data.classes:
    classes = data.classes
if model.outputs == 1:
    # Each row ends with its class: 1 is blue, and the other is red.
    training = np.array(data.training, dtype=float)
else:
    # Each row ends with the number of its class, from 0.
    training = np.array(data.training, dtype=float)
if data.test:
    test = np.array(data.test, dtype=float)
if model.is_exact or hooks:
    # Unrounded decimals keep 0.1 exactly 0.1, as a hand calculation does.
    getcontext().prec = MAX_PREC
    decimal = np.frompyfunc(lambda value: Decimal(str(value)), 1, 1)
if model.is_exact:
    number: np.ufunc | type = decimal
else:
    number = np.float64
