"""The verdict on three to ten classes, held to HiGHS and to runs."""

from collections import Counter
from itertools import combinations, count

import numpy as np
import pytest
from scipy.optimize import linprog
from sklearn.datasets import load_digits, load_iris

from perceptron_playground.core.checkpoint import restore_run
from perceptron_playground.core.fast_forward import finish
from perceptron_playground.core.points import Points
from perceptron_playground.core.settings import Settings
from perceptron_playground.core.theory import analyze, borders

# Any two of these three bars can be parted by a line.
PINWHEEL = [[2, 3], [1, -1], [2, -3], [0, 0], [-2, -1], [1, 1]], [0, 0, 1, 1, 2, 2]


def verdict(x, y, classes=None, **settings):
    return analyze(Points.read(x, y, class_count=classes), Settings(**settings))


def highs(x, y, classes, frozen=None, tie="mistake"):
    """Whether the least lead that has to be above 0 can be."""
    width, rows, limits = x.shape[1] + 1, [], []
    for point, own in zip(x, y, strict=True):
        for rival in set(range(classes)) - {own}:
            row = np.zeros((classes, width))
            row[own], row[rival] = -np.append(point, not frozen), np.append(point, not frozen)
            wins_tie = {"first": own < rival, "last": own > rival, "mistake": False}[tie]
            rows.append([*row.ravel(), not wins_tie])
            limits.append(frozen[own] - frozen[rival] if frozen else 0)
    bounds = [(None, None)] * (classes * width) + [(None, 1)]
    result = linprog([0] * (classes * width) + [-1], rows, limits, bounds=bounds)
    assert result.status in (0, 2)
    return result.status == 0 and result.x[-1] > 1e-7


def case(seed):
    """Small whole numbers, so that ties, shared spots, lines of points and empty classes abound."""
    rng = np.random.default_rng(seed)
    classes, columns = int(rng.choice([3, 3, 4, 5, 10])), rng.integers(1, 4)
    x = rng.integers(-3, 4, (rng.integers(1, 14), columns)).astype(float)
    bias = (rng.integers(-2, 3, classes) * rng.integers(2)).tolist()
    y = (x @ rng.integers(-2, 3, (columns, classes)) + bias).argmax(axis=1)
    if seed % 3 == 0:
        y[0] = rng.integers(classes)
    settings = {
        "bias": bias,
        "learn_bias": bool(rng.integers(3) == 0),
        "class_tie": str(rng.choice(["first", "last", "mistake"])),
        "multiclass": str(rng.choice(["argmax", "rivals", "one_vs_rest"])),
        "tie": str(rng.choice(["positive", "negative", "mistake"])),
    }
    return x, y, classes, settings


@pytest.mark.parametrize("newton_steps", [0, borders._NEWTON_STEPS])
def test_the_verdict_agrees_with_highs_however_poor_the_guess(newton_steps, monkeypatch):
    monkeypatch.setattr(borders, "_NEWTON_STEPS", newton_steps)
    monkeypatch.setattr(borders, "_CELLS_AT_ONCE", 0)
    reasons, by_a_tie = Counter(), 0
    for seed in range(1000 * newton_steps, 1000 * newton_steps + 300):
        x, y, classes, settings = case(seed)
        found = verdict(x, y, classes, **settings)
        frozen = None if settings["learn_bias"] else settings["bias"]
        tie = "mistake" if settings["multiclass"] == "rivals" else settings["class_tie"]
        assert found.solved, seed
        assert found.separable == highs(x, y, classes, frozen, tie), seed
        assert found.margin is found.widest is found.mistake_bound is None
        if rows := found.conflict:
            assert not highs(x[rows], y[rows], classes, frozen, tie), seed
            assert (found.reason == "frozen_bias") == highs(x, y, classes), seed
        by_a_tie += found.separable and not highs(x, y, classes, frozen)
        reasons[found.reason] += 1
    assert by_a_tie > 2
    assert reasons.keys() >= {None, "same_spot", "overlap", "frozen_bias"}


def test_a_run_converges_just_where_the_verdict_says():
    endings = Counter()
    for seed in range(80):
        x, y, classes, settings = case(seed)
        found = verdict(x, y, classes, **settings)
        is_rest = settings["multiclass"] == "one_vs_rest"
        assert (found.rest_separable is not None) == is_rest
        can_end = found.rest_separable if is_rest else found.separable
        # With frozen biases, the weights that work can be too few for steps of one size to hit.
        if settings["learn_bias"] or not can_end:
            points = Points.read(x, y, class_count=classes)
            run = restore_run(points, Settings(**settings, max_epochs=5000 if can_end else 20))
            finish(run, lambda: False)
            assert (run.status == "converged") == can_end, seed
            endings[can_end] += 1
    assert min(endings[True], endings[False]) > 10


def test_classes_can_be_separable_only_in_pairs():
    x, y = map(np.array, PINWHEEL)
    assert all(highs(x[np.isin(y, p)], y[np.isin(y, p)], 3) for p in combinations(range(3), 2))
    assert not highs(x, y, 3)
    found = verdict(x, y)
    assert (found.separable, found.reason) == (False, "only_in_pairs")
    assert set(y[found.conflict]) == {0, 1, 2}


def test_the_middle_of_three_cannot_be_cut_from_the_rest():
    row = [[0], [1], [2]], [0, 1, 2]
    found = verdict(*row, multiclass="one_vs_rest")
    assert (found.separable, found.rest_separable, found.inseparable_classes) == (True, False, [1])
    for model in ("logistic", "mlp", "kernel"):
        found = verdict(*row, multiclass="one_vs_rest", model=model)
        assert (found.separable, found.rest_separable) == (True, None)


def test_features_and_standardising_count():
    rings = [[0, 0], [1, 0], [-1, 0], [2, 0], [-2, 0]], [0, 1, 1, 2, 2]
    assert verdict(*rings).reason == "overlap"
    assert verdict(*rings, features=["x1^2"]).separable
    corner = [[1, 1], [2, 2], [1, 2]], [0, 1, 2]
    assert verdict(*corner, learn_bias=False).reason == "frozen_bias"
    assert verdict(*corner, learn_bias=False, standardise=True).separable


@pytest.mark.parametrize("scale", [1e-300, 1e-9, 1, 1e8])
@pytest.mark.parametrize(("last", "separable"), [("0.300000000000001", True), ("0.3", False)])
def test_no_rounding_tips_the_verdict(scale, last, separable):
    rows = [["0.1", "0.1"], ["0.7", "0.7"], ["0.3", last], ["5", "-5"]]
    x = [[float(f"{value}e{round(np.log10(scale))}") for value in row] for row in rows]
    assert verdict(x, [0, 0, 1, 2]).separable == separable


def test_the_real_data_sets():
    x, y = load_iris(return_X_y=True)
    found = verdict(x, y, multiclass="one_vs_rest")
    assert (found.reason, set(y[found.conflict])) == ("overlap", {1, 2})
    assert found.inseparable_classes == [1, 2]
    assert verdict(*load_digits(return_X_y=True)).separable


@pytest.mark.parametrize("checks", [0, 1, 10])
def test_past_the_budget_nothing_is_known(checks):
    calls = count()
    found = analyze(
        Points.read(*load_digits(return_X_y=True)), Settings(), lambda: next(calls) >= checks
    )
    assert (found.solved, found.separable, found.conflict) == (False, None, [])
