"""The values of the setting `model`. Each is a kind of model, its rule, and maybe an observer."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from .. import rules, stopping
from ..hyperparameters import Hyperparameters
from .averaged import Averaged
from .base import Model, Uses
from .kernel import KernelPerceptron
from .linear import LinearModel
from .mlp import MLP
from .observer import Observer
from .pocket import Pocket
from .threshold import ThresholdNetwork


class ModelSpec(NamedTuple):
    model: type[Model[Any]]
    rule: rules.Rule
    observer: type[Observer[Any]] = Observer

    @property
    def uses(self) -> Uses:
        """The settings of the model and its rule. A rule with a loss works only in floats."""
        uses = dict(self.model.uses)
        if self.rule.loss:
            uses.pop("arithmetic", None)
        if self.rule is rules.PERCEPTRON:
            uses["correction"] = {}
        if self.rule.stop is stopping.settled_loss:
            uses["tolerance"] = {}
        return uses

    @property
    def defaults(self) -> Mapping[str, float | None]:
        """A line that descends a loss takes its rate from the points."""
        if self.model is LinearModel and self.rule.loss:
            return {"learning_rate": None, "tolerance": self.rule.loss.tolerance}
        return self.model.defaults

    def under(self, settings: Hyperparameters) -> "ModelSpec":
        """The variant that the other settings choose."""
        if self.rule is rules.PERCEPTRON and settings.correction == "error":
            return self._replace(rule=rules.ERROR_CORRECTION)
        if self.model is MLP and settings.activation == "step":
            return ModelSpec(ThresholdNetwork, rules.PERCEPTRON._replace(stop=stopping.at_once))
        return self


MODELS = {
    **{name: ModelSpec(LinearModel, rule) for name, rule in rules.LINEAR_RULES.items()},
    "pocket": ModelSpec(LinearModel, rules.PERCEPTRON, Pocket),
    "averaged": ModelSpec(LinearModel, rules.PERCEPTRON, Averaged),
    "kernel": ModelSpec(KernelPerceptron, rules.PERCEPTRON),
    "mlp": ModelSpec(MLP, rules.BACKPROPAGATION),
}
