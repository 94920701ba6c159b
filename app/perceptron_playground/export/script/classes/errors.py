"""The last lines, on the classifier that the run returns."""

from .. import data
from ..header import test
from ..inputs import X, inputs, y
from ..training import epoch, updates
from .linear import score
from .readout import is_wrong

print(f"epochs: {epoch}\nupdates: {updates}\nerrors: {sum(is_wrong(score(X), y))}")
if data.test:
    print("test_errors:", sum(is_wrong(score(inputs(test[:, :-1])), test[:, -1].astype(int))))
