"""Softmax's steps, lowest loss and endings, and the fast paths for three classes or more."""

import csv
from collections import Counter
from importlib.resources import files
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import minimize
from scipy.special import logsumexp, softmax
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from perceptron_playground.core import InputError, Settings, fast_forward, softmax_surface
from perceptron_playground.core.checkpoint import Checkpoint, Resume, restore_run
from perceptron_playground.core.diagnosis import diagnose
from perceptron_playground.core.fast_forward import FastForward, finish
from perceptron_playground.core.forecast import Forecast, affordable_epochs, weights_of
from perceptron_playground.core.points import Points
from perceptron_playground.core.steps import take_steps
from perceptron_playground.core.training import Run
from perceptron_playground.service.budget import Allowance, OverBudget, allowing
from perceptron_playground.service.calls import train
from perceptron_playground.service.schemas import TrainRequest
from tests.core.test_against_oracles import CUTS, cut_into_calls
from tests.core.test_classes import class_problems


def real(name):
    text = (files("perceptron_playground.datasets.real") / f"{name}.csv").read_text()
    _, *rows = csv.reader(text.splitlines())
    _, y = np.unique([row[-1] for row in rows], return_inverse=True)
    return np.array([row[:-1] for row in rows], float), y


def clusters(count, size=60, columns=2, spread=1.0, seed=0):
    rng, y = np.random.default_rng(seed), np.arange(size) % count
    centres = spread * rng.normal(size=(count, columns))
    return (centres[y] + rng.normal(size=(size, columns))).round(2), y


CORNERS = np.array([[1.0, 0], [-1, 1], [-1, -1]]), np.arange(3)


def run_of(x, y, count=None, **options):
    return Run(Points.read(x, y, class_count=count), Settings(model="logistic", **options))


def ended(x, y, **options):
    run = restore_run(Points.read(x, y), Settings(model="logistic", **options))
    finish(run, is_watched=False)
    return run


def mean_loss(scores, y):
    return np.mean(logsumexp(scores, axis=1) - scores[np.arange(len(y)), y])


def sklearns_lowest(x, y):
    x = (x - x.mean(axis=0)) / x.std(axis=0)
    fitted = LogisticRegression(C=np.inf, tol=1e-11, max_iter=5000).fit(x, y)
    return log_loss(y, fitted.predict_proba(x))


@pytest.mark.parametrize("rule", ["online", "batch"])
@pytest.mark.parametrize("learn_bias", [True, False])
@pytest.mark.parametrize("count", [3, 10])
def test_the_steps_are_those_of_a_loop_written_apart(count, learn_bias, rule):
    x, y = clusters(count)
    w, b = np.zeros((count, 2)), np.arange(count) / 10
    run = run_of(x, y, rule=rule, learn_bias=learn_bias, bias=b.tolist(), learning_rate=0.01)
    for step in take_steps(run, "update", 400):
        rows = step["points"]
        errors = np.eye(count)[y[rows]] - softmax(x[rows] @ w.T + b, axis=1)
        w, b = w + 0.01 * errors.T @ x[rows], b + 0.01 * learn_bias * errors.sum(axis=0)
        assert np.abs(w - step["weights"]).max() + np.abs(b - step["bias"]).max() < 1e-12
        assert step["loss"] == pytest.approx(mean_loss(x @ w.T + b, y))


def test_a_step_goes_down_the_slope_that_differences_give():
    x, y = clusters(4)
    run = run_of(x, y, rule="batch", start="random", learning_rate=1 / len(x))
    before, inputs = weights_of(run), np.column_stack([x, np.ones(len(x))])
    take_steps(run, "update", 1)
    below, above = (
        np.array([mean_loss(inputs @ w.reshape(4, 3).T, y) for w in before + side * np.eye(12)])
        for side in (-1e-6, 1e-6)
    )
    np.testing.assert_allclose(weights_of(run) - before, (below - above) / 2e-6, atol=1e-8)


