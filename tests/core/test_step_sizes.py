"""MIRA, the normalised rule, a decaying rate, Hebb's rule and the penalty, against plain loops."""

import json
import math
from fractions import Fraction

import numpy as np
import pytest

from perceptron_playground.core import Perceptron
from tests.examples import DATA

EXAMPLES = json.loads((DATA / "second-lecture.json").read_bytes())


def flat(value):
    if isinstance(value, dict):
        return flat(list(value.values()))
    return [v for each in value for v in flat(each)] if isinstance(value, list) else [value]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda each: each["name"])
def test_the_api_gives_each_worked_example(client, example):
    request = {name: value for name, value in example.items() if name not in ("name", "about")}
    expected = request.pop("steps")
    steps = client.post("/api/train", json=request | {"count": 100}).json()["steps"]
    found = [{name: step[name] for name in expected[0]} for step in steps]
    assert flat(found) == pytest.approx(flat(expected), abs=1e-14)


def points(seed, classes=2):
    rng = np.random.default_rng(seed)
    return rng.normal(size=(12, 3)).tolist(), (np.arange(12) % classes).tolist()


def dot(a, b):
    return sum(p * q for p, q in zip(a, b, strict=True))


def two_class_loop(x, y, correction, decay, rule, learn_bias, eta=0.4):
    w, made = [0.1, -0.2, 0.3] + [0] * learn_bias, 0
    for _ in range(5):
        frozen = w
        for row, label in zip(x, y, strict=True):
            row, d = row + [1] * learn_bias, 2 * label - 1
            score = dot(frozen if rule == "batch" else w, row)
            if d * score < 0:
                rate = eta / (made + 1) if decay == "inverse" else eta
                size = {
                    "sign": rate,
                    "normalised": rate / math.sqrt(dot(row, row)),
                    "mira": min(rate, (1 - d * score) / dot(row, row)),
                }[correction]
                w = [weight + size * d * value for weight, value in zip(w, row, strict=True)]
                made += rule == "online"
        made += rule == "batch" and w is not frozen
    return w + [0] * (not learn_bias), made


@pytest.mark.parametrize("correction", ["sign", "normalised", "mira"])
@pytest.mark.parametrize("decay", ["none", "inverse"])
@pytest.mark.parametrize("rule", ["online", "batch"])
def test_a_step_that_varies_follows_its_formula(correction, decay, rule):
    for seed in range(8):
        own = {"correction": correction, "decay": decay, "rule": rule, "learn_bias": seed % 2 == 0}
        start = {"learning_rate": 0.4, "weights": [0.1, -0.2, 0.3], "max_epochs": 5}
        fitted = Perceptron(**own, **start).fit(*points(seed))
        line, updates = two_class_loop(*points(seed), **own)
        assert ([*fitted.weights, fitted.bias], fitted.updates) == (pytest.approx(line), updates)


@pytest.mark.parametrize("classes", [2, 3, 5])
def test_an_uncapped_mira_step_lands_on_the_margin(classes):
    x, y = points(classes, classes)
    steps = Perceptron(correction="mira", learning_rate=1e6, max_epochs=3).fit(x, y).steps()
    assert len(steps) > 5
    for step in steps:
        row, label = [*x[step["point"]], 1], y[step["point"]]

        def score(prefix, step=step, row=row):
            return dot([step[prefix + name] for name in ("w1", "w2", "w3", "bias")], row)

        if classes == 2:
            assert (2 * label - 1) * score("") == pytest.approx(1)
        else:
            (rival,) = (k for k in range(classes) if step[f"class{k}_coefficient"] < 0)
            assert score(f"class{label}_") - score(f"class{rival}_") == pytest.approx(1)


@pytest.mark.parametrize("correction", ["normalised", "mira"])
def test_a_point_at_the_origin_moves_nothing(correction):
    own = {"correction": correction, "learn_bias": False, "weights": [1, 2], "max_epochs": 2}
    fitted = Perceptron(**own).fit([[0, 0], [1, 1]], [0, 1])
    assert (fitted.weights.tolist(), fitted.status) == ([1, 2], "max_epochs")


def test_hebbs_weights_are_the_exact_sum_and_its_errors_are_true():
    x, y = [[0.1, 0.7], [0.2, -0.3], [0.3, 0.4], [-0.6, 0.1]], [1, 1, 0, 0]
    fitted = Perceptron(model="hebb").fit(x, y)
    sums = [
        sum(Fraction(str(row[i])) * (2 * d - 1) for row, d in zip(x, y, strict=True)) / 10
        for i in (0, 1)
    ]
    assert (fitted.weights.tolist(), fitted.bias) == (list(map(float, sums)), 0)
    assert (fitted.updates, fitted.errors, fitted.status) == (4, 2, "max_epochs")


@pytest.mark.parametrize("model", ["perceptron", "pocket", "adaline", "svm", "kernel", "mlp"])
@pytest.mark.parametrize("limit", [1, 7, 1500])
def test_max_updates_ends_a_run_where_a_longer_one_then_stood(model, limit):
    x, y = np.random.default_rng(0).normal(size=(300, 2)).round(2), np.arange(300) % 2
    own = {"model": model, "learning_rate": 0.01, "tolerance": 0, "max_epochs": 30}
    fitted = Perceptron(**own, max_updates=limit).fit(x, y)
    assert (fitted.status, fitted.updates) == ("max_updates", limit)
    assert fitted.steps()[-1]["errors"] == Perceptron(**own).fit(x, y).steps()[limit - 1]["errors"]


def test_a_threshold_network_is_never_updated_in_any_order():
    own = {"model": "mlp", "activation": "step", "order": "random_mistake"}
    fitted = Perceptron(**own).fit(*points(0))
    assert (fitted.status, fitted.updates) == ("stuck", 0)
