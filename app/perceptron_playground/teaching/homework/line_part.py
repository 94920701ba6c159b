"""What the kinds of part that are about a linear model share."""

import math
from collections.abc import Iterable

import numpy as np

from ...core import rules
from ...core.arrays import ALL, Floats, Number, Rows
from ...core.errors import InputError
from ...core.exact.arithmetic import Arithmetic
from ...core.models.linear import LinearModel, lines_of
from ...core.points import Points
from ...core.readout import UNDECIDED
from ...core.settings import Settings
from ...core.training import Run
from .part import Answer, Choices, Part, are_within, is_rounded_too_far


class _WithoutNoise(LinearModel):
    """For a rule that takes decisions in floats: a score that ties on paper ties here too."""

    def scores(self, x: Arithmetic, rows: Rows | slice = ALL) -> Floats:
        scores, reach = super().scores(x, rows), 1 + float(np.abs(x.floats).max())
        size = max(np.abs(self.w).max(), np.abs(self.b).max(), min(self.learning_rate, 1) / reach)
        places = 7 - math.floor(math.log10(size * reach))
        short, noise = np.round(scores, places), 1e-13 * size * reach
        scores = np.where(np.abs(scores - short) <= noise, short, scores)
        if self.outputs == 1:
            return scores
        first_alike = (np.abs(scores[:, :, None] - scores[:, None]) <= noise).argmax(axis=2)
        return np.take_along_axis(scores, first_alike, axis=1)


class LinePart(Part):
    def __init__(self, points: Points, settings: Settings, choices: Choices) -> None:
        run = Run(points, settings)
        self.points, self.choices, self.run = points, choices, run
        if not isinstance(model := run.model, LinearModel):
            raise InputError("settings.model", "must be linear for this kind of exercise")
        decides = run.rule.trigger is rules.on_mistakes or run.rule.coefficient is rules.svm
        if decides and not run.rule.is_exact:
            run.model = model = _WithoutNoise(points, settings, run.rule)
            run.wrong = model.faulty
        self.model: LinearModel = model
        self.start = self.line()

    def line(self) -> list[float]:
        """The weights and then the bias, class by class."""
        return [float(value) + 0.0 for value in self.model.parameters]

    def start_from(self, line: Answer) -> None:
        self.model.start_from(*lines_of(line, self.model.width), "answers")

    def scores(self, rows: Iterable[int], at: tuple[Number, Number] | None = None) -> list[float]:
        """Point by point, under the model's weights and bias unless others are given."""
        w, b = at or (self.model.w, self.model.b)
        lines = list(zip(np.atleast_2d(w.T), np.atleast_1d(b), strict=True))
        return [float(sum(w * self.model.x[row]) + b) + 0.0 for row in rows for w, b in lines]

    def reading_fault(self, row: int, given: Answer, right: Answer) -> str | None:
        """In a point's scores, or in the class that follows them, if one does."""
        count = self.model.outputs
        scores, wanted = given[:count], right[:count]
        if not are_within(scores, wanted, self.score_slack(row)):
            return "places" if is_rounded_too_far(scores, wanted, self.places) else "score"
        if given[count:] == right[count:]:
            return None
        if count == 1:
            return "class"
        # Rounding can change which of two close scores is the higher.
        if self.places and given[count] == self.model.readout.predict(np.array(scores)):
            return None
        tops = [k for k, score in enumerate(wanted) if score == max(wanted)]
        return "tie" if len(tops) > 1 and given[count] in (*tops, UNDECIDED) else "class"

    def score_slack(self, row: int) -> float:
        """Each weight, each product and their sum may have been rounded."""
        x = self.model.x.floats[row]
        return self.slack + self.unit * (len(x) + float(np.abs(x).sum())) / 2
