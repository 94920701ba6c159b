"""Wire a threshold network for a truth table. An answer is each unit's weights and bias in turn."""

from collections.abc import Callable, Sequence
from typing import final

import numpy as np

from ...core.errors import InputError
from ...core.exact.arithmetic import as_written
from ...core.models.mlp import Layers
from ...core.models.threshold import ThresholdNetwork
from ...core.points import Points
from ...core.randomness import draws, permutation
from ...core.settings import Settings
from ...core.training import Run
from .own_points import FIRST_STREAM
from .part import Answer, Choices, Mark, Part, Question, Working, check_size
from .wiring import wiring_for

MOST_INPUTS = 4


def _key(points: Points, settings: Settings) -> Layers | None:
    """None if no wiring with so few hidden units was found. Spare ones are all zeros."""
    values = set(points.x.ravel().tolist())
    if points.columns > MOST_INPUTS or not (values <= {0, 1} or values <= {-1, 1}):
        cause = f"must be a truth table: up to {MOST_INPUTS} columns of 0 and 1, or of −1 and 1"
        raise InputError("x", cause)
    if len(set(map(tuple, points.x.tolist()))) < len(points) or len(set(points.y.tolist())) < 2:
        raise InputError("x", "must be a truth table, with no row twice and with both outputs")
    is_network = settings.model == "mlp" and settings.activation == "step"
    if not is_network or len(settings.hidden) > 1 or settings.outputs != "one":
        raise InputError("settings", "must be of a threshold network with one hidden layer")
    if settings.features or settings.standardise or settings.dead_zone:
        raise InputError("settings", "must leave a truth table's inputs and outputs as they are")
    hidden, last = wiring_for(points.x, points.y == 1)
    if (spare := settings.hidden[0] - len(hidden)) < 0:
        return None
    return [np.pad(hidden, ((0, spare), (0, 0))), np.insert(last, [-1] * spare, 0, axis=1)]


@final
class Wire(Part):
    """It has no question if no wiring was found."""

    def __init__(
        self, points: Points, settings: Settings, choices: Choices, key: Layers | None = None
    ) -> None:
        self.points, self.settings = points, settings
        self.key = key or _key(points, settings)
        answer = [value + 0.0 for layer in self.key or [] for value in layer.ravel().tolist()]
        self.start = [0.0] * len(answer)
        self.questions = [Question(Working(answer))] if answer else []

    @classmethod
    def drawing(cls, like: Points, settings: Settings, choices: Choices) -> Callable[[int], "Wire"]:
        """The table with its inputs reordered, and some of them or its output negated.

        That is exactly as hard, and the key changes with it.
        """
        shared, both = cls(like, settings, choices), like.x.min() + 1

        def draw(seed: int) -> Wire:
            if not shared.key:
                return shared
            order = permutation(seed, FIRST_STREAM, like.columns)
            *flips, negates = (draws(seed, FIRST_STREAM + 1, like.columns + 1) % 2 == 1).tolist()
            x = np.where(flips, both - like.x[:, order], like.x[:, order])
            weights, biases = shared.key[0][:, order], shared.key[0][:, -1]
            hidden = np.column_stack(
                [np.where(flips, -weights, weights), biases + both * weights @ flips]
            )
            rows = np.lexsort(x.T[::-1])
            points = Points.read(x[rows], (like.y == 1)[rows] ^ negates)
            return cls(points, settings, choices, [hidden, (1 - 2 * negates) * shared.key[1]])

        return draw

    def _wrong_rows(self, answer: Answer, tie: str) -> list[int]:
        model = Run(self.points, self.settings.model_copy(update={"tie": tie})).model
        assert isinstance(model, ThresholdNetwork)
        model.restore([as_written(float(value)) for value in answer])
        return [
            int(row) for row in model.readout.mistakes(model.scores(model.x), model.y).nonzero()[0]
        ]

    def mark(self, answers: Sequence[Answer]) -> list[Mark]:
        return [self._mark(list(answer)) for answer in answers[: len(self.questions)]]

    def _mark(self, answer: list[float]) -> Mark:
        """Any wiring earns the mark if it gets every row right."""
        check_size(answer, len(self.start))
        if not (wrong := self._wrong_rows(answer, self.settings.tie)):
            return Mark.unless(None, Working(answer))
        is_tie = not all(self._wrong_rows(answer, tie) for tie in ("positive", "negative"))
        return Mark.unless("tie" if is_tie else "row", Working(answer, wrong))
