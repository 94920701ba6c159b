"""A training run: which point comes next, when to update, and when to stop."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any, Literal

import numpy as np
from pydantic import ValidationError

from .checkpoint import Checkpoint, Resume
from .errors import InputError
from .models import MODELS
from .models.model import Diverged, Model
from .models.perceptron import Neuron
from .points import Mask, Points, Rows
from .randomness import draws, permutation
from .settings import Settings

Status = Literal["running", "converged", "max_epochs", "diverged"]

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
        self.model = _begin(points, settings, resume, checkpoint)
        self.updates = checkpoint.updates if checkpoint else resume.updates if resume else 0
        self.visits = checkpoint.visits if checkpoint else 0
        self.updated_at = checkpoint.updated_at if checkpoint else 0
        self._earlier_epochs = resume.epochs if resume else 0
        # A run resumed at or past the limit goes on to the limit's next multiple.
        epochs_left = settings.max_epochs - self._earlier_epochs % settings.max_epochs
        self.last_visit = epochs_left * self.size
        self._picks = _read_picks(settings.picks, self.size)
        self._order = np.arange(self.size)
        self._shuffled_for: int | None = None
        self._diverged = bool(checkpoint and checkpoint.diverged)
        self._needs_clean_epoch = settings.sweeps and self.model.learns_only_from_mistakes

    @property
    def checkpoint(self) -> Checkpoint:
        try:
            return Checkpoint(
                parameters=self.model.parameters,
                updates=self.updates,
                visits=self.visits,
                updated_at=self.updated_at,
                diverged=self._diverged,
            )
        except ValidationError as error:
            # Only a run that was handed numbers at the very limits can pass them.
            raise InputError("resume", "or state is too near the limits to go on from") from error

    @property
    def epochs(self) -> int:
        """Epochs begun."""
        return self.epoch_at(self.visits)

    def epoch_at(self, visits: int) -> int:
        begun = -(-visits // self.size)
        return self._earlier_epochs + (min(begun, 1) if self._manual else begun)

    @property
    def wrong(self) -> Mask:
        """Which training points the model now gets wrong."""
        return self.model.wrong()

    @property
    def status(self) -> Status:
        if self._diverged:
            return "diverged"
        if self._needs_clean_epoch:
            if self.at_epoch_end and self.visits - self.updated_at >= self.size:
                return "converged"
        elif not self.wrong.any():
            return "converged"
        if self._manual or self.visits < self.last_visit:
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
        return self.order_at(self.visits)[self.visits % self.size :]

    def order_at(self, visits: int) -> Rows:
        """The rows of the sweep that goes on after this many visits."""
        epoch = self._earlier_epochs + visits // self.size + 1
        if self.settings.order == "shuffle" and self._shuffled_for != epoch:
            self._order = permutation(self.settings.seed, epoch, self.size)
            self._shuffled_for = epoch
        return self._order

    def skip(self, updates: int, updated_at: int, visits: int) -> None:
        """Move the clock past updates that were made for it."""
        self.updates += updates
        self.updated_at, self.visits = updated_at, visits

    def advance(self, at_most: int | None = None) -> list[int]:
        """Examine points up to the next update or the epoch's end, whichever comes first.

        Returns the rows that caused an update, or none if there was no update.
        """
        rows = self.upcoming()[:at_most]
        picky = self.model.learns_only_from_mistakes
        causes: list[int] = []
        if self.settings.rule == "batch":
            examined = len(rows)
            if (self.visits + examined) % self.size == 0:
                causes = self.wrong.nonzero()[0].tolist() if picky else list(range(self.size))
        else:
            passed = self._count_correct(rows) if picky else 0
            causes = rows[passed : passed + 1].tolist()
            examined = passed + len(causes)
        self.visits += examined
        self.model.dwell(examined - bool(causes))
        if not causes:
            return []
        try:
            self.model.learn(causes)
        except Diverged:
            self._diverged = True
            return []
        self.model.dwell(1)
        self.updates += 1
        self.updated_at = self.visits
        return causes

    def finish_if_no_update_is_left(self) -> None:
        """Take in the rest of the run if it would only examine correct points."""
        if not self._needs_clean_epoch or self.status != "running":
            return
        in_last_epoch = self.last_visit - self.visits < self.size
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
            wrong = self.model.wrong(rows[start : start + block])
            first = int(wrong.argmax())
            if wrong[first]:
                return start + first
            start, block = start + block, block * 4
        return len(rows)


def _begin(
    points: Points, settings: Settings, resume: Resume | None, checkpoint: Checkpoint | None
) -> Model[Any]:
    """The model, with the latest parameters of those given."""
    model = MODELS[settings.model](points, settings)
    if checkpoint:
        _restore(model, checkpoint.parameters, "state")
    elif resume and resume.weights is not None and resume.bias is not None:
        if not isinstance(model, Neuron):
            raise InputError("resume", f"needs parameters, since '{settings.model}' has no weights")
        model.start_from(resume.weights, resume.bias, "resume")
    elif resume:
        _restore(model, resume.parameters or [], "resume.parameters")
    return model


def _restore(model: Model[Any], parameters: Sequence[Decimal], field: str) -> None:
    if len(parameters) != (count := len(model.parameters)):
        raise InputError(field, f"has {len(parameters)} values, but this model has {count}")
    try:
        model.restore(parameters)
    except ValueError as error:
        raise InputError(field, str(error)) from error


def _read_picks(picks: list[int], size: int) -> Rows:
    for index, row in enumerate(picks):
        if row >= size:
            raise InputError(f"settings.picks[{index}]", f"must be a row from 0 to {size - 1}")
    return np.array(picks, dtype=np.intp)
