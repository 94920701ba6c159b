"""Runs with a penalty, the hinge, a decaying rate or an update limit, and what is said of them."""

import numpy as np
import pytest
from sklearn.linear_model import SGDClassifier, SGDRegressor

from perceptron_playground.core import Perceptron
from perceptron_playground.datasets.presets import PRESETS
from perceptron_playground.datasets.real import REAL
from tests.core.test_endings import preset, well_scaled
from tests.core.test_lowest_loss import sklearns
from tests.core.test_softmax import clusters

TWO_CLASSES = [name for name, each in PRESETS.items() if set(each.data.y) == {0, 1}]


def gap(fitted):
    return fitted.parameters["loss"] - fitted.lowest_loss


@pytest.mark.parametrize("decay", ["none", "inverse"])
@pytest.mark.parametrize("model", ["adaline", "logistic", "svm"])
def test_each_epoch_ends_at_the_weights_of_scikit_learns_sgd(model, decay):
    x, y = preset("overlap")
    fitted = Perceptron(
        model=model, decay=decay, learning_rate=0.03, penalty=0.2, max_epochs=8, tolerance=0
    ).fit(x, y)
    schedule = "constant" if decay == "none" else "invscaling"
    same = {"learning_rate": schedule, "power_t": 1, "eta0": 0.03, "alpha": 0.2, "shuffle": False}
    loss = {"logistic": "log_loss", "svm": "hinge"}.get(model)
    theirs = SGDClassifier(loss, **same) if loss else SGDRegressor(**same)
    steps = list(fitted.steps("epoch"))
    assert len(steps) == 8
    for step in steps:
        theirs.partial_fit(x, 2 * y - 1, **({"classes": [-1, 1]} if loss else {}))
        expected = np.append(theirs.coef_, theirs.intercept_)
        assert [step["w1"], step["w2"], step["bias"]] == pytest.approx(expected)


@pytest.mark.parametrize("model", ["adaline", "logistic", "svm"])
def test_small_batches_end_at_scikit_learns_best_weights(model):
    x, y = preset("overlap")
    rate = 0.0002 if model == "svm" else 0.002
    fitted = Perceptron(
        model=model, rule="batch", learning_rate=rate, penalty=0.1, max_epochs=3000, tolerance=0
    ).fit(x, y)
    assert fitted.parameters["weights"] == pytest.approx(sklearns(model, x, y, 0.1)[1], abs=5e-3)


@pytest.mark.parametrize("rule", ["online", "batch"])
def test_the_svms_default_ends_near_the_lowest_loss_on_every_preset_and_real_set(rule):
    real = {name: each.take(each.default) for name, each in REAL.items()}
    for name, data in (real | {name: PRESETS[name].data for name in TWO_CLASSES}).items():
        x, y = np.array(data.x, float), np.array(data.y)
        if name in ("iris", "penguins", "breast-cancer"):
            x = (x - x.mean(axis=0)) / x.std(axis=0)
        fitted = Perceptron(model="svm", rule=rule).fit(x, y)
        assert fitted.parameters["loss"] <= sklearns("svm", x, y, 0.01)[0] + 0.05, name
        assert fitted.diagnosis is None, name


