"""Brings the loop to its next update, since numpy scores many points as quickly as one."""

from .rules import on_every_point
from .training import Run, Update


def next_update(run: Run) -> Update | None:
    """Advance as far as the next update at most, and within one epoch."""
    if idle := _idle_visits(run):
        run.pass_over(idle)
    return run.advance()


def _idle_visits(run: Run) -> int:
    """How many of the coming visits make no update. The last one looked at is left to the loop."""
    if run.settings.rule == "batch":
        return len(run.upcoming()) - 1
    if run.rule.trigger is on_every_point:
        return 0
    rows = run.upcoming()[: 128 + 3 * (run.visits - run.updated_at)][:-1]
    if not len(rows):
        return 0
    due = run.rule.trigger(run.model.faulty_among(rows))
    return int(first) if due[first := due.argmax()] else len(rows)
