"""The verdict and experiments over HTTP, with three classes."""

import subprocess
import sys

import pytest

from perceptron_playground.core import Perceptron

ROW = {"x": [[0, 1], [1, 1], [2, 1]], "y": [0, 1, 2]}


def test_the_verdict_names_the_classes_that_keep_a_run_from_ending(client):
    found = client.post(
        "/api/analyze", json=ROW | {"settings": {"multiclass": "one_vs_rest"}}
    ).json()
    assert (found["separable"], found["margin"], found["solved"]) == (True, None, True)
    assert (found["rest_separable"], found["inseparable_classes"]) == (False, [1])


@pytest.mark.parametrize("model", ["perceptron", "pocket", "averaged", "logistic", "mlp"])
def test_an_experiment_makes_each_seeds_run(client, model):
    settings = {"model": model, "order": "shuffle", "max_epochs": 30}
    test = {"x_test": [[0, 0], [3, 1]], "y_test": [0, 2]}
    reply = client.post("/api/experiment", json=ROW | test | {"settings": settings, "runs": 3})
    runs = reply.json()["runs"]
    assert runs
    for run in runs:
        fitted = Perceptron(**settings, seed=run["seed"]).fit(ROW["x"], ROW["y"])
        assert (run["updates"], run["errors"]) == (fitted.updates, fitted.errors)
        assert run["test_error"] == (fitted.predict(test["x_test"]) != test["y_test"]).mean()


@pytest.mark.parametrize("preset", ["three-clusters", "four-corners"])
def test_an_experiment_draws_a_preset(client, preset):
    reply = client.post("/api/experiment", json={"preset": preset, "runs": 3})
    assert {run["status"] for run in reply.json()["runs"]} == {"converged"}


def test_a_preset_keeps_its_classes_in_a_sample_too_small_for_them(client):
    request = {"preset": "four-corners", "recipe": {"size": 2}, "settings": {"bias": [0, 0, 0, 9]}}
    assert client.post("/api/experiment", json=request | {"runs": 1}).status_code == 200


def test_the_verdict_imports_nothing_late_that_the_static_site_would_lack():
    program = f"""import sys
from perceptron_playground.service import AnalyzeRequest, analyze
request = AnalyzeRequest(**{ROW}, settings={{"learn_bias": False, "multiclass": "one_vs_rest"}})
before = set(sys.modules)
analyze(request)
print(*set(sys.modules) - before)"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == ""


def test_an_experiment_refuses_a_target_line(client):
    reply = client.post("/api/experiment", json=ROW | {"target": {"weights": [1, 0], "bias": 0}})
    assert reply.status_code == 422
    assert "target: is a line between two classes, but there are 3" in reply.text
