"""The whole-number fast path, held to the point-by-point oracle on sets large enough to use it."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptron_playground.core import Perceptron, Settings
from perceptron_playground.core.points import Points
from perceptron_playground.core.run import Run
from perceptron_playground.core.sprint import Sprinter
from perceptron_playground.core.steps import take_steps
from tests.by_hand import ByHand

OPTIONS = st.fixed_dictionaries(
    {
        "tie": st.sampled_from(["positive", "negative", "mistake"]),
        "order": st.sampled_from(["cyclic", "shuffle"]),
        "learning_rate": st.sampled_from([0.1, 3, 0.0025, 1e9]),
        "bias": st.sampled_from([0, -0.2, 0.00001]),
        "learn_bias": st.booleans(),
        "max_epochs": st.integers(1, 3),
    }
)


class Quiet(ByHand):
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
    dice = np.random.default_rng(shape)
    x = dice.uniform(-3, 3, shape).round(places)
    y = ((x.sum(axis=1) > 0.4) ^ (dice.random(len(x)) < flipped)).astype(int)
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


@pytest.mark.parametrize(
    ("x", "options", "is_fast"),
    [
        ([[0.25, 1], [3, -0.01]], {}, True),
        ([[0.25, 1], [3, 1 / 3]], {}, False),
        ([[0.25, 1], [3, -0.01]], {"learning_rate": 1 / 3}, False),
        ([[999_999_999.5, 1], [3, 2]], {}, False),
    ],
)
def test_it_is_taken_only_where_whole_numbers_stay_exact(x, options, is_fast):
    run = Run(Points.read(x * 2, [0, 1, 1, 0]), Settings(**options))
    sprinter = Sprinter.of(run)
    assert bool(sprinter and sprinter.stretch(10)) == is_fast
