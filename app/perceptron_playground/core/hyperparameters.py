"""Every setting but the choice of model, declared once.

The API's schema, the page's form and links all follow from these declarations.
"""

from typing import Annotated, Any, Literal

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    StrictBool,
    StrictInt,
    TypeAdapter,
    WrapValidator,
    field_validator,
)

from .errors import InputError
from .features import Feature
from .points import MAX_CLASSES, MAX_VALUE

MAX_SEED = 2**32 - 1
MAX_EPOCHS, MAX_UPDATES = 1_000_000, 1_000_000_000

Value = Annotated[float, Field(strict=True, allow_inf_nan=False, ge=-MAX_VALUE, le=MAX_VALUE)]
Row = Annotated[int, Field(strict=True, ge=0)]
Positive = Annotated[float, Field(strict=True, allow_inf_nan=False, gt=0, le=MAX_VALUE)]
Width = Annotated[float, Field(strict=True, allow_inf_nan=False, ge=0, le=MAX_VALUE)]
Values = Annotated[list[Value], Field(fail_fast=True)]
Units = Annotated[int, Field(strict=True, ge=1, le=8)]
Tie = Literal["positive", "negative", "mistake"]
OrderName = Literal["cyclic", "shuffle", "shuffle_once", "random_mistake", "manual"]
Multiclass = Literal["argmax", "rivals", "one_vs_rest"]
ClassTie = Literal["first", "last", "mistake"]


def or_for_each_class(one: Any, depth: int) -> WrapValidator:
    """Takes a value of lists `depth` deep, or a list of them. An error is of that form alone."""
    each = Annotated[list[one], Field(max_length=MAX_CLASSES, fail_fast=True)]
    forms: list[TypeAdapter[Any]] = [TypeAdapter(one), TypeAdapter(each)]

    def validate(value: Any, _handler: object) -> Any:
        inner = value[0] if depth and isinstance(value, list | tuple) and value else value
        is_deeper = isinstance(inner, list | tuple) and (inner is not value or not depth)
        return forms[is_deeper].validate_python(value)

    return WrapValidator(validate)


Weights = Annotated[Values | list[Values], or_for_each_class(Values, 1)]
Bias = Annotated[Value | Values, or_for_each_class(Value, 0)]


def flat(values: Any) -> list[Any]:
    """What is in a value, a list, or a list of lists."""
    return [one for each in values for one in flat(each)] if isinstance(values, list) else [values]


class StartLayer(BaseModel, frozen=True, extra="forbid"):
    """A list of weights and a bias for each unit."""

    weights: list[Values] = Field(min_length=1, max_length=MAX_CLASSES)
    biases: Values


