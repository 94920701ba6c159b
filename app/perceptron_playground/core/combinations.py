"""Which settings combine. The core refuses the rest, and the page is sent the same table."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from .hyperparameters import Hyperparameters, flat
from .models import MODELS, ModelSpec
from .orders import ORDERS
from .rules import CORRECTIONS
from .stopping import settled_loss


class Requirement(NamedTuple):
    """Where `setting` is `when`, the setting `needs` must be one of `allowed`."""

    setting: str
    when: list[Any] | Literal["filled", "nonzero"]
    """One of some values, or else a list with anything in it, or with anything but zeros."""
    needs: str
    allowed: list[str]
    instead: Any
    """What `setting` becomes when the page changes the other one."""
    refusal: str

    def is_broken_by(self, settings: Hyperparameters) -> bool:
        value = getattr(settings, self.setting)
        if isinstance(self.when, list):
            holds = value in self.when
        else:
            holds = bool(value) and (self.when == "filled" or any(flat(value)))
        return holds and getattr(settings, self.needs) not in self.allowed


def _models(fits: Callable[[ModelSpec], object]) -> list[str]:
    return [name for name, spec in MODELS.items() if fits(spec)]


_LINES = _models(lambda spec: "weights" in spec.uses)
_NO_START = "model '{model}' cannot start from {start} weights"

REQUIREMENTS = [
    Requirement("weights", "nonzero", "model", _LINES, None, _NO_START),
    Requirement("start", ["random"], "model", _LINES, "given", _NO_START),
    Requirement(
        "order",
        [name for name, order in ORDERS.items() if not order.sweeps],
        "rule",
        ["online"],
        "cyclic",
        "rule 'batch' scores every point in each epoch, so order cannot be '{order}'",
    ),
    Requirement(
        "order",
        ["random_mistake"],
        "model",
        _models(lambda spec: spec.rule.stop is not settled_loss),
        "shuffle",
        "model '{model}' goes on without mistakes, so order cannot be '{order}'",
    ),
    Requirement(
        "picks",
        "filled",
        "order",
        ["manual"],
        [],
        "picks needs order 'manual', but order is '{order}'",
    ),
    Requirement(
        "learning_rate",
        [None],
        "model",
        _models(lambda spec: spec.rule.learning_rate is None),
        Hyperparameters.model_fields["learning_rate"].default,
        "model '{model}' needs a number as its learning_rate",
    ),
    Requirement(
        "layers",
        "filled",
        "model",
        _models(lambda spec: "layers" in spec.uses),
        None,
        "model '{model}' has no layers",
    ),
    Requirement(
        "correction",
        [name for name, rule in CORRECTIONS.items() if not rule.has_dual_form],
        "model",
        _models(lambda spec: not spec.model.weighs_points),
        "sign",
        "model '{model}' cannot follow correction '{correction}'",
    ),
]
