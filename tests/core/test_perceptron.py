import numpy as np
import pytest

from perceptron_playground.core import InputError, Perceptron, Settings, rules
from perceptron_playground.core.models import MODELS
from perceptron_playground.core.points import Points
from perceptron_playground.core.randomness import draws, permutation
from perceptron_playground.core.steps import take_steps
from perceptron_playground.core.training import Run
from tests.examples import EXAMPLES
from tests.oracle import draw

GATE = [[0, 0], [0, 1], [1, 0], [1, 1]]
AND = [0, 0, 0, 1]


def updates(x, y, **options):
    return take_steps(Run(Points.read(x, y), Settings(**options)), "update", 10_000)


@pytest.mark.parametrize("name", EXAMPLES)
def test_fit_ends_where_the_reference_trace_does(name):
    example = EXAMPLES[name]
    fitted = Perceptron(**example["settings"]).fit(example["x"], example["y"])
    assert fitted.weights.tolist() == example["last"]["weights"]
    assert fitted.bias == example["last"]["bias"]
    assert (fitted.status, fitted.epochs, fitted.updates) == (
        example["status"],
        example["epochs"],
        example["updates"],
    )


@pytest.mark.parametrize(("tie", "label"), [("positive", 1), ("negative", 0), ("mistake", 0)])
def test_a_score_of_exactly_zero_follows_the_tie_rule(tie, label):
    fitted = Perceptron(weights=[0.2, 0.1], bias=-0.3, tie=tie).fit([[5, 5]], [1])
    assert fitted.predict([[1, 1]]).tolist() == [label]


@pytest.mark.parametrize(("arithmetic", "label"), [("exact", 1), ("float", 0)])
def test_a_bias_built_from_tenths_scores_exactly_zero_unless_in_floats(arithmetic, label):
    # The bias takes −0.1 three times and 0.1 once, and the weights end at (0.2, 0.1).
    x, y = [[0, 0, 1], [0, 0, -1]], [0, 1]
    options = {"weights": [0.2, 0.1, 9], "order": "manual", "picks": [0, 0, 0, 1]}
    fitted = Perceptron(**options, arithmetic=arithmetic).fit(x, y)
    assert fitted.updates == 4
    assert fitted.predict([[1, 0, 0]]).tolist() == [label]


def test_from_a_zero_start_the_rate_only_scales_the_weights():
    example = EXAMPLES["raschka-iris"]
    slow, fast = (updates(example["x"], example["y"], learning_rate=r) for r in (0.0003, 7))
    assert [step["points"] for step in slow] == [step["points"] for step in fast]
    np.testing.assert_allclose(np.divide(fast[-1]["weights"], slow[-1]["weights"]), 7 / 0.0003)


def test_nothing_stops_early_for_lack_of_progress():
    nand = Perceptron().fit(GATE, [1, 1, 1, 0])
    assert (nand.status, nand.epochs) == ("converged", 6)
    example = EXAMPLES["cs188"]
    slow = Perceptron(**example["settings"] | {"max_epochs": 1000}).fit(example["x"], example["y"])
    assert (slow.status, slow.epochs) == ("converged", 232)


def test_or_without_a_bias_converges_with_the_origin_on_the_line():
    fitted = Perceptron(learn_bias=False, tie="negative").fit(GATE, [0, 1, 1, 1])
    assert (fitted.status, fitted.bias) == ("converged", 0)


def test_a_frozen_bias_can_keep_separable_points_from_converging():
    fitted = Perceptron(learn_bias=False, bias=-0.2, learning_rate=0.5).fit(GATE, AND)
    assert fitted.status == "max_epochs"


def test_a_run_that_is_right_at_the_epoch_limit_has_converged():
    fitted = Perceptron(max_epochs=5).fit(GATE, AND)
    assert (fitted.status, fitted.epochs) == ("converged", 5)


def test_seeded_draws_never_change():
    assert draws(0, 0, 3).tolist() == [1680814304, 1131751171, 776628006]
    assert permutation(7, 1, 8).tolist() == [0, 6, 7, 2, 3, 1, 5, 4]


@pytest.mark.parametrize(
    ("x", "y", "message"),
    [
        ([], [], "x: needs at least one point"),
        ([1, 2], [0, 1], "x: must have a row for each point"),
        ([[1, 2], [3]], [0, 1], "x: must be rows of numbers, all of the same length"),
        ([[1, np.nan]], [0], r"x\[0\]\[1\]: must be a finite number"),
        ([[1], [2]], [0], "y: must be a flat list of 2 labels"),
        ([[1]] * 11, range(11), "y: must have 2 to 10 classes, but has 11: 0, 1, 2"),
        ([[1], [2]], ["a", "a"], "y: must have 2 to 10 classes, but has 1"),
        ([[1], [2]], ["a", None], "y: must hold labels of one kind"),
        ([[1], [2]], [1, np.nan], "y: must have no missing label"),
    ],
)
def test_bad_points_are_named(x, y, message):
    with pytest.raises(InputError, match=message):
        Perceptron().fit(x, y)


def test_predict_needs_a_fit_and_the_same_columns():
    with pytest.raises(RuntimeError, match="call fit"):
        Perceptron().predict(GATE)
    with pytest.raises(InputError, match="has 3 columns, but training has 2"):
        Perceptron().fit(GATE, AND).predict([[1, 2, 3]])


@pytest.mark.parametrize("learn_bias", [True, False])
@pytest.mark.parametrize("seed", [0, 7, 2**32 - 1])
def test_a_random_start_is_drawn_from_the_seed(seed, learn_bias):
    bias, *weights = ((draw(seed, 0, index) % 201 - 100) / 100 for index in range(4))
    options = {"seed": seed, "learn_bias": learn_bias, "bias": 3, "features": ["x1", "x2", "x1^2"]}
    start = Perceptron(start="random", order="manual", **options).fit(GATE, AND)
    assert (start.weights.tolist(), start.bias) == (weights, bias if learn_bias else 3)


def test_the_readme_example_runs_the_update_that_a_student_reads(monkeypatch):
    monkeypatch.setattr(rules, "update", lambda w, b, eta, c, x: (w, b))
    assert Perceptron(max_epochs=5).fit(GATE, AND).weights.tolist() == [0, 0]


@pytest.mark.parametrize("copies", [1, 100])
@pytest.mark.parametrize(
    ("coefficient", "weights"),
    [(lambda seen: 2 * seen.d, [0.4, 0.2]), (lambda seen: seen.d * (seen.d < 0), [0, 0])],
)
def test_a_changed_rule_changes_runs_of_any_size(monkeypatch, coefficient, weights, copies):
    rule = rules.PERCEPTRON._replace(coefficient=coefficient)
    monkeypatch.setitem(MODELS, "perceptron", MODELS["perceptron"]._replace(rule=rule))
    assert Perceptron(max_epochs=9).fit(GATE * copies, AND * copies).weights.tolist() == weights
