"""Which settings combine. The core refuses the rest, and the page is sent the same table."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from .hyperparameters import Hyperparameters, flat
from .models import MODELS, ModelSpec
from .orders import ORDERS
from .rules import CORRECTIONS
from .stopping import clean_epoch, no_errors


class Requirement(NamedTuple):
    """Where `setting` is `when`, the setting `needs` must be one of `allowed`."""

    setting: str
    when: list[Any] | Literal["filled", "nonzero"]
    """One of some values, or else a list with anything in it, or anything but zeros."""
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


def _only_where_used(
    setting: str, when: list[Any] | Literal["filled", "nonzero"], cause: str
) -> Requirement:
    models = _models(lambda spec: setting in spec.uses)
    default = Hyperparameters.model_fields[setting].default
    return Requirement(setting, when, "model", models, default, f"model '{{model}}' {cause}")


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
        _models(lambda spec: spec.rule.stop in (clean_epoch, no_errors)),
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
    _only_where_used("layers", "filled", "has no layers"),
    _only_where_used("decay", ["inverse"], "keeps its rate, so it takes no decay"),
    _only_where_used("penalty", "nonzero", "takes no penalty"),
    _only_where_used("loss", ["squared_error"], "has no choice of loss"),
    _only_where_used("output", ["linear"], "has no choice of output"),
    _only_where_used("outputs", ["each_class"], "has no choice of outputs"),
    Requirement(
        "output",
        ["linear"],
        "loss",
        ["squared_error"],
        "sigmoid",
        "output 'linear' needs loss 'squared_error', but loss is '{loss}'",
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
