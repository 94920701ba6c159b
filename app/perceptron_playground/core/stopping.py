"""When training stops. Each criterion gives a run's status."""

from collections.abc import Callable
from typing import Literal, Protocol

from .arrays import Mask
from .hyperparameters import Hyperparameters
from .orders import Order

Status = Literal["running", "converged", "settled", "max_epochs", "diverged", "stuck"]


class Progress(Protocol):
    """What a criterion can see of a run."""

    order: Order
    visits: int
    updated_at: int
    wrong: Callable[[], Mask]
    """Which training points are mistakes now."""
    losses: list[float]
    """The mean loss before and after the latest whole epoch."""

    @property
    def settings(self) -> Hyperparameters: ...


Criterion = Callable[[Progress], Status]


def epoch_limit(run: Progress) -> Status:
    """Stop only at `max_epochs`."""
    return "running" if run.visits < run.order.last_visit else "max_epochs"


def no_errors(run: Progress) -> Status:
    """Stop as soon as no point is wrong."""
    return epoch_limit(run) if run.wrong().any() else "converged"


def clean_epoch(run: Progress) -> Status:
    """Stop after an epoch that examined every point and made no update."""
    order = run.order
    if run.visits >= order.last_visit:
        return no_errors(run)
    is_clean = order.ends_epoch(run.visits) and run.visits - run.updated_at >= order.size
    return "converged" if is_clean else "running"


def settled_loss(run: Progress) -> Status:
    """Stop after an epoch that hardly changed the mean loss."""
    change = abs(run.losses[1] - run.losses[0]) if len(run.losses) == 2 else float("inf")
    return "settled" if change < run.settings.tolerance else epoch_limit(run)


def at_once(run: Progress) -> Status:
    """For a model that cannot learn."""
    return "stuck" if run.wrong().any() else "converged"
