import itertools
import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog
from scipy.optimize import nnls as scipy_nnls
from sklearn.svm import SVC

from perceptron_playground.core import Perceptron, Settings
from perceptron_playground.core.points import Points
from perceptron_playground.core.theory import analyze
from perceptron_playground.core.theory.solving import nnls

GATE = [[0, 0], [0, 1], [1, 0], [1, 1]]


def analysis_of(x, y, **options):
    analysis = analyze(Points.read(x, y), Settings(**options))
    assert analysis.solved
    return analysis


def separable_by_highs(x, y, tie="positive", learn_bias=True, bias=0):
    """Maximise the least score of the points that may not lie on the line."""
    x, d = np.array(x, float), 2 * np.array(y) - 1
    strict = d != {"positive": 1, "negative": -1, "mistake": 0}[tie]
    rows = np.column_stack([-d[:, None] * x, -d, strict])
    bounds = [(None, None)] * x.shape[1] + [(None, None) if learn_bias else (bias, bias), (0, 1)]
    best = linprog([0] * (x.shape[1] + 1) + [-1], rows, np.zeros(len(x)), bounds=bounds)
    return best.status == 0 and best.fun < -1e-7


@pytest.mark.parametrize(("inputs", "separable"), [(2, 14), (3, 104)])
def test_the_count_of_separable_boolean_functions(inputs, separable):
    x = list(itertools.product((0, 1), repeat=inputs))
    functions = itertools.product((0, 1), repeat=len(x))
    assert sum(analysis_of(x, y).separable for y in functions) == separable


@st.composite
def small_sets(draw):
    columns, size = draw(st.integers(1, 3)), draw(st.integers(1, 7))
    row = st.tuples(*[st.integers(-2, 2)] * columns)
    x = draw(st.lists(row, min_size=size, max_size=size))
    return x, draw(st.lists(st.integers(0, 1), min_size=size, max_size=size))


TIES = st.sampled_from(["positive", "negative", "mistake"])
RULES = st.fixed_dictionaries(
    {"tie": TIES, "learn_bias": st.booleans(), "bias": st.sampled_from([0, 0, -1, 2])}
)


@settings(max_examples=500)
@given(small_sets(), RULES, st.sampled_from([0, 0, -1, -30, -200, 8]))
def test_the_verdict_matches_highs_at_any_scale_and_its_conflict_is_minimal(data, rules, exponent):
    x, y = data
    scaled = [[float(f"{value}e{exponent}") for value in row] for row in x]
    analysis = analysis_of(scaled, y, **rules)
    assert analysis.separable == separable_by_highs(x, y, **rules)
    if not analysis.separable:
        rules = rules if analysis.reason == "frozen_bias" else {}
        assert not separable_by_highs(
            *zip(*[(x[r], y[r]) for r in analysis.conflict], strict=True), **rules
        )
        assert len(analysis.conflict) <= len(x[0]) + 2


@settings(max_examples=300)
@given(small_sets(), TIES, st.booleans(), st.sampled_from(["cyclic", "shuffle", "random_mistake"]))
def test_a_run_from_zero_stays_within_the_bound(data, tie, learn_bias, order):
    options = {"tie": tie, "learn_bias": learn_bias, "order": order}
    analysis = analysis_of(*data, **options)
    bound = analysis.mistake_bound
    fitted = Perceptron(**options, max_epochs=math.ceil(bound or 20) + 1).fit(*data)
    if bound is not None:
        assert fitted.status == "converged"
        assert fitted.updates <= bound
    if fitted.status == "converged":
        assert analysis.separable


def separable_cloud(seed, size, columns):
    rng = np.random.default_rng(seed)
    x, normal = rng.normal(size=(size, columns)).round(2), rng.normal(size=columns)
    distance = x @ normal / np.linalg.norm(normal) + 0.3
    return x[abs(distance) > 0.1], (distance[abs(distance) > 0.1] > 0).astype(int)


@pytest.mark.parametrize("columns", [1, 2, 3, 6, 12, 30])
@pytest.mark.parametrize("seed", range(4))
def test_the_margin_matches_a_hard_margin_svc(seed, columns):
    x, y = separable_cloud(seed, 120, columns)
    svc = SVC(kernel="linear", C=1e9, tol=1e-9).fit(x, y)
    length, analysis = np.linalg.norm(svc.coef_), analysis_of(x, y)
    assert analysis.margin == pytest.approx(1 / length, rel=1e-4)
    np.testing.assert_allclose(analysis.widest.weights, svc.coef_[0] / length, atol=1e-3)
    assert analysis.widest.bias == pytest.approx(svc.intercept_[0] / length, abs=1e-3)
    assert set(svc.support_) <= set(analysis.widest.support)
    line = analysis.widest.canonical
    theirs = [*svc.coef_[0], *svc.intercept_, length]
    assert [*line.weights, line.bias, line.norm] == pytest.approx(theirs, abs=1e-3 * length)
    margins = (2 * y - 1) * (x @ line.weights + line.bias)
    assert np.flatnonzero(margins < 1 + 1e-9).tolist() == analysis.widest.support
    assert margins.min() == pytest.approx(1)

    # A set and its mirror image are best split through the origin, which gives γ.
    z = np.column_stack([x, np.ones(len(x))]) * (2 * y - 1)[:, None]
    mirrored = SVC(kernel="linear", C=1e9, tol=1e-9).fit([*z, *-z], [1] * len(z) + [0] * len(z))
    bound = (z**2).sum(axis=1).max() * (mirrored.coef_**2).sum()
    assert analysis.mistake_bound == pytest.approx(bound, rel=1e-3)


