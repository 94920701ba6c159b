"""A threshold network for a truth table: any right wiring earns the mark, and no other."""

import random
from fractions import Fraction
from itertools import product

import pytest

from perceptron_playground.core.errors import InputError
from perceptron_playground.core.points import Points
from perceptron_playground.core.settings import Settings
from perceptron_playground.teaching.homework import Wire
from perceptron_playground.teaching.homework.part import Choices


def table(outputs, levels=(0, 1)):
    return Points.read(list(product(levels, repeat=len(outputs).bit_length() - 1)), outputs)


def network(units, tie="positive"):
    return Settings(model="mlp", activation="step", hidden=[units], tie=tie)


def wrong_rows(points, answer, tie):
    values, width = [Fraction(str(value)) for value in answer], points.columns + 1
    units = (len(values) - 1) // (width + 1)

    def fires(unit, inputs):
        total = sum(w * int(v) for w, v in zip(unit, [*inputs, 1], strict=True))
        return total > 0 or (total == 0 and tie == "positive")

    def output(x):
        hidden = [fires(values[at * width :][:width], x) for at in range(units)]
        return fires(values[units * width :], hidden)

    return [row for row, x in enumerate(points.x) if output(x) != points.y[row]]


XOR = table([0, 1, 1, 0])


@pytest.mark.parametrize("tie", ["positive", "negative"])
def test_marks_agree_with_fractions(tie):
    rng, part = random.Random(1), Wire(table([0, 0, 0, 1]), network(1, tie), Choices())
    right = 0
    for _ in range(500):
        answer = [rng.choice([-0.3, -0.1, 0, 0.1, 0.2, 0.3]) for _ in range(5)]
        (mark,) = part.mark([answer])
        assert mark.carried.rows == wrong_rows(part.points, answer, tie)
        assert mark.is_right == (not mark.carried.rows)
        right += mark.is_right
    assert right


def test_a_sum_of_exactly_0_follows_the_tie_rule():
    answer = [1, 1, -0.5, 0.1, 0.2, -0.3, 1, -1, -0.5]
    for tie, fault in (("positive", None), ("negative", "tie")):
        assert Wire(XOR, network(2, tie), Choices()).mark([answer])[0].fault == fault
    assert Wire(XOR, network(2), Choices()).mark([[0] * 9])[0].fault == "row"


@pytest.mark.parametrize("levels", [(0, 1), (-1, 1)])
def test_every_key_is_right_under_either_tie_rule(levels):
    rng = random.Random(1)
    tables = [*product((0, 1), repeat=4), *product((0, 1), repeat=8)][::3]
    tables += [rng.choices((0, 1), k=16) for _ in range(10)]
    for outputs in (each for each in tables if len(set(each)) > 1):
        draw = Wire.drawing(table(list(outputs), levels), network(8), Choices())
        for part in map(draw, range(3)):
            (question,) = part.questions
            assert set(part.points.x.ravel()) == set(levels)
            assert not wrong_rows(part.points, question.key.answer, "positive")
            assert not wrong_rows(part.points, question.key.answer, "negative")


def test_too_few_units_leave_nothing_to_ask():
    parity = table([sum(row) % 2 for row in product((0, 1), repeat=3)])
    for points, enough in ((XOR, 2), (parity, 3)):
        assert Wire(points, network(enough), Choices()).questions
        assert not Wire(points, network(enough - 1), Choices()).questions


@pytest.mark.parametrize(
    ("x", "y"), [([[0, 2], [1, 0]], [0, 1]), ([[0], [0]], [0, 1]), ([[0], [1]], [1, 1])]
)
def test_other_points_are_refused(x, y):
    with pytest.raises(InputError, match="truth table"):
        Wire(Points.read(x, y), network(2), Choices())
