"""Small whole-number problems to work by hand.

A link names a problem by its seed alone, so the problem that a seed gives must never change.
"""

from dataclasses import dataclass
from itertools import count
from typing import get_args

from ..core.hyperparameters import MAX_SEED, Tie
from ..core.points import Points
from ..core.randomness import draws
from ..core.settings import Settings
from ..links import write_fragment
from .homework.part import Choices
from .homework.trace import Trace

SIZE, REACH = 4, 3
LAST_SEED = MAX_SEED
_EPOCHS = 3
_UPDATES = range(3, 6)
_FIRST_STREAM = 2**30


@dataclass(frozen=True)
class Visit:
    """One point examined."""

    epoch: int
    point: int
    x: list[int]
    d: int
    before: list[int]
    """The weights, and then the bias."""
    score: int
    after: list[int]


@dataclass(frozen=True)
class PracticeProblem:
    seed: int
    x: list[list[int]]
    y: list[int]
    rate: int
    tie: Tie
    visits: list[Visit]

    @property
    def fragment(self) -> str:
        """A link to it in the playground."""
        *weights, bias = self.visits[0].before
        settings = Settings(
            learning_rate=self.rate, tie=self.tie, weights=list[float](weights), bias=bias
        )
        rows = ([*x, y] for x, y in zip(self.x, self.y, strict=True))
        return write_fragment(rows, settings, view={"by": "point"})


def problem(seed: int) -> PracticeProblem:
    """The seed's first candidate that makes a good exercise."""
    candidates = (_candidate(seed, attempt) for attempt in count())
    return next(found for found in candidates if found)


def _candidate(seed: int, attempt: int) -> PracticeProblem | None:
    words = iter(draws(seed, _FIRST_STREAM + attempt, 16).tolist())

    def whole(reach: int) -> int:
        return int(next(words) % (2 * reach + 1) - reach)

    x, y = (
        [[whole(REACH), whole(REACH)] for _ in range(SIZE)],
        [next(words) % 2 for _ in range(SIZE)],
    )
    before = [whole(2), whole(2), whole(2)]
    # A rate of 1 would hide a rate that was left out.
    rate, tie = 2 + seed % 2, get_args(Tie)[seed % 3]
    if sum(y) != SIZE / 2 or len(set(map(tuple, x)) - {(0, 0)}) < SIZE:
        return None
    settings = Settings(
        learning_rate=rate,
        tie=tie,
        weights=list[float](before[:2]),
        bias=before[2],
        max_epochs=_EPOCHS,
    )
    trace = Trace(Points.read(x, y), settings, Choices(steps=SIZE * _EPOCHS, each="point"))
    visits = []
    for question in trace.questions:
        (row,), (score,) = question.rows, map(int, question.key.scores)
        after = [int(value) for value in question.key.after]
        visits.append(Visit(question.epoch, row + 1, x[row], 2 * y[row] - 1, before, score, after))
        before = after
    ends_clean = all(visit.before == visit.after for visit in visits[-SIZE:])
    has_tie = any(visit.score == 0 for visit in visits)
    is_good = ends_clean and has_tie and trace.updates in _UPDATES
    return PracticeProblem(seed, x, y, rate, tie, visits) if is_good else None
