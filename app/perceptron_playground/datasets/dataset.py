"""Points in the form that `/api/train` takes."""

from typing import Self

from pydantic import BaseModel, Field

from ..core.arrays import Floats, Rows
from ..core.hyperparameters import Value


class Line(BaseModel, extra="forbid"):
    weights: list[Value] = Field(min_length=2, max_length=2)
    bias: Value

    @property
    def parameters(self) -> list[float]:
        return [*self.weights, self.bias]


class Dataset(BaseModel):
    """Points in the form that `/api/train` takes."""

    x: list[list[float]]
    y: list[int]
    x_test: list[list[float]] = []
    y_test: list[int] = []
    target: Line | None = Field(default=None, exclude_if=lambda target: target is None)
    """The line that gave the classes, where there is one."""

    @classmethod
    def split(cls, x: Floats, y: Rows, rows: list[int], test_share: float) -> Self:
        """Take the points in the order of `rows`, and hold the last ones back for testing."""
        kept = max(1, len(rows) - round(len(rows) * test_share))
        train, test = rows[:kept], rows[kept:]
        return cls.model_construct(
            x=x[train].tolist(),
            y=y[train].tolist(),
            x_test=x[test].tolist(),
            y_test=y[test].tolist(),
        )
