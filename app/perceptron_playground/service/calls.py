"""The API's calls. None keeps anything for the next."""

import math

import numpy as np

from ..core import theory
from ..core.checkpoint import Checkpoint, restore_run
from ..core.diagnosis import diagnose
from ..core.errors import InputError
from ..core.points import Points
from ..core.settings import Settings
from ..core.steps import step_cost, take_steps, worst_step_cost
from ..datasets.dataset import Dataset
from ..datasets.presets import GENERATED, PRESETS, Fixed, Recipe
from ..datasets.real import REAL, NamedDataset, Sample
from ..export import write_script
from ..tables import Choices, Imported, read_table, words_of
from ..teaching.practice import problem
from .budget import deadline, expect
from .schemas import (
    AnalyzeRequest,
    PracticeReply,
    PracticeRequest,
    ScriptRequest,
    TrainReply,
    TrainRequest,
    WordsReply,
    WordsRequest,
)
from .state import fingerprint, read_state, write_state

ANALYSIS_BUDGET_SECONDS = 10.0

REVIEWED_EPOCH = 5
"""The reply in which gradient descent ends this epoch says whether it is going wrong."""


def _is_well_scaled(points: Points, settings: Settings) -> bool:
    """Whether the values are near enough in size that exact sums of them stay short."""
    given = [settings.learning_rate or 1, settings.dead_zone, *settings.start_numbers]
    values = np.append(points.x, given)
    return not ((np.abs(values) < 1e-12) & (values != 0)).any()


def train(request: TrainRequest) -> TrainReply:
    """Advance a run by some steps. The server keeps nothing between calls."""
    points, test = request.read_points()
    settings, rows = request.settings, len(points) + len(test or [])
    columns = len(settings.features or points.x[0])
    step = step_cost(settings, request.by, rows, columns, points.class_count) / 1e6
    worst = worst_step_cost(settings, rows, columns, points.class_count) / 1e6
    expect(
        seconds := min(request.count * step, request.seconds),
        # A run that has outlasted one call seldom ends early in the next.
        at_least=seconds if request.state else 0,
        at_worst=worst if _is_well_scaled(points, settings) else math.inf,
    )
    run_id = fingerprint(points, request.settings, request.resume)
    checkpoint = None if request.state is None else read_state(request.state, run_id)
    check_time = deadline(math.inf)
    run = restore_run(points, request.settings, request.resume, checkpoint, check_time)
    began = run.visits
    steps = take_steps(
        run,
        request.by,
        request.count,
        test=test,
        detail=request.detail,
        sparse=request.sparse,
        stride=request.stride,
        out_of_time=deadline(request.seconds),
    )
    has_ended, rate = run.status != "running", run.model.learning_rate
    is_reviewed = has_ended or began < REVIEWED_EPOCH * len(points) <= run.visits
    diagnosis = diagnose(run, check_time) if is_reviewed else None
    is_open = settings.learning_rate is None
    return TrainReply.model_construct(
        steps=steps,
        status=run.status,
        diagnosis=diagnosis,
        message=diagnosis and diagnosis.message,
        lowest_loss=run.lowest_loss if is_reviewed and run.seeks_lowest_loss else None,
        learning_rate=rate if is_open else None,
        safe_rate=run.model.safe_rate if is_open and rate != run.model.safe_rate else None,
        epochs=run.epochs,
        updates=run.updates,
        visits=run.visits,
        state=write_state(Checkpoint.of(run), run_id),
    )


def analyze(request: AnalyzeRequest) -> theory.Analysis:
    """Say whether lines can separate the training points, with the proof or the margin."""
    points, _ = request.read_points()
    columns, is_well_scaled = (
        len(request.settings.features or points.x[0]),
        _is_well_scaled(points, request.settings),
    )
    scores = 1 if points.class_count == 2 else points.class_count
    size = scores * columns
    seconds = (len(points) * size + 20 * size**2) / 1e6 if is_well_scaled else 1
    expect(seconds, at_least=seconds, at_worst=seconds if size <= 4 else math.inf)
    return theory.analyze(points, request.settings, deadline(ANALYSIS_BUDGET_SECONDS))


def generate(preset: str, recipe: Recipe) -> Dataset:
    """Sample one of the generated presets. The same recipe always gives the same points."""
    if preset not in GENERATED:
        raise InputError("preset", f"must be one of {', '.join(GENERATED)}")
    expect(seconds := recipe.size * (3 + recipe.dimensions / 2) * 1e-6, at_worst=seconds)
    return GENERATED[preset].generate(recipe)


def real(preset: str, sample: Sample) -> NamedDataset:
    """Two or all classes of a real data set, or a fixed preset. A query's points never change."""
    if isinstance(fixed := PRESETS.get(preset), Fixed):
        return NamedDataset.model_validate(
            {"columns": ["x1", "x2"], "classes": ["red", "blue"]} | dict(fixed.data)
        )
    if preset not in REAL:
        raise InputError("preset", f"must be one of {', '.join(REAL)}")
    expect(0.02, at_worst=0.02)
    return REAL[preset].take(sample)


def import_table(data: bytes, choices: Choices) -> Imported:
    """Read the points of a CSV, TSV, text, XLSX, ARFF or libsvm file, whose bytes are the body."""
    # Even a small workbook can be large once it is unpacked.
    expect(seconds := len(data) * 2e-7, at_least=seconds, at_worst=math.inf)
    return read_table(data, choices)


def words(request: WordsRequest) -> WordsReply:
    """A sentence's words, as an import with `text` counts them."""
    expect(0.002, at_worst=0.05)
    return WordsReply(words=words_of(request.text))


def practice(request: PracticeRequest) -> PracticeReply:
    """A problem to work by hand, with its solution. The same seed always gives the same one."""
    expect(0.03, at_least=0.03, at_worst=0.3)
    found = problem(request.seed)
    return PracticeReply(problem=found, fragment=found.fragment)


def script(request: ScriptRequest) -> str:
    """A standalone numpy program that makes the same run."""
    points, test = request.read_points()
    expect(0.02, at_worst=math.inf)
    run = restore_run(points, request.settings, request.resume)
    names = request.columns, request.classes, request.labels, request.bias_as
    return write_script(run, points, test, *names)
