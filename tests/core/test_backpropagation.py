"""Every choice of loss and output, against finite differences of a loss written out here."""

import copy

import numpy as np
import pytest

from perceptron_playground.core import Perceptron
from perceptron_playground.sklearn import PerceptronClassifier

FUNCTIONS = {
    "tanh": np.tanh,
    "sigmoid": lambda z: 1 / (1 + np.exp(-z)),
    "relu": lambda z: np.maximum(z, 0),
    "linear": lambda z: z,
}
LOSSES = [
    {"loss": "cross_entropy"},
    {"loss": "squared_error", "output": "sigmoid", "targets": [0.1, 0.8]},
    {"loss": "squared_error", "output": "linear", "targets": [-1, 2.5]},
]


def loss_of(layers, x, y, settings):
    for layer in layers:
        sums = x @ np.transpose(layer["weights"]) + layer["biases"]
        x = FUNCTIONS[settings["activation"]](sums)
    is_own = y[:, None] == (np.arange(sums.shape[1]) if sums.shape[1] > 1 else 1)
    if settings["loss"] == "squared_error":
        targets = np.where(is_own, *settings["targets"][::-1])
        return ((targets - FUNCTIONS[settings["output"]](sums)) ** 2).sum() / 2
    if sums.shape[1] == 1:
        return np.log1p(np.exp(np.where(is_own, -sums, sums))).sum()
    return (np.log(np.exp(sums).sum(axis=1)) - sums[is_own]).sum()


@pytest.mark.parametrize("loss", LOSSES, ids=lambda each: each.get("output", "cross_entropy"))
@pytest.mark.parametrize(("classes", "outputs"), [(2, 1), (2, 2), (3, 3)])
@pytest.mark.parametrize(
    ("activation", "hidden", "size", "learn_bias"),
    [("sigmoid", [2], 1, False), ("tanh", [3, 2], 6, True), ("relu", [4], 6, False)],
)
def test_a_step_goes_down_the_gradient(
    loss, classes, outputs, activation, hidden, size, learn_bias
):
    rng, widths = np.random.default_rng(5), [2, *hidden, outputs]
    x, y = rng.normal(size=(size, 2)), np.arange(size) % classes
    layers = [
        {"weights": rng.normal(size=(units, inputs)), "biases": rng.normal(size=units)}
        for inputs, units in zip(widths, widths[1:], strict=False)  # noqa: RUF007
    ]
    settings = loss | {"activation": activation, "outputs": "each_class" if outputs == 2 else "one"}
    once = {"rule": "batch", "max_epochs": 1, "learning_rate": 0.5, "learn_bias": learn_bias}
    fitted = Perceptron(model="mlp", layers=layers, **settings, **once).fit(x, y, range(classes))
    assert fitted.updates == 1
    for depth, layer in enumerate(layers):
        for part, values in layer.items():
            for at in np.ndindex(values.shape):
                up, down = copy.deepcopy(layers), copy.deepcopy(layers)
                up[depth][part][at] += 1e-6
                down[depth][part][at] -= 1e-6
                slope = (loss_of(up, x, y, settings) - loss_of(down, x, y, settings)) / 2e-6
                moved = np.array(fitted.parameters["layers"][depth][part])[at] - values[at]
                learns = learn_bias or part == "weights"
                assert moved == pytest.approx(-0.5 * slope * learns, abs=1e-7)
    after = loss_of(fitted.parameters["layers"], x, y, settings)
    assert fitted.parameters["loss"] == pytest.approx(after / size)


@pytest.mark.parametrize(
    "settings",
    [
        {"model": "mlp", "outputs": "each_class"},
        {"model": "mlp", "loss": "squared_error", "output": "linear", "targets": [2, 3]},
        {"model": "mlp", "loss": "squared_error", "outputs": "each_class"},
        {"model": "logistic", "loss": "squared_error", "targets": [0.6, 0.9]},
    ],
    ids=str,
)
@pytest.mark.filterwarnings("ignore:Training reached max_epochs")
def test_both_classes_predict_by_the_nearer_target_or_the_higher_output(settings):
    x = np.random.default_rng(0).normal(size=(40, 2))
    y = np.where(x[:, 0] > 0, "yes", "no")
    classifier = PerceptronClassifier(**settings, learning_rate=0.05, max_epochs=60).fit(x, y)
    fitted = classifier.perceptron_
    assert (classifier.predict(x) == fitted.predict(x)).all()
    assert (fitted.predict(x) != y).sum() == fitted.errors < 5
    assert classifier.decision_function(x).shape == (40,)
    assert hasattr(classifier, "predict_proba") == ("loss" not in settings)
