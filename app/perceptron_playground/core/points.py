"""Labelled points, checked once on the way in."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Classes, Floats, Number, Signs
from .errors import InputError

MAX_VALUE = 1e9
MAX_CLASSES = 10


def read_features(x: ArrayLike, field: str = "x", columns: int | None = None) -> Floats:
    """Return `x` as a table of floats with a row for each point, or say why it is not one."""
    try:
        table = np.array(x, dtype=np.float64)
    except (TypeError, ValueError, OverflowError) as error:
        if hasattr(x, "select_dtypes"):  # A data frame of pandas.
            for name in x.select_dtypes(exclude=["number", "bool"]):
                raise InputError(field, f"has more than numbers in the column {name!r}") from error
        raise InputError(field, "must be rows of numbers, all of the same length") from error
    if table.shape[:1] == (0,):
        raise InputError(field, "needs at least one point")
    if table.ndim != 2 or table.shape[1] == 0:
        raise InputError(field, "must have a row for each point, with at least one number in it")
    if columns is not None and table.shape[1] != columns:
        raise InputError(field, f"has {table.shape[1]} columns, but training has {columns}")
    usable = np.abs(table) <= MAX_VALUE
    if not usable.all():
        row, column = np.argwhere(~usable)[0]
        raise InputError(f"{field}[{row}][{column}]", "must be a finite number within ±1e9")
    return table


def sign_of(y: Number) -> Number:
    """The d of the two-class rules: +1 for blue, which is class 1, and −1 for red."""
    return 2 * y - 1


def score_count(class_count: int) -> int:
    """Two classes share one score, and more have one each."""
    return 1 if class_count == 2 else class_count


def signs_of(y: Classes, scores: int) -> Signs:
    """The d of each point's one score, or of each of its scores."""
    is_own = y if scores == 1 else y[:, None] == np.arange(scores)
    return np.asarray(sign_of(is_own), np.int8)


@dataclass(frozen=True)
class Points:
    """Points with their classes."""

    x: Floats
    y: Classes
    class_count: int = 2
    scaled_as: Floats | None = None
    """Earlier points to fit standardising on, in place of these."""

    @classmethod
    def read(
        cls,
        x: ArrayLike,
        y: ArrayLike,
        suffix: str = "",
        columns: int | None = None,
        class_count: int | None = None,
    ) -> Self:
        """Check `x` and `y`. Messages name them with `suffix` added, as in `x_test`."""
        table = read_features(x, f"x{suffix}", columns)
        labels = np.asarray(y)
        if labels.shape != (len(table),):
            raise InputError(
                f"y{suffix}",
                f"must be a flat list of {len(table)} labels, one for each row of x{suffix}",
            )
        most = class_count or MAX_CLASSES
        if not (known := np.isin(labels, np.arange(most))).all():
            cause = f"must be a class from 0 to {most - 1}, where 0 is red and 1 is blue"
            raise InputError(f"y{suffix}[{known.argmin()}]", cause)
        classes = labels.astype(np.int8)
        return cls(table, classes, class_count or max(2, int(classes.max()) + 1))

    def __setstate__(self, stored: dict[str, Any]) -> None:
        """The pickles of 0.2.0 hold d in place of y."""
        signs = stored.pop("d", None)
        vars(self).update(stored if signs is None else stored | {"y": (signs + 1) // 2})

    def __len__(self) -> int:
        return len(self.x)

    @property
    def d(self) -> Signs:
        return signs_of(self.y, score_count(self.class_count))

    @property
    def columns(self) -> int:
        return int(self.x.shape[1])
