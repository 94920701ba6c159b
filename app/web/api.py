"""The API's routes."""

import time
from typing import Annotated

from fastapi import APIRouter, Query

from ..core.errors import InputError
from ..core.points import Points
from ..core.run import Run
from ..core.steps import take_steps
from ..datasets.presets import PRESETS, Dataset, Generated, Recipe
from .schemas import Refusal, TrainReply, TrainRequest
from .state import fingerprint, read_state, write_state

WORK_BUDGET_SECONDS = 0.5

router = APIRouter(prefix="/api", responses={422: {"model": Refusal, "description": "Bad input"}})


@router.post("/train")
def train(request: TrainRequest) -> TrainReply:
    """Advance a run by some steps. The server keeps nothing between calls."""
    points = Points.read(request.x, request.y)
    test = request.read_test_points(points.columns)
    run_id = fingerprint(points, request.settings, request.resume)
    checkpoint = None if request.state is None else read_state(request.state, run_id)
    run = Run(points, request.settings, request.resume, checkpoint)
    deadline = time.monotonic() + WORK_BUDGET_SECONDS
    steps = take_steps(
        run,
        request.by,
        request.count,
        test=test,
        detail=request.detail,
        spent=lambda: time.monotonic() >= deadline,
    )
    return TrainReply(
        steps=steps,
        status=run.status,
        epochs=run.epochs,
        updates=run.updates,
        visits=run.visits,
        state=write_state(run.checkpoint, run_id),
    )


@router.get("/generate/{preset}")
def generate(preset: str, recipe: Annotated[Recipe, Query()]) -> Dataset:
    """Sample one of the generated presets. The same recipe always gives the same points."""
    generated = {name: found for name, found in PRESETS.items() if isinstance(found, Generated)}
    if preset not in generated:
        raise InputError("preset", f"must be one of {', '.join(generated)}")
    return generated[preset].generate(recipe)
