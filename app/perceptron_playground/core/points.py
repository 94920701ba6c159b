"""Labelled points, checked once on the way in."""

from dataclasses import dataclass
from typing import Any, NamedTuple, Self, cast

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Classes, Floats, Number, Signs
from .errors import InputError

MAX_VALUE = 1e9
MAX_CLASSES = 10


class Scaling(NamedTuple):
    """Standardised, a value is `(x − mean) / deviation`."""

    mean: Floats
    deviation: Floats


def columns_of(x: object) -> list[str] | None:
    """A data frame's names, if it has any of its own."""
    names = list(getattr(x, "columns", []))
    return [str(name) for name in names] if names != list(range(len(names))) else None


def read_features(
    x: ArrayLike, field: str = "x", columns: int | None = None, *, copy: bool = True
) -> Floats:
    """Return `x` as a table of floats with a row for each point, or say why it is not one."""
    if hasattr(x, "toarray"):  # A sparse matrix of scipy.
        x, copy = x.toarray(), False
    try:
        table = np.array(x, dtype=np.float64) if copy else np.asarray(x, dtype=np.float64)
    except (TypeError, ValueError, OverflowError) as error:
        if hasattr(x, "select_dtypes"):  # A data frame of pandas.
            for name in x.select_dtypes(exclude=["number", "bool"]):
                raise InputError(field, f"has more than numbers in the column {name!r}") from error
            for name in (frame := cast(Any, x)).columns[frame.isna().any()]:
                raise InputError(field, f"has a missing value in the column {name!r}") from error
        raise InputError(field, "must be rows of numbers, all of the same length") from error
    if table.shape[:1] == (0,):
        raise InputError(field, "needs at least one point")
    if table.ndim != 2 or table.shape[1] == 0:
        raise InputError(field, "must have a row for each point, with at least one number in it")
    if columns is not None and table.shape[1] != columns:
        raise InputError(field, f"has {table.shape[1]} columns, but training has {columns}")
    if not -MAX_VALUE <= table.min() <= table.max() <= MAX_VALUE:
        row, column = np.argwhere(~(np.abs(table) <= MAX_VALUE))[0]
        value, names = table[row, column], columns_of(x)
        place = f"the column {names[column]!r}" if names else f"column {column}"
        found = "a missing value (NaN)" if np.isnan(value) else value
        cause = f"must be a finite number within ±1e9, but {place} has {found}"
        raise InputError(f"{field}[{row}][{column}]", cause)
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
    scaled_as: Floats | Scaling | None = None
    """An earlier scaling, or the points to fit it on, in place of these."""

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
