"""The averaged perceptron: keep the mean of the weights as they stood after each visit."""

from collections.abc import Sequence
from decimal import Decimal, localcontext
from typing import Any

import numpy as np

from ..exact.arithmetic import UNROUNDED
from .base import TestSet
from .linear import LinearModel, lines_of
from .observer import LinearObserver, Path
from .report import Detail, Kept, Outcome, in_full


class Averaged(LinearObserver):
    """The mean is held as an unrounded total and a count. The total has the mean's signs."""

    def __init__(self, model: LinearModel) -> None:
        super().__init__(model)
        self._total = [Decimal(0)] * len(model.parameters)
        self._visited = 0

    def accumulate(self, visits: int) -> None:
        with localcontext(UNROUNDED):
            pairs = zip(self._total, self.model.parameters, strict=True)
            self._total = [total + visits * value for total, value in pairs]
        self._visited += visits

    def after_update(self) -> None:
        self.accumulate(1)

    def follow(self, path: Path) -> None:
        self._total = list(map(UNROUNDED.add, self._total, path.total()))
        self._visited += path.visited

    def add_reports(
        self, outcomes: list[Outcome], path: Path, test: TestSet[Any] | None, detail: Detail
    ) -> None:
        waits = (np.diff(path.visits, prepend=0) - 1).astype(object)[:, None]
        with localcontext(UNROUNDED):
            added = waits * path.decimals[:-1] + path.decimals[1:]
            totals = np.cumsum(added, axis=0) + self._total
        errors, *test_errors = path.errors_of(totals, self._visited + path.visits)
        for i, visits in enumerate(path.visits.tolist()):
            kept = self._mean(totals[i], totals[i], self._visited + visits, detail)
            outcomes[i]["kept"], kept["errors"] = kept, errors[i]
            if test_errors:
                kept["test_errors"] = test_errors[0][i]

    @property
    def scale(self) -> int:
        return self._visited or 1

    @property
    def kept(self) -> list[Decimal]:
        return self._total if self._visited else self.model.parameters

    @property
    def parameters(self) -> list[Decimal]:
        return [*self._total, Decimal(self._visited)]

    def restore(self, parameters: Sequence[Decimal]) -> None:
        *self._total, visited = parameters
        self._visited = int(visited)
        if self._visited != visited or visited < 0:
            raise ValueError("must end with the number of points visited, a whole number")

    def _mean(
        self, kept: Sequence[Decimal], total: Sequence[Decimal], visited: int, detail: Detail
    ) -> Kept:
        ratios = (value.as_integer_ratio() for value in kept)
        mean = [above / (below * (visited or 1)) + 0.0 for above, below in ratios]
        weights, bias = lines_of(mean, self.model.width)
        report = Kept(weights=weights, bias=bias)
        return report | Kept(total=in_full(total), visited=visited) if detail.digits else report

    def _report_kept(self, detail: Detail) -> Kept:
        return self._mean(self.kept, self._total, self._visited, detail) | Kept(
            errors=self.count_errors()
        )
