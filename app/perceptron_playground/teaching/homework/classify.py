"""Classify some points with given weights. An answer is the point's scores, and then its class."""

from collections.abc import Callable, Sequence
from typing import Self

import numpy as np

from ...core.points import Points
from ...core.settings import Settings
from .line_part import LinePart
from .own_points import candidates
from .part import (
    Answer,
    Choices,
    Mark,
    Question,
    Working,
    check_size,
    decimals_in,
    places_for,
)

_MOST_EXACT_PLACES = 6


class Classify(LinePart):
    takes_many_classes = True

    def __init__(self, points: Points, settings: Settings, choices: Choices) -> None:
        super().__init__(points, settings, choices)
        scores = self.scores(range(len(points)))
        classes = self.model.readout.predict(self.model.training_scores()).tolist()
        self.questions = [
            Question(Working([*own, classes[row]], [row], own), [row])
            for row, own in enumerate(np.reshape(scores, (len(points), -1)).tolist())
        ]
        if decimals_in(scores) > _MOST_EXACT_PLACES:
            self.places = places_for(max(map(abs, scores)))

    @classmethod
    def drawing(cls, like: Points, settings: Settings, choices: Choices) -> Callable[[int], Self]:
        return lambda seed: cls(next(candidates(like, seed, False)), settings, choices)

    def mark(self, answers: Sequence[Answer]) -> list[Mark]:
        return [
            Mark.unless(self._fault(question.key, answer), question.key)
            for question, answer in zip(self.questions, answers, strict=False)
        ]

    def _fault(self, key: Working, answer: Answer) -> str | None:
        check_size(answer, len(key.answer))
        return self.reading_fault(key.rows[0], list(answer), key.answer)
