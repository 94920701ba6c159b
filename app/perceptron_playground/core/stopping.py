"""When training stops. Each criterion gives a run's status."""

from collections.abc import Callable
from typing import Literal, Protocol

from .arrays import Mask
from .hyperparameters import Hyperparameters
from .orders import Order

Status = Literal[
    "running", "converged", "settled", "stalled", "max_epochs", "max_updates", "diverged", "stuck"
]

NEAR_LOWEST = 0.05
"""A mean loss is near the lowest if it is at most this much above it."""


class Progress(Protocol):
    """What a criterion can see of a run."""

    order: Order
    visits: int
    updated_at: int
    wrong: Callable[[], Mask]
    """Which training points are mistakes now."""
    losses: list[float]
    """The mean loss at the last three ends of an epoch, of which the start is one."""

    @property
    def settings(self) -> Hyperparameters: ...

    @property
    def lowest_loss(self) -> float: ...


Criterion = Callable[[Progress], Status]


def epoch_limit(run: Progress) -> Status:
    """Stop only at `max_epochs`."""
    return "running" if run.visits < run.order.last_visit else "max_epochs"


def no_errors(run: Progress) -> Status:
    """Stop as soon as no point is wrong."""
    return epoch_limit(run) if run.wrong().any() else "converged"


def last_epoch(run: Progress) -> Status:
    """Go on to `max_epochs`, and only then look for wrong points."""
    return "running" if run.visits < run.order.last_visit else no_errors(run)


def small_loss(run: Progress) -> Status:
    """Stop once an epoch ends with no point wrong and the mean loss below the tolerance."""
    is_small = run.order.ends_epoch(run.visits) and run.visits > 0 and bool(run.losses)
    is_small = is_small and run.losses[-1] < run.settings.tolerance
    return no_errors(run) if is_small else epoch_limit(run)


def clean_epoch(run: Progress) -> Status:
    """Stop after an epoch that examined every point and made no update."""
    order = run.order
    if run.visits >= order.last_visit:
        return no_errors(run)
    is_clean = order.ends_epoch(run.visits) and run.visits - run.updated_at >= order.size
    return "converged" if is_clean else "running"


def settled_loss(run: Progress) -> Status:
    """Stop once an epoch hardly changes the mean loss, unless it may yet come near the lowest."""
    settings, losses = run.settings, run.losses
    is_level = len(losses) > 1 and abs(losses[-1] - losses[-2]) < settings.tolerance
    ending = is_level and level_off(
        losses, run.lowest_loss, settings.tolerance, settings.max_epochs
    )
    return ending or epoch_limit(run)


def level_off(losses: list[float], lowest: float, tolerance: float, epochs: int) -> Status | None:
    """Settled near the lowest loss, or stalled where so many more epochs would not get there."""
    excess = losses[-1] - lowest - NEAR_LOWEST
    change = losses[-1] - losses[-2]
    if abs(change) >= tolerance:
        return None
    if excess <= 0:
        return "settled"
    if len(losses) < 3:
        return None
    # A loss can also be level by chance, or just as it turns downwards.
    speeding_up = abs(change - (losses[-2] - losses[-3]))
    return "stalled" if (abs(change) + speeding_up * epochs / 2) * epochs < excess else None


def at_once(run: Progress) -> Status:
    """For a model that cannot learn."""
    return "stuck" if run.wrong().any() else "converged"
