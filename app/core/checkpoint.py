"""What a run needs in order to go on: from where it paused, or from another run's line."""

from decimal import Decimal
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

# No run on allowed values leaves these bounds. They keep exact sums from growing without limit.
MAX_PLACES = 700
MAX_DIGITS_BEFORE_POINT = 40


def _bounded(value: Decimal) -> Decimal:
    if value.adjusted() >= MAX_DIGITS_BEFORE_POINT or int(value.as_tuple().exponent) < -MAX_PLACES:
        raise ValueError(
            f"must be below 1e{MAX_DIGITS_BEFORE_POINT}, with at most {MAX_PLACES} decimal places"
        )
    return value


Parameter = Annotated[Decimal, Field(allow_inf_nan=False), AfterValidator(_bounded)]
Total = Annotated[int, Field(strict=True, ge=0, le=10**15)]


class Resume(BaseModel):
    """A line to learn on from, and the totals of the run that reached it."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)

    weights: list[Parameter] = Field(fail_fast=True)
    """Send strings to keep more digits than a float holds."""
    bias: Parameter
    epochs: Total = 0
    updates: Total = 0


class Checkpoint(BaseModel):
    """Where a run stands. With the points and settings, it decides all that follows."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    weights: list[Parameter] = Field(fail_fast=True)
    bias: Parameter
    updates: Total
    visits: Total
    updated_at: Total
