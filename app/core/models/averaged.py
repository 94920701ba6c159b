"""The averaged perceptron: keep the mean of the weights as they stood after each visit."""

from collections.abc import Sequence
from decimal import Decimal, localcontext
from fractions import Fraction

from ..arithmetic import UNROUNDED
from .keeper import Keeper
from .report import Detail, Kept, floats, in_full


class Averaged(Keeper):
    """The mean is held as an unrounded total and a count. The total has the mean's signs."""

    def start_from(
        self, weights: Sequence[float | Decimal], bias: float | Decimal, source: str
    ) -> None:
        super().start_from(weights, bias, source)
        self._total = [Decimal(0)] * len(self.line)
        self._visited = 0

    def dwell(self, visits: int) -> None:
        with localcontext(UNROUNDED):
            pairs = zip(self._total, self.line, strict=True)
            self._total = [total + visits * value for total, value in pairs]
        self._visited += visits

    @property
    def kept(self) -> list[Decimal]:
        return self._total if self._visited else self.line

    @property
    def parameters(self) -> list[Decimal]:
        return [*self.line, *self._total, Decimal(self._visited)]

    def restore(self, parameters: Sequence[Decimal]) -> None:
        super().restore(parameters)
        *self._total, visited = parameters[len(self.line) :]
        self._visited = int(visited)
        if self._visited != visited or visited < 0:
            raise ValueError("must end with the number of points visited, a whole number")

    def _report_kept(self, detail: Detail) -> Kept:
        *weights, bias = floats(Fraction(total) / (self._visited or 1) for total in self.kept)
        errors = self.count_errors(self.kept_signs(self.x), self.d)
        kept = Kept(weights=weights, bias=bias, errors=errors)
        if detail.digits:
            kept |= Kept(total=in_full(self._total), visited=self._visited)
        return kept
