"""Which steps of a trace earn their marks.

Leaving the weights as they are is often the right answer, and needs no arithmetic. Such a step
counts only where the rest of the sheet shows that the student was working.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

Change = Literal["none", "missed", "worked", "slip", "jump"]
"""What a step did to the weights: nothing, rightly or at a tie; nothing, at a plain mistake; the
right update; a wrong one that is recognisably an attempt at it; or anything else."""


class Step(NamedTuple):
    fault: str | None
    """What is wrong in the answer itself."""
    change: Change
    has_score: bool
    """Whether it gives the right score, and that took arithmetic."""
    is_key_update: bool

    @property
    def shows_work(self) -> bool:
        return self.has_score or self.change in ("worked", "slip")

    @property
    def moves(self) -> bool:
        return self.change not in ("none", "missed")


def faults(steps: Sequence[Step], key_has_updates: bool) -> list[str | None]:
    """For each step, why it earns nothing."""
    last_worked = max((i for i, step in enumerate(steps) if step.change == "worked"), default=-1)
    last_move = max((i for i, step in enumerate(steps) if step.moves), default=-1)
    has_stopped = sum(step.change == "missed" for step in steps[last_move + 1 :]) > 1
    has_worked = not key_has_updates or any(step.shows_work for step in steps)
    found, has_jumped = [], False
    for i, step in enumerate(steps):
        has_jumped = step.change == "jump" if step.moves else has_jumped
        if step.fault or step.moves or i < last_worked:
            found.append(step.fault)
        elif has_jumped and step.is_key_update:
            found.append("spared")
        elif step.has_score or (has_worked and not (has_stopped and i > last_move)):
            found.append(None)
        else:
            found.append("unworked")
    return found