class Hyperparameters(BaseModel):
    """What a model can read of the settings."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)

    features: Annotated[list[Feature], Field(min_length=1, max_length=7)] | None = None
    """What the model sees of a point with two columns. Null means the columns of `x`."""
    standardise: StrictBool = False
    """Give each column of `x` mean 0 and standard deviation 1 over the training points, before any
    `features` are made of them."""
    kernel: Literal["linear", "polynomial", "rbf"] = "rbf"
    """For `model: kernel`: `x·z`, `(x·z + 1)^degree` or `exp(−gamma·|x − z|²)`."""
    degree: StrictInt = Field(default=2, ge=1, le=5)
    """Of the polynomial kernel."""
    gamma: Positive = 1.0
    """Of the RBF kernel. A larger one makes each point's reach shorter."""
    hidden: list[Units] = Field(default=[4], min_length=1, max_length=3)
    """For `model: mlp`: the units in each hidden layer."""
    activation: Literal["tanh", "sigmoid", "relu", "step"] = "tanh"
    """For `model: mlp`: what each hidden unit applies to its sum. With `step` it cannot learn."""
    layers: Annotated[list[StartLayer], Field(min_length=2, max_length=4)] | None = None
    """For `model: mlp`: where the weights start, output layer included. Null draws them."""
    loss: Literal["cross_entropy", "squared_error"] = "cross_entropy"
    """For `mlp` and `logistic`. `squared_error` is half the sum of `(target − output)²`."""
    output: Literal["sigmoid", "linear"] = "sigmoid"
    """For `mlp` under `squared_error`: what each output unit applies to its sum."""
    outputs: Literal["one", "each_class"] = "one"
    """For `mlp` with two classes: one output unit, or one for each class."""
    targets: Values = Field(default=[0.0, 1.0], min_length=2, max_length=2)
    """Under `squared_error`: the low and the high target. One output aims high for blue. Of
    several, the true class's aims high and the others low."""
    rule: Literal["online", "batch"] = "online"
    """`online` updates after each mistake. `batch` scores every point with the epoch's starting
    weights and applies the sum as one update at the epoch's last point."""
    learning_rate: Positive | None = 0.1
    """η in `w += η·d·x`. For `kernel` the default is 1. For `adaline`, `logistic` and `svm` it
    is null, which has one chosen for the points."""
    decay: Literal["none", "inverse"] = "none"
    """For a model with `weights`. With `inverse`, the k-th update uses `η/k`."""
    penalty: Width = 0.0
    """λ, for `adaline`, `logistic` and `svm`: each point first shrinks the weights to
    `(1 − η·λ)·w`, and the loss gains `λ·|w|²/2`. For `svm` the default is 0.01."""
    correction: str = "sign"
    """`Settings` holds it to the names in rules.py."""
    dead_zone: Width = 0.0
    """Above 0, a score within ± this is undecided: wrong for both classes, whatever `tie` says."""
    tolerance: Width = 0.0001
    """`adaline`, `logistic` and `svm` settle when an epoch changes the mean loss by less than
    this, and it is near the lowest. For `adaline` the default is 1e-6. Under `squared_error`, a
    run converges when no point is wrong and the mean loss itself is less than this."""
    tie: Tie = "positive"
    """A score of exactly 0 predicts blue (`positive`), predicts red (`negative`), or is wrong for
    both classes (`mistake`)."""
    multiclass: Multiclass = "argmax"
    """With three classes or more. `argmax`: after a mistake the true class gains `η·x` and the
    predicted one loses it. `rivals`: every class that scores as much as the true one loses it.
    `one_vs_rest`: each class is a two-class run against the others."""
    class_tie: ClassTie = "first"
    """Of equal top scores, the `first` or the `last` is predicted. With `mistake`, none is."""
    order: OrderName = "cyclic"
    """`cyclic` is row order, `shuffle` a new seeded order each epoch, `shuffle_once` the same
    seeded order each epoch, `random_mistake` a seeded choice among the points now wrong, and
    `manual` the rows in `picks`."""
    picks: list[Row] = Field(default=[], max_length=100_000, fail_fast=True)
    """The rows, from 0, that `order: manual` visits."""
    seed: StrictInt = Field(default=0, ge=0, le=MAX_SEED)
    """Drives all randomness."""
    weights: Weights | None = None
    """Where the weights start, one for each feature. With three classes or more, a list of those
    for each class. Null means zeros."""
    bias: Bias = 0.0
    """Where the bias starts. With three classes or more, one for all or a list."""
    learn_bias: StrictBool = True
    """False freezes the bias. Frozen at 0 is "no bias"."""
    max_epochs: StrictInt = Field(default=1000, ge=1, le=MAX_EPOCHS)
    """The run ends after this many epochs, converged or not. For `hebb` the default is 1."""
    max_updates: Annotated[StrictInt, Field(ge=1, le=MAX_UPDATES)] | None = None
    """The run ends after this many updates. Null sets no limit."""
    arithmetic: Literal["exact", "float"] = "exact"
    """`exact` takes every decision that a hand calculation on the decimals takes. `float` is plain
    float64, summed left to right with the bias last."""
    start: Literal["given", "random"] = "given"
    """`given` starts at `weights` and `bias`. `random` draws both from `seed`, with two decimals
    and within ±1, but leaves a frozen bias as it is."""

    @property
    def has_undecided(self) -> bool:
        """Whether some scores are wrong for both classes."""
        return self.dead_zone > 0 or self.tie == "mistake"

    @property
    def start_numbers(self) -> list[float]:
        """All of `weights`, and then all of `bias`."""
        return [*flat(self.weights or []), *flat(self.bias)]

    @property
    def one_bias(self) -> float:
        """For two classes."""
        if isinstance(self.bias, list):
            raise InputError("settings.bias", "must be one number, since there are two classes")
        return self.bias

    def biases(self, scores: int) -> list[float]:
        """One for each of a point's scores."""
        if scores == 1:
            return [self.one_bias]
        if not isinstance(self.bias, list):
            return [self.bias] * scores
        if len(self.bias) != scores:
            cause = f"has {len(self.bias)} values, but there are {scores} classes"
            raise InputError("settings.bias", cause)
        return self.bias

    @field_validator("targets")
    @classmethod
    def _check_targets(cls, targets: list[float]) -> list[float]:
        if targets[0] >= targets[1]:
            raise ValueError("must be the low target and then a higher one")
        return targets

    @field_validator("features")
    @classmethod
    def _check_features(cls, features: list[Feature] | None) -> list[Feature] | None:
        if features and len(set(features)) < len(features):
            raise ValueError("must name each feature only once")
        return features
