"""The one way into the fast paths, which make the updates of `Run.advance` many at a time.

The plain loop is the definition, and a property test holds each accelerator to it.
"""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from .accelerators.base import Accelerator, Limits, Updates
from .accelerators.classes import ClassAccelerator
from .accelerators.descent import DescentAccelerator
from .accelerators.kernel import KernelAccelerator
from .accelerators.linear import LinearAccelerator
from .accelerators.network import NetworkAccelerator
from .accelerators.varied import VariedAccelerator
from .look_ahead import next_update
from .models.base import TestSet
from .models.report import Detail
from .training import Run

ACCELERATORS: list[type[Accelerator[Any]]] = [
    LinearAccelerator,
    ClassAccelerator,
    VariedAccelerator,
    DescentAccelerator,
    KernelAccelerator,
    NetworkAccelerator,
]

WATCHED_UPDATES, WATCHED_EPOCHS = 200, 5
CHEAP_VISITS = 3000
"""The loop makes this many in well under a second. They hold those epochs of any preset."""
_FEWEST_UPDATES, _MOST_NUMBERS = 4, 4_000_000


def is_watchable(run: Run, makes_steps: bool) -> bool:
    """Whether a person could follow the run this far. It then stays on the loop that they read."""
    visits = WATCHED_EPOCHS * run.order.size
    if visits > CHEAP_VISITS:
        return makes_steps and run.updates < WATCHED_UPDATES
    return run.visits < visits or run.updates < WATCHED_UPDATES


class FastForward:
    def __init__(
        self,
        run: Run,
        test: TestSet[Any] | None = None,
        detail: Detail | None = None,
        *,
        is_watched: bool = True,
    ) -> None:
        """Give `detail` if the updates are to become steps."""
        self._run, self._test, self._detail, self._is_watched = run, test, detail, is_watched
        self._false_starts = self._rest = 0

    def advance(
        self, most: int | None = None, is_over: Callable[[], bool] = lambda: False
    ) -> Updates | None:
        """Make up to `most` updates, or stop after an epoch if `is_over`.

        None if the plain loop has to take the next turn.
        """
        run, began = self._run, self._run.visits
        if self._is_watched and is_watchable(run, self._detail is not None):
            return None
        if most is None:
            most = _MOST_NUMBERS // ((run.model.width + 1) * run.model.outputs)
        most = int(min(most, run.last_update - run.updates))
        self._rest -= 1
        if most < _FEWEST_UPDATES or self._rest >= 0 or not self._accelerator:
            return None
        made = self._accelerator.advance(Limits(most, is_over))
        # Where doubts keep stopping it, the plain loop is quicker, and gets ever longer turns.
        is_false_start = len(made.visits) < _FEWEST_UPDATES and run.visits - began < 1000
        self._false_starts = min(self._false_starts + 1, 10) if is_false_start else 0
        self._rest = 2**self._false_starts // 4
        return made if run.visits > began else None

    @cached_property
    def _accelerator(self) -> Accelerator[Any] | None:
        run = self._run
        for kind in ACCELERATORS:
            serves = run.rule in kind.rules and isinstance(run.model, kind.model_type)
            if serves and kind.suits(run, self._detail is not None):
                return kind(run, self._test, self._detail)
        return None


def finish(
    run: Run, out_of_time: Callable[[], bool] = lambda: False, *, is_watched: bool = True
) -> bool:
    """Take a run to its end, with no steps. False if the time ran out first."""
    fast = FastForward(run, is_watched=is_watched)
    while run.can_advance:
        if out_of_time():
            return False
        if not fast.advance(None, out_of_time):
            next_update(run)
    return True
