"""Seeded fuzzing: bad input gets a 4xx, and never a 500."""

import base64
import json
import random

import pytest
import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error

from perceptron_playground.core.models import MODELS
from perceptron_playground.core.stopping import clean_epoch, no_errors
from perceptron_playground.datasets.presets import PRESETS
from perceptron_playground.tables import Choices, TableError, read_table
from perceptron_playground.web.server import app
from tests.web.test_import import FORMS


@pytest.fixture(scope="module")
def api(address):
    return schemathesis.openapi.from_url(f"{address}openapi.json")


@pytest.mark.parametrize("path", [path for path in app.openapi()["paths"] if "/api/" in path])
@settings(max_examples=50)
@given(data=st.data(), mode=st.sampled_from(schemathesis.GenerationMode))
def test_schemathesis_finds_no_server_error(api, address, path, data, mode):
    case = data.draw(api[path].as_strategy(generation_mode=mode))
    case.call_and_validate(base_url=address, checks=[not_a_server_error])


ODD = st.sampled_from(
    [
        "1e59",
        "-1e59",
        "1e-1100",
        "1e9999",
        "NaN",
        "0.5",
        "-1",
        "0",
        10**15,
        2**70,
        None,
        True,
        [],
        "x",
    ]
)


@pytest.mark.parametrize("model", MODELS)
@settings(max_examples=150)
@given(data=st.data())
def test_a_tampered_state_goes_on_or_is_refused(client, model, data):
    orders = ["cyclic", "shuffle", "manual"]
    orders += ["random_mistake"] * (MODELS[model].rule.stop in (clean_epoch, no_errors))
    order = data.draw(st.sampled_from(orders))
    options = {
        "model": model,
        "order": order,
        "picks": [0, 1] * (order == "manual"),
        "max_epochs": 3,
    }
    options["arithmetic"] = data.draw(st.sampled_from(["exact", "float"]))
    request = PRESETS["xor"].data.model_dump() | {"settings": options, "detail": True}
    owner, payload = client.post("/api/train", json=request).json()["state"].split(".")
    state = json.loads(base64.urlsafe_b64decode(payload))
    for name in data.draw(
        st.lists(st.sampled_from([*state, *range(len(state["parameters"]))]), max_size=3)
    ):
        holder = state if isinstance(name, str) else state["parameters"]
        if isinstance(name, str) or (isinstance(holder, list) and holder):
            holder[name] = data.draw(ODD)
    token = f"{owner}.{base64.urlsafe_b64encode(json.dumps(state).encode()).decode()}"
    token = token[: data.draw(st.sampled_from([None, None, None, -3, 20]))]
    response = client.post("/api/train", json=request | {"state": token, "count": 9})
    assert response.status_code in (200, 422)
    assert "NaN" not in response.text
    assert ":null" not in response.text


@pytest.mark.parametrize(
    "form", ["clean", "aligned with spaces", "decimal commas", "utf-16", "xlsx"]
)
def test_a_damaged_file_gives_points_or_a_message(form):
    rng, refused = random.Random(form), 0
    whole = FORMS[form].encode() if isinstance(FORMS[form], str) else FORMS[form]
    for _ in range(300):
        data = bytearray(whole)
        for _ in range(rng.randint(1, 6)):
            at = rng.randrange(len(data) + 1)
            data[at : at + rng.choice([0, 1, 9])] = rng.choice(
                [rng.randbytes(1), b"", b",", b"\n", b'"', b" "]
            )
        try:
            assert read_table(bytes(data), Choices()).x
        except TableError:
            refused += 1
    assert refused
