"""The training loop: pick a point, score it, check it, and update."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from .arrays import Floats, Mask, Rows, Vector
from .models import MODELS
from .models.base import Diverged
from .orders import ORDERS
from .points import Points
from .rules import on_mistakes, output
from .settings import Settings
from .stopping import Status, clean_epoch, no_errors, settled_loss


class Update(NamedTuple):
    """The points that caused an update, and the coefficient c that was used for each."""

    rows: Rows
    coefficients: Vector


class Run:
    """One training run. `while run.can_advance: run.advance()` takes it to its end."""

    def __init__(self, points: Points, settings: Settings, earlier_epochs: int = 0) -> None:
        spec = MODELS[settings.model].under(settings)
        self.settings, self.rule = settings, spec.rule
        self.model = spec.model(points, settings, spec.rule)
        self.wrong: Callable[[], Mask] = self.model.wrong
        self.observer = spec.observer(self.model)
        self.order = ORDERS[settings.order](len(points), settings, earlier_epochs)
        # An order that leaves points out cannot have a clean epoch.
        lacks_epochs = spec.rule.stop is clean_epoch and not self.order.sweeps
        self.stop = no_errors if lacks_epochs else spec.rule.stop
        self.watches_loss = (
            self.stop is settled_loss and self.order.sweeps and settings.tolerance > 0
        )
        self.visits = 0  # Points examined so far.
        self.updates = 0
        self.updated_at = 0  # The visit that caused the latest update.
        self.losses: list[float] = []  # The mean loss at the last two ends of an epoch.
        self.diverged = False

    def advance(self, at_most: int | None = None) -> Update | None:
        """Examine one point or more, as far as the next update at most, and within one epoch."""
        model, is_online = self.model, self.settings.rule == "online"
        if not self.visits:
            self.note_loss()

        # 1. Pick. A batch waits for the epoch's last point, and then takes all of them.
        if is_online:
            # numpy scores many points as quickly as one, so look ahead for the next mistake.
            ahead = 128 + 3 * (self.visits - self.updated_at)
            rows = self.upcoming()[: at_most or (ahead if self.rule.trigger is on_mistakes else 1)]
            examined = len(rows)
        else:
            examined = len(self.upcoming()[:at_most])
            rows = np.arange(self.order.size * self.order.ends_epoch(self.visits + examined))

        # 2. Score.
        is_all = not is_online and len(rows) > 0
        scores = model.training_scores() if is_all else model.scores(model.x, rows)

        # 3. Check. Online, the points after the first trigger wait for the new weights.
        due, coefficients = self.check(rows, scores, 1 if is_online else None)
        if is_online and len(due):
            examined = int(due[0]) + 1
        self.visits += examined
        self.observer.accumulate(examined - 1 if len(due) else examined)
        if not len(due):
            return None

        # 4. Update.
        update = Update(rows[due], coefficients)
        try:
            model.learn(update.rows, update.coefficients)
        except Diverged:
            self.diverged = True
            return None
        self.observer.after_update()
        self.updates += 1
        self.updated_at = self.visits
        self.note_loss()
        return update

    def check(self, rows: Rows, scores: Floats, most: int | None = None) -> tuple[Rows, Vector]:
        """Which of these points trigger an update, by their places, and the coefficient of each."""
        d = self.model.d[rows]
        due = self.rule.trigger(self.model.mistakes(scores, d)).nonzero()[0][:most]
        seen = scores[due]
        if len(due) and not self.rule.loss:
            seen = output(seen, self.settings.tie, self.settings.dead_zone)
        return due, self.rule.coefficient(seen, d[due])

    def note_loss(self) -> None:
        """At the start and after each epoch, for a run that stops by its loss."""
        if self.watches_loss and self.order.ends_epoch(self.visits):
            loss = float(self.model.mean_loss(self.model.training_scores(), self.model.d))
            self.losses = [*self.losses[-1:], loss] if self.visits else [loss]

    def upcoming(self) -> Rows:
        return self.order.upcoming(self.visits, self.updates, self.wrong)

    @property
    def status(self) -> Status:
        return "diverged" if self.diverged else self.stop(self)

    @property
    def can_advance(self) -> bool:
        """False once the run has ended, and while a manual run waits for another pick."""
        return self.status == "running" and self.order.has_next(self.visits)

    @property
    def epochs(self) -> int:
        """Epochs begun."""
        return self.order.epoch_at(self.visits)
