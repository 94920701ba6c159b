"""The last lines, on the classifier that the run returns."""

from ...core.readout import predict
from . import data, level
from .header import test
from .inputs import X, dead_zone, inputs, tie, y
from .linear import score
from .training import epoch, updates

if level:
    errors = sum(predict(score(X) - level, tie, dead_zone) != y)
else:
    errors = sum(predict(score(X), tie, dead_zone) != y)
print(f"epochs: {epoch}\nupdates: {updates}\nerrors: {errors}")
if data.test:
    scores = score(inputs(test[:, :-1]))
    if level:
        scores -= level
    print("test_errors:", sum(predict(scores, tie, dead_zone) != (test[:, -1] > 0)))
