"""Sets an exercise for some students, and marks their answers."""

import math
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt

from ..core.errors import InputError
from ..core.hyperparameters import MAX_SEED, Values
from ..core.points import Points
from ..core.settings import Settings
from ..teaching.exercises import Each, Exercise, Mark, Working, own_exercise
from .budget import deadline, expect
from .schemas import Labels, Matrix

MAX_POINTS, MAX_COLUMNS, MAX_STEPS, MAX_STUDENTS = 200, 10, 30, 1000


class Student(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    seed: StrictInt | None = Field(default=None, ge=0, le=MAX_SEED)
    """Draws points of the student's own. Null takes `x` and `y`."""
    answers: list[Annotated[Values, Field(max_length=MAX_COLUMNS + 1)]] = Field(
        default=[], max_length=MAX_STEPS
    )
    """After each step: the weights, and then the bias."""


class ExerciseRequest(BaseModel):
    """A linear run, how much of it to work by hand, and who works it."""

    model_config = ConfigDict(
        extra="forbid",
        use_attribute_docstrings=True,
        json_schema_extra={
            "examples": [{"x": [[3, 3], [4, 3], [1, 1]], "y": [1, 1, 0], "key": True}]
        },
    )

    x: Matrix
    y: Labels
    settings: Settings = Settings()
    steps: StrictInt = Field(default=5, ge=1, le=MAX_STEPS)
    each: Each = "update"
    """Whether a step is any point examined, or only one that causes an update."""
    students: list[Student] = Field(default=[Student()], min_length=1, max_length=MAX_STUDENTS)
    key: StrictBool = False
    """Add each step's solution."""


class Asked(BaseModel):
    epoch: int
    rows: list[int]
    key: Working | None


class Sheet(BaseModel):
    """One student's problem, and the marks for the answers given."""

    x: list[list[float]]
    y: list[int]
    start: list[float]
    places: int | None
    questions: list[Asked]
    marks: list[Mark]


class ExerciseReply(BaseModel):
    sheets: list[Sheet] = Field(description="Fewer than asked if the work budget was spent.")


def exercise(request: ExerciseRequest) -> ExerciseReply:
    """Each student's steps to work, with marks. A slip that is carried forward costs one mark."""
    points, how = Points.read(request.x, request.y), (request.settings, request.steps, request.each)
    if len(points) > MAX_POINTS or points.columns > MAX_COLUMNS:
        raise InputError("x", f"can have {MAX_POINTS} points of {MAX_COLUMNS} columns at most")
    expect(seconds := 0.01 * len(request.students), at_least=seconds, at_worst=math.inf)
    shared, is_spent, sheets = Exercise(points, *how), deadline(0.25), []
    for student in request.students:
        own = shared if student.seed is None else own_exercise(points, *how, student.seed)
        questions = [
            Asked(epoch=each.epoch, rows=each.rows, key=each.key if request.key else None)
            for each in own.questions
        ]
        sheets.append(
            Sheet(
                x=own.points.x.tolist(),
                y=own.points.y.tolist(),
                start=own.start,
                places=own.places,
                questions=questions,
                marks=own.mark(student.answers),
            )
        )
        if is_spent():
            break
    return ExerciseReply(sheets=sheets)
