"""What a run needs in order to go on: from where it paused, or from another run's result."""

from decimal import Decimal
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

# No run on allowed values leaves these bounds. They keep exact sums from growing without limit.
MAX_PLACES = 1100
MAX_DIGITS_BEFORE_POINT = 60


def _bounded(value: Decimal) -> Decimal:
    if value.adjusted() >= MAX_DIGITS_BEFORE_POINT or int(value.as_tuple().exponent) < -MAX_PLACES:
        raise ValueError(
            f"must be below 1e{MAX_DIGITS_BEFORE_POINT}, with at most {MAX_PLACES} decimal places"
        )
    return value


Parameter = Annotated[Decimal, Field(allow_inf_nan=False), AfterValidator(_bounded)]
Total = Annotated[int, Field(strict=True, ge=0, le=10**15)]


Parameters = Annotated[list[Parameter], Field(fail_fast=True, max_length=100_000)]


class Resume(BaseModel):
    """What to learn on from, and the totals of the run that reached it.

    Send numbers as strings to keep more digits than a float holds.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)

    weights: Parameters | None = None
    """With `bias`: a line, for a model that has one."""
    bias: Parameter | None = None
    parameters: Parameters | None = None
    """In place of a line: all of any model's parameters, as one flat list."""
    epochs: Total = 0
    updates: Total = 0

    @model_validator(mode="after")
    def _check_one_form(self) -> Self:
        if {self.weights is None, self.bias is None} != {self.parameters is not None}:
            raise ValueError("needs either weights and bias, or parameters")
        return self


class Checkpoint(BaseModel):
    """Where a run stands. With the points and settings, it decides all that follows."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    parameters: Parameters
    updates: Total
    visits: Total
    updated_at: Total
    diverged: bool
