"""The fast path, held to the plain loop and to the oracle."""

import operator
from fractions import Fraction
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptron_playground.core import Perceptron, Settings, fast_forward
from perceptron_playground.core.checkpoint import Checkpoint, Resume, restore_run
from perceptron_playground.core.exact.arithmetic import Exact
from perceptron_playground.core.exact.digits import digits_and_places
from perceptron_playground.core.fast_forward import FastForward
from perceptron_playground.core.models import MODELS, kernel
from perceptron_playground.core.points import Points
from perceptron_playground.core.steps import take_steps
from perceptron_playground.core.stopping import clean_epoch, no_errors
from perceptron_playground.core.training import Run
from perceptron_playground.datasets.presets import PRESETS
from tests.core.test_against_oracles import CUTS, cut_into_calls, problems
from tests.oracle import Oracle

OPTIONS = st.fixed_dictionaries(
    {
        "tie": st.sampled_from(["positive", "negative", "mistake"]),
        "order": st.sampled_from(["cyclic", "shuffle", "shuffle_once"]),
        "correction": st.sampled_from(["sign", "error"]),
        "dead_zone": st.sampled_from([0, 0, 0.3, 0.00007]),
        "learning_rate": st.sampled_from([0.1, 3, 0.0025, 1e9]),
        "bias": st.sampled_from([0, -0.2, 0.00001]),
        "learn_bias": st.booleans(),
        "max_epochs": st.integers(1, 3),
    }
)


class Quiet(Oracle):
    def record(self, by, rows):
        """Counting the errors at every step would take minutes."""


@settings(max_examples=60)
@given(
    options=OPTIONS,
    shape=st.tuples(st.sampled_from([5, 70, 1300]), st.sampled_from([1, 2, 2, 3])),
    places=st.integers(0, 3),
    flipped=st.sampled_from([0, 0.01, 0.3]),
    count=st.sampled_from([7, 10_000]),
)
def test_it_makes_the_updates_of_a_hand_calculation(options, shape, places, flipped, count):
    rng = np.random.default_rng(shape)
    x = rng.uniform(-3, 3, shape).round(places)
    y = ((x.sum(axis=1) > 0.4) ^ (rng.random(len(x)) < flipped)).astype(int)
    expected = Quiet(x.tolist(), y.tolist(), options)
    fitted = Perceptron(**options).fit(x, y)
    assert (fitted.status, fitted.epochs, fitted.updates) == (
        expected.status,
        expected.epochs,
        expected.updates,
    )
    assert [*fitted.weights, fitted.bias] == [*map(float, expected.w), float(expected.b)]

    points = Points.read(x, y)
    found = {}
    for size in (1, count):
        run, found[size] = Run(points, Settings(**options)), []
        while run.can_advance:
            found[size] += take_steps(run, "update", size, test=points, detail=True)
    assert found[count] == found[1]


def both_ways(x, y, options, by="update", cuts=((10_000, False),)):
    """All that a run gives on the plain loop, then on the fast path, and whether that was taken."""
    found, test = [], Points.read(np.array(x)[::2] * 0.37, y[::2])
    for is_plain in (True, False):
        with patch.object(fast_forward, "is_watchable", return_value=is_plain):
            steps, run = cut_into_calls(x, y, options, by, cuts, detail=True, test=test)
            fitted = Perceptron(**options).fit(x, y)
            ending = fitted.parameters, fitted.epochs, fitted.updates, fitted.status
            found.append((steps, Checkpoint.of(run), Checkpoint.of(fitted._run), ending))
            fresh = Run(Points.read(x, y), run.settings)
            is_fast = fresh.can_advance and bool(FastForward(fresh).advance())
    return *found, is_fast


@pytest.mark.parametrize("model", MODELS)
def test_it_takes_the_plain_loops_steps_at_any_scale_however_they_are_cut(model):
    accelerated = []

    @settings(max_examples=200)
    @given(problems(model), st.sampled_from(["update", "update", "epoch"]), CUTS)
    def check(problem, by, cuts):
        x, y, options = problem
        options["weights"] = None if model == "mlp" else options["weights"]
        plain, fast, is_fast = both_ways(x, y, options, by, cuts)
        assert plain == fast
        accelerated.append(is_fast)

    check()
    assert sum(accelerated) > 20


KINDS = [
    {},
    {"arithmetic": "float"},
    {"standardise": True},
    {"learning_rate": 1 / 3, "learn_bias": False, "bias": 0.7},
    {"rule": "batch", "max_epochs": 9},
    {"rule": "batch", "arithmetic": "float", "max_epochs": 9},
    {"order": "shuffle", "tie": "mistake"},
    {"order": "shuffle_once", "correction": "error", "dead_zone": 0.05},
    {"dead_zone": 0.3, "tolerance": 0.05, "max_epochs": 4},
    {"correction": "error"},
    {"order": "random_mistake", "tie": "negative", "max_epochs": 1},
]