@pytest.mark.parametrize(("count", "columns"), [(3, 1), (4, 2), (10, 2), (3, 25), (10, 12)])
def test_the_lowest_loss_is_scikit_learns_at_any_scale_and_with_idle_columns(count, columns):
    x, y = clusters(count, 400, columns, spread=1 / np.sqrt(columns))
    expected = pytest.approx(sklearns_lowest(x, y), abs=1e-8)
    moved = (x + 50) * np.geomspace(1e-9, 1e6, columns)
    awkward = np.column_stack([moved, 2 * moved[:, 0], np.zeros(400), np.full(400, 7)])
    assert run_of(awkward, y).lowest_loss == expected
    assert run_of(moved, y, standardise=True).lowest_loss == expected
    surface = run_of(x, y).surface
    assert surface.loss_at(surface.best_weights) == expected


def test_the_lowest_loss_is_that_of_the_features():
    x, y = clusters(3)
    found = run_of(x, y, features=["x1*x2", "sin(x1)"]).lowest_loss
    seen = np.column_stack([x.prod(axis=1), np.sin(x[:, 0])])
    assert found == pytest.approx(sklearns_lowest(seen, y), abs=1e-6)


@pytest.mark.parametrize("apart", [0, 1, 30, 1e4, 1e8])
@pytest.mark.parametrize(("count", "columns"), [(3, 2), (10, 5), (10, 7)])
def test_scipy_finds_no_lower_loss_under_frozen_biases(count, columns, apart):
    x, y = clusters(count, 80, columns, spread=0.3)
    bias = apart * np.sin(np.arange(count))
    surface = run_of(x, y, learn_bias=False, bias=bias.tolist()).surface

    def loss(w):
        scores = x @ w.reshape(count, -1).T + bias
        slope = (softmax(scores, axis=1) - np.eye(count)[y]).T @ x / len(x)
        return mean_loss(scores, y), slope.ravel()

    assert loss(surface.best_weights)[0] == pytest.approx(surface.lowest)
    for start in (surface.best_weights, 0 * surface.best_weights):
        found = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 200})
        assert found.fun > surface.lowest * (1 - 1e-7)


@pytest.mark.parametrize(
    ("x", "y", "count", "expected"),
    [
        (*CORNERS, 3, 0),
        (*CORNERS, 10, 0),
        ([[3, 4]], [1], 5, 0),
        ([[0], [1e-6], [5]], [0, 1, 2], 3, 0),
        ([[-1], [1], [1e9]], [0, 1, 2], 3, 0),
        ([[0], [1], [1], [2]], [0, 1, 2, 2], 3, np.log(2) / 2),
        ([[0], [0], [1e-6], [1e-6], [5], [5]], [0, 1, 2, 3, 2, 3], 4, np.log(2)),
        (np.zeros((3, 30)), [0, 1, 2], 4, np.log(3)),
        (*real("digits"), 10, 0),
    ],
)
def test_where_larger_weights_are_always_better_the_lowest_loss_is_the_limit(x, y, count, expected):
    assert run_of(x, y, count).lowest_loss == pytest.approx(expected, abs=1e-9)


def test_a_class_that_parts_from_the_rest_or_has_no_points_adds_no_loss():
    x, y = real("iris")
    others = sklearns_lowest(x[50:], y[50:])
    assert run_of(x, y).lowest_loss == pytest.approx(others * 2 / 3, abs=1e-9)
    assert run_of(x[50:], y[50:], 10).lowest_loss == pytest.approx(others, abs=1e-9)


def test_groups_of_classes_that_a_thin_gap_parts_are_each_at_their_own_lowest_loss():
    x, y = clusters(6, 600, 12, spread=0.2)
    is_high = y >= 3
    x[:, 0] = (np.abs(x[:, 0]) + 1e-5) * np.where(is_high, 1, -1)
    expected = np.mean([sklearns_lowest(x[rows], y[rows]) for rows in (is_high, ~is_high)])
    assert run_of(x, y).lowest_loss == pytest.approx(expected, abs=1e-8)


def test_a_search_that_is_cut_short_gives_no_lowest_loss():
    request = TrainRequest(
        x=real("iris")[0].tolist(), y=real("iris")[1].tolist(), settings={"model": "logistic"}
    )
    short = patch.object(softmax_surface, "_MOST_STEPS", 3)
    with short, pytest.raises(InputError, match="takes too long to find"):
        train(request)


def test_too_few_directions_make_the_search_longer_but_no_less_true():
    x, y = clusters(10, 400, 12, spread=0.3)
    with patch.object(softmax_surface, "_MOST_DIRECTIONS", 0):
        assert run_of(x, y).lowest_loss == pytest.approx(sklearns_lowest(x, y), abs=1e-8)


