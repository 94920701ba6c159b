"""Students who work a trace with pencil and paper, honestly or not."""

import math
import random
from fractions import Fraction
from itertools import count

from perceptron_playground.core.points import Points
from perceptron_playground.core.settings import Settings
from perceptron_playground.datasets.presets import PRESETS
from perceptron_playground.teaching.homework import Trace
from perceptron_playground.teaching.homework.part import Choices

SCENES = ["clusters", "and", "or", "li-hang", "xor"]


def traces(number, working, models=("perceptron",), **fixed):
    """Problems as teachers set them: presets and small drawn sets, under assorted rules."""
    rng = random.Random(1)
    while number:
        if rng.random() < 0.3:
            data = PRESETS[rng.choice(SCENES)].data
            x, y = data.x, data.y
        else:
            x = [[rng.randint(-6, 6), rng.randint(-6, 6)] for _ in range(rng.randint(3, 8))]
            y = [i % 2 for i in range(len(x))]
        settings = {
            "model": (model := rng.choice(models)),
            "learning_rate": rng.choice([0.1, 0.5, 1] if model == "perceptron" else [0.01, 0.02]),
            "tie": rng.choice(["positive", "negative", "mistake"]),
        } | rng.choice([{}, {"weights": [-0.2, 0.4], "bias": -0.5}])
        each, steps = rng.choice(["point", "update"]), rng.randint(4, 12)
        choices = Choices(**{"steps": steps, "each": each, "working": working} | fixed)
        trace = Trace(Points.read(x, y), Settings(**settings), choices)
        if len(trace.questions) >= 4 and trace.updates:
            number -= 1
            yield trace


def finds(trace):
    return not trace.questions[0].rows


def by_hand(trace, slip=lambda step, before, after: after):
    """The perceptron in fractions. `slip` may spoil the weights after a step."""
    settings, x, d = trace.run.settings, trace.points.x.tolist(), trace.points.d.tolist()
    exact = lambda value: Fraction(str(value))  # noqa: E731
    line, eta, answers = [exact(v) for v in trace.start], exact(settings.learning_rate), []
    inputs, clock = [[*map(exact, row), 1] for row in x], count()

    def score(row):
        return sum(w * v for w, v in zip(line, inputs[row], strict=True))

    def is_wrong(row):
        at_zero = {"positive": 1, "negative": -1, "mistake": 0}[settings.tie]
        return d[row] != (at_zero if score(row) == 0 else math.copysign(1, score(row)))

    for step, question in enumerate(trace.questions):
        if finds(trace) and not any(map(is_wrong, range(len(x)))):
            answers.append([0])
            continue
        row = (question.rows or [next(n % len(x) for n in clock if is_wrong(n % len(x)))])[0]
        working = [row + 1] * finds(trace) + [score(row)] * trace.choices.working
        c = int(d[row]) * is_wrong(row)
        line = slip(step, line, [w + eta * c * v for w, v in zip(line, inputs[row], strict=True)])
        answers.append([float(value) for value in (*working, *line)])
    return answers


def with_rounding(trace, rounds_score, rounds_error, rounds_product, places=None):
    """Gradient descent, carrying on from the rounded weights."""
    settings, line, answers = trace.run.settings, trace.start, []

    def rounded(value, does=True):
        return round(value, places or trace.places) if does else value

    for question in trace.questions:
        (row,) = question.rows
        x, y = [*trace.points.x[row].tolist(), 1], int(trace.points.y[row])
        score = rounded(sum(w * v for w, v in zip(line, x, strict=True)), rounds_score)
        is_adaline = settings.model == "adaline"
        error = 2 * y - 1 - score if is_adaline else y - 1 / (1 + math.exp(-score))
        product = rounded(settings.learning_rate * rounded(error, rounds_error), rounds_product)
        line = [rounded(w + product * v) for w, v in zip(line, x, strict=True)]
        answers.append([rounded(score)] * trace.choices.working + line)
    return answers
