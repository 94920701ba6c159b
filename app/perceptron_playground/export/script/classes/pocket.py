"""The pocket algorithm."""

from .. import data, observer
from ..header import number
from ..inputs import X, y
from .linear import b, score, w
from .readout import is_wrong

# The weights and the biases with the fewest errors so far.
pocket_w = number(data.weights_in(observer.parameters))
pocket_b, fewest = number(data.biases_in(observer.parameters)), observer.errors


def after_update() -> None:
    global pocket_w, pocket_b, fewest
    if (errors := is_wrong(score(X), y).sum()) < fewest:
        pocket_w, pocket_b, fewest = w, b, errors


# The result.
w, b = pocket_w, pocket_b  # The errors are those of the weights that are returned.
print("kept_weights:", w.astype(float).tolist())
if data.bias_as == "threshold":
    print("kept_threshold:", (0 - b.astype(float)).tolist())
else:
    print("kept_" + data.bias_name, b.astype(float).tolist())
