"""The API's routes."""

import time
from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Query

from ..core.errors import InputError
from ..core.points import Points
from ..core.run import Run
from ..core.steps import take_steps
from ..core.theory import Analysis, analyze
from ..datasets.presets import PRESETS, Dataset, Generated, Recipe
from .schemas import AnalyzeRequest, Refusal, TrainReply, TrainRequest
from .state import fingerprint, read_state, write_state

WORK_BUDGET_SECONDS = 0.5
ANALYSIS_BUDGET_SECONDS = 10.0

_DIVERGED = (
    "Training diverged: the next update would take a weight beyond ±1e9. "
    "Use a lower learning_rate, or smaller values in x."
)

router = APIRouter(prefix="/api", responses={422: {"model": Refusal, "description": "Bad input"}})


def _after(seconds: float) -> Callable[[], bool]:
    deadline = time.monotonic() + seconds
    return lambda: time.monotonic() >= deadline


@router.post("/train")
def train(request: TrainRequest) -> TrainReply:
    """Advance a run by some steps. The server keeps nothing between calls."""
    points = Points.read(request.x, request.y)
    test = request.read_test_points(points.columns)
    run_id = fingerprint(points, request.settings, request.resume)
    checkpoint = None if request.state is None else read_state(request.state, run_id)
    run = Run(points, request.settings, request.resume, checkpoint)
    steps = take_steps(
        run,
        request.by,
        request.count,
        test=test,
        detail=request.detail,
        sparse=request.sparse,
        spent=_after(WORK_BUDGET_SECONDS),
    )
    return TrainReply(
        steps=steps,
        status=run.status,
        message=_DIVERGED if run.status == "diverged" else None,
        epochs=run.epochs,
        updates=run.updates,
        visits=run.visits,
        state=write_state(run.checkpoint, run_id),
    )


@router.post("/analyze")
def analyze_points(request: AnalyzeRequest) -> Analysis:
    """Say whether a line can separate the training points, with the proof or the margin."""
    points = Points.read(request.x, request.y)
    return analyze(points, request.settings, _after(ANALYSIS_BUDGET_SECONDS))


@router.get("/generate/{preset}")
def generate(preset: str, recipe: Annotated[Recipe, Query()]) -> Dataset:
    """Sample one of the generated presets. The same recipe always gives the same points."""
    generated = {name: found for name, found in PRESETS.items() if isinstance(found, Generated)}
    if preset not in generated:
        raise InputError("preset", f"must be one of {', '.join(generated)}")
    return generated[preset].generate(recipe)
