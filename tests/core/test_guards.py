"""A case for each guard in the accelerators, which parts from the plain loop without that guard."""

import math
from unittest.mock import patch

import numpy as np
import pytest

from perceptron_playground.core import Settings, fast_forward
from perceptron_playground.core.checkpoint import Checkpoint
from perceptron_playground.core.points import Points
from perceptron_playground.core.steps import take_steps
from perceptron_playground.core.training import Run
from perceptron_playground.service import experiments


def start(x, y, **options):
    return Run(Points.read(x, y), Settings(**{"max_epochs": 5} | options))


def by_the_loop(run):
    while run.can_advance:
        run.advance()
    return run


def assert_same_end(x, y, **options):
    fast_forward.finish(run := start(x, y, **options), is_watched=False)
    assert Checkpoint.of(run) == Checkpoint.of(by_the_loop(start(x, y, **options)))


def assert_same_steps(x, y, *, blue_tests=None, count=10_000, **options):
    """The first `count` steps, and where they leave the run."""
    found, test = [], blue_tests and Points.read(blue_tests, [1] * len(blue_tests))
    for is_plain in (True, False):
        with patch.object(fast_forward, "is_watchable", return_value=is_plain):
            steps = take_steps(run := start(x, y, **options), "update", count, test=test)
        found.append((Checkpoint.of(run), steps))
    plain, fast = found
    assert fast == plain


def cases(**named):
    return pytest.mark.parametrize(("x", "y", "options"), named.values(), ids=list(named))


# Seven decimal places are too many to be scaled to whole numbers.
LONG = 1.0000001
FLOAT, BATCH, DRAWN = {"arithmetic": "float"}, {"rule": "batch"}, {"order": "random_mistake"}
NO_BIAS = {"learn_bias": False}

# Each 0.1 that is added to 2**20 rounds up, so floats pass a score that is 0 after 2,500 updates.
DRIFTING = (
    [[1]] * 100 + [[2.0000001]],
    [1] * 101,
    NO_BIAS | {"weights": [2**20], "bias": -(2**20) - 250, "tie": "mistake", "max_epochs": 30},
)


@cases(
    drift=DRIFTING,
    # The weight is scaled to 9.5e15, to which a float cannot add 1.
    drift_once_whole_numbers_pass_largest=(
        [[1]] * 100,
        [1] * 100,
        NO_BIAS
        | {"weights": [9.5e8], "learning_rate": 1e-7, "dead_zone": 950000000.0001}
        | {"max_epochs": 15},
    ),
    rounding_of_a_score=(
        [[0], [-4], [2], [-2]],
        [0, 1, 1, 1],
        FLOAT | {"dead_zone": 0.2, "max_epochs": 9},
    ),
    # The products are near 9e16, and differ by 1.
    whole_scores_past_largest=(
        [[300000001, 300000000]],
        [1],
        {"weights": [299999999, -300000000], "learning_rate": 1},
    ),
    underflow=([[-1e-200], [2e-200], [4e-200], [-2e-200]], [0, 0, 1, 1], NO_BIAS),
    reach_of_the_coming_updates=(
        [[1e-200], [0], [-3e-200], [-2e-200]],
        [1, 1, 0, 1],
        {"dead_zone": 0.2},
    ),
    # The edge is scaled to 36.999999999999997, and the nearest float is 37.
    floor_of_the_edge=([[1]], [1], {"weights": [3.7], "dead_zone": 3.6999999999999997}),
    stops_if_undecided=([[0.4], [0.4]], [1, 1], {"tie": "mistake", "correction": "error"}),
    doubt_in_mistakes=([[3], [1e-6]], [0, 1], BATCH | NO_BIAS),
    doubt_in_follow_draws=([[-2], [3]], [1, 0], DRAWN | FLOAT),
    doubt_in_sweep=([[LONG]] * 200 + [[0]], [1] * 201, {"weights": [1]}),
    doubt_in_two_features=([[LONG, 1]], [1], {}),
    doubt_in_blocks=([[LONG]], [1], {}),
    draws_end_with_the_mistakes=([[0, 1, -3], [-3, 3, 3]], [0, 1], DRAWN),
    float_batch_in_row_order=(
        [[-3, 2], [2, 1], [-3, 2], [-1, 4]],
        [0, 0, 0, 1],
        BATCH | FLOAT | {"max_epochs": 2},
    ),
)
def test_search(x, y, options):
    assert_same_end(x, y, **options)


