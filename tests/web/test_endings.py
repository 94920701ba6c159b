"""What the API says of gradient descent that goes wrong."""

import numpy as np
import pytest

from perceptron_playground.core import Perceptron
from perceptron_playground.datasets.presets import PRESETS
from tests.examples import fruit

OVERLAP = PRESETS["overlap"].data.model_dump()
SWINGING = {"model": "logistic", "rule": "batch", "learning_rate": 2}


def replies(client, request, count):
    found = [{"status": "running", "state": None}]
    while found[-1]["status"] == "running":
        more = {"state": found[-1]["state"], "count": count, "by": "epoch"}
        found.append(client.post("/api/train", json=request | more).json())
    return found[1:]


def test_a_run_that_swings_says_so_early_and_at_its_end_and_the_cure_settles(client):
    request = OVERLAP | {"settings": SWINGING | {"max_epochs": 12}}
    found = replies(client, request, 1)
    assert [reply["epochs"] for reply in found if "diagnosis" in reply] == [5, 12]
    diagnosis = found[-1]["diagnosis"]
    assert (diagnosis["trend"], diagnosis["cause"]) == ("swings", "rate")
    assert "lower learning_rate" in found[-1]["message"]
    request["settings"] |= diagnosis["cure"]
    cured = replies(client, request, 1000)[-1]
    assert (cured["status"], "diagnosis" in cured, "message" in cured) == ("settled", False, False)
    assert cured["steps"][-1]["loss"] == pytest.approx(cured["lowest_loss"], abs=0.05)


@pytest.mark.parametrize("rule", ["online", "batch"])
@pytest.mark.parametrize("model", ["adaline", "logistic"])
@pytest.mark.parametrize("preset", ["and", "xor", "clusters", "thin-gap", "overlap", "moons"])
def test_a_run_that_will_settle_is_never_diagnosed(client, preset, model, rule):
    request = PRESETS[preset].data.model_dump() | {"settings": {"model": model, "rule": rule}}
    early = client.post("/api/train", json=request | {"count": 5, "by": "epoch"}).json()
    assert "diagnosis" not in early


def test_the_chosen_rate_holds_through_calls_and_is_the_one_that_was_used(client):
    x, y = fruit()
    found = replies(
        client, {"x": x.tolist(), "y": y.tolist(), "settings": {"model": "logistic"}}, 9
    )
    ((rate, safe),) = {(reply["learning_rate"], reply["safe_rate"]) for reply in found}
    assert rate < safe == 1
    given = Perceptron(model="logistic", learning_rate=rate).fit(x, y)
    np.testing.assert_array_equal(found[-1]["steps"][-1]["weights"], given.weights)


@pytest.mark.parametrize(
    ("rate", "status", "trend"),
    [(None, "settled", None), (1, "diverged", "grows"), (1e-9, "stalled", "crawls")],
)
def test_an_experiment_tells_how_each_run_ended(client, rate, status, trend):
    settings = {"model": "adaline", "learning_rate": rate}
    reply = client.post("/api/experiment", json={"preset": "clusters", "settings": settings})
    assert {(run["status"], run.get("trend")) for run in reply.json()["runs"]} == {(status, trend)}
