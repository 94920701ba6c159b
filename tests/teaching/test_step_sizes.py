"""Traces of the rules whose step varies, and of Hebb's rule and the SVM."""

import math
import random
from fractions import Fraction
from itertools import count

import pytest

from perceptron_playground.core.points import Points
from perceptron_playground.core.settings import Settings
from perceptron_playground.teaching.homework import Trace
from perceptron_playground.teaching.homework.part import Choices

RULES = {
    "mira": {"correction": "mira"},
    "normalised": {"correction": "normalised"},
    "decay": {"decay": "inverse"},
    "hebb": {"model": "hebb"},
    "svm": {"model": "svm", "penalty": 0.1},
    "svm, no penalty": {"model": "svm", "penalty": 0},
    "svm, decay": {"model": "svm", "penalty": 0.1, "decay": "inverse"},
}


def traces(rule, number=60):
    rng = random.Random(1)
    for _ in range(number):
        x = [[rng.randint(-3, 3), rng.randint(-3, 3)] for _ in range(6)]
        settings = Settings(**RULES[rule], learning_rate=rng.choice([0.1, 0.3, 1]))
        choices = Choices(steps=6, each=rng.choice(["point", "update"]), working=True)
        yield Trace(Points.read(x, [0, 1] * 3), settings, choices)


def by_hand(trace, rounds=False, spoils=None, **changes):
    """In fractions, or rounding the step's size and the weights."""
    settings = trace.run.settings.model_copy(update=changes)
    r = (lambda value: round(value, trace.places)) if rounds and trace.places else (lambda v: v)
    inputs, d = [[*map(int, x), 1] for x in trace.points.x], trace.points.d.astype(int).tolist()
    line, made, answers, clock = [Fraction(0)] * 3, 0, [], count()

    def score(row):
        return sum(w * v for w, v in zip(line, inputs[row], strict=True))

    def is_due(row):
        return settings.model != "perceptron" or (score(row) >= 0) != (d[row] > 0)

    for step, question in enumerate(trace.questions):
        if not question.rows and not any(map(is_due, range(6))):
            answers.append([0])
            continue
        row = (question.rows or [next(n % 6 for n in clock if is_due(n % 6))])[0]
        x, s = inputs[row], score(row)
        if is_due(row):
            made, length = made + 1, sum(v * v for v in x)
            size = Fraction(str(settings.learning_rate)) / (made if settings.decay != "none" else 1)
            kept = 1 - size * Fraction(str(settings.penalty))
            size = {
                "sign": size * (settings.model != "svm" or d[row] * s < 1),
                "mira": min(size, (1 - d[row] * s) / length),
                "normalised": size / Fraction(math.sqrt(length)),
            }[settings.correction]
            line = [kept * line[0], kept * line[1], line[2]]
            line = [r(w + r(size) * d[row] * v) for w, v in zip(line, x, strict=True)]
        line[0] += Fraction(1, 50) * (step == spoils)
        shown = [row + 1] * (not question.rows) + [s, *line]
        answers.append([float(round(value, trace.places or 9)) for value in shown])
    return answers


def faults(trace, answers):
    return [mark.fault for mark in trace.mark(answers)]


@pytest.mark.parametrize("rounds", [False, True])
@pytest.mark.parametrize("rule", RULES)
def test_honest_work_earns_every_mark(rule, rounds):
    for trace in traces(rule):
        assert not any(faults(trace, by_hand(trace, rounds)))


@pytest.mark.parametrize("rule", RULES)
def test_a_slip_that_is_carried_forward_costs_one_mark(rule):
    for trace in traces(rule, 30):
        last = next(i for i, each in enumerate(trace.questions) if any(each.key.coefficients))
        found = faults(trace, by_hand(trace, True, spoils=last))
        assert [i for i, fault in enumerate(found) if fault] == [last]


@pytest.mark.parametrize(
    ("rule", "change", "fault"),
    [
        ("mira", {"correction": "sign"}, "unscaled"),
        ("mira", {"learning_rate": 1000}, "uncapped"),
        ("normalised", {"correction": "sign"}, "unscaled"),
        ("decay", {"decay": "none"}, "undecayed"),
        ("svm", {"penalty": 0}, "unshrunk"),
    ],
)
def test_a_step_of_the_wrong_size_is_named(rule, change, fault):
    found = {each for trace in traces(rule, 20) for each in faults(trace, by_hand(trace, **change))}
    assert found - {None, "unworked"} == {fault}


@pytest.mark.parametrize("rule", ["mira", "normalised", "decay"])
def test_with_three_classes_a_plain_step_is_not_taken_for_a_misread_tie(rule):
    points, choices = Points.read([[2, 0], [0, 3], [-1, -2]], [0, 1, 2]), Choices(steps=2)
    trace = Trace(points, Settings(learning_rate=1, **RULES[rule]), choices)
    plain = Trace(points, Settings(learning_rate=1), choices)
    assert not any(faults(trace, [each.key.answer for each in trace.questions]))
    found = faults(trace, [each.key.answer for each in plain.questions])
    assert next(filter(None, found)) in ("unscaled", "undecayed")
