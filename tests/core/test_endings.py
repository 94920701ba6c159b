"""How gradient descent ends, what is said of it, and the rate that it takes by default."""

import numpy as np
import pytest
from scipy.optimize import minimize
from scipy.special import expit

from perceptron_playground.core import Perceptron, Settings
from perceptron_playground.core.points import Points
from perceptron_playground.core.training import Run
from perceptron_playground.datasets.presets import PRESETS
from perceptron_playground.datasets.real import REAL
from tests.examples import fruit

MODELS = ["adaline", "logistic"]


def preset(name):
    return np.array(PRESETS[name].data.x), np.array(PRESETS[name].data.y)


def by_class(x, y):
    order = np.argsort(y, kind="stable")
    return np.array(x)[order], np.array(y)[order]


def penguins():
    data = REAL["penguins"].take(REAL["penguins"].default)
    return by_class(data.x, data.y)


def lowest(model, x, y, frozen_bias=None):
    """By least squares, or by scipy's BFGS on whitened columns."""
    inputs = np.column_stack([x, np.ones(len(x))]) if frozen_bias is None else np.array(x)
    d, offset = 2.0 * np.array(y) - 1, frozen_bias or 0
    basis, sizes, _ = np.linalg.svd(inputs, full_matrices=False)
    basis = basis[:, sizes > 1e-12 * sizes[0]]
    if model == "adaline":
        return np.mean((d - offset - basis @ (basis.T @ (d - offset))) ** 2) / 2

    def loss(w):
        margins = d * (basis @ w + offset)
        return np.logaddexp(0, -margins).sum(), -(d * expit(-margins)) @ basis

    return minimize(loss, np.zeros(basis.shape[1]), jac=True, tol=1e-10).fun / len(d)


def gap(fitted, x, y):
    return fitted.parameters["loss"] - lowest(fitted.settings.model, x, y)


def well_scaled(seed):
    """Normal or within 0 to 1, more or less noisy, and shuffled or sorted by class or column."""
    rng = np.random.default_rng(seed)
    size, columns = rng.choice([12, 40, 150, 700]), rng.choice([1, 2, 2, 5])
    x = rng.normal(size=(size, columns)) if seed % 2 else rng.uniform(size=(size, columns))
    along = (x - x.mean(axis=0)) @ rng.normal(size=columns)
    y = (along / along.std() + rng.choice([0.5, 1, 2]) * rng.normal(size=size) > 0).astype(int)
    order = [np.arange(size), np.argsort(y, kind="stable"), np.argsort(x[:, 0])][seed % 3]
    return x[order].round(2), y[order]


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("seed", range(12))
def test_the_lowest_loss_is_scipys_at_any_scale_with_idle_columns_or_a_frozen_bias(model, seed):
    x, y = well_scaled(seed)
    moved = x * 10.0 ** (5 - 3 * seed) + 1e8 * (seed == 1)
    awkward = np.column_stack([moved, 2 * moved[:, 0], np.zeros(len(x)), np.full(len(x), 7)])
    found = Run(Points.read(awkward, y), Settings(model=model)).lowest_loss
    assert found == pytest.approx(lowest(model, x, y), abs=1e-5)
    frozen = Settings(model=model, learn_bias=False, bias=[0, 0.5, -30][seed % 3])
    found = Run(Points.read(x, y), frozen).lowest_loss
    assert found == pytest.approx(lowest(model, x, y, frozen.bias), abs=1e-5)


@pytest.mark.parametrize(
    ("x", "y", "expected"),
    [
        ([[0], [1e-6], [5]], [0, 1, 1], 0),
        ([[0], [1], [1], [2]], [0, 0, 1, 1], np.log(2) / 2),
        ([[-1], [-1], [1], [1], [1e9]], [0, 0, 1, 1, 1], 0),
        ([[3, 4]], [1], 0),
    ],
)
def test_where_larger_weights_are_always_better_the_lowest_loss_is_the_limit(x, y, expected):
    found = Run(Points.read(x, y), Settings(model="logistic")).lowest_loss
    assert found == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("seed", range(24))
def test_the_default_ends_near_the_lowest_loss_and_is_the_safe_rate_if_that_does(model, seed):
    x, y = well_scaled(seed)
    fitted = Perceptron(model=model).fit(x, y)
    assert gap(fitted, x, y) <= 0.05
    assert fitted.diagnosis is None
    safe = Run(Points.read(x, y), Settings(model=model)).model.safe_rate
    at_safe = Perceptron(model=model, learning_rate=safe).fit(x, y)
    assert (fitted.learning_rate == safe) == (gap(at_safe, x, y) <= 0.05)


@pytest.mark.parametrize("model", MODELS)
def test_no_presets_default_rate_is_other_than_the_safe_one(model):
    for name in (name for name, each in PRESETS.items() if set(each.data.y) == {0, 1}):
        x, y = preset(name)
        safe = Run(Points.read(x, y), Settings(model=model)).model.safe_rate
        assert Perceptron(model=model, max_epochs=1).fit(x, y).learning_rate == safe, name