CASES = [
    (model, kind)
    for model, spec in MODELS.items()
    for kind in KINDS
    if kind.get("order") != "random_mistake" or spec.rule.stop in (clean_epoch, no_errors)
]


@pytest.mark.parametrize(("model", "kind"), CASES, ids=str)
def test_it_takes_the_plain_loops_steps_on_noisy_points(model, kind):
    rng = np.random.default_rng(len(str(kind)))
    for columns, places, more in [
        (2, 1, {"kernel": "polynomial"}),
        (5, 17, {"hidden": [3, 2]}),
        (2, 17, {"features": ["x1*x2", "x2", "sin(x1)"], "activation": "relu"}),
        (2, 2, {"features": ["x1^2", "x1", "sin(x2)"], "gamma": 300, "activation": "sigmoid"}),
    ]:
        x = rng.normal(size=(150, columns)).round(places)
        y = ((x[:, 0] > x[:, 1] / 2) ^ (rng.random(150) < 0.15)).astype(int)
        plain, fast, _ = both_ways(x, y, {"model": model, "max_epochs": 2} | kind | more)
        assert plain == fast


@pytest.mark.parametrize("preset", ["xor", "rings", "moons"])
def test_a_network_stops_at_the_very_update_that_the_plain_loop_does(preset):
    data = PRESETS[preset].data
    plain, fast, _ = both_ways(data.x, data.y, {"model": "mlp"})
    assert plain == fast
    assert fast[-1][-1] == "converged"


@pytest.mark.parametrize("model", ["perceptron", "logistic", "mlp"])
def test_a_stride_leaves_out_steps_and_changes_none(model):
    data = PRESETS["overlap"].data
    runs = [Run(Points.read(data.x, data.y), Settings(model=model, tolerance=0)) for _ in range(2)]
    for run in runs:  # The first updates come from the plain loop, which leaves none out.
        take_steps(run, "update", 240)
    every, some = (
        take_steps(run, "update", 900, stride=n) for run, n in zip(runs, (1, 50), strict=True)
    )
    assert len(some) < 50
    assert some[-1] == every[-1]
    for step in some:
        skipped = step.pop("skipped", [])
        assert [each["points"][0] for each in every[: len(skipped)]] == skipped
        assert every[len(skipped)] == step
        del every[: len(skipped) + 1]


def test_a_kernel_takes_up_its_scores_where_the_last_call_left_them():
    rng = np.random.default_rng(0)
    x, y = rng.normal(size=(400, 2)).round(2), rng.integers(0, 2, 400)
    test, options = Points.read(x[:50] + 0.1, y[:50]), {"model": "kernel", "max_epochs": 2}
    whole, _ = cut_into_calls(x, y, options, "update", [(10_000, False)], test=test)
    with patch.multiple(kernel, WORTH_SAVING=100, _CELLS_AT_ONCE=1):
        cut, run = cut_into_calls(x, y, options, "update", [(40, False)], test=test)
        assert len(Checkpoint.of(run).work) == 2
        resume, checkpoint, calls = Resume(parameters=run.model.parameters), None, []
        while not any(calls):
            again = restore_run(Points.read(x, y), run.settings, resume, checkpoint)
            calls.append(take_steps(again, "point", 1, out_of_time=lambda: True))
            checkpoint = Checkpoint.of(again)
    assert cut == whole
    assert len(calls) > 10
    assert calls[-1] == take_steps(restore_run(Points.read(x, y), run.settings, resume), "point", 1)


@settings(max_examples=100)
@given(st.integers(0, 2**32), st.lists(st.floats(-1e18, 1e18), max_size=20))
def test_many_floats_are_summed_as_the_decimals_that_they_print_as(seed, odd):
    rng = np.random.default_rng(seed)
    usual = rng.normal(size=300) * 10.0 ** rng.integers(-8, 12, 300)
    near_powers = [
        np.nextafter(base**n, to)
        for base in (2.0, 10.0)
        for n in range(-9, 9)
        for to in (0, base**n, 1e99)
    ]
    x = np.array([*usual, *usual.astype(np.float32), *usual.round(3), *near_powers, *odd])
    digits, places = digits_and_places(x)
    written = [Fraction(repr(value)) for value in x.tolist()]
    assert [
        n * Fraction(10) ** -k for n, k in zip(digits.tolist(), places.tolist(), strict=True)
    ] == written
    counts = rng.integers(-(10 ** rng.integers(1, 13)), 10**3, len(x))
    (total,) = Exact(x[:, None]).weighted_sum(np.arange(len(x)), counts)
    assert Fraction(total) == sum(map(operator.mul, counts.tolist(), written))
