"""The training loop: pick a point, score it, check it, and update."""

import math
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from .arrays import Floats, Mask, Rows, Vector
from .loss_surface import LossSurface
from .models import spec_for
from .models.base import Diverged
from .orders import ORDERS, Order
from .points import Points
from .settings import Settings
from .stopping import Criterion, Status, clean_epoch, no_errors, settled_loss, small_loss


class Update(NamedTuple):
    """The points that caused an update, and the coefficient c that was used for each."""

    rows: Rows
    coefficients: Vector


def _criterion(own: Criterion, order: Order) -> Criterion:
    """The rule's own, where the order and the points allow it."""
    if own is clean_epoch and (order.needs_mistakes or not order.sweeps):
        return no_errors
    if own in (no_errors, small_loss) and order.needs_mistakes:
        return no_errors
    # A lone point is often right from the start, and is there to be learned from.
    return small_loss if own is no_errors and order.size == 1 else own


class Run:
    """One training run. `while run.can_advance: run.advance()` takes it to its end."""

    def __init__(
        self, points: Points, settings: Settings, earlier_epochs: int = 0, earlier_updates: int = 0
    ) -> None:
        spec = spec_for(settings.model, settings, points.class_count)
        self.points, self.settings, self.rule = points, settings, spec.rule
        self.model = spec.model(points, settings, spec.rule)
        self.wrong: Callable[[], Mask] = self.model.faulty
        self.observer = spec.observer(self.model)
        self.order = ORDERS[settings.order](len(points), settings, earlier_epochs)
        self.stop = _criterion(spec.rule.stop, self.order)
        self.seeks_lowest_loss = self.stop is settled_loss and self.order.sweeps
        stops_by_loss = self.stop in (settled_loss, small_loss) and self.order.sweeps
        self.watches_loss = stops_by_loss and settings.tolerance > 0
        self.visits = 0  # Points examined so far.
        self.updates = earlier_updates
        # A run resumed at or past the limit goes on to the limit's next multiple.
        limit = settings.max_updates
        self.last_update = (earlier_updates // limit + 1) * limit if limit else math.inf
        self.updated_at = 0  # The visit that caused the latest update.
        self.losses: list[float] = []
        self.diverged = False
        self.note_loss()

    def advance(self) -> Update | None:
        """Examine the next point."""
        rows = self.order.pick(self.visits, self.updates, self.wrong)  # 1. Pick
        scores = self.model.score(rows)  # 2. Score
        update = self.check(rows, scores)  # 3. Check
        if not update:
            self.pass_over(1)
            return None
        self.learn(update)  # 4. Update
        return None if self.diverged else update

    def check(self, rows: Rows, scores: Floats) -> Update | None:
        """The update that these points call for, if they trigger one."""
        wrong = self.model.readout.faults(scores, self.points.y[rows])
        (due,) = self.rule.trigger(wrong).nonzero()
        if not len(due):
            return None
        examples = self.model.examples(rows[due], scores[due], self.rate)
        return Update(rows[due], self.rule.coefficient(examples))

    def learn(self, update: Update) -> None:
        """Count a visit that makes this update."""
        self.visits += 1
        try:
            self.model.learn(update.rows, update.coefficients, self.rate)
        except Diverged:
            self.diverged = True
            return
        self.observer.after_update()
        self.updates, self.updated_at = self.updates + 1, self.visits
        self.note_loss()

    def pass_over(self, visits: int) -> None:
        """Count visits that make no update."""
        self.visits += visits
        self.observer.accumulate(visits)
        self.note_loss()

    def note_loss(self) -> None:
        """At the start and after each epoch, for a run that stops by its loss."""
        if self.watches_loss and self.order.ends_epoch(self.visits):
            self.losses = [*self.losses[-2:], self.model.loss] if self.visits else [self.model.loss]

    @property
    def rate(self) -> float:
        """Of the next update."""
        rate = self.model.learning_rate
        return rate / (self.updates + 1) if self.rule.decays else rate

    def upcoming(self) -> Rows:
        return self.order.upcoming(self.visits, self.updates, self.wrong)

    @cached_property
    def surface(self) -> LossSurface:
        return self.model.loss_surface()

    @cached_property
    def lowest_loss(self) -> float:
        """That any weights give, or approach. Digits after the tenth depend on the machine."""
        return float(f"{self.surface.lowest:.10g}")

    @property
    def status(self) -> Status:
        status = "diverged" if self.diverged else self.stop(self)
        is_spent = self.updates >= self.last_update and status in ("running", "max_epochs")
        return "max_updates" if is_spent else status

    @property
    def can_advance(self) -> bool:
        """False once the run has ended, and while a manual run waits for another pick."""
        return self.status == "running" and self.order.has_next(self.visits)

    @property
    def epochs(self) -> int:
        """Epochs begun."""
        return self.order.epoch_at(self.visits)
