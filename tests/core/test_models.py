"""What each model and feature set promises."""

import tracemalloc
from decimal import Decimal
from itertools import pairwise

import numpy as np
import pytest

from perceptron_playground.core import InputError, Perceptron, Settings
from perceptron_playground.core.checkpoint import Checkpoint, Resume, restore_run
from perceptron_playground.core.models import MODELS, kernel
from perceptron_playground.core.points import Points
from perceptron_playground.core.steps import take_steps
from perceptron_playground.core.training import Run
from perceptron_playground.datasets.presets import PRESETS


def points_of(preset):
    return Points.read(PRESETS[preset].data.x, PRESETS[preset].data.y)


def fitted(preset, **options):
    return Perceptron(**options).fit(PRESETS[preset].data.x, PRESETS[preset].data.y)


@pytest.mark.parametrize(
    ("preset", "options"),
    [
        ("xor", {"features": ["x1", "x2", "x1*x2"]}),
        ("rings", {"features": ["x1", "x2", "x1^2", "x2^2"]}),
        ("rings", {"features": ["x1^2", "x2^2"]}),
        ("xor", {"model": "kernel", "kernel": "polynomial"}),
        ("spiral", {"model": "kernel"}),
        ("rings", {"model": "mlp"}),
        ("moons", {"model": "mlp"}),
        ("xor", {"model": "mlp", "hidden": [2]}),
        ("xor", {"model": "mlp", "rule": "batch"}),
    ],
)
def test_a_nonlinear_choice_converges_with_its_defaults(preset, options):
    model = fitted(preset, **options)
    assert (model.status, model.updates < 1000) == ("converged", True)
    assert model.predict(PRESETS[preset].data.x).tolist() == PRESETS[preset].data.y


def test_the_pocket_holds_the_first_of_the_best_lines_so_far():
    steps = take_steps(Run(points_of("overlap"), Settings(model="pocket")), "update", 2000)
    errors = [step["kept"]["errors"] for step in steps]
    assert all(later <= earlier for earlier, later in pairwise(errors))
    best = min(steps, key=lambda step: step["errors"])
    assert steps[-1]["kept"] == {name: best[name] for name in ("weights", "bias", "errors")}
    assert errors[-1] < errors[0]


def test_a_resumed_pocket_takes_the_current_line_if_edits_made_that_the_better():
    resume = Resume(parameters=["0.2", "0.1", "-0.3", 0, 0, -1])
    run = restore_run(points_of("and"), Settings(model="pocket"), resume)
    (step,) = take_steps(run, "epoch", 1)
    assert step["kept"] == {"weights": [0.2, 0.1], "bias": -0.3, "errors": 0}


def test_li_hang_in_the_dual_form():
    model = fitted("li-hang", model="kernel", kernel="linear", tie="mistake")
    assert model.parameters == {"alpha": [2, 0, 5], "bias": -3}
    with pytest.raises(AttributeError, match="not a line"):
        _ = model.weights


def test_the_kernel_needs_memory_in_proportion_to_the_points():
    def peak(size):
        rng = np.random.default_rng(0)
        points = Points.read(rng.normal(size=(size, 2)), rng.integers(0, 2, size))
        tracemalloc.start()
        run = Run(points, Settings(model="kernel"))
        while run.visits < size // 10:
            run.advance()
        take_steps(restore_run(points, run.settings, checkpoint=Checkpoint.of(run)), "update", 5)
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(10_000) < 12 * peak(1000)


def test_a_call_holds_a_bounded_number_of_alphas():
    rng = np.random.default_rng(0)
    points = Points.read(rng.normal(size=(20_000, 2)), rng.integers(0, 2, 20_000))
    dense, sparse = (
        take_steps(Run(points, Settings(model="kernel")), "update", 100, sparse=sparse)
        for sparse in (False, True)
    )
    assert (len(dense), len(sparse)) == (25, 100)
    for full, short in zip(dense, sparse, strict=False):
        assert short["alpha"] == [full["alpha"][row] for row in full["points"]]


def test_a_kernel_too_costly_to_rebuild_is_refused(monkeypatch):
    monkeypatch.setattr(kernel, "MAX_REBUILD", 31)
    with pytest.raises(InputError, match="α above 0 for 4 points"):
        restore_run(points_of("xor"), Settings(model="kernel"), Resume(parameters=[1] * 5))


def test_the_network_solves_xor_for_nearly_every_seed():
    runs = [fitted("xor", model="mlp", seed=seed) for seed in range(20)]
    assert sum(run.status == "converged" for run in runs) >= 19
    assert len({run.updates for run in runs}) > 10


def test_a_seeded_network_never_changes():
    start = fitted("xor", model="mlp", hidden=[2], order="manual", seed=7).parameters["layers"]
    assert start == [
        {"weights": [[0.64, 0.98], [0.97, 0.21]], "biases": [-0.37, -0.5]},
        {"weights": [[-0.87, -0.78]], "biases": [0.0]},
    ]


def loss_by_hand(values, hidden, activation, x, y):
    """The summed cross-entropy, a unit at a time, from a flat list of parameters."""
    functions = {
        "tanh": np.tanh,
        "sigmoid": lambda z: 1 / (1 + np.exp(-z)),
        "relu": lambda z: max(z, 0),
    }
    total = 0
    for h, label in zip(x, y, strict=True):
        take = iter(values).__next__
        for units in hidden:
            h = [functions[activation](sum(take() * v for v in h) + take()) for _ in range(units)]
        p = functions["sigmoid"](sum(take() * v for v in h) + take())
        total -= np.log(p if label else 1 - p)
    return total


