"""A run's settings: a model and the hyperparameters, checked against each other."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any, Self

from pydantic import GetPydanticSchema, model_validator
from pydantic_core.core_schema import literal_schema

from .hyperparameters import Hyperparameters
from .models import MODELS
from .orders import ORDERS
from .stopping import settled_loss

ModelName = Annotated[str, GetPydanticSchema(lambda *_: literal_schema(list(MODELS)))]


def _plain(value: Any) -> Any:
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Mapping):
        return {name: _plain(each) for name, each in value.items()}
    return list(map(_plain, value)) if isinstance(value, list | tuple | range) else value


class Settings(Hyperparameters):
    """How a run learns."""

    model: ModelName = "perceptron"
    """The kind of learner."""

    @classmethod
    def from_python(cls, given: Mapping[str, Any]) -> Self:
        """Takes numpy's numbers and arrays too. None leaves a setting at the model's default."""
        return cls(**{name: _plain(value) for name, value in given.items() if value is not None})

    @model_validator(mode="before")
    @classmethod
    def _add_model_defaults(cls, given: Any) -> Any:
        if not isinstance(given, dict) or not (spec := MODELS.get(str(given.get("model")))):
            return given
        defaults: dict[str, Any] = dict(spec.defaults)
        with suppress(TypeError, KeyError, ValueError):
            sizes = [len(dict(layer)["weights"]) for layer in given["layers"][:-1]]
            defaults |= {"hidden": sizes} if sizes else {}
        return defaults | given

    @model_validator(mode="after")
    def _check_combination(self) -> Self:
        spec = MODELS[self.model]
        if "weights" not in spec.uses and (any(self.weights or []) or self.start != "given"):
            raise ValueError(f"model '{self.model}' cannot start from {self.start} weights")
        if self.rule == "batch" and not ORDERS[self.order].sweeps:
            raise ValueError(
                f"rule 'batch' scores every point in each epoch, so order cannot be '{self.order}'"
            )
        if self.order == "random_mistake" and spec.rule.stop is settled_loss:
            raise ValueError(
                f"model '{self.model}' goes on without mistakes, so order cannot be '{self.order}'"
            )
        if self.picks and self.order != "manual":
            raise ValueError(f"picks needs order 'manual', but order is '{self.order}'")
        if self.learning_rate is None and spec.defaults.get("learning_rate", 0) is not None:
            raise ValueError(f"model '{self.model}' needs a number as its learning_rate")
        if self.layers and "layers" not in spec.uses:
            raise ValueError(f"model '{self.model}' has no layers")
        return self
