"""The exported script is run, and must end where the core does."""

import ast
import contextlib
import decimal
import io
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptron_playground.core import Settings
from perceptron_playground.core.checkpoint import Checkpoint
from perceptron_playground.core.models import MODELS
from perceptron_playground.core.points import Points
from perceptron_playground.core.training import Run
from perceptron_playground.datasets.presets import PRESETS


def printed(output):
    lines = (line.split(": ") for line in output.splitlines())
    return {name: ast.literal_eval(value) for name, value in lines}


def ending(client, request):
    """The core's last word, under the names that the script prints."""
    reply = {"status": "running"}
    # A busy machine may spend a call's budget before the end.
    while reply["status"] == "running" and reply.get("steps") != []:
        more = {"by": "point", "count": 10_000, "state": reply.get("state")}
        last, reply = reply, client.post("/api/train", json=request | more).json()
    reply["steps"] = reply["steps"] or last.get("steps", [])
    found = {"epochs": reply["epochs"], "updates": reply["updates"]}
    for step in reply["steps"][-1:]:
        found |= {
            k: step[k] for k in ("errors", "test_errors", "weights", "bias", "alpha") if k in step
        }
        if kept := step.get("kept"):
            found |= {f"kept_{k}": kept[k] for k in ("weights", "bias")}
            found |= {k: kept[k] for k in ("errors", "test_errors")}
        for i, layer in enumerate(step.get("layers", []), 1):
            found[f"layer_{i}"] = np.column_stack(list(layer.values())).tolist()
    return found


@st.composite
def requests(draw, model):
    def pick(*choices):
        return draw(st.sampled_from(choices))

    size = draw(st.integers(2, 6))
    row = st.lists(st.integers(-9, 9).map(lambda n: n / 10), min_size=2, max_size=2)
    order = pick("cyclic", "shuffle", "shuffle_once", "random_mistake", "manual")
    if order == "random_mistake" and model in ("adaline", "logistic", "svm", "hebb"):
        order = "cyclic"
    options = {
        "model": model,
        "order": order,
        "rule": pick("online", "batch") if order in ("cyclic", "shuffle") else "online",
        "picks": draw(st.lists(st.integers(0, size - 1))) if order == "manual" else [],
        "features": pick(None, ["x2", "x1*x2"], ["x1^2", "sin(x1)", "sin(x2)"]),
        "standardise": pick(False, True),
        "learning_rate": pick(0.1, 0.3, 1e9),
        "tie": pick("positive", "negative", "mistake"),
        "arithmetic": pick("exact", "float"),
        "learn_bias": pick(True, False),
        "bias": pick(0, -0.2),
        "seed": pick(0, 2**32 - 1),
        "max_epochs": pick(1, 6),
        "kernel": pick("rbf", "linear", "polynomial"),
        "hidden": pick([4], [3, 2]),
        "activation": pick("tanh", "sigmoid", "relu", "step"),
        "correction": pick("sign", "error", *["normalised", "mira"] * (model != "kernel")),
        "max_updates": pick(None, None, 4),
        "dead_zone": pick(0, 0.2),
        "tolerance": pick(0, 0.01),
    }
    uses = MODELS[model].uses
    choices = {
        "decay": ["none", "inverse"],
        "penalty": [0, 0.05],
        "loss": ["cross_entropy", "squared_error"],
        "targets": [[0, 1], [0.1, 0.6], [-1, 1]],
        "outputs": ["one", "each_class"],
    }
    options |= {name: pick(*values) for name, values in choices.items() if name in uses}
    if model == "mlp" and options["loss"] == "squared_error":
        options["output"] = pick("sigmoid", "linear")
    x, y = [draw(row) for _ in range(size)], [pick(0, 1) for _ in range(size)]
    request = {"x": x, "y": y, "x_test": [draw(row)], "y_test": [1], "settings": options}
    if pick(False, True):
        earlier = Run(Points.read(x, y[::-1]), Settings(**options))
        for _ in range(3):
            if earlier.can_advance:
                earlier.advance()
        parameters = [str(value) for value in Checkpoint.of(earlier).parameters]
        request["resume"] = {"parameters": parameters, "epochs": 3, "updates": 7}
    return request


@pytest.mark.parametrize("model", MODELS)
@settings(max_examples=120)
@given(data=st.data())
def test_the_script_ends_where_the_core_does(client, model, data):
    request = data.draw(requests(model))
    classes = data.draw(st.sampled_from([["a", "b"], ["-1", "+1"]]))
    with contextlib.redirect_stdout(io.StringIO()) as output, decimal.localcontext():
        exec(client.post("/api/script", json=request | {"classes": classes}).text, {})
    found, expected = printed(output.getvalue()), ending(client, request)
    if model in ("adaline", "logistic", "svm"):
        # A batch's sum is taken in another order.
        expected = {name: pytest.approx(value, 1e-6, 1e-6) for name, value in expected.items()}
    assert {name: found[name] for name in expected} == expected


def test_the_script_stands_alone_and_names_stay_text(client, tmp_path):
    names = ['"""\nraise SystemExit(1)', "\\'{{ 7 * 7 }} 身高"]
    request = PRESETS["and"].data.model_dump() | {"columns": names, "classes": names}
    script = client.post("/api/script", json=request).text
    (tmp_path / "run.py").write_text(
        script + "assert columns == classes == " + ascii(names), "utf-8"
    )
    output = subprocess.check_output([sys.executable, "-I", "run.py"], cwd=tmp_path, text=True)
    assert printed(output) == {
        "epochs": 6,
        "updates": 11,
        "errors": 0,
        "weights": [0.2, 0.1],
        "bias": -0.3,
    }
    assert len(script.splitlines()) < 90
