"""Classify some points with a given line. An answer is the point's score, and then its class."""

from collections.abc import Callable, Sequence
from typing import Self

from ...core.points import Points
from ...core.settings import Settings
from .own_points import candidates
from .part import (
    Answer,
    Choices,
    Mark,
    Part,
    Question,
    Working,
    are_within,
    check_size,
    decimals_in,
    is_rounded_too_far,
    places_for,
)

_MOST_EXACT_PLACES = 6


class Classify(Part):
    def __init__(self, points: Points, settings: Settings, choices: Choices) -> None:
        super().__init__(points, settings, choices)
        scores = [self.score(row) for row in range(len(points))]
        classes = self.model.readout.predict(self.model.training_scores()).tolist()
        self.questions = [
            Question(Working([score, classes[row]], [row], [score]), [row])
            for row, score in enumerate(scores)
        ]
        if decimals_in(scores) > _MOST_EXACT_PLACES:
            self.places = places_for(max(map(abs, scores)))

    @classmethod
    def drawing(cls, like: Points, settings: Settings, choices: Choices) -> Callable[[int], Self]:
        return lambda seed: cls(next(candidates(like.x, seed, False)), settings, choices)

    def mark(self, answers: Sequence[Answer]) -> list[Mark]:
        return [
            Mark.unless(self._fault(question.key, answer), question.key)
            for question, answer in zip(self.questions, answers, strict=False)
        ]

    def _fault(self, key: Working, answer: Answer) -> str | None:
        check_size(answer, 2)
        if not are_within(answer[0], key.answer[0], self.score_slack(key.rows[0])):
            return "places" if is_rounded_too_far(answer[:1], key.scores, self.places) else "score"
        return None if answer[1] == key.answer[1] else "class"
