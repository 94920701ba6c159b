"""The parts of the exported script, which `write_script` joins into one file.

The names below are known when the script is written. An expression that uses only them becomes its
value, and an `if` on such an expression becomes the branch that it takes. Whatever a part imports
from the core is copied into the script, so the rules are the core's own.

Each file in core/models/ has a part of the same name. A model's part defines `score` and
`learn`, and an observer's `accumulate` or `after_update`. The lines under "The result" go last.
Where each class has a score, a part in classes/ is taken where there is one.
"""

from decimal import Decimal
from typing import Any, NamedTuple

from ...core import rules, stopping
from ...core.models.linear import lines_of
from ...core.settings import Settings
from ...core.training import Run

__all__ = [
    "Data",
    "Name",
    "convention",
    "data",
    "hooks",
    "level",
    "model",
    "observer",
    "reads",
    "rules",
    "run",
    "settings",
    "stopping",
    "triggers",
]


class Name(str):
    """Written into the script as a name, not as a string. Never for users' text."""

    __repr__ = str.__str__


class Data(NamedTuple):
    training: list[list[float]]
    test: list[list[float]]
    columns: list[str]
    classes: list[str]
    bias_as: str
    width: int

    @property
    def bias_name(self) -> str:
        return "w0:" if self.bias_as == "w0" else "bias:"

    def weights_in(self, parameters: list[Decimal]) -> Any:
        return lines_of(parameters, self.width)[0]

    def biases_in(self, parameters: list[Decimal]) -> Any:
        return lines_of(parameters, self.width)[1]


data: Data
settings: Settings
run: Run
model: Any
observer: Any
convention: str
"""The name of the readout's class."""
level: float
"""The score that parts two classes."""
triggers: Any
"""With three classes or more, the function that says which points call for an update."""
reads: set[str]
"""The names that the rule's coefficient uses."""
hooks: set[str]
"""The names that the observer's part defines."""