@pytest.mark.parametrize("rule", ["online", "batch"])
@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("points", [fruit(), preset("thin-gap")], ids=["sorted", "thin"])
def test_the_default_suits_sorted_rows_and_thin_gaps(model, rule, points):
    assert gap(Perceptron(model=model, rule=rule).fit(*points), *points) <= 0.05


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("seed", range(30))
def test_at_any_rate_a_run_is_near_the_lowest_loss_or_says_why_not(model, seed):
    x, y = (each[:40] for each in well_scaled(seed))
    rng = np.random.default_rng(seed)
    settings = {
        "model": model,
        "learning_rate": 10.0 ** rng.integers(-7, 4),
        "rule": rng.choice(["online", "batch"]),
        "order": rng.choice(["cyclic", "shuffle"]),
        "max_epochs": rng.choice([3, 200]),
    }
    fitted = Perceptron(**settings).fit(x, y)
    is_near = fitted.status != "diverged" and gap(fitted, x, y) <= 0.05
    assert (fitted.diagnosis is None) == is_near
    assert is_near or fitted.status != "settled"
    if not is_near:
        assert gap(Perceptron(**settings | fitted.diagnosis.cure).fit(x, y), x, y) <= 0.05


@pytest.mark.parametrize(
    ("points", "model", "settings", "status", "trend", "cause"),
    [
        (preset("and"), "adaline", {"learning_rate": 1}, "max_epochs", "grows", "rate"),
        (preset("clusters"), "adaline", {"learning_rate": 1}, "diverged", "grows", "rate"),
        (preset("xor"), "logistic", {"learning_rate": 1000}, "stalled", "swings", "rate"),
        (
            preset("overlap"),
            "logistic",
            {"learning_rate": 2, "rule": "batch"},
            "max_epochs",
            "swings",
            "rate",
        ),
        (fruit(), "logistic", {"learning_rate": 1}, "stalled", "swings", "rate"),
        (preset("and"), "adaline", {"learning_rate": 1e-7}, "stalled", "crawls", "rate"),
        (preset("and"), "logistic", {"learning_rate": 0.002}, "max_epochs", "crawls", "rate"),
        (penguins(), "logistic", {}, "stalled", "swings", "scales"),
        (penguins(), "logistic", {"rule": "batch"}, "stalled", "crawls", "scales"),
        (penguins(), "adaline", {"learning_rate": 0.1}, "diverged", "grows", "scales"),
        (preset("overlap"), "logistic", {"weights": [-1e6, 1e6]}, "max_epochs", "crawls", "start"),
        (preset("and"), "logistic", {"max_epochs": 3}, "max_epochs", "crawls", "epochs"),
    ],
)
def test_a_bad_run_names_its_trend_its_cause_and_a_cure_that_works(
    points, model, settings, status, trend, cause
):
    fitted = Perceptron(model=model, **settings).fit(*points)
    found = fitted.diagnosis
    assert (fitted.status, found.trend, found.cause) == (status, trend, cause)
    assert found.message in repr(fitted)
    assert gap(Perceptron(model=model, **settings | found.cure).fit(*points), *points) <= 0.05


def test_two_epochs_that_end_on_one_loss_by_chance_do_not_end_a_run():
    fitted = Perceptron(model="logistic", learning_rate=1000).fit(*preset("or"))
    losses = [step["loss"] for step in fitted.steps("epoch")]
    assert losses.count(pytest.approx(125, abs=1)) > 1
    assert (fitted.status, losses[-1]) == ("settled", pytest.approx(0))


@pytest.mark.parametrize("model", ["perceptron", "pocket", "kernel", "mlp"])
def test_a_model_that_seeks_no_lowest_loss_has_no_diagnosis(model):
    fitted = Perceptron(model=model, max_epochs=3).fit(*preset("overlap"))
    assert (fitted.status, fitted.diagnosis, fitted.lowest_loss) == ("max_epochs", None, None)


def test_one_epoch_at_a_time_takes_the_safe_rate_and_is_not_diagnosed():
    fitted = Perceptron(model="logistic").partial_fit(*fruit())
    assert (fitted.learning_rate, fitted.diagnosis) == (1, None)


@pytest.mark.parametrize("model", MODELS)
def test_points_that_no_setting_helps_are_named_and_get_no_endless_cure(model):
    found = Perceptron(model=model).fit([[1, 1], [2, 2], [3, 3.001]], [0, 1, 0]).diagnosis
    assert (found.trend, found.cause, found.cure) == ("crawls", "points", {})


def test_a_network_that_ends_above_its_starting_loss_swings():
    found = Perceptron(model="mlp", learning_rate=1e6, max_epochs=50).fit(*preset("xor")).diagnosis
    assert (found.trend, found.cause, found.cure) == ("swings", "rate", {"learning_rate": 0.1})
