import itertools
import json
from decimal import Decimal
from fractions import Fraction
from typing import get_args

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.linear_model import Perceptron as SklearnPerceptron
from sklearn.linear_model import SGDClassifier
from sklearn.preprocessing import StandardScaler

from perceptron_playground.core import Perceptron, Settings
from perceptron_playground.core.checkpoint import Checkpoint, restore_run
from perceptron_playground.core.exact.arithmetic import Exact, as_written
from perceptron_playground.core.features import Feature
from perceptron_playground.core.points import Points
from perceptron_playground.core.steps import take_steps
from perceptron_playground.service.state import read_state, write_state
from tests.oracle import ORACLES, Oracle


def decimals(exponent):
    """Few digits, so that scores of exactly 0 are common."""
    return st.integers(-6, 6).map(lambda digit: float(f"{digit}e{exponent}"))


EXPONENTS = st.sampled_from([0, 0, -1, -1, -2, -7, -20, -160, -300, -323, 4, 8])
ANY_FLOAT = st.floats(-1e9, 1e9)


@st.composite
def problems(draw, model):
    size, columns = draw(st.integers(1, 7)), draw(st.integers(1, 4))
    scales = [decimals(draw(EXPONENTS)) for _ in range(2)]
    value = draw(st.sampled_from([scales[0], scales[0], st.one_of(scales), ANY_FLOAT]))
    row = st.lists(value, min_size=columns, max_size=columns)
    x = draw(st.lists(row, min_size=size, max_size=size))
    y = draw(st.lists(st.integers(0, 1), min_size=size, max_size=size))
    order = draw(st.sampled_from(["cyclic", "shuffle", "shuffle_once", "random_mistake", "manual"]))
    if order == "random_mistake" and model in ("adaline", "logistic", "svm", "hebb"):
        order = "cyclic"
    options = {
        "model": model,
        "order": order,
        "learning_rate": draw(st.sampled_from([0.1, 0.1, 1.0, 0.3, 1e-9, 1 / 3, 5e-324, 1e9])),
        "tie": draw(st.sampled_from(["positive", "negative", "mistake"])),
        "seed": draw(st.integers(0, 2**32 - 1)),
        "weights": draw(st.none() | row),
        "bias": draw(st.just(0.0) | decimals(-1) | value),
        "learn_bias": draw(st.booleans()),
        "max_epochs": draw(st.integers(1, 8)),
        "arithmetic": draw(st.sampled_from(["exact", "exact", "float"])),
        "correction": draw(st.sampled_from(["sign", "error"])),
        "dead_zone": abs(draw(st.just(0.0) | st.just(0.0) | decimals(-1) | value)),
    }
    if columns == 2 and draw(st.booleans()):
        names = st.lists(st.sampled_from(get_args(Feature)), min_size=1, unique=True)
        options |= {"features": draw(names), "weights": None}
    if model == "kernel":
        kernel = draw(st.sampled_from(["linear", "polynomial"]))
        options |= {"kernel": kernel, "degree": draw(st.integers(1, 5)), "weights": None}
    if order == "manual":
        options["picks"] = draw(st.lists(st.integers(0, size - 1), max_size=20))
    elif order != "random_mistake":
        options["rule"] = draw(st.sampled_from(["online", "batch"]))
    return x, y, options


CUTS = st.lists(st.tuples(st.integers(1, 9), st.booleans()), min_size=1, max_size=4)


def cut_into_calls(x, y, options, by, cuts, class_count=None, **how):
    points, steps, checkpoint = Points.read(x, y, class_count=class_count), [], None
    for count, out_of_time in itertools.cycle(cuts):
        run = restore_run(points, Settings(**options), checkpoint=checkpoint)
        steps += take_steps(run, by, count, out_of_time=lambda late=out_of_time: late, **how)
        checkpoint = read_state(write_state(Checkpoint.of(run), "run"), "run")
        if not run.can_advance:
            break
    return steps, run


BY = st.sampled_from(["point", "update", "epoch"])


@pytest.mark.parametrize("model", ORACLES)
@settings(max_examples=400)
@given(st.data(), BY, CUTS)
def test_any_run_cut_into_any_calls_matches_the_hand_calculation(model, data, by, cuts):
    x, y, options = data.draw(problems(model))
    expected = ORACLES[model](x, y, options)
    steps, run = cut_into_calls(x, y, options, by, cuts)
    assert steps == expected.steps[by]
    assert (run.status, run.epochs, run.updates) == (
        expected.status,
        expected.epochs,
        expected.updates,
    )
    if options["arithmetic"] == "exact":
        exact = [*getattr(expected, "alpha", expected.w), expected.b]
        assert [Fraction(value) for value in Checkpoint.of(run).parameters[: len(exact)]] == exact


@pytest.mark.parametrize(
    "own",
    [
        {"model": "kernel"},
        {"model": "mlp", "activation": "relu"},
        {"model": "adaline"},
        {"model": "logistic"},
    ],
)
@settings(max_examples=150)
@given(st.data(), BY, CUTS)
def test_models_in_floats_take_the_same_finite_steps_however_they_are_cut(own, data, by, cuts):
    x, y, options = data.draw(problems(own["model"]))
    options |= own | {"weights": None}
    steps, run = cut_into_calls(x, y, options, by, cuts)
    whole_steps, whole = cut_into_calls(x, y, options, by, [(10_000, False)])
    assert (steps, run.status, Checkpoint.of(run)) == (
        whole_steps,
        whole.status,
        Checkpoint.of(whole),
    )
    json.dumps(steps, allow_nan=False)


