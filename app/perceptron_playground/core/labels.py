"""Classes and columns under the names that Python code has for them."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .arrays import Classes
from .errors import InputError
from .points import MAX_CLASSES, Points
from .points import columns_of as columns_of


def classes_of(y: ArrayLike, given: ArrayLike | None = None) -> NDArray[Any]:
    """The labels in order, red and then blue first: as given, or else as they sort."""
    if given is not None:
        listed = np.asarray(given)
        if listed.ndim != 1 or not 2 <= len(set(listed.tolist())) == len(listed) <= MAX_CLASSES:
            cause = f"must be 2 to {MAX_CLASSES} different labels: the red, the blue, and so on"
            raise InputError("classes", cause)
        return listed
    try:
        found = np.unique(np.asarray(y))
    except (TypeError, ValueError) as error:
        raise InputError("y", "must hold labels of one kind, with none missing") from error
    if (found != found).any():
        raise InputError("y", "must have no missing label")
    # One class is enough to learn from, where its label tells which it is.
    for pair in ([0, 1], [-1, 1]):
        if len(found) < 2 and set(found.tolist()) <= set(pair):
            return np.array(pair)
    if not 2 <= len(found) <= MAX_CLASSES:
        some = ", ".join(map(repr, found[:5].tolist())) + ", …" * (len(found) > 5)
        raise InputError("y", f"must have 2 to {MAX_CLASSES} classes, but has {len(found)}: {some}")
    # As text, "+1" sorts before "-1".
    return found[::-1] if [str(each)[:1] for each in found] in (["+", "-"], ["+", "−"]) else found


def _numbers_of(y: ArrayLike, classes: NDArray[Any], field: str) -> Classes:
    labels = np.asarray(y, dtype=None if classes.dtype.kind in "biuf" else object)
    matches = np.array([labels == label for label in classes.tolist()])
    if not (known := matches.any(axis=0)).all():
        *others, last = map(repr, classes.tolist())
        cause = f"must be {', '.join(others)} or {last}, unless `classes` names it from the start"
        raise InputError(f"{field}[{known.argmin()}]", cause)
    return np.asarray(matches.argmax(axis=0), np.int8)


def read_labelled(
    x: ArrayLike, y: ArrayLike, classes: NDArray[Any], suffix: str = "", columns: int | None = None
) -> Points:
    """As `Points.read`, where `y` holds labels out of `classes`."""
    return Points.read(x, _numbers_of(y, classes, f"y{suffix}"), suffix, columns, len(classes))


def check_columns(x: object, expected: list[str] | None, field: str = "x") -> None:
    if expected and (found := columns_of(x)) and found != expected:
        raise InputError(field, f"has the columns {found}, but training had {expected}")
