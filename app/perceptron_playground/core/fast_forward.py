"""The one way into the fast paths, which make the updates of `Run.advance` many at a time.

The plain loop is the definition, and a property test holds each accelerator to it.
"""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from . import rules
from .accelerators.base import Accelerator, Limits, Updates
from .accelerators.descent import DescentAccelerator
from .accelerators.kernel import KernelAccelerator
from .accelerators.linear import LinearAccelerator
from .accelerators.network import NetworkAccelerator
from .models.base import TestSet
from .models.kernel import KernelPerceptron
from .models.linear import LinearModel
from .models.mlp import MLP
from .models.report import Detail
from .training import Run

SMALL_RUN = 32
"""Until its points and updates number this many, a run stays on the loop that students read."""
_FEWEST_UPDATES, _MOST_NUMBERS = 4, 4_000_000


class FastForward:
    def __init__(
        self, run: Run, test: TestSet[Any] | None = None, detail: Detail | None = None
    ) -> None:
        """Give `detail` if the updates are to become steps."""
        self._run, self._test, self._detail = run, test, detail
        self._false_starts = self._rest = 0

    def advance(
        self, most: int | None = None, is_over: Callable[[], bool] = lambda: False
    ) -> Updates | None:
        """Make up to `most` updates, or stop after an epoch if `is_over`.

        None if the plain loop has to take the next turn.
        """
        run, began = self._run, self._run.visits
        if most is None:
            most = _MOST_NUMBERS // (run.model.width + 1)
        self._rest -= 1
        is_small = most < _FEWEST_UPDATES or run.order.size + run.updates < SMALL_RUN
        if is_small or self._rest >= 0 or not self._accelerator:
            return None
        made = self._accelerator.advance(Limits(most, is_over))
        # Where doubts keep stopping it, the plain loop is quicker, and gets ever longer turns.
        is_false_start = len(made.visits) < _FEWEST_UPDATES and run.visits - began < 1000
        self._false_starts = min(self._false_starts + 1, 10) if is_false_start else 0
        self._rest = 2**self._false_starts // 4
        return made if run.visits > began else None

    @cached_property
    def _accelerator(self) -> Accelerator | None:
        run, model = self._run, self._run.model
        sweeps, settings = run.order.sweeps, run.settings
        in_order = sweeps and settings.rule == "online"
        if run.rule.loss:
            if isinstance(model, LinearModel) and sweeps:
                return DescentAccelerator(run, model, self._test)
            if isinstance(model, MLP) and in_order:
                return NetworkAccelerator(run, model, self._test)
        elif run.rule in (rules.PERCEPTRON, rules.ERROR_CORRECTION) and settings.order != "manual":
            if isinstance(model, LinearModel):
                return LinearAccelerator(run, model, self._test, self._detail or Detail())
            is_even = run.rule is rules.PERCEPTRON or not settings.has_undecided
            if isinstance(model, KernelPerceptron) and in_order and is_even and not self._detail:
                return KernelAccelerator(run, model)
        return None


def finish(run: Run, out_of_time: Callable[[], bool] = lambda: False) -> bool:
    """Take a run to its end, with no steps. False if the time ran out first."""
    fast = FastForward(run)
    while run.can_advance:
        if out_of_time():
            return False
        if not fast.advance(None, out_of_time):
            run.advance()
    return True
