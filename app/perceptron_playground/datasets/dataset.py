"""Points in the form that `/api/train` takes."""

from collections import Counter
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


def _spread(y: Rows, rows: list[int]) -> list[int]:
    """The rows, with each class spread evenly from the start to the end."""
    labels: list[int] = y.tolist()
    sizes, seen, place = Counter(labels), Counter[int](), {}
    for row in rows:
        place[row] = seen[labels[row]] / max(1, sizes[labels[row]] - 1)
        seen[labels[row]] += 1
    return sorted(rows, key=place.__getitem__)


class Dataset(BaseModel):
    """Points in the form that `/api/train` takes."""

    x: list[list[float]]
    y: list[int]
    x_test: list[list[float]] = []
    y_test: list[int] = []
    target: Line | None = Field(default=None, exclude_if=lambda target: target is None)
    """The line that gave the classes, where there is one."""

    @classmethod
    def split(
        cls, x: Floats, y: Rows, rows: list[int], test_share: float, by_class: bool = False
    ) -> Self:
        """Take the points in the order of `rows`, and hold back the last, or each class's last."""
        kept = max(1, len(rows) - round(len(rows) * test_share))
        held = set((_spread(y, rows) if by_class else rows)[kept:])
        train, test = [row for row in rows if row not in held], [row for row in rows if row in held]
        return cls.model_construct(
            x=x[train].tolist(),
            y=y[train].tolist(),
            x_test=x[test].tolist(),
            y_test=y[test].tolist(),
        )
