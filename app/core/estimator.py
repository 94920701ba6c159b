"""The perceptron for Python code: `fit`, then `predict`."""

from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .points import Floats, Points, read_features
from .run import Run, Status
from .settings import Settings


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
        run = Run(Points.read(x, y), self.settings)
        while run.can_advance:
            run.advance()
        self._run = run
        return self

    def predict(self, x: ArrayLike) -> NDArray[np.int64]:
        """The class of each row. Under `tie="mistake"` a score of exactly 0 gives class 0."""
        model = self._fitted.model
        table = model.table(read_features(x, columns=len(model.w)))
        return (model.predict(table) > 0).astype(np.int64)

    @property
    def weights(self) -> Floats:
        return self._fitted.model.w.astype(np.float64)

    @property
    def bias(self) -> float:
        return float(self._fitted.model.b)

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