@pytest.mark.parametrize(
    ("x", "y", "options", "line"),
    [
        ([[3, 3], [4, 3], [1, 1]], [1, 1, 0], {}, [0.5, 0.5, -2]),
        ([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 0, 0, 1], {}, [2, 2, -3]),
        ([[-1, 1], [-1, -2], [1, 0.3]], [0, 0, 1], {}, [1, 0, 0]),
        ([[-1], [4]], [0, 1], {"learn_bias": False}, [1, 0]),
    ],
    ids=["li-hang", "and", "zeros", "frozen"],
)
def test_the_widest_line_is_scaled_as_books_give_it(x, y, options, line):
    found = analysis_of(x, y, **options).widest.canonical
    assert [*found.weights, found.bias] == line
    assert found.norm == pytest.approx(math.hypot(*line[:-1]))


def test_a_margin_too_thin_for_floats_has_no_scaled_line():
    assert analysis_of([[0], [1e-320]], [0, 1]).widest.canonical is None


@pytest.mark.parametrize(
    "options",
    [
        {"correction": "mira"},
        {"correction": "normalised"},
        {"decay": "inverse"},
        {"model": "hebb"},
        {"model": "svm"},
        {"model": "logistic", "loss": "squared_error"},
    ],
)
def test_novikoffs_bound_is_not_given_for_other_rules(options):
    found = analysis_of([[3, 3], [4, 3], [1, 1]], [1, 1, 0], **options)
    assert (found.mistake_bound, found.margin) == (None, pytest.approx(math.sqrt(2)))


@pytest.mark.parametrize("columns", [9, 40])
@pytest.mark.parametrize("seed", range(6))
def test_wide_tables_near_their_capacity_match_highs(seed, columns):
    rng = np.random.default_rng(seed)
    x = (
        rng.integers(0, 2, (2 * columns + 4, columns))
        if seed % 2
        else rng.normal(size=(2 * columns + 4, columns))
    )
    y = rng.integers(0, 2, len(x))
    assert analysis_of(x, y).separable == separable_by_highs(x, y)


def test_a_gap_far_below_any_solver_tolerance_is_still_seen():
    reds = [[900_000_000, 0], [900_000_000.2, 0.2]]
    touching = analysis_of([*reds, [900_000_000.1, 0.1]], [0, 0, 1])
    assert (touching.separable, touching.reason, touching.conflict) == (False, "overlap", [0, 1, 2])
    apart = analysis_of([*reds, [900_000_000.1, 0.10000000000001]], [0, 0, 1])
    assert apart.margin == pytest.approx(1e-14 / 2 / math.sqrt(2), rel=1e-12, abs=0)


def test_a_red_and_a_blue_point_on_one_spot_are_the_reason():
    analysis = analysis_of([*GATE, [0.0, 5], [-0.0, 5]], [0, 1, 1, 0, 0, 1])
    assert (analysis.reason, analysis.conflict) == ("same_spot", [4, 5])


def test_a_frozen_bias_is_respected():
    blocked = analysis_of(GATE, [0, 0, 0, 1], learn_bias=False)
    assert (blocked.separable, blocked.reason) == (False, "frozen_bias")
    on_the_line = analysis_of(GATE, [0, 1, 1, 1], learn_bias=False, tie="negative")
    assert (on_the_line.separable, on_the_line.margin, on_the_line.mistake_bound) == (
        True,
        None,
        None,
    )
    threshold = analysis_of(GATE, [0, 0, 0, 1], learn_bias=False, bias=-0.2)
    assert (threshold.separable, threshold.mistake_bound) == (True, None)
    assert threshold.margin == pytest.approx(math.sqrt(2) / 4)


@pytest.mark.parametrize(("bias", "margin"), [(-1, 2), (0, 1), (1, 1)])
def test_a_frozen_bias_keeps_the_origin_on_its_side(bias, margin):
    assert analysis_of([[-1], [3]], [0, 1], learn_bias=False, bias=bias).margin == margin


def test_one_class_has_a_bound_but_no_margin():
    analysis = analysis_of([[1, 0], [-1, 0]], [1, 1])
    assert (analysis.separable, analysis.margin, analysis.mistake_bound) == (True, None, 2)


@pytest.mark.parametrize("exponent", [0, -1, -170, 8])
@settings(max_examples=100)
@given(
    st.lists(st.tuples(st.integers(-3, 3), st.integers(-3, 3), st.integers(0, 1)), min_size=1),
    st.lists(st.sampled_from(["x1", "x2", "x1*x2", "x1^2", "x2^2"]), min_size=1, unique=True),
    RULES,
)
def test_the_verdict_speaks_of_the_feature_space(exponent, rows, features, rules):
    named = [{"x1": a, "x2": b, "x1*x2": a * b, "x1^2": a * a, "x2^2": b * b} for a, b, _ in rows]
    lifted, y = [[row[name] for name in features] for row in named], [row[2] for row in rows]
    x = [[float(f"{value}e{exponent}") for value in row[:2]] for row in rows]
    analysis = analysis_of(x, y, features=features, **rules)
    assert analysis.separable == separable_by_highs(lifted, y, **rules)
    if not exponent:
        assert analysis == analysis_of(lifted, y, **rules)


@pytest.mark.parametrize("seed", range(40))
def test_the_first_guess_is_as_near_as_scipys(seed):
    rng = np.random.default_rng(seed)
    shape = rng.integers(1, 30), rng.integers(1, 80)
    # Few different values give repeated and dependent columns.
    a = rng.normal(size=shape) if seed % 2 else rng.integers(0, 2, shape).astype(float)
    b = rng.normal(size=len(a))
    x = nnls(a, b)
    assert x.min() >= 0
    assert np.linalg.norm(a @ x - b) == pytest.approx(scipy_nnls(a, b)[1], abs=1e-9)
