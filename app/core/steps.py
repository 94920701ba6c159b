"""Cuts a run into steps: one for each point examined, each update, or each epoch."""

from collections.abc import Callable
from typing import Literal, NotRequired

import numpy as np
from typing_extensions import TypedDict

from .arithmetic import UNROUNDED, as_written
from .points import Points
from .run import Run

By = Literal["point", "update", "epoch"]


class Step(TypedDict):
    """How things stand after one step."""

    epoch: int
    points: list[int]
    weights: list[float]
    bias: float
    errors: int
    test_errors: NotRequired[int]
    visits: NotRequired[int]
    digits: NotRequired[list[str]]


def take_steps(
    run: Run,
    by: By,
    count: int,
    *,
    test: Points | None = None,
    detail: bool = False,
    spent: Callable[[], bool] = lambda: False,
) -> list[Step]:
    """Advance by up to `count` steps. Once `spent()`, stop early, but never without advancing."""
    test_x = run.model.table(test.x) if test else None

    def describe(rows: list[int]) -> Step:
        step = Step(
            epoch=run.epochs,
            points=rows,
            # Adding 0.0 turns −0.0 into 0.0.
            weights=[float(weight) + 0.0 for weight in run.model.w],
            bias=float(run.model.b) + 0.0,
            errors=int(np.count_nonzero(run.wrong)),
        )
        if test and test_x is not None:
            step["test_errors"] = int(np.count_nonzero(run.model.predict(test_x) != test.d))
        if detail:
            step["visits"] = run.visits
            exact = [as_written(value) for value in (*run.model.w, run.model.b)]
            if exact != [as_written(value) for value in (*step["weights"], step["bias"])]:
                step["digits"] = [str(value.normalize(UNROUNDED)) for value in exact]
        return step

    steps: list[Step] = []
    while len(steps) < count and run.can_advance:
        if by == "point":
            row = int(run.upcoming()[0])
            run.advance(at_most=1)
            steps.append(describe([row]))
        elif by == "update":
            if mistakes := run.advance():
                steps.append(describe(mistakes))
                run.finish_if_no_update_is_left()
        else:
            run.advance()
            if run.at_epoch_end or run.status != "running":
                steps.append(describe([]))
        if spent():
            break
    return steps