@pytest.mark.parametrize(
    ("name", "settings", "status", "trend", "cause"),
    [
        ("overlap", {"learning_rate": 5}, "max_epochs", "swings", "rate"),
        ("and", {"learning_rate": 1e-7}, "stalled", "crawls", "rate"),
        ("clusters", {"learning_rate": 0.01, "decay": "inverse"}, "max_epochs", "crawls", "decay"),
        ("and", {"learning_rate": 1e-7, "decay": "inverse"}, "stalled", "crawls", "decay"),
        ("and", {"learning_rate": 0.1, "penalty": 100}, "diverged", "grows", "shrink"),
        ("and", {"learning_rate": 1, "penalty": 1, "rule": "batch"}, "diverged", "grows", "shrink"),
        ("and", {"penalty": 1e6}, "stalled", "crawls", "penalty"),
        ("and", {"max_epochs": 2}, "max_epochs", "crawls", "epochs"),
        ("and", {"max_updates": 9}, "max_updates", "crawls", "updates"),
    ],
)
def test_a_bad_svm_names_its_cause_and_a_cure_that_works(name, settings, status, trend, cause):
    settings = {"model": "svm", "max_epochs": 200} | settings
    fitted = Perceptron(**settings).fit(*preset(name))
    found = fitted.diagnosis
    assert (fitted.status, found.trend, found.cause) == (status, trend, cause)
    assert ("lower learning_rate" in found.message) == (trend == "swings")
    assert gap(Perceptron(**settings | found.cure).fit(*preset(name))) <= 0.05


def test_the_messages_give_the_numbers():
    flipped = Perceptron(model="adaline", learning_rate=0.1, penalty=100).fit(*preset("and"))
    assert "multiplies the weights by -9 in an update" in flipped.diagnosis.message
    faded = Perceptron(model="logistic", learning_rate=1, decay="inverse", tolerance=0)
    assert "decayed to 0.00025" in faded.fit(*preset("and")).diagnosis.message


def test_a_limit_that_comes_near_the_lowest_loss_is_no_fault():
    fitted = Perceptron(model="adaline", max_updates=100).fit(*preset("and"))
    assert (fitted.status, fitted.diagnosis) == ("max_updates", None)


@pytest.mark.parametrize("seed", range(40))
def test_under_any_settings_a_run_is_near_the_lowest_loss_or_has_a_cure_that_works(seed):
    rng = np.random.default_rng(seed)
    choices = {
        "model": ["svm", "adaline", "logistic"] if seed % 4 else ["logistic"],
        "learning_rate": [None, 1e-5, 0.1, 1, 1000],
        "penalty": [0, 0.01, 0.3, 1000],
        "decay": ["none", "none", "inverse"],
        "rule": ["online", "batch"],
        "max_epochs": [3, 200],
        "max_updates": [None, None, 1, 50],
        "learn_bias": [True, True, False],
    }
    settings = {name: values[rng.integers(len(values))] for name, values in choices.items()}
    x, y = well_scaled(seed) if seed % 4 else clusters(3, size=12, seed=seed)
    x, y = x[:: 1 + len(y) // 20], y[:: 1 + len(y) // 20]
    fitted = Perceptron(**settings).fit(x, y)
    is_near, found = fitted.status != "diverged" and gap(fitted) <= 0.05, fitted.diagnosis
    assert gap(fitted) > -1e-9
    assert (found is None) == is_near
    assert is_near or fitted.status != "settled"
    if found:
        assert gap(Perceptron(**settings | found.cure).fit(x, y)) <= 0.05


@pytest.mark.parametrize("rule", ["online", "batch"])
@pytest.mark.parametrize("name", ["and", "li-hang", "two-clusters", "three-clusters"])
def test_under_the_squared_error_the_default_learns_and_no_lowest_loss_is_claimed(name, rule):
    settings = {"model": "logistic", "loss": "squared_error", "rule": rule, "max_epochs": 200}
    fitted = Perceptron(**settings).fit(*preset(name))
    assert (fitted.errors, fitted.lowest_loss, fitted.diagnosis) == (0, None, None)


@pytest.mark.parametrize(
    "settings", [{"model": "mlp", "output": "linear"}, {"model": "logistic", "penalty": 0.1}]
)
def test_a_squared_error_run_that_diverges_has_a_cure_that_does_not(settings):
    settings = settings | {"loss": "squared_error", "learning_rate": 1000, "max_epochs": 20}
    fitted = Perceptron(**settings).fit(*preset("and"))
    assert fitted.status == "diverged"
    assert Perceptron(**settings | fitted.diagnosis.cure).fit(*preset("and")).diagnosis is None
