"""Give a margin: that of a given line, or the widest that any line has. An answer is one number."""

import math
from collections.abc import Callable, Sequence
from typing import final

from ...core.points import Points
from ...core.randomness import draws
from ...core.settings import Settings
from ...core.theory import analyze
from .line_part import LinePart
from .own_points import candidates, none_found
from .part import (
    Answer,
    Choices,
    Mark,
    Question,
    Working,
    are_within,
    check_size,
    is_rounded_too_far,
    places_for,
)


@final
class Margin(LinePart):
    def __init__(self, points: Points, settings: Settings, choices: Choices) -> None:
        super().__init__(points, settings, choices)
        key = self._of_line() if choices.of == "line" else self._widest(settings)
        self.questions = [Question(key)] if key else []
        self.places = places_for(key.answer[0]) if key else None

    def _of_line(self) -> Working | None:
        """None unless the line keeps clear of every point, on its right side."""
        signed = (self.points.d * self.scores(range(len(self.points)))).tolist()
        least, length = min(signed), math.hypot(*self.start[:-1])
        if least <= 0 or not length:
            return None
        nearest = [row for row, value in enumerate(signed) if value == least]
        return Working([least / length], nearest, [least], after=self.start)

    def _widest(self, settings: Settings) -> Working | None:
        analysis = analyze(self.points, settings)
        if not analysis.margin or not (line := analysis.widest):
            return None
        return Working([analysis.margin], line.support, after=[*line.weights, line.bias])

    @classmethod
    def drawing(
        cls, like: Points, settings: Settings, choices: Choices
    ) -> Callable[[int], "Margin"]:
        """A given line is drawn as well, and decides the classes."""

        def draw(seed: int) -> Margin:
            width = len(settings.features or like.x[0])
            *weights, bias = ((word % 8 - 4) or 4 for word in draws(seed, 0, width + 1).tolist())
            own = settings.model_copy(update={"start": "given", "weights": weights, "bias": bias})
            for points in candidates(like, seed, True):
                part = cls(points, own, choices)
                if choices.of == "line":
                    is_blue = part.model.training_scores() > 0
                    part = cls(Points.read(points.x, is_blue), own, choices)
                if part.questions:
                    return part
            raise none_found()

        return draw

    def mark(self, answers: Sequence[Answer]) -> list[Mark]:
        return [
            Mark.unless(self._fault(question.key, answer), question.key)
            for question, answer in zip(self.questions, answers, strict=False)
        ]

    def _fault(self, key: Working, answer: Answer) -> str | None:
        check_size(answer, 1)
        (margin,) = key.answer
        # The length of the weights may have been rounded before the division.
        slack = self.slack + self.unit * min(margin / math.hypot(*key.after[:-1]) / 2, 10)
        if are_within(answer, margin, slack):
            return None
        if are_within(answer, 2 * margin, 2 * slack):
            return "width"
        if key.scores and are_within(answer, key.scores, slack):
            return "undivided"
        return "places" if is_rounded_too_far(answer, key.answer, self.places) else "value"
