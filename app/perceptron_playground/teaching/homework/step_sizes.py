"""The usual slips in a step's size. Each is the right step of a run with other settings."""

from collections.abc import Iterator
from typing import Any

from ...core.points import MAX_VALUE
from ...core.settings import Settings


def missized(settings: Settings) -> Iterator[tuple[str, Settings]]:
    changes: list[tuple[str, bool, dict[str, Any]]] = [
        ("undecayed", settings.decay != "none", {"decay": "none"}),
        ("unscaled", settings.correction in ("mira", "normalised"), {"correction": "sign"}),
        ("uncapped", settings.correction == "mira", {"learning_rate": float(MAX_VALUE)}),
        ("unshrunk", settings.penalty > 0, {"penalty": 0.0}),
    ]
    for name, applies, change in changes:
        if applies:
            yield name, settings.model_copy(update=change)
