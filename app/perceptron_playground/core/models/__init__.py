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
    def corrections(self) -> dict[str, rules.Rule]:
        """The rules that the setting `correction` can put in the place of its own."""
        if self.rule is not rules.PERCEPTRON:
            return {}
        is_dual = self.model.weighs_points
        return {
            k: rule for k, rule in rules.CORRECTIONS.items() if rule.has_dual_form or not is_dual
        }

    @property
    def variants(self) -> list[tuple[dict[str, str], "ModelSpec"]]:
        """Each after the settings that choose it. The first that fits is taken."""
        found = [({"correction": k}, self._replace(rule=r)) for k, r in self.corrections.items()]
        if self.model is MLP:
            found.append(({"activation": "step"}, ModelSpec(ThresholdNetwork, rules.NO_LEARNING)))
        return [*found, ({}, self)]

    def under(self, settings: Hyperparameters) -> "ModelSpec":
        return next(
            spec
            for chosen_by, spec in self.variants
            if all(getattr(settings, name) == value for name, value in chosen_by.items())
        )

    @property
    def uses(self) -> Uses:
        """The settings of the model and its rule."""
        uses = dict(self.model.uses)
        if not self.rule.is_exact:
            uses.pop("arithmetic", None)
        if self.corrections:
            exact = [name for name, rule in self.corrections.items() if rule.is_exact]
            uses |= {"correction": {}, "arithmetic": {**uses["arithmetic"], "correction": exact}}
        if self.rule.stop is stopping.settled_loss:
            uses["tolerance"] = {}
        return uses

    @property
    def defaults(self) -> Mapping[str, float | None]:
        """Those that differ from the settings' own."""
        own = {"learning_rate": self.rule.learning_rate, **self.model.defaults}
        if self.rule.loss and "tolerance" in self.uses:
            own["tolerance"] = self.rule.loss.tolerance
        fields = Hyperparameters.model_fields
        return {name: value for name, value in own.items() if value != fields[name].default}


MODELS = {
    **{name: ModelSpec(LinearModel, rule) for name, rule in rules.LINEAR_RULES.items()},
    "pocket": ModelSpec(LinearModel, rules.PERCEPTRON, Pocket),
    "averaged": ModelSpec(LinearModel, rules.PERCEPTRON, Averaged),
    "kernel": ModelSpec(KernelPerceptron, rules.PERCEPTRON),
    "mlp": ModelSpec(MLP, rules.BACKPROPAGATION),
}
