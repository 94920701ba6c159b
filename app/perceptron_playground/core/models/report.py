"""What a model says of itself in a step."""

from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple, NotRequired

from typing_extensions import TypedDict

from ..arrays import Number
from ..exact.arithmetic import UNROUNDED, as_written


class Detail(NamedTuple):
    """What a report is to hold beyond the usual."""

    digits: bool = False
    """The exact values, where floats cannot hold them."""
    only: list[int] | None = None
    """Of parameters that belong to rows, only these rows'."""


class Lines(TypedDict, total=False):
    """A line's weights and bias. With three classes or more, a list of each."""

    weights: list[float] | list[list[float]]
    bias: float | list[float]
    digits: list[str]


class Kept(Lines, total=False):
    """The classifier that `pocket` or `averaged` would return."""

    errors: int
    test_errors: int
    total: list[str]
    visited: int


class Layer(TypedDict):
    """A list of weights and a bias for each unit."""

    weights: list[list[float]]
    biases: list[float]


class Report(Lines, total=False):
    kept: Kept
    alpha: list[float]
    layers: list[Layer]
    loss: float
    test_loss: float


class Outcome(Report):
    """A report, with how many points are wrong."""

    errors: int
    test_errors: NotRequired[int]


def floats(values: Iterable[Number]) -> list[float]:
    # Adding 0.0 turns −0.0 into 0.0.
    return [float(value) + 0.0 for value in values]


def in_full(values: Iterable[Number]) -> list[str]:
    return [str(as_written(value).normalize(UNROUNDED)) for value in values]


def outgrow_floats(values: Iterable[Number]) -> bool:
    decimals = (value for value in values if isinstance(value, Decimal))
    # A float holds any 15 digits, and most weights are far shorter.
    long = (value for value in decimals if len(text := str(value)) > 15 or "E" in text)
    return any(value != as_written(float(value)) for value in long)
