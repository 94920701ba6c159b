"""Classes and columns under the names that Python code has for them."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .arrays import Mask
from .errors import InputError


def classes_of(y: ArrayLike, given: ArrayLike | None = None) -> NDArray[Any]:
    """The red label and then the blue one: as given, or else the lower first."""
    if given is not None:
        if np.shape(given) != (2,) or len(set(np.asarray(given).tolist())) < 2:
            raise InputError("classes", "must be two different labels: the red, and then the blue")
        return np.asarray(given)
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
    if len(found) != 2:
        some = ", ".join(map(repr, found[:5].tolist()))
        raise InputError("y", f"must have two classes, but has {len(found)}: {some}")
    # As text, "+1" sorts before "-1".
    return found[::-1] if str(found[0])[:1] + str(found[1])[:1] in ("+-", "+−") else found


def are_blue(y: ArrayLike, classes: NDArray[Any], field: str = "y") -> Mask:
    labels, (red, blue) = (
        np.asarray(y, dtype=None if classes.dtype.kind in "biuf" else object),
        classes.tolist(),
    )
    is_blue = np.asarray(labels == blue)
    if not (known := is_blue | (labels == red)).all():
        cause = f"must be {red!r} or {blue!r}, unless `classes` names two others from the start"
        raise InputError(f"{field}[{known.argmin()}]", cause)
    return is_blue


def columns_of(x: object) -> list[str] | None:
    """A data frame's names, if it has any of its own."""
    names = list(getattr(x, "columns", []))
    return [str(name) for name in names] if names != list(range(len(names))) else None


def check_columns(x: object, expected: list[str] | None, field: str = "x") -> None:
    if expected and (found := columns_of(x)) and found != expected:
        raise InputError(field, f"has the columns {found}, but training had {expected}")
