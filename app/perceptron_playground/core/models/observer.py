"""An observer watches a run without changing it, and chooses the classifier that it returns."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from decimal import Decimal
from typing import Any, Generic, Protocol, TypeVar

import numpy as np

from ..arrays import Classes, Floats, Mask, Rows, Vector
from ..exact.arithmetic import Arithmetic
from .base import Model, TestSet
from .linear import LinearModel, lines_of, numbers
from .report import Detail, Kept, Outcome, Report

Watched = TypeVar("Watched", bound=Model[Any])


class Path(Protocol):
    """A linear model's weights through many updates that were made at once."""

    visits: Rows
    """At each update, counted from the path's start."""
    visited: int

    @property
    def errors(self) -> list[list[int]]:
        """After each update: of the training points, and then of any test points."""

    @property
    def decimals(self) -> Vector:
        """The weights at the start and after each update."""

    def parameters(self, updates: int) -> list[Decimal]: ...

    def total(self) -> list[Decimal]: ...

    def errors_of(self, lines: Vector, scales: Rows) -> list[list[int]]: ...


class Observer(Generic[Watched]):
    """This one keeps nothing, so the run returns the model as it ends."""

    cost_factor = 1
    """How many times as long a step takes with it."""

    def __init__(self, model: Watched) -> None:
        self.model = model

    def accumulate(self, visits: int) -> None:
        """The parameters stood as they are now after this many more visits."""

    def after_update(self) -> None:
        """One more visit has changed the parameters."""

    def follow(self, path: Path) -> None:
        """Do the two above for all of a path's visits."""

    def add_reports(
        self, outcomes: list[Outcome], path: Path, test: TestSet[Any] | None, detail: Detail
    ) -> None:
        """Add what it would report after each update of a path that it has not yet followed."""

    @property
    def scale(self) -> int:
        return 1

    def scores(self, x: Any) -> Floats:
        """Those of the returned classifier, times `scale`."""
        return self.model.scores(x)

    @property
    def kept(self) -> Sequence[Decimal]:
        """The returned classifier's parameters, times `scale`."""
        return self.model.parameters

    def line_in_columns(self) -> Floats | None:
        """Its weights and then its bias in the columns' own units, if it is linear in them.

        With three classes or more, a row of those for each.
        """
        if not isinstance(self.model, LinearModel) or self.model.settings.features:
            return None
        line: Floats = np.array(self.kept, dtype=float) / self.scale
        line = line.reshape(*np.shape(self.model.b), -1)
        if scaling := self.model.feature_map.scaling:
            line[..., :-1] /= scaling.deviation
            line[..., -1] -= line[..., :-1] @ scaling.mean
        return line

    def predict(self, x: Any) -> Classes:
        """The classes that the returned classifier gives."""
        return np.asarray(self.model.scaled_readout(self.scale).predict(self.scores(x)))

    def mistakes(self, x: Any, y: Classes) -> Mask:
        """Which points it gets wrong."""
        return np.asarray(self.model.scaled_readout(self.scale).mistakes(self.scores(x), y))

    @property
    def parameters(self) -> list[Decimal]:
        return []

    def restore(self, parameters: Sequence[Decimal]) -> None:
        """Take as many values as `parameters` has. May raise `ValueError`."""

    def report(self, test: TestSet[Any] | None, detail: Detail) -> Report:
        return Report()


class LinearObserver(Observer[LinearModel], ABC):
    """Keeps a second set of weights beside a linear model's own."""

    cost_factor = 3

    @abstractmethod
    def _report_kept(self, detail: Detail) -> Kept:
        """Its `weights`, `bias` and `errors`."""

    def scores(self, x: Arithmetic) -> Floats:
        w, b = (numbers(x, each) for each in lines_of(self.kept, self.model.width))
        return x.scores(w.T, b, edge=self.model.dead_zone(self.scale))

    def count_errors(self) -> int:
        return int(self.mistakes(self.model.x, self.model.y).sum())

    def report(self, test: TestSet[Arithmetic] | None, detail: Detail) -> Report:
        kept = self._report_kept(detail)
        if test:
            kept["test_errors"] = int(self.mistakes(test.x, test.y).sum())
        return Report(kept=kept)
