"""The API's routes."""

import time
from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import PlainTextResponse

from ..core.errors import InputError
from ..core.models import MODELS
from ..core.points import Points
from ..core.run import Run
from ..core.steps import take_steps
from ..core.theory import Analysis, analyze
from ..datasets.dataset import Dataset
from ..datasets.presets import PRESETS, Generated, Recipe
from ..datasets.real import REAL, NamedDataset, Sample
from ..datasets.table import Choices, Imported, read_table
from ..script import write_script
from .schemas import AnalyzeRequest, Refusal, ScriptRequest, TrainReply, TrainRequest
from .state import fingerprint, read_state, write_state

WORK_BUDGET_SECONDS = 0.5
ANALYSIS_BUDGET_SECONDS = 10.0

_BRIEF = 250
"""Steps, and points."""

_DIVERGED = (
    "Training diverged: the next update would take a weight beyond ±1e9. "
    "Use a lower learning_rate, or smaller values in x."
)

router = APIRouter(prefix="/api", responses={422: {"model": Refusal, "description": "Bad input"}})


def _after(seconds: float) -> Callable[[], bool]:
    deadline = time.monotonic() + seconds
    return lambda: time.monotonic() >= deadline


@router.post("/train")
async def train(request: TrainRequest) -> TrainReply:
    """Advance a run by some steps. The server keeps nothing between calls."""
    # A classroom's calls take a millisecond or two, and threads taking turns would double that.
    is_light = MODELS[request.settings.model].takes_weights and request.settings.rule == "online"
    is_brief = is_light and max(request.count, len(request.x)) <= _BRIEF and request.by != "epoch"
    return _train(request) if is_brief else await run_in_threadpool(_train, request)


def _train(request: TrainRequest) -> TrainReply:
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
    return TrainReply.model_construct(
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


@router.get("/real/{preset}")
def real(preset: str, sample: Annotated[Sample, Query()]) -> NamedDataset:
    """Two classes of one of the real data sets. The same query always gives the same points."""
    if preset not in REAL:
        raise InputError("preset", f"must be one of {', '.join(REAL)}")
    return REAL[preset].take(sample)


async def _body(request: Request) -> bytes:
    return await request.body()


_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


@router.post("/import", openapi_extra={"requestBody": {"required": True, "content": _FILE}})
def import_table(
    data: Annotated[bytes, Depends(_body)], choices: Annotated[Choices, Query()]
) -> Imported:
    """Read the points of a CSV, TSV, space-separated or XLSX file, whose bytes are the body."""
    return read_table(data, choices)


@router.post("/script", response_class=PlainTextResponse)
def script(request: ScriptRequest) -> str:
    """A standalone numpy program that makes the same run."""
    points = Points.read(request.x, request.y)
    test = request.read_test_points(points.columns)
    run = Run(points, request.settings, request.resume)
    return write_script(run, points, test, request.columns, request.classes)