@pytest.mark.parametrize("columns", [2, 20])
def test_the_forecast_is_where_small_steps_lead_and_knows_the_steepest_bend(columns):
    x, y = clusters(5, 200, columns, spread=0.4)
    x = x * np.geomspace(0.1, 2, columns) + 1
    options = {"rule": "batch", "learning_rate": 1e-3, "max_epochs": 300, "tolerance": 0}
    start, run = run_of(x, y, **options), ended(x, y, **options)
    low, high = Forecast(start, weights_of(start), lambda: False).gap(1e-3, 300)
    assert low < run.model.loss - run.lowest_loss < high
    steepest = np.linalg.eigvalsh(start.surface.x.T @ start.surface.x)[-1] / 200 / 5
    assert start.surface.bends(weights_of(start))[1] == pytest.approx(steepest)


@pytest.mark.parametrize("rule", ["online", "batch"])
@pytest.mark.parametrize(
    "points", [CORNERS, clusters(3), clusters(10), clusters(4, 150, 16, 0.2), real("iris")]
)
def test_the_default_rate_ends_near_the_lowest_loss(points, rule):
    run = ended(*points, rule=rule, standardise=True)
    assert run.model.loss - run.lowest_loss <= 0.05
    assert diagnose(run) is None


@pytest.mark.parametrize("seed", range(14))
def test_at_any_rate_a_run_is_near_the_lowest_loss_or_says_why_not(seed):
    rng = np.random.default_rng(seed)
    x, y = clusters(rng.choice([3, 4, 10]), 40, spread=0.5, seed=seed)
    options = {
        "learning_rate": 10.0 ** (seed - 8),
        "rule": rng.choice(["online", "batch"]),
        "order": rng.choice(["cyclic", "shuffle"]),
        "max_epochs": int(rng.choice([3, 60])),
    }
    run, near = ended(x, y, **options), sklearns_lowest(x, y) + 0.05
    is_near, found = not run.diverged and run.model.loss <= near, diagnose(run)
    assert (found is None) == is_near
    assert run.status != ("stalled" if is_near else "settled")
    assert is_near or ended(x, y, **options | found.cure).model.loss <= near


@pytest.mark.parametrize(
    ("points", "options", "ending"),
    [
        (clusters(3), {"learning_rate": 1e9}, "diverged grows rate"),
        (clusters(3), {"learning_rate": 1e-9}, "stalled crawls rate"),
        (clusters(3), {"learning_rate": 2, "rule": "batch"}, "max_epochs swings rate"),
        (clusters(3), {"learning_rate": 1}, "stalled swings rate"),
        (real("penguins"), {"rule": "batch"}, "stalled crawls scales"),
        (CORNERS, {"weights": [[-1e6, 0], [0, 0], [0, 0]]}, "max_epochs crawls start"),
        (CORNERS, {"max_epochs": 3}, "max_epochs crawls epochs"),
        (
            CORNERS,
            {"max_epochs": 3, "learn_bias": False, "bias": [1, 0, 2]},
            "max_epochs crawls epochs",
        ),
    ],
)
def test_a_bad_run_names_its_trend_its_cause_and_a_cure_that_works(points, options, ending):
    run = ended(*points, **options)
    found = diagnose(run)
    assert f"{run.status} {found.trend} {found.cause}" == ending
    assert ended(*points, **options | found.cure).model.loss - run.lowest_loss <= 0.05


def test_a_resumed_run_settles_through_the_service():
    x, y = clusters(3)
    asked = {"x": x.tolist(), "y": y.tolist(), "settings": {"model": "logistic"}}
    resume = {"weights": [[1, 2], [3, -1], [0, 0]], "bias": [1, 0, -1]}
    reply = train(TrainRequest(**asked, resume=resume, by="epoch", count=5))
    while reply.status == "running":
        assert reply.diagnosis is None
        reply = train(TrainRequest(**asked, resume=resume, by="epoch", count=50, state=reply.state))
    assert (reply.status, reply.diagnosis) == ("settled", None)
    assert reply.lowest_loss == pytest.approx(sklearns_lowest(x, y))


