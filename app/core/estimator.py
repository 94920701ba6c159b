"""The perceptron for Python code: `fit`, then `predict`."""

from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .models.report import Detail, Kept, Report
from .points import Floats, Points, read_features
from .run import Run, Status
from .settings import Settings
from .sprint import Sprinter


class Perceptron:
    """A perceptron that takes any of the `Settings` as keywords.

    >>> Perceptron(learning_rate=0.1).fit([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 0, 0, 1]).bias
    -0.3
    """

    def __init__(self, **settings: Any) -> None:
        self.settings = Settings(**settings)
        self._run: Run | None = None

    def fit(self, x: ArrayLike, y: ArrayLike) -> Self:
        """Train from the start on the rows of `x`, whose classes `y` are 0 or 1."""
        points = Points.read(x, y)
        run = Run(points, self.settings)
        if sprinter := Sprinter.of(run):
            sprinter.to_the_end()
        while run.can_advance:
            run.advance()
        self._run, self._columns = run, points.columns
        return self

    def predict(self, x: ArrayLike) -> NDArray[np.int64]:
        """The class of each row. Under `tie="mistake"` a score of exactly 0 gives class 0."""
        model = self._fitted.model
        table = model.table(read_features(x, columns=self._columns))
        return (model.answer(table) > 0).astype(np.int64)

    @property
    def parameters(self) -> Report:
        """What was learned, under the names that a step of the API uses."""
        return self._fitted.model.report(None, Detail())

    @property
    def weights(self) -> Floats:
        return np.array(self._line["weights"])

    @property
    def bias(self) -> float:
        return self._line["bias"]

    @property
    def _line(self) -> Report | Kept:
        report = self.parameters
        if "weights" not in report:
            raise AttributeError(f"Model '{self.settings.model}' is not a line: see `parameters`.")
        return report.get("kept", report)

    @property
    def status(self) -> Status:
        return self._fitted.status

    @property
    def epochs(self) -> int:
        return self._fitted.epochs

    @property
    def updates(self) -> int:
        return self._fitted.updates

    @property
    def _fitted(self) -> Run:
        if self._run is None:
            raise RuntimeError("This perceptron has not been trained: call fit(x, y) first.")
        return self._run