@cases(
    close_mistakes=([[1]] * 100 + [[1.0010001]], [1] * 101, {"max_epochs": 70}),
    sparse_mistakes=(
        [[1.0010001]] * 128 + ([[1.0010001]] * 5 + [[1]]) * 7000,
        [1] * 42_128,
        {"max_epochs": 1},
    ),
    draws=([[1]] * 9 + [[1.0010001]], [1] * 10, DRAWN | {"max_epochs": 700}),
    batches=([[1], [1.0010001]], [1, 1], BATCH | {"max_epochs": 7000}),
)
def test_search_renews_its_bounds(x, y, options):
    """A float weight stands still at this rate, and the true one passes the edge after 6,500."""
    stuck = {"weights": [2**29], "learning_rate": 5e-8, "dead_zone": 536870912.000325}
    assert_same_end(x, y, **stuck | NO_BIAS | options)


@cases(
    drift=DRIFTING,
    most_places=([[0.4, 0.3, -0.1], [0.1, 0.3, -0.2]], [1, 0], {"learning_rate": 1e-30}),
    weights_past_largest=(
        [[0, -0.4], [0.3, -0.1], [-0.1, -0.3]],
        [1, 0, 0],
        {"learning_rate": 1 / 3},
    ),
    sum_of_points_past_largest=([[999999999.999999]] * 11, [0] * 11, BATCH),
    sum_of_long_points=([[0.1234567]] * 3, [0] * 3, BATCH),
    drifted_weights_are_not_reported=([[0.1234567]], [1], {"dead_zone": 1, "max_epochs": 9}),
    errors_in_doubt_are_recounted=([[LONG], [0]], [1, 1], NO_BIAS | {"weights": [-0.35]}),
    test_points_with_more_places=(
        [[2, 1, 4], [4, -3, -4]],
        [0, 1],
        {"blue_tests": [[-0.1, 0.1, -0.1], [0.4, 0.1, 0.2]]},
    ),
    totals_are_not_whole=(
        [[-1e-7], [3e-7], [2e-7]],
        [1, 1, 0],
        {"model": "averaged", "correction": "error", "blue_tests": [[1], [-1]]},
    ),
    tie_in_the_search=([[4], [2]], [1, 1], {}),
    tie_in_the_errors=([[-1], [0]], [1, 0], {}),
    tie_shifts_only_whole_scores=([[2e-7], [-4e-7], [-3e-7]], [0, 1, 0], {}),
    updates_past_the_count=([[1]] * 20, [1] * 20, FLOAT | {"bias": -9, "count": 5}),
)
def test_path(x, y, options):
    assert_same_steps(x, y, **options)


@cases(
    suits_no_manual_order=([[2], [-2]], [0, 1], {"order": "manual", "picks": [1, 1, 0, 1, 0]}),
    asks_the_model_only_at_the_start=(
        [[4e-7], [-2e-7], [0]],
        [1, 0, 0],
        BATCH | {"learning_rate": 1, "max_epochs": 9},
    ),
    asks_nothing_of_undecided_points=(
        [[-2, 2], [3, -3], [3, -1]],
        [1, 1, 0],
        BATCH | {"dead_zone": 1, "correction": "error"},
    ),
    asks_only_for_the_first_draw=([[1]], [0], DRAWN),
    batches_end_when_clean=([[1], [3]], [0, 0], BATCH),
    epochs_end_when_clean=([[1], [0]], [0, 0], {}),
    # These converge, but only after the limit.
    batches_end_at_the_limit=([[1]], [1], BATCH | {"bias": -9}),
    draws_end_at_the_limit=([[1]], [1], DRAWN | {"bias": -9}),
    epochs_end_at_the_limit=([[1]], [1], {"bias": -9}),
)
def test_linear(x, y, options):
    assert_same_end(x, y, **options)


