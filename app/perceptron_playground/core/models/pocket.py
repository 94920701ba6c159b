"""The pocket algorithm: of all the weights that training passes through, keep the best."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any, cast

from .base import TestSet
from .linear import LinearModel, report_of
from .observer import LinearObserver, Path
from .report import Detail, Kept, Outcome


class Pocket(LinearObserver):
    def __init__(self, model: LinearModel) -> None:
        super().__init__(model)
        self._pocket, self.errors = model.parameters, int(model.wrong().sum())

    def after_update(self) -> None:
        if (errors := int(self.model.wrong().sum())) < self.errors:
            self._pocket, self.errors = self.model.parameters, errors

    def follow(self, path: Path) -> None:
        if (errors := min(path.errors[0])) < self.errors:
            self._pocket, self.errors = path.parameters(path.errors[0].index(errors) + 1), errors

    def add_reports(
        self, outcomes: list[Outcome], path: Path, test: TestSet[Any] | None, detail: Detail
    ) -> None:
        kept = self.report(test, detail)["kept"]
        for outcome in outcomes:
            if outcome["errors"] < kept["errors"]:
                kept = cast(Kept, outcome.copy())
            outcome["kept"] = kept

    @property
    def kept(self) -> list[Decimal]:
        return self._pocket

    parameters = kept

    def restore(self, parameters: Sequence[Decimal]) -> None:
        self._pocket = list(parameters)
        self.errors = self.count_errors()
        # The points may have been edited since the pocket was filled.
        self.after_update()

    def _report_kept(self, detail: Detail) -> Kept:
        return cast(
            Kept, {**report_of(self._pocket, self.model.width, detail), "errors": self.errors}
        )
