"""What the pocket and averaged perceptrons share: a second line, which is the one they return."""

from abc import abstractmethod
from collections.abc import Sequence
from decimal import Decimal

import numpy as np

from ..arithmetic import Arithmetic
from ..points import Floats, Points
from .perceptron import Neuron
from .report import Detail, Kept, Report


class Keeper(Neuron):
    """A perceptron that trains as usual, and keeps a steadier line on the side."""

    @property
    @abstractmethod
    def kept(self) -> Sequence[Decimal]:
        """The kept weights and then the bias, or a positive multiple of them."""

    @abstractmethod
    def _report_kept(self, detail: Detail) -> Kept:
        """Its `weights`, `bias` and `errors`."""

    def kept_signs(self, x: Arithmetic) -> Floats:
        *weights, bias = (x.number(value) for value in self.kept)
        return x.signs(np.array(weights), bias)

    def answer(self, x: Arithmetic) -> Floats:
        return self.predict(self.kept_signs(x))

    def report(self, test: tuple[Arithmetic, Points] | None, detail: Detail) -> Report:
        kept = self._report_kept(detail)
        if test:
            kept["test_errors"] = self.count_errors(self.kept_signs(test[0]), test[1].d)
        return super().report(test, detail) | Report(kept=kept)
