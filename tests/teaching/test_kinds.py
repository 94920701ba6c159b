"""The parts beside a trace: classifying, finding a line, and margins."""

import math

import pytest

from perceptron_playground.core.points import Points
from perceptron_playground.core.settings import Settings
from perceptron_playground.teaching.homework import KINDS
from perceptron_playground.teaching.homework.part import Choices

SQUARE = [[0, 0], [0, 1], [1, 0], [1, 1]]
AND, XOR = Points.read(SQUARE, [0, 0, 0, 1]), Points.read(SQUARE, [0, 1, 1, 0])
LI_HANG = Points.read([[3, 3], [4, 3], [1, 1]], [1, 1, 0])


def faults(kind, points, answers, choices=None, **settings):
    part = KINDS[kind](points, Settings(**settings), choices or Choices())
    return [mark.fault for mark in part.mark(answers)]


def test_a_class_counts_only_with_its_score():
    line = {"weights": [0.1, 0.2], "bias": -0.3}
    answers = [[-0.3, 0], [0, 0], [-0.2, 1], [0, 1]]
    assert faults("classify", AND, answers, **line) == [None, "score", "class", None]
    assert faults("classify", AND, answers, tie="negative", **line)[3] == "class"
    assert faults("classify", AND, [*answers[:3], [0, -1]], tie="mistake", **line)[3] is None


@pytest.mark.parametrize(
    ("points", "answer", "tie", "fault"),
    [
        (AND, [1, 1, -1.5], "mistake", None),
        (AND, [70, 0.3, -70.1], "mistake", None),
        (AND, [0.1, 0.2, -0.3], "positive", None),
        (AND, [0.1, 0.2, -0.3], "mistake", "line"),
        (AND, [-1, -1, 1.5], "positive", "line"),
        (AND, [0, 0, 0], "positive", "line"),
        (AND, [-1], "positive", "exists"),
        (XOR, [-1], "positive", None),
        (XOR, [0, 0, 0], "positive", "impossible"),
    ],
)
def test_any_right_line_earns_the_mark_and_no_other(points, answer, tie, fault):
    assert faults("separate", points, [answer], tie=tie) == [fault]


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        (0.707, None),
        (0.708, None),
        (0.71, "places"),
        (1, "undivided"),
        (1.414, "width"),
        (0, "value"),
    ],
)
def test_a_lines_margin_is_its_distance_to_the_nearest_point(answer, fault):
    assert faults("margin", LI_HANG, [[answer]], weights=[1, 1], bias=-3) == [fault]


def test_the_widest_margin_is_the_books_and_points_with_none_ask_nothing():
    widest = Choices(of="widest")
    assert faults("margin", LI_HANG, [[round(math.sqrt(2), 3)]], widest) == [None]
    assert faults("margin", XOR, [[1]], widest) == []
    assert faults("margin", LI_HANG, [[1]], weights=[1, 1], bias=-1) == []


@pytest.mark.parametrize("kind", ["trace", "classify", "separate", "margin"])
@pytest.mark.parametrize("of", ["line", "widest"])
def test_the_key_of_a_students_own_problem_earns_its_marks_and_zeros_do_not(kind, of):
    settings, choices = Settings(weights=[1, -2], bias=0.5), Choices(of=of, working=True)
    draw = KINDS[kind].drawing(Points.read([*SQUARE, [2, 2]], [0] * 5), settings, choices)
    keys = set()
    for part in map(draw, range(12)):
        key = [question.key.answer for question in part.questions]
        assert [mark.is_right for mark in part.mark(key)] == [True] * len(key) != []
        zeros = [[1] * (kind == "trace") + [0] * (len(key[0]) - (kind == "trace"))] * len(key)
        assert not any(mark.is_right for mark in part.mark(zeros))
        keys.add(str(key))
    assert len(keys) > 3


@pytest.mark.parametrize("points", [AND, XOR])
def test_every_student_has_a_line_to_find_or_none_has(points):
    draw = KINDS["separate"].drawing(points, Settings(), Choices())
    assert {draw(seed).is_separable for seed in range(20)} == {points is AND}