DOT = {"kernel": "linear", "learning_rate": 0.1}


@cases(
    doubt_goes_to_the_model=([[-0.2], [0.3]], [1, 1], DOT),
    doubt_for_the_sums=(
        [[0.2], [0.4], [0.3], [2.7], [1]],
        [0, 1, 0, 1, 1],
        NO_BIAS | {"tie": "mistake", "max_epochs": 1},
    ),
    # The second point is at a right angle to the first, but not in floats.
    doubt_for_the_norm=(
        [[0.1, 0.2, 0.3], [1, 1, -1], [-1, -1, 1]],
        [1, 1, 1],
        DOT | NO_BIAS | {"tie": "mistake", "max_epochs": 1},
    ),
    # In floats, 0.1 + 0.1 + 0.1 is above 0.3.
    doubt_for_the_bias=([[0]] * 5, [1] * 5, DOT | {"dead_zone": 0.3}),
    doubt_is_renewed=([[0]] * 510, [1] * 510, DOT | {"dead_zone": 50}),
    suits_one_step_size=([[-0.2], [0.4]], [1, 1], {"dead_zone": 0.3, "correction": "error"}),
    suits_only_sweeps=([[-1], [-2], [1], [4]], [1, 1, 0, 0], DRAWN | {"kernel": "polynomial"}),
    suits_no_batch=([[-1], [2], [0]], [0, 1, 1], BATCH | {"kernel": "polynomial"}),
)
def test_kernel(x, y, options):
    assert_same_end(x, y, model="kernel", **options)


def test_kernel_suits_no_steps():
    assert_same_steps([[0.3], [0.4]], [0, 1], model="kernel")


def test_kernel_catches_up_with_the_loops_last_update():
    fast, plain = (start([[1], [1]], [0, 0], model="kernel", bias=0.5, **NO_BIAS) for _ in range(2))
    assert fast.advance()
    fast_forward.finish(fast, is_watched=False)
    assert Checkpoint.of(fast) == Checkpoint.of(by_the_loop(plain))


@cases(
    range=([[1], [4]], [1, 0], {"learning_rate": 100, "tolerance": 0}),
    batches_end_at_the_limit=([[3], [1]], [0, 1], BATCH | {"learning_rate": 0.1, "tolerance": 0}),
    loss_after_each_batch=([[3], [1]], [0, 1], BATCH | {"learning_rate": 0.1, "tolerance": 0.1}),
    epochs_end_at_the_limit=([[1], [4]], [1, 0], {"learning_rate": 1}),
)
def test_descent(x, y, options):
    assert_same_end(x, y, model="adaline", **options)


@cases(
    range=([[1], [2], [1]], [1, 0, 0], {"learning_rate": 1e9, "activation": "relu"}),
    ends_with_no_errors=(
        [[4], [2], [3], [4]],
        [1, 0, 1, 1],
        {"learning_rate": 0.3, "max_epochs": 9},
    ),
    ends_at_the_limit=([[1], [1]], [1, 0], {}),
    suits_only_sweeps=([[1], [1], [2]], [1, 0, 1], DRAWN),
    suits_no_batch=([[1], [1]], [1, 0], BATCH),
)
def test_network(x, y, options):
    assert_same_end(x, y, model="mlp", **options)


