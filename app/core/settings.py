"""Every training setting, declared once. The API, the page's form and links follow from this."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt, model_validator

MAX_VALUE = 1e9
MAX_SEED = 2**32 - 1

Value = Annotated[float, Field(strict=True, allow_inf_nan=False, ge=-MAX_VALUE, le=MAX_VALUE)]
Row = Annotated[int, Field(strict=True, ge=0)]
Tie = Literal["positive", "negative", "mistake"]


class Settings(BaseModel):
    """How a run learns."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)

    model: Literal["perceptron"] = "perceptron"
    """The kind of learner."""

    rule: Literal["online", "batch"] = "online"
    """`online` updates after each mistake. `batch` scores every point with the epoch's starting
    weights and applies the sum as one update at the epoch's last point."""

    learning_rate: float = Field(default=0.1, strict=True, allow_inf_nan=False, gt=0, le=MAX_VALUE)
    """η in `w += η·d·x`."""

    tie: Tie = "positive"
    """A score of exactly 0 predicts blue (`positive`), predicts red (`negative`), or is wrong for
    both classes (`mistake`)."""

    order: Literal["cyclic", "shuffle", "random_mistake", "manual"] = "cyclic"
    """`cyclic` is row order, `shuffle` a new seeded order each epoch, `random_mistake` a seeded
    choice among the points now wrong, and `manual` the rows in `picks`."""

    picks: list[Row] = Field(default=[], max_length=100_000, fail_fast=True)
    """The rows, from 0, that `order: manual` visits."""

    seed: StrictInt = Field(default=0, ge=0, le=MAX_SEED)
    """Drives all randomness."""

    weights: Annotated[list[Value], Field(fail_fast=True)] | None = None
    """Where the weights start, one for each feature. Null means zeros."""

    bias: Value = 0.0
    """Where the bias starts."""

    learn_bias: StrictBool = True
    """False freezes the bias. Frozen at 0 is "no bias"."""

    max_epochs: StrictInt = Field(default=1000, ge=1, le=1_000_000)
    """The run ends after this many epochs, converged or not."""

    arithmetic: Literal["exact", "float"] = "exact"
    """`exact` takes every decision that a hand calculation on the decimals takes. `float` is plain
    float64, summed left to right with the bias last."""

    @property
    def sweeps(self) -> bool:
        """Whether each epoch examines every point once."""
        return self.order in ("cyclic", "shuffle")

    @model_validator(mode="after")
    def _check_order(self) -> Self:
        if self.rule == "batch" and not self.sweeps:
            raise ValueError(
                f"rule 'batch' scores every point in each epoch, so order cannot be '{self.order}'"
            )
        if self.picks and self.order != "manual":
            raise ValueError(f"picks needs order 'manual', but order is '{self.order}'")
        return self
