"""The fast path for three classes or more, held to the plain loop."""

import json
import warnings
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptron_playground.core import fast_forward
from perceptron_playground.core.checkpoint import Checkpoint
from perceptron_playground.core.points import Points
from perceptron_playground.core.training import Run
from perceptron_playground.service import calls, wire
from tests.core.test_against_oracles import CUTS, cut_into_calls
from tests.core.test_classes import class_problems

MODELS = ["perceptron", "pocket", "averaged"]


def both_ways(x, y, options, count, by="update", cuts=((10_000, False),), x_test=None):
    """All that a run gives on the plain loop, then on the fast path, and whether that was taken."""
    points, found = Points.read(x, y, class_count=count), []
    x_test = np.array(x)[::2] * 0.37 if x_test is None else x_test
    test = Points.read(x_test, np.resize(y[::2], len(x_test)), class_count=count)
    for is_plain in (True, False):
        with patch.object(fast_forward, "is_watchable", return_value=is_plain):
            steps, run = cut_into_calls(x, y, options, by, cuts, count, detail=True, test=test)
            fast_forward.finish(whole := Run(points, run.settings))
            found.append((steps, Checkpoint.of(run), Checkpoint.of(whole)))
    fresh = Run(points, run.settings)
    fast = fast_forward.FastForward(fresh, is_watched=False)
    while fresh.can_advance and not (made := fast.advance()):
        fresh.advance()
    return *found, fresh.visits > 0 and bool(made)


@pytest.mark.parametrize("model", MODELS)
def test_it_takes_the_plain_loops_steps_at_any_scale_however_they_are_cut(model):
    accelerated = []

    @settings(max_examples=80)
    @given(class_problems(model), st.sampled_from(["update", "update", "epoch"]), CUTS)
    def check(problem, by, cuts):
        plain, fast, is_fast = both_ways(*problem, by, cuts)
        assert plain == fast
        accelerated.append(is_fast)

    check()
    assert sum(accelerated) > 20


KINDS = [
    {},
    {"arithmetic": "float"},
    {"class_tie": "last", "standardise": True},
    {"learning_rate": 1 / 3, "learn_bias": False, "start": "random"},
    {"rule": "batch", "max_epochs": 5},
    {"order": "shuffle", "class_tie": "mistake"},
    {"order": "shuffle_once", "correction": "error", "tie": "negative"},
    {"order": "random_mistake", "max_epochs": 1},
    {"dead_zone": 0.3, "features": ["x1*x2", "x2", "sin(x1)"]},
]


@pytest.mark.parametrize("multiclass", ["argmax", "rivals", "one_vs_rest"])
@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_it_takes_the_plain_loops_steps_on_noisy_points(multiclass, kind):
    """Mistakes are close together among many classes, and far apart among the three."""
    rng = np.random.default_rng([len(str(kind)), len(multiclass)])
    shapes = [(3, 300, 0.4, 0), (10, 40, 1, 1), (4, 140, 0.5, 17)]
    for model, (count, size, spread, places) in zip(rng.permutation(MODELS), shapes, strict=True):
        y = rng.integers(0, count, size)
        turns = 2 * np.pi * y / count
        x = 1.5 * np.c_[np.cos(turns), np.sin(turns)] + spread * rng.normal(size=(size, 2))
        options = {"model": str(model), "multiclass": multiclass, "max_epochs": 2} | kind
        plain, fast, is_fast = both_ways(x.round(places), y, options, count)
        assert plain == fast
        assert is_fast


@pytest.mark.parametrize("y", [[0, 1, 1], [0, 1, 2]])
def test_whole_coefficients_become_json_with_no_warning(y):
    body = json.dumps({"x": [[1], [2], [3]], "y": y, "count": 5, "detail": True})
    with warnings.catch_warnings(action="error"):
        assert wire.answer_json(calls.train, body.encode()).status == 200
