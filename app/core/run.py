"""A training run: which point comes next, when to update, and when to stop."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Literal

import numpy as np

from .arithmetic import as_written
from .checkpoint import Checkpoint, Resume
from .errors import InputError
from .perceptron import Neuron
from .points import Mask, Points, Rows
from .randomness import draws, permutation
from .settings import Settings

Status = Literal["running", "converged", "max_epochs"]

_FIRST_BLOCK = 128


class Run:
    """One run. Its clock is `visits`, the number of points examined so far."""

    def __init__(
        self,
        points: Points,
        settings: Settings,
        resume: Resume | None = None,
        checkpoint: Checkpoint | None = None,
    ) -> None:
        self.settings = settings
        self.size = len(points)
        self.model = Neuron(points, settings, *_start(points, settings, resume, checkpoint))
        self.updates = checkpoint.updates if checkpoint else resume.updates if resume else 0
        self.visits = checkpoint.visits if checkpoint else 0
        self._updated_at = checkpoint.updated_at if checkpoint else 0
        self._earlier_epochs = resume.epochs if resume else 0
        # A run resumed at or past the limit goes on to the limit's next multiple.
        epochs_left = settings.max_epochs - self._earlier_epochs % settings.max_epochs
        self._last_visit = epochs_left * self.size
        self._picks = _read_picks(settings.picks, self.size)
        self._order = np.arange(self.size)
        self._shuffled_for: int | None = None
        self._wrong: Mask | None = None

    @property
    def checkpoint(self) -> Checkpoint:
        return Checkpoint(
            weights=[as_written(weight) for weight in self.model.w],
            bias=as_written(self.model.b),
            updates=self.updates,
            visits=self.visits,
            updated_at=self._updated_at,
        )

    @property
    def epochs(self) -> int:
        """Epochs begun."""
        begun = -(-self.visits // self.size)
        return self._earlier_epochs + (min(begun, 1) if self._manual else begun)

    @property
    def wrong(self) -> Mask:
        """Which training points the current weights get wrong."""
        if self._wrong is None:
            self._wrong = self.model.wrong()
        return self._wrong

    @property
    def status(self) -> Status:
        if self.settings.sweeps:
            if self.at_epoch_end and self.visits - self._updated_at >= self.size:
                return "converged"
        elif not self.wrong.any():
            return "converged"
        if self._manual or self.visits < self._last_visit:
            return "running"
        return "max_epochs" if self.wrong.any() else "converged"

    @property
    def at_epoch_end(self) -> bool:
        return self.visits >= len(self._picks) if self._manual else self.visits % self.size == 0

    @property
    def can_advance(self) -> bool:
        """False once the run has ended, and while a manual run waits for another pick."""
        return self.status == "running" and not (self._manual and self.at_epoch_end)

    def upcoming(self) -> Rows:
        """The rows known to come next in this epoch, in order."""
        if self._manual:
            return self._picks[self.visits :]
        if self.settings.order == "random_mistake":
            mistakes = self.wrong.nonzero()[0]
            return mistakes[draws(self.settings.seed, self.updates, 1) % len(mistakes)]
        finished, position = divmod(self.visits, self.size)
        epoch = self._earlier_epochs + finished + 1
        if self.settings.order == "shuffle" and self._shuffled_for != epoch:
            self._order = permutation(self.settings.seed, epoch, self.size)
            self._shuffled_for = epoch
        return self._order[position:]

    def advance(self, at_most: int | None = None) -> list[int]:
        """Examine points up to the next update or the epoch's end, whichever comes first.

        Returns the rows that caused an update, or none if there was no update.
        """
        rows = self.upcoming()[:at_most]
        if self.settings.rule == "batch":
            self.visits += len(rows)
            mistakes: list[int] = self.wrong.nonzero()[0].tolist() if self.at_epoch_end else []
        else:
            passed = self._count_correct(rows)
            mistakes = rows[passed : passed + 1].tolist()
            self.visits += passed + len(mistakes)
        if mistakes:
            self.model.learn(mistakes)
            self.updates += 1
            self._updated_at = self.visits
            self._wrong = None
        return mistakes

    def finish_if_no_update_is_left(self) -> None:
        """Take in the rest of the run if it would only examine correct points."""
        if not self.settings.sweeps or self.status != "running":
            return
        in_last_epoch = self._last_visit - self.visits < self.size
        if not self.wrong.any() or (in_last_epoch and not self.wrong[self.upcoming()].any()):
            while self.status == "running":
                self.advance()

    @property
    def _manual(self) -> bool:
        return self.settings.order == "manual"

    def _count_correct(self, rows: Rows) -> int:
        """How many of `rows` come before the first mistake, scoring ever larger blocks at once."""
        start, block = 0, _FIRST_BLOCK
        while start < len(rows):
            some = rows[start : start + block]
            wrong = self.model.wrong(some) if self._wrong is None else self._wrong[some]
            first = int(wrong.argmax())
            if wrong[first]:
                return start + first
            start, block = start + block, block * 4
        return len(rows)


def _start(
    points: Points, settings: Settings, resume: Resume | None, checkpoint: Checkpoint | None
) -> tuple[Sequence[float | Decimal], float | Decimal]:
    """The weights and bias to begin with: the latest of those given."""
    weights: Sequence[float | Decimal] = [0.0] * points.columns
    bias: float | Decimal = settings.bias
    for field, source in (("settings", settings), ("resume", resume), ("state", checkpoint)):
        if source is not None and source.weights is not None:
            weights, bias = source.weights, source.bias
            if len(weights) != points.columns:
                raise InputError(
                    f"{field}.weights",
                    f"has {len(weights)} values, but x has {points.columns} columns",
                )
    return weights, bias


def _read_picks(picks: list[int], size: int) -> Rows:
    for index, row in enumerate(picks):
        if row >= size:
            raise InputError(f"settings.picks[{index}]", f"must be a row from 0 to {size - 1}")
    return np.array(picks, dtype=np.intp)