@pytest.mark.parametrize("activation", ["tanh", "sigmoid", "relu"])
@pytest.mark.parametrize("hidden", [[1], [4], [3, 5], [8, 2, 3]])
@pytest.mark.parametrize("rule", ["online", "batch"])
def test_an_update_follows_the_gradient_by_finite_differences(activation, hidden, rule):
    x, y = np.random.default_rng(2).normal(size=(6, 3)), [0, 1, 1, 0, 1, 0]
    options = {"hidden": hidden, "activation": activation, "rule": rule, "learning_rate": 0.05}
    run = Run(Points.read(x, y), Settings(model="mlp", **options))
    before = np.array(Checkpoint.of(run).parameters, dtype=float)
    (step,) = take_steps(run, "update", 1)
    after = np.array(Checkpoint.of(run).parameters, dtype=float)
    assert step["points"] == ([0] if rule == "online" else list(range(6)))

    def loss(values, rows):
        return loss_by_hand(values, hidden, activation, x[rows], np.array(y)[rows])

    nudges = 1e-6 * np.eye(len(before))
    slopes = [loss(before + h, step["points"]) - loss(before - h, step["points"]) for h in nudges]
    np.testing.assert_allclose((before - after) / 0.05, np.array(slopes) / 2e-6, atol=1e-7)
    assert step["loss"] == pytest.approx(loss(after, list(range(6))) / 6)


def test_the_network_stops_as_soon_as_no_point_is_wrong():
    steps = take_steps(Run(points_of("xor"), Settings(model="mlp")), "update", 10_000)
    assert [step["errors"] > 0 for step in steps] == [True] * (len(steps) - 1) + [False]


def test_a_network_without_biases_keeps_them_at_zero():
    layers = fitted("rings", model="mlp", learn_bias=False, max_epochs=2).parameters["layers"]
    assert [layer["biases"] for layer in layers] == [[0] * 4, [0]]


@pytest.mark.parametrize("model", MODELS)
def test_every_model_learns_on_from_its_own_parameters(model):
    settings = Settings(model=model, max_epochs=3)
    run = Run(points_of("overlap"), settings)
    take_steps(run, "epoch", 1)
    parameters = [Decimal(str(value)) for value in Checkpoint.of(run).parameters]
    resume = Resume(parameters=parameters, epochs=1, updates=run.updates)
    resumed = restore_run(points_of("overlap"), settings, resume)
    assert take_steps(resumed, "update", 40) == take_steps(run, "update", 40)


@pytest.mark.parametrize("rule", ["online", "batch"])
@pytest.mark.parametrize("by", ["point", "update"])
@pytest.mark.parametrize("model", MODELS)
def test_a_step_reports_the_coefficients_that_moved_the_bias(model, by, rule):
    points = points_of("overlap")
    run = Run(points, Settings(model=model, rule=rule, learning_rate=0.5))
    bias, moves = 0, 0
    for step in take_steps(run, by, 100, detail=True):
        before, bias = bias, step["layers"][-1]["biases"][0] if "layers" in step else step["bias"]
        assert len(step["coefficients"]) == len(step["points"])
        # Adaline also pulls back a score that is past its target.
        assert model == "adaline" or min(step["coefficients"] * points.d[step["points"]]) >= 0
        # By point, a batch's last step names only the point that it examined.
        if (by, rule) != ("point", "batch"):
            assert bias - before == pytest.approx(
                0.5 * sum(step["coefficients"]), rel=1e-12, abs=1e-12
            )
        moves += bias != before
    assert moves


READOUT = ("tie", "dead_zone", "class_tie")
"""These change what counts as wrong, and so not always what is learned."""
OTHER_VALUES = {
    "start": "random",
    "weights": [1, -1],
    "arithmetic": "float",
    "kernel": "linear",
    "degree": 3,
    "gamma": 9,
    "hidden": [2],
    "activation": "relu",
    "layers": [{"weights": [[1, 2]], "biases": [0]}, {"weights": [[1]], "biases": [0]}],
    "correction": "error",
    "tolerance": 9,
    "decay": "inverse",
    "penalty": 0.5,
    "loss": "squared_error",
    "output": "linear",
    "outputs": "each_class",
    "targets": [0.2, 0.9],
}


@pytest.mark.parametrize(
    "options",
    [
        *({"model": model} for model in MODELS),
        {"model": "kernel", "kernel": "polynomial"},
    ],
    ids=str,
)
def test_a_model_uses_just_the_settings_that_it_declares(options):
    def result(**change):
        try:
            return fitted("overlap", max_epochs=9, learning_rate=0.1, **options | change).parameters
        except ValueError:
            return result()

    assert {name for spec in MODELS.values() for name in spec.uses} == {*OTHER_VALUES, *READOUT}
    chosen = dict(Settings(**options))
    declared = {
        name
        for name, when in MODELS[options["model"]].uses.items()
        if all(chosen[other] in values for other, values in when.items()) and name not in READOUT
    }
    usual = result()
    assert {
        name for name, value in OTHER_VALUES.items() if result(**{name: value}) != usual
    } == declared
