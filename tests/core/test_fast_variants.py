"""The fast paths of steps that vary, of penalties and of the squared error, held to the loop."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.core.test_against_oracles import CUTS, problems
from tests.core.test_class_accelerator import both_ways
from tests.core.test_classes import class_problems

DECAY, SQUARED = {"decay": "inverse"}, {"loss": "squared_error"}
MIRA = {"correction": "mira"}
TWO_CLASSES = [
    {"model": "hebb"} | DECAY,
    {"model": "svm"} | DECAY,
    {"model": "svm", "penalty": 0},
    {"model": "adaline", "penalty": 0.3},
    {"model": "mlp", "outputs": "each_class"},
    {"model": "mlp", "outputs": "each_class", "targets": [0.1, 0.9]} | SQUARED,
]
ANY_CLASSES = [
    {"model": "perceptron"} | MIRA,
    {"model": "perceptron", "correction": "normalised"},
    {"model": "perceptron"} | DECAY,
    {"model": "pocket"} | MIRA | DECAY,
    {"model": "averaged", "correction": "normalised"} | DECAY,
    {"model": "logistic", "penalty": 0.1} | DECAY,
    {"model": "logistic", "targets": [0.2, 0.9], "tolerance": 0.05} | SQUARED,
    {"model": "mlp", "tolerance": 0.1} | SQUARED,
    {"model": "mlp", "output": "linear", "targets": [-1, 1], "hidden": [3, 1]} | SQUARED,
]
CASES = [(own, False) for own in TWO_CLASSES + ANY_CLASSES] + [(own, True) for own in ANY_CLASSES]


# The step that MIRA needs for a point near 0 can be endless, and its cap then applies.
@pytest.mark.filterwarnings("ignore:overflow encountered in divide")
@pytest.mark.parametrize(("own", "has_many"), CASES, ids=str)
@settings(max_examples=15)
@given(st.data(), st.sampled_from(["update", "update", "epoch"]), CUTS)
def test_it_takes_the_plain_loops_steps_at_any_scale(own, has_many, data, by, cuts):
    model = own["model"]
    x, y, options, *count = data.draw(class_problems(model) if has_many else problems(model))
    if model == "mlp":
        options |= {"weights": None, "start": "given"}
    plain, fast, _ = both_ways(x, y, options | own, count[0] if count else 2, by, cuts)
    assert plain == fast


KINDS = [
    {"max_updates": 45, "learning_rate": 0.03},
    {"order": "shuffle", "learn_bias": False, "multiclass": "rivals", "learning_rate": 0.2},
    {"multiclass": "one_vs_rest", "dead_zone": 0.05, "correction": "error", "learning_rate": 0.1},
]


@pytest.mark.parametrize(("own", "has_many"), CASES, ids=str)
def test_it_takes_the_plain_loops_steps_on_noisy_points(own, has_many):
    rng, count = np.random.default_rng(len(str(own))), 4 if has_many else 2
    for kind, columns in zip(KINDS, (2, 17, 3), strict=True):
        y = rng.integers(0, count, 50)
        x = rng.normal(size=(count, columns))[y] / columns + rng.normal(size=(50, columns)) / 2
        plain, fast, is_fast = both_ways(x, y, {"max_epochs": 3} | kind | own, count)
        assert plain == fast
        assert is_fast


@pytest.mark.parametrize("size", [1, 4])
@pytest.mark.parametrize("output", ["sigmoid", "linear"])
def test_a_network_stops_at_the_very_epoch_whose_loss_is_small(output, size):
    x, y = [[0, 1], [0, 0], [1, 0], [1, 1]][:size], [1, 0, 1, 0][:size]
    rate, tolerance = (2, 0.002) if output == "sigmoid" else (0.1, 1e-9)
    options = {"model": "mlp", "output": output, "learning_rate": rate, "tolerance": tolerance}
    plain, fast, _ = both_ways(x, y, options | SQUARED, 2)
    assert plain == fast
    assert fast[-1].losses[-1] < tolerance <= fast[-1].losses[-2]
