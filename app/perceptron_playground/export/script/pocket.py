"""The pocket algorithm."""

import numpy as np

from ...core.readout import predict
from . import data, observer
from .header import number
from .inputs import X, dead_zone, tie, y
from .linear import b, score, w

# The weights and the bias with the fewest errors so far.
pocket = number(observer.parameters)
fewest = observer.errors


def after_update() -> None:
    global pocket, fewest
    if (errors := (predict(score(X), tie, dead_zone) != y).sum()) < fewest:
        pocket, fewest = np.append(w, b), errors


# The result.
print("kept_weights:", pocket[:-1].astype(float).tolist())
if data.bias_as == "threshold":
    print("kept_threshold:", 0 - float(pocket[-1]))
else:
    print("kept_" + data.bias_name, float(pocket[-1]))
w, b = pocket[:-1], pocket[-1]  # The errors are those of the line that is returned.
