"""Adaline and the logistic neuron, held to scikit-learn and to least squares."""

from itertools import pairwise

import numpy as np
import pytest
from sklearn.linear_model import SGDClassifier, SGDRegressor
from sklearn.metrics import log_loss

from perceptron_playground.core import Perceptron, Settings
from perceptron_playground.core.points import Points
from perceptron_playground.core.steps import take_steps
from perceptron_playground.core.training import Run
from perceptron_playground.datasets.presets import PRESETS
from perceptron_playground.datasets.real import REAL

SETS = {name: preset.data for name, preset in PRESETS.items() if set(preset.data.y) == {0, 1}} | {
    name: real.take(real.default) for name, real in REAL.items()
}
SGD = {"penalty": None, "learning_rate": "constant", "tol": None, "shuffle": False}


def noisy(seed):
    rng = np.random.default_rng(seed)
    x = rng.normal(size=(80, 1 + seed))
    return x, (x.sum(axis=1) + rng.normal(size=80) > 0.5).astype(int)


@pytest.mark.parametrize("learn_bias", [True, False])
@pytest.mark.parametrize("seed", range(4))
def test_both_match_scikit_learn(seed, learn_bias):
    x, y = noisy(seed)
    own = {"learning_rate": 0.02, "max_epochs": 9, "tolerance": 0, "learn_bias": learn_bias}
    theirs = SGD | {"eta0": 0.02, "max_iter": 9, "fit_intercept": learn_bias}
    adaline, regressor = (
        Perceptron(model="adaline", **own).fit(x, y),
        SGDRegressor(**theirs).fit(x, 2 * y - 1),
    )
    logistic = Perceptron(model="logistic", **own).fit(x, y)
    classifier = SGDClassifier(loss="log_loss", **theirs).fit(x, y)
    for ours, other in ((adaline, regressor), (logistic, classifier)):
        np.testing.assert_allclose(
            [*ours.weights, ours.bias], np.append(other.coef_, other.intercept_)
        )
        assert (ours.status, ours.updates) == ("max_epochs", 9 * 80)
    assert logistic.parameters["loss"] == pytest.approx(log_loss(y, classifier.predict_proba(x)))


@pytest.mark.parametrize("seed", range(4))
def test_batch_adaline_settles_at_least_squares(seed):
    x, y = noisy(seed)
    best, (residual,), *_ = np.linalg.lstsq(np.column_stack([x, np.ones(80)]), 2 * y - 1)
    ours = Perceptron(model="adaline", rule="batch", tolerance=1e-15).fit(x, y)
    assert ours.status == "settled"
    np.testing.assert_allclose([*ours.weights, ours.bias], best, atol=1e-6)
    assert ours.parameters["loss"] == pytest.approx(residual / 160)


@pytest.mark.parametrize("model", ["adaline", "logistic"])
def test_a_run_settles_at_the_first_epoch_that_hardly_changes_the_loss(model):
    data = SETS["clusters"]
    run = Run(Points.read(data.x, data.y), Settings(model=model, tolerance=0.0003))
    steps = take_steps(run, "epoch", 1000)
    changes = [abs(b["loss"] - a["loss"]) for a, b in pairwise(steps)]
    assert changes[-1] < 0.0003 <= min(changes[:-1])
    assert run.status == "settled"


@pytest.mark.parametrize("model", ["adaline", "logistic"])
def test_having_no_point_wrong_does_not_stop_it(model):
    data = SETS["or"]
    run = Run(Points.read(data.x, data.y), Settings(model=model))
    assert take_steps(run, "epoch", 1000)[-2]["errors"] == 0


@pytest.mark.parametrize("rule", ["online", "batch"])
@pytest.mark.parametrize("model", ["adaline", "logistic"])
def test_the_default_rate_keeps_the_loss_near_its_start_or_below_on_every_set_even_unscaled(
    model, rule
):
    for name, data in SETS.items():
        fitted = Perceptron(model=model, rule=rule, max_epochs=30).fit(data.x, data.y)
        assert fitted.status != "diverged", name
        assert fitted.parameters["loss"] < 1.25 * (0.5 if model == "adaline" else np.log(2)), name


def test_a_rate_that_diverges_is_explained(client):
    request = SETS["clusters"].model_dump() | {"count": 10_000}
    reply = client.post(
        "/api/train", json=request | {"settings": {"model": "adaline", "learning_rate": 1}}
    ).json()
    assert reply["status"] == "diverged"
    assert "overshoots" in reply["message"]
    reply = client.post("/api/train", json=request | {"settings": {"model": "adaline"}}).json()
    assert (reply["status"], reply["learning_rate"]) == ("settled", 0.01)


def test_a_frozen_bias_cannot_diverge():
    settings = {"learning_rate": 1e9, "bias": -0.1, "learn_bias": False, "max_epochs": 1}
    assert Perceptron(model="adaline", **settings).fit([[0]], [1]).status == "settled"
