"""The parts of the exported script, which `write_script` joins into one file.

The names below are known when the script is written. An expression that uses only them becomes its
value, and an `if` on such an expression becomes the branch that it takes. Whatever a part imports
from the core is copied into the script, so the rules are the core's own.

Each file in core/models/ has a part of the same name. A model's part defines `score` and
`learn`, and an observer's `accumulate` or `after_update`. The lines under "The result" go last.
"""

from typing import Any, NamedTuple

from ...core import rules, stopping
from ...core.settings import Settings
from ...core.training import Run

__all__ = [
    "Data",
    "data",
    "hooks",
    "model",
    "observer",
    "reads",
    "rules",
    "run",
    "settings",
    "stopping",
]


class Data(NamedTuple):
    training: list[list[float]]
    test: list[list[float]]
    columns: list[str]
    classes: list[str]
    bias_as: str

    @property
    def bias_name(self) -> str:
        return "w0:" if self.bias_as == "w0" else "bias:"


data: Data
settings: Settings
run: Run
model: Any
observer: Any
reads: set[str]
"""The names that the rule's coefficient uses."""
hooks: set[str]
"""The names that the observer's part defines."""
