"""The last lines, on the classifier that the run returns."""

from ...core.readout import predict
from . import data
from .header import test
from .inputs import X, dead_zone, inputs, tie, y
from .linear import score
from .training import epoch, updates

print(f"epochs: {epoch}\nupdates: {updates}\nerrors: {sum(predict(score(X), tie, dead_zone) != y)}")
if data.test:
    scores = score(inputs(test[:, :-1]))
    print("test_errors:", sum(predict(scores, tie, dead_zone) != (test[:, -1] > 0)))
