"""Cuts a run into steps: one for each point examined, each update, or each epoch."""

from collections.abc import Callable
from typing import Literal, NotRequired

import numpy as np

from .models.report import Detail, Report
from .points import Points
from .run import Run
from .sprint import Sprinter, Stretch

By = Literal["point", "update", "epoch"]

MOST_NUMBERS = 500_000
"""Steps stop once they hold about this many, so that memory is not points times steps."""


_FEWEST_SPRINTED = 4


class Step(Report):
    """How things stand after one step."""

    epoch: int
    points: list[int]
    errors: int
    test_errors: NotRequired[int]
    visits: NotRequired[int]


def take_steps(
    run: Run,
    by: By,
    count: int,
    *,
    test: Points | None = None,
    detail: bool = False,
    sparse: bool = False,
    spent: Callable[[], bool] = lambda: False,
) -> list[Step]:
    """Advance by up to `count` steps. Once `spent()`, stop early, but never without advancing."""
    model = run.model
    held_out = (model.table(test.x), test) if test else None
    room, width = MOST_NUMBERS, len(model.parameters)

    def describe(rows: list[int]) -> Step:
        nonlocal room
        epoch, visits = run.epochs, run.visits
        if by == "update":
            run.finish_if_no_update_is_left()
        step = Step(epoch=epoch, points=rows, errors=int(np.count_nonzero(run.wrong)))
        step.update(model.report(held_out, Detail(detail, rows if sparse else None)))  # type: ignore[typeddict-item]
        if held_out:
            step["test_errors"] = model.count_errors(model.signs(held_out[0]), held_out[1].d)
        if detail:
            step["visits"] = visits
        room -= len(rows) + (len(step["alpha"]) if "alpha" in step else width)
        return step

    steps: list[Step] = []
    sprinter = Sprinter.of(run, test) if by == "update" and count >= _FEWEST_SPRINTED else None
    while len(steps) < count and run.can_advance:
        if sprinter and (
            stretch := sprinter.stretch(min(count - len(steps), 1 + room // (width + 1)))
        ):
            steps += _steps_of(stretch, run, detail)
            room -= len(stretch.rows) * (width + 1)
        elif by == "point":
            row = int(run.upcoming()[0])
            run.advance(at_most=1)
            steps.append(describe([row]))
        elif by == "update":
            sprinter = None
            if causes := run.advance():
                steps.append(describe(causes))
        else:
            run.advance()
            if run.at_epoch_end or run.status != "running":
                steps.append(describe([]))
        if room <= 0 or spent():
            break
    return steps


def _steps_of(stretch: Stretch, run: Run, detail: bool) -> list[Step]:
    steps = []
    for index, (*weights, bias) in enumerate(stretch.lines):
        visits, errors = stretch.visits[index], stretch.errors[index]
        step: Step = {
            "epoch": run.epoch_at(visits),
            "points": [stretch.rows[index]],
            "errors": errors,
            "weights": weights,
            "bias": bias,
        }
        if stretch.test_errors:
            step["test_errors"] = stretch.test_errors[index]
        if detail:
            step["visits"] = visits
        steps.append(step)
    return steps
