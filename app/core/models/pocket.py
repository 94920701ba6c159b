"""The pocket perceptron: of all the lines that training passes through, keep the best."""

from collections.abc import Sequence
from decimal import Decimal

from .keeper import Keeper
from .report import Detail, Kept, floats, in_full, outgrow_floats


class Pocket(Keeper):
    """A line goes into the pocket only if it has fewer errors than the one that is there."""

    def start_from(
        self, weights: Sequence[float | Decimal], bias: float | Decimal, source: str
    ) -> None:
        super().start_from(weights, bias, source)
        self._put(self.line)

    def _put(self, line: list[Decimal]) -> None:
        self._pocket = line
        self._errors = self.count_errors(self.kept_signs(self.x), self.d)

    def _keep_if_better(self) -> None:
        if self.wrong().sum() < self._errors:
            self._put(self.line)

    def learn(self, rows: list[int]) -> None:
        super().learn(rows)
        self._keep_if_better()

    @property
    def kept(self) -> list[Decimal]:
        return self._pocket

    @property
    def parameters(self) -> list[Decimal]:
        return self.line + self._pocket

    def restore(self, parameters: Sequence[Decimal]) -> None:
        super().restore(parameters)
        self._put(list(parameters[len(self.line) :]))
        # The points may have been edited since the pocket was filled.
        self._keep_if_better()

    def _report_kept(self, detail: Detail) -> Kept:
        *weights, bias = floats(self._pocket)
        kept = Kept(weights=weights, bias=bias, errors=self._errors)
        if detail.digits and outgrow_floats(self._pocket):
            kept["digits"] = in_full(self._pocket)
        return kept
