"""Writes a scene as a link's fragment. docs/links.md describes the format."""

import base64
import json
import re
import zlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, Field

from .core.errors import InputError
from .core.settings import Settings
from .core.steps import By

DEFAULT_SITE = "http://127.0.0.1:8000/"

Tab = Literal[
    "progress",
    "neuron",
    "bars",
    "draw",
    "confusion",
    "network",
    "hidden",
    "gram",
    "table",
    "weights",
    "theory",
]


class View(BaseModel):
    """How a link shows its scene."""

    step: int | None = Field(default=None, ge=0, le=10**15)
    by: By | None = None
    tab: Tab | None = None
    labels: Literal["binary", "signed"] | None = None
    bias_as: Literal["b", "w0", "threshold"] | None = None
    present: bool | None = None


class Names(NamedTuple):
    columns: list[str]
    classes: list[str]


def site_address(text: str) -> str:
    """With the last slash that a folder's address needs."""
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", text):
        raise InputError("site", "must begin with http:// or https://, with no ? or #")
    return text.removesuffix("index.html").rstrip("/") + "/"


def flattened(settings: Mapping[str, Any]) -> dict[str, Any]:
    """With `layers` as links and the page hold it: each unit's weights and then its bias."""
    units = (
        zip(each["weights"], each["biases"], strict=True) for each in settings.get("layers") or []
    )
    values = [value for layer in units for weights, bias in layer for value in (*weights, bias)]
    return {**settings, **({"layers": values} if values else {})}


def pack_points(rows: Iterable[Sequence[float]], names: Names | None = None) -> str:
    """Each row is a point's values and then its kind: its class, plus 2 for a test point."""
    text = ";".join(",".join(map(_text, row)) for row in rows)
    if names:
        text = f"{json.dumps(names._asdict())}\n{text}"
    packed = base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")
    # Chat apps leave a last _ or - out of a link.
    return re.sub(r"[_-]$", lambda mark: f"%{ord(mark[0]):X}", packed)


def write_fragment(
    rows: Iterable[Sequence[float]],
    settings: Settings,
    names: Names | None = None,
    view: Mapping[str, object] = {},
) -> str:
    """`view` holds the parameters that are no settings, such as `step`."""
    own, usual = (
        flattened(each.model_dump()) for each in (settings, Settings(model=settings.model))
    )
    usual["model"] = Settings().model
    changed = {name: value for name, value in own.items() if value != usual[name]}
    parts = {"v": 2 if names else 1, **changed, **view, "points": pack_points(rows, names)}
    return "&".join(f"{name}={_text(value)}" for name, value in parts.items())


def _text(value: object) -> str:
    if isinstance(value, list):
        return ",".join(map(_text, value))
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return repr(value + 0.0).removesuffix(".0").replace("+", "")
    return str(value)