@pytest.mark.parametrize("rule", ["online", "batch"])
def test_a_run_has_the_same_digits_however_it_is_cut(rule):
    x, y = clusters(10, 30, 20)
    options = {"model": "logistic", "rule": rule, "max_epochs": 3, "learning_rate": 0.01}
    whole, run = cut_into_calls(x, y, options, "update", [(1000, False)])
    assert cut_into_calls(x, y, options, "update", [(1, False)])[0] == whole
    resumed = restore_run(run.points, run.settings, Resume(parameters=run.model.parameters))
    assert resumed.model.loss == whole[-1]["loss"]


def test_the_first_reply_for_ten_digits_takes_few_passes_over_the_points():
    x, y = real("digits")
    request = TrainRequest(x=x.tolist(), y=y.tolist(), settings={"model": "logistic"})
    calls, bowl = Counter(), softmax_surface._Bowl

    def counted(name):
        method = getattr(bowl, name)
        return lambda *given: calls.update([name]) or method(*given)

    with patch.multiple(bowl, **{name: counted(name) for name in ("_block", "_hessian_times")}):
        assert train(request).learning_rate == 1e-4
    assert calls.total() < 300
    with pytest.raises(OverBudget), allowing(Allowance(0.02, can_interrupt=False)):
        train(request)


@pytest.mark.parametrize("rule", ["online", "batch"])
def test_more_classes_afford_fewer_epochs(rule):
    x, y = real("digits")
    two, ten = (affordable_epochs(run_of(x, y % count, rule=rule), 1e6) for count in (2, 10))
    assert two > 3 * ten


def both_ways(x, y, options, count, by="update", cuts=((10_000, False),)):
    """All that a run gives on the plain loop, then on the fast path, and whether that was taken."""
    found, test = [], Points.read(np.array(x)[::2] * 0.37, y[::2], class_count=count)
    for is_plain in (True, False):
        with patch.object(fast_forward, "is_watchable", return_value=is_plain):
            steps, run = cut_into_calls(x, y, options, by, cuts, count, detail=True, test=test)
            whole, fresh = (Run(run.points, run.settings) for _ in range(2))
            finish(whole)
            found.append((steps, Checkpoint.of(run), Checkpoint.of(whole), whole.status))
            is_fast = fresh.can_advance and bool(FastForward(fresh).advance())
    return *found, is_fast


@pytest.mark.parametrize("model", ["logistic", "mlp"])
def test_the_fast_path_takes_the_plain_loops_steps_at_any_scale_however_they_are_cut(model):
    accelerated = []

    @settings(max_examples=100)
    @given(class_problems(model), st.sampled_from(["update", "update", "epoch"]), CUTS)
    def check(problem, by, cuts):
        x, y, options, count = problem
        options |= {"weights": None, "start": "given"} if model == "mlp" else {}
        plain, fast, is_fast = both_ways(x, y, options, count, by, cuts)
        assert plain == fast
        accelerated.append(is_fast)

    check()
    assert sum(accelerated) > 10


@pytest.mark.parametrize("model", ["logistic", "mlp"])
@pytest.mark.parametrize(
    ("count", "columns", "options"),
    [
        (3, 1, {"activation": "sigmoid", "order": "shuffle", "class_tie": "mistake"}),
        (10, 33, {"hidden": [3, 2], "standardise": True}),
        (9, 2, {"features": ["x1*x2", "x2", "sin(x1)"], "activation": "relu"}),
        (4, 5, {"learning_rate": 1 / 3, "learn_bias": False, "bias": [0.7, 0, -1, 2]}),
        (10, 33, {"rule": "batch", "max_epochs": 40, "tolerance": 0}),
        (3, 2, {"rule": "batch", "max_epochs": 9, "learn_bias": False}),
        (3, 2, {"learning_rate": 3e8}),
    ],
)
def test_the_fast_path_takes_the_plain_loops_steps_on_noisy_points(model, count, columns, options):
    options = {"model": model, "max_epochs": 2, "learning_rate": 0.01} | options
    plain, fast, _ = both_ways(*clusters(count, 100, columns), options, count)
    assert plain == fast


@pytest.mark.parametrize("count", [3, 10])
def test_a_network_stops_at_the_very_update_that_the_plain_loop_does(count):
    x, y = clusters(count, 40, 4, spread=3)
    plain, fast, is_fast = both_ways(x, y, {"model": "mlp", "hidden": [8]}, count)
    assert plain == fast
    assert (fast[-1], is_fast) == ("converged", True)
