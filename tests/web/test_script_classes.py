"""The exported script for three to ten classes is run, and must end where the core does."""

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
from tests.web.test_script import ending, printed, requests

ROW = {"x": [[0], [1], [2]], "y": [0, 1, 2]}


def output_of(client, request):
    with contextlib.redirect_stdout(io.StringIO()) as output, decimal.localcontext():
        exec(client.post("/api/script", json=request).text, {})
    return printed(output.getvalue())


@pytest.mark.parametrize("model", [name for name, spec in MODELS.items() if spec.for_many_classes])
@settings(max_examples=40)
@given(data=st.data())
def test_the_script_ends_where_the_core_does(client, model, data):
    def pick(*choices):
        return data.draw(st.sampled_from(choices))

    request, count = data.draw(requests(model)), pick(3, 4, 10)
    y = [pick(*range(count)) for _ in request["x"]]
    request |= {"y": y, "y_test": [pick(*range(count))], "class_count": count}
    request["settings"] |= {
        "multiclass": pick("argmax", "rivals", "one_vs_rest"),
        "class_tie": pick("first", "last", "mistake"),
        "bias": pick(0, [k % 3 / 10 for k in range(count)]),
        "start": "given" if model == "mlp" else pick("given", "random"),
    }
    if "resume" in request:
        points = Points.read(request["x"], y[::-1], class_count=count)
        earlier = Run(points, Settings(**request["settings"]))
        for _ in range(3):
            if earlier.can_advance:
                earlier.advance()
        request["resume"]["parameters"] = list(map(str, Checkpoint.of(earlier).parameters))
    found, expected = output_of(client, request | {"labels": "signed"}), ending(client, request)
    if model == "logistic":
        # A batch's sum is taken in another order.
        expected = {name: pytest.approx(np.array(v), 1e-6, 1e-6) for name, v in expected.items()}
    assert {name: found[name] for name in expected} == expected


def test_softmax_with_an_open_rate_settles_in_the_same_epoch(client):
    request = {"x": ROW["x"] * 2, "y": [0, 1, 2, 1, 2, 0], "settings": {"model": "logistic"}}
    found, expected = output_of(client, request), ending(client, request)
    assert found["epochs"] == expected["epochs"] < 1000
    np.testing.assert_allclose(found["weights"], expected["weights"])


@pytest.mark.parametrize("model", ["pocket", "averaged"])
def test_thresholds_are_the_biases_negated(client, model):
    request = ROW | {"settings": {"model": model}}
    biases, thresholds = (output_of(client, request | {"bias_as": b}) for b in ("b", "threshold"))
    for kept in ("", "kept_"):
        assert thresholds[f"{kept}threshold"] == [-b for b in biases[f"{kept}bias"]]


def test_the_script_stands_alone_and_names_stay_text(client, tmp_path):
    names = ['"""\nraise SystemExit(1)', "\\'{{ 7 * 7 }} 身高", "triggers"]
    script = client.post("/api/script", json=ROW | {"classes": names}).text
    (tmp_path / "run.py").write_text(script + "assert classes == " + ascii(names), "utf-8")
    output = subprocess.check_output([sys.executable, "-I", "run.py"], cwd=tmp_path, text=True)
    assert printed(output) == ending(client, ROW)
    assert len(script.splitlines()) < 90