def test_network_doubts_a_witness_that_is_wrong_by_a_rounding():
    """A score's last digits depend on which points are scored with it.

    So each dead zone is the widest that the loop's own scores clear after some update.
    """
    for seed in range(12):
        x, y = np.random.default_rng(seed).normal(size=(11, 5)), [1] * 11
        options = {"model": "mlp", "hidden": [8, 8], "seed": seed, "max_epochs": 3}
        run = start(x, y, dead_zone=1e9, **options)
        while run.can_advance:
            run.advance()
            if (least := float(run.model.training_scores().min())) > 0 and run.updates % 4 == 0:
                assert_same_end(x, y, dead_zone=math.nextafter(least, 0), **options)


@cases(
    largest=([[300000010, 300000009], [300000007, -300000008]], [0, 0], DRAWN),
    only_short_decimals=([[-2, -1], [-2, -3.9999999], [1e-7, 3]], [0, 0, 0], DRAWN),
    ends_at_the_limit=([[-4, -4], [2, -3], [0, -1]], [1, 0, 0], DRAWN | {"max_epochs": 1}),
    suits_only_plain_settings=([[2, -4], [0, 4], [3, 2]], [1, 1, 1], DRAWN | {"dead_zone": 1}),
    suits_only_random_mistakes=([[-1, -4], [4, -3], [-4, -3]], [0, 0, 1], {}),
)
def test_lockstep(x, y, options):
    request = experiments.ExperimentRequest(x=x, y=y, settings={"max_epochs": 5} | options, runs=40)
    with patch.object(experiments, "deadline", return_value=lambda: False):
        found = experiments.experiment(request).runs
    expected = [by_the_loop(start(x, y, seed=seed, **options)) for seed in range(40)]
    assert expected[0].status == "converged", "Lockstep begins after a run that converged."
    assert [(run.status, run.updates) for run in found] == [
        (run.status, run.updates) for run in expected
    ]


NORMALISED = NO_BIAS | {"correction": "normalised"}


@cases(
    rounding_of_the_start=(
        [[-0.3, 0.1], [0.2, 0.2], [0, -0.1], [-0.1, -0.1]],
        [0, 1, 1, 0],
        NORMALISED | {"weights": [0.1, 0.3]},
    ),
    rounding_grows_with_each_step=(
        [[0.1, 0], [-0.3, 0.3], [0.2, -0.1], [-0.3, -0.3]],
        [1, 0, 1, 1],
        NORMALISED | {"weights": [1e-30, 3e-30]},
    ),
    undecided_has_its_own_coefficient=(
        [[1], [-2], [3]],
        [1, 1, 0],
        {"correction": "error", "decay": "inverse", "dead_zone": 0.3, "bias": -1},
    ),
    rate_decays_to_zero=(
        [[1], [2]],
        [0, 0],
        {"correction": "mira", "decay": "inverse", "learning_rate": 5e-324, "bias": 1},
    ),
)
def test_steps_that_vary(x, y, options):
    assert_same_steps(x, y, **options)


def test_lockstep_keeps_to_max_updates():
    x = np.random.default_rng(0).uniform(-1, 1, (20, 2)).round(2).tolist()
    y, options = [int(a + b > 0.3) for a, b in x], DRAWN | {"max_epochs": 50}
    free = [by_the_loop(start(x, y, seed=seed, **options)).updates for seed in range(40)]
    options["max_updates"] = limit = sorted(free)[20]
    first = next(seed for seed, updates in enumerate(free) if updates <= limit)
    request = experiments.ExperimentRequest(
        x=x, y=y, settings=options, runs=40 - first, first=first
    )
    with (
        patch.object(experiments, "deadline", return_value=lambda: False),
        patch.object(experiments, "_summary", wraps=experiments._summary) as one_by_one,
    ):
        found = experiments.experiment(request).runs
    assert [(run.status, run.updates) for run in found] == [
        ("converged" if updates <= limit else "max_updates", min(updates, limit))
        for updates in free[first:]
    ]
    assert max(free[first:]) > limit
    assert one_by_one.call_count < 0.7 * len(found)
