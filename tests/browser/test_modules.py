"""The page's own arithmetic, held to the core's."""

import random

import numpy as np

from perceptron_playground.core import Settings
from perceptron_playground.core.models.perceptron import Neuron
from perceptron_playground.core.points import Points
from perceptron_playground.core.randomness import permutation


def test_the_page_predicts_what_the_core_does(visit):
    dice, cases, expected = random.Random(0), [], []
    for _ in range(1500):
        scale = dice.choice([0, -1, -2, -160, -170, 4])
        rules = {
            "arithmetic": dice.choice(["exact", "float"]),
            "tie": dice.choice(["positive", "negative", "mistake"]),
        }
        x, w = ([float(f"{dice.randint(-4, 4)}e{scale}") for _ in range(2)] for _ in range(2))
        b = float(f"{dice.randint(-4, 4)}e{2 * scale}")
        neuron = Neuron(Points.read([x], [0]), Settings(**rules, weights=w, bias=b))
        cases.append([{"weights": w, "bias": b}, x, rules])
        expected.append(neuron.answer(neuron.x)[0])
    script = "return arg.map(([numbers, x, rules]) => new line.Line(rules, numbers).predict(x))"
    found = visit().run_js(script, cases, line="models/line.js")
    assert found == expected
    assert np.count_nonzero(np.equal(expected, 0)) > 20


def test_the_page_shuffles_as_the_core_does(visit):
    cases = [[0, 1, 5], [7, 1000, 300], [2**32 - 1, 2**33 + 5, 40]]
    found = visit().run_js(
        "return arg.map((c) => dice.permutation(...c))", cases, dice="scene/randomness.js"
    )
    assert found == [permutation(*case).tolist() for case in cases]


def test_numbers_are_exact_or_marked_as_cut(visit):
    texts = {
        -0.0: "0",
        -0.105: "−0.105",
        1200: "1200",
        0.000012: "0.000012",
        1234.56789: "1234.56789",
        1.45151031152469: "1.4515…",
        1234567.891234: "1234567…",
        1234567891: "1234567891",
        -2.7755575615628914e-17: "−2.7755…e−17",
        1e15: "1e15",
    }
    app, module = visit(), {"format": "numbers/format.js"}
    found = app.run_js("return arg.map((v) => format.formatNumber(v))", list(texts), **module)
    assert found == list(texts.values())
    shares = [[9999, 10_000], [1, 10_000], [0, 3], [3, 3], [1, 3]]
    found = app.run_js("return arg.map((s) => format.formatShare(...s))", shares, **module)
    assert found == ["99.9%", "0.1%", "0%", "100%", "33.3%"]
