"""What every model can do, and so all that a run knows of one."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar

import numpy as np

from ..arithmetic import ALL
from ..features import Inputs
from ..points import Floats, Mask, Points, Rows, Sides
from .report import Detail, Report

if TYPE_CHECKING:
    from ..settings import Settings

PREDICTION_AT_ZERO = {"positive": 1, "negative": -1, "mistake": 0}

Table = TypeVar("Table")
"""Points in the form that a model scores them in."""


class Diverged(Exception):
    """An update was not made, because its result would have been out of range."""


class Model(ABC, Generic[Table]):
    """Parameters that learn from one set of points."""

    defaults: ClassVar[Mapping[str, float]] = {}
    """Its own defaults for some settings."""
    takes_weights: ClassVar[bool] = False
    """Whether it can start from given `weights`."""
    learns_only_from_mistakes: ClassVar[bool] = True

    x: Table
    """The training points."""

    def __init__(self, points: Points, settings: "Settings") -> None:
        self.settings = settings
        self.inputs = Inputs(points.x, settings)
        self.d = points.d
        self._wrong: Mask | None = None

    @abstractmethod
    def table(self, x: Floats) -> Table:
        """Prepare points for scoring."""

    @abstractmethod
    def signs(self, x: Table, rows: Rows | slice = ALL) -> Floats:
        """−1, 0 or +1 for the score of each of `rows`."""

    @abstractmethod
    def _update(self, rows: list[int]) -> None:
        """The learning rule."""

    @property
    @abstractmethod
    def parameters(self) -> list[Decimal]:
        """All that it has learned, as one flat list."""

    @abstractmethod
    def restore(self, parameters: Sequence[Decimal]) -> None:
        """Before any training, take as many values as `parameters` has. May raise `ValueError`."""

    @abstractmethod
    def report(self, test: tuple[Table, Points] | None, detail: Detail) -> Report:
        """The parameters under their own names."""

    @property
    def is_exact(self) -> bool:
        """Whether it works in decimals, rather than in float64."""
        return self.settings.arithmetic == "exact"

    def dwell(self, visits: int) -> None:
        """Note that the parameters stood as they are now after this many more visits."""

    def predict(self, signs: Floats) -> Floats:
        """+1 for blue and −1 for red. `tie` decides at 0."""
        return np.where(signs == 0, PREDICTION_AT_ZERO[self.settings.tie], signs)

    def answer(self, x: Table) -> Floats:
        """The predictions of the classifier that training returns."""
        return self.predict(self.signs(x))

    def count_errors(self, signs: Floats, d: Sides) -> int:
        return int(np.count_nonzero(self.predict(signs) != d))

    def wrong(self, rows: Rows | None = None) -> Mask:
        """Which of these training points are mistakes, or which of all."""
        if self._wrong is None:
            if rows is not None:
                some: Mask = self.predict(self.signs(self.x, rows)) != self.d[rows]
                return some
            self._wrong = self.predict(self.signs(self.x)) != self.d
        return self._wrong if rows is None else self._wrong[rows]

    def learn(self, rows: list[int]) -> None:
        """Make one update from these training points. May raise `Diverged`."""
        self._update(rows)
        self._wrong = None
