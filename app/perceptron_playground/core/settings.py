"""A run's settings: a model and the hyperparameters, checked against each other."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any, Self

from pydantic import GetPydanticSchema, model_validator
from pydantic_core.core_schema import literal_schema

from .combinations import REQUIREMENTS
from .hyperparameters import Hyperparameters
from .models import MODELS
from .rules import CORRECTIONS

ModelName = Annotated[str, GetPydanticSchema(lambda *_: literal_schema(list(MODELS)))]
Correction = Annotated[str, GetPydanticSchema(lambda *_: literal_schema(list(CORRECTIONS)))]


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
    correction: Correction = "sign"
    """After a mistake, `sign` moves by `η·d·x`, `error` by `η·(d − output)·x`, `normalised` by
    `η·d·x/|x|`, and `mira` by `τ·d·x` with `τ = min(η, (1 − d·score)/|x|²)`."""

    @classmethod
    def from_python(cls, given: Mapping[str, Any]) -> Self:
        """Takes numpy's numbers and arrays too. None leaves a setting at the model's default."""
        return cls(**{name: _plain(value) for name, value in given.items() if value is not None})

    def __setstate__(self, state: dict[Any, Any]) -> None:
        """A setting that is newer than a pickle takes its default."""
        super().__setstate__(state | {"__dict__": vars(Hyperparameters()) | state["__dict__"]})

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
        for requirement in REQUIREMENTS:
            if requirement.is_broken_by(self):
                raise ValueError(requirement.refusal.format_map(vars(self)))
        return self