@pytest.mark.parametrize("seed", range(10))
def test_the_rbf_kernel_matches_the_hand_calculation(seed):
    rng = np.random.default_rng(seed)
    x, y = rng.normal(size=(25, 2)).round(2).tolist(), rng.integers(0, 2, 25).tolist()
    options = {"model": "kernel", "gamma": 0.7, "max_epochs": 5, "learning_rate": 0.1}
    steps, _ = cut_into_calls(x, y, options, "update", [(7, False)])
    assert steps == ORACLES["kernel"](x, y, options).steps["update"]


@settings(max_examples=200)
@given(problems("perceptron"))
def test_the_linear_kernel_makes_the_mistakes_of_the_primal(problem):
    x, y, options = problem
    options |= {"weights": None, "arithmetic": "exact"}
    primal, dual = (
        [(step["points"], step["errors"], step["bias"]) for step in steps]
        for own in ({}, {"model": "kernel", "kernel": "linear"})
        for steps, _ in [cut_into_calls(x, y, options | own, "update", [(1000, False)])]
    )
    assert dual == primal


@settings(max_examples=300)
@given(st.lists(st.tuples(ANY_FLOAT, ANY_FLOAT), min_size=1, max_size=30), st.integers(-1, 1))
def test_a_score_a_hair_from_zero_has_its_true_sign(terms, hair):
    x = np.array([[value for value, _ in terms]])
    w = np.array([as_written(weight) for _, weight in terms])
    total = sum(Fraction(str(value)) * Fraction(str(weight)) for value, weight in terms)
    b = Decimal(f"{int(-total * 10**700) + hair}e-700")
    assert np.sign(Exact(x).scores(w, b)).tolist() == [hair]


@pytest.mark.parametrize("order", ["cyclic", "shuffle"])
def test_sets_larger_than_a_scoring_block_match_the_hand_calculation(order):
    x = np.random.default_rng(1).integers(-30, 31, (700, 2)) / 10
    y = (x @ (2, -1) > 0.55).astype(int)
    options = {"order": order, "max_epochs": 2}
    x, y = x[np.argsort(y, kind="stable")].tolist(), sorted(y.tolist())
    expected = QuietOracle(x, y, options)
    fitted = Perceptron(**options).fit(x, y)
    assert fitted.updates == expected.updates
    assert fitted.weights.tolist() == [float(weight) for weight in expected.w]


class QuietOracle(Oracle):
    def record(self, by, rows):
        """Counting the errors at every point would take minutes on a large set."""


@pytest.mark.parametrize("seed", range(5))
def test_weights_match_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    x = rng.normal(size=(300, 6))
    y = (x @ rng.normal(size=6) + rng.normal(size=300) > 0).astype(int)
    theirs = SklearnPerceptron(eta0=0.5, max_iter=7, tol=None, shuffle=False).fit(x, y)
    ours = Perceptron(learning_rate=0.5, max_epochs=7, tie="mistake").fit(x, y)
    np.testing.assert_allclose(ours.weights, theirs.coef_[0], rtol=1e-9)
    assert ours.bias == theirs.intercept_[0]
    assert ours.predict(x).tolist() == theirs.predict(x).tolist()


@pytest.mark.parametrize("noise", [0, 1])
@pytest.mark.parametrize("seed", range(4))
def test_averaged_weights_match_scikit_learn(seed, noise):
    rng = np.random.default_rng(seed)
    x = rng.normal(size=(60, 3))
    y = (x @ rng.normal(size=3) + noise * rng.normal(size=60) > 0).astype(int)
    options = {"model": "averaged", "learning_rate": 0.5, "max_epochs": 30, "tie": "mistake"}
    ours = Perceptron(**options).fit(x, y)
    theirs = SGDClassifier(
        loss="perceptron",
        penalty=None,
        learning_rate="constant",
        eta0=0.5,
        average=True,
        shuffle=False,
        max_iter=ours.epochs,
        tol=None,
    ).fit(x, y)
    expected = [*theirs.coef_[0], *theirs.intercept_]
    np.testing.assert_allclose([*ours.weights, ours.bias], expected, rtol=1e-9)
    assert ours.predict(x).tolist() == theirs.predict(x).tolist()
    kept = cut_into_calls(x, y, options, "update", [(50, False)])[0][-1]["kept"]
    np.testing.assert_allclose([*kept["weights"], kept["bias"]], expected, rtol=1e-9)


@pytest.mark.parametrize("arithmetic", ["exact", "float"])
def test_standardising_is_scikit_learns_scaler_fitted_on_the_training_rows(arithmetic):
    rng = np.random.default_rng(0)
    x, unseen = (rng.normal([4000, 40, 0], [800, 5, 1], (n, 3)).round(1) for n in (40, 200))
    x[:, 2] = 0.1
    y = (x[:, 0] / 800 + x[:, 1] / 5 + rng.normal(size=40) > 13).astype(int)
    scaler = StandardScaler().fit(x)
    z, z_unseen = (
        scaler.transform(rows).round(6 if arithmetic == "exact" else 14) for rows in (x, unseen)
    )
    own = Perceptron(standardise=True, arithmetic=arithmetic, max_epochs=5).fit(x, y)
    other = Perceptron(arithmetic=arithmetic, max_epochs=5).fit(z, y)
    assert own.updates == other.updates > 10
    assert own.weights == pytest.approx(other.weights, abs=1e-12)
    assert own.predict(unseen).tolist() == other.predict(z_unseen).tolist()
