"""The values of the setting `model`. Each is a kind of model, its rule, and maybe an observer."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from .. import rules, stopping
from ..errors import InputError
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
    has_many_classes: bool = False

    @property
    def for_many_classes(self) -> "ModelSpec | None":
        """The form that it takes for three or more, if it has one."""
        if self.model.weighs_points or self.rule not in rules.FOR_MANY_CLASSES:
            return None
        return self._replace(rule=rules.FOR_MANY_CLASSES[self.rule], has_many_classes=True)

    @property
    def corrections(self) -> dict[str, rules.Rule]:
        """The rules that the setting `correction` can put in the place of its own."""
        if self.rule is rules.MULTICLASS_PERCEPTRON:
            forms = {k: rules.FOR_MANY_CLASSES.get(rule) for k, rule in rules.CORRECTIONS.items()}
            return {k: rule for k, rule in forms.items() if rule}
        if self.rule is not rules.PERCEPTRON:
            return {}
        is_dual = self.model.weighs_points
        return {
            k: rule for k, rule in rules.CORRECTIONS.items() if rule.has_dual_form or not is_dual
        }

    @property
    def variants(self) -> list[tuple[dict[str, str], "ModelSpec"]]:
        """Each after the settings that choose it. The first that fits is taken."""
        also = {"multiclass": "one_vs_rest"} if self.has_many_classes else {}
        found = [
            ({"correction": name, **also}, self._replace(rule=rule))
            for name, rule in self.corrections.items()
        ]
        if self.model is MLP:
            wired = self._replace(model=ThresholdNetwork, rule=rules.NO_LEARNING)
            found.append(({"activation": "step"}, wired))
        return [*found, ({}, self)]

    def under(self, settings: Hyperparameters) -> "ModelSpec":
        return next(
            spec
            for chosen_by, spec in self.variants
            if all(getattr(settings, name) == value for name, value in chosen_by.items())
        )

    @property
    def uses(self) -> Uses:
        """The settings of the model, its rule and its readout."""
        uses = dict(self.model.uses)
        if not self.rule.is_exact:
            uses.pop("arithmetic", None)
        if self.corrections and not self.has_many_classes:
            exact = [name for name, rule in self.corrections.items() if rule.is_exact]
            uses |= {"correction": {}, "arithmetic": {**uses["arithmetic"], "correction": exact}}
        if self.rule.stop is stopping.settled_loss:
            uses["tolerance"] = {}
        if not self.has_many_classes:
            return uses | {"tie": {}, "dead_zone": {}}
        if not self.corrections:
            units = {"tie": {"activation": ["step"]}} if self.model is MLP else {}
            return uses | {"class_tie": {}, **units}
        uses |= {"multiclass": {}, "class_tie": {"multiclass": ["argmax", "one_vs_rest"]}}
        by_sign = {"multiclass": ["one_vs_rest"]}
        return uses | {"tie": by_sign, "dead_zone": by_sign, "correction": by_sign}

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


def spec_for(model: str, settings: Hyperparameters, class_count: int) -> ModelSpec:
    """The model and the rule that these settings choose for so many classes."""
    if not (spec := MODELS[model] if class_count == 2 else MODELS[model].for_many_classes):
        cause = f"'{model}' takes two classes, but there are {class_count}: pick two"
        raise InputError("settings.model", cause)
    return spec.under(settings)
