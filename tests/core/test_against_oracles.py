import itertools
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.linear_model import Perceptron as SklearnPerceptron

from perceptron_playground.core import Perceptron, Settings
from perceptron_playground.core.arithmetic import Exact, as_written
from perceptron_playground.core.points import Points
from perceptron_playground.core.run import Run
from perceptron_playground.core.steps import take_steps
from perceptron_playground.web.state import read_state, write_state
from tests.by_hand import ByHand


def decimals(exponent):
    """Few digits, so that scores of exactly 0 are common."""
    return st.integers(-6, 6).map(lambda digit: float(f"{digit}e{exponent}"))


EXPONENTS = st.sampled_from([0, 0, -1, -1, -2, -7, -20, -160, -300, -323, 4, 8])
ANY_FLOAT = st.floats(-1e9, 1e9)


@st.composite
def problems(draw):
    size, columns = draw(st.integers(1, 7)), draw(st.integers(1, 4))
    scales = [decimals(draw(EXPONENTS)) for _ in range(2)]
    value = draw(st.sampled_from([scales[0], scales[0], st.one_of(scales), ANY_FLOAT]))
    row = st.lists(value, min_size=columns, max_size=columns)
    x = draw(st.lists(row, min_size=size, max_size=size))
    y = draw(st.lists(st.integers(0, 1), min_size=size, max_size=size))
    order = draw(st.sampled_from(["cyclic", "shuffle", "random_mistake", "manual"]))
    options = {
        "order": order,
        "learning_rate": draw(st.sampled_from([0.1, 0.1, 1.0, 0.3, 1e-9, 1 / 3, 5e-324, 1e9])),
        "tie": draw(st.sampled_from(["positive", "negative", "mistake"])),
        "seed": draw(st.integers(0, 2**32 - 1)),
        "weights": draw(st.none() | row),
        "bias": draw(st.just(0.0) | decimals(-1) | value),
        "learn_bias": draw(st.booleans()),
        "max_epochs": draw(st.integers(1, 8)),
        "arithmetic": draw(st.sampled_from(["exact", "exact", "float"])),
    }
    if order == "manual":
        options["picks"] = draw(st.lists(st.integers(0, size - 1), max_size=20))
    elif order != "random_mistake":
        options["rule"] = draw(st.sampled_from(["online", "batch"]))
    return x, y, options


CUTS = st.lists(st.tuples(st.integers(1, 9), st.booleans()), min_size=1, max_size=4)


@settings(max_examples=800)
@given(problems(), st.sampled_from(["point", "update", "epoch"]), CUTS)
def test_any_run_cut_into_any_calls_matches_the_hand_calculation(problem, by, cuts):
    x, y, options = problem
    expected = ByHand(x, y, options)
    points, steps, checkpoint = Points.read(x, y), [], None
    for count, out_of_time in itertools.cycle(cuts):
        run = Run(points, Settings(**options), checkpoint=checkpoint)
        steps += take_steps(run, by, count, spent=lambda spent=out_of_time: spent)
        checkpoint = read_state(write_state(run.checkpoint, "run"), "run")
        if not run.can_advance:
            break
    assert steps == expected.steps[by]
    assert (run.status, run.epochs, run.updates) == (
        expected.status,
        expected.epochs,
        expected.updates,
    )
    if options["arithmetic"] == "exact":
        assert [Fraction(weight) for weight in checkpoint.weights] == expected.w
        assert Fraction(checkpoint.bias) == expected.b


@settings(max_examples=300)
@given(st.lists(st.tuples(ANY_FLOAT, ANY_FLOAT), min_size=1, max_size=30), st.integers(-1, 1))
def test_a_score_a_hair_from_zero_has_its_true_sign(terms, hair):
    x = np.array([[value for value, _ in terms]])
    w = np.array([as_written(weight) for _, weight in terms])
    total = sum(Fraction(str(value)) * Fraction(str(weight)) for value, weight in terms)
    b = Decimal(f"{int(-total * 10**700) + hair}e-700")
    assert Exact(x).signs(w, b).tolist() == [hair]


@pytest.mark.parametrize("order", ["cyclic", "shuffle"])
def test_sets_larger_than_a_scoring_block_match_the_hand_calculation(order):
    x = np.random.default_rng(1).integers(-30, 31, (700, 2)) / 10
    y = (x @ (2, -1) > 0.55).astype(int)
    options = {"order": order, "max_epochs": 2}
    x, y = x[np.argsort(y, kind="stable")].tolist(), sorted(y.tolist())
    expected = QuietByHand(x, y, options)
    fitted = Perceptron(**options).fit(x, y)
    assert fitted.updates == expected.updates
    assert fitted.weights.tolist() == [float(weight) for weight in expected.w]


class QuietByHand(ByHand):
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
