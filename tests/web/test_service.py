"""The service as a plain library, and where the server runs its calls."""

import subprocess
import sys
from unittest.mock import patch

import pydantic_core
import pytest

from perceptron_playground import service
from perceptron_playground.datasets.presets import PRESETS, Recipe
from perceptron_playground.datasets.real import Sample
from perceptron_playground.service import budget
from perceptron_playground.service.budget import Allowance, OverBudget, allowing, interrupt
from perceptron_playground.tables import Choices
from perceptron_playground.web.admission import INLINE_BYTES, INLINE_SECONDS
from perceptron_playground.web.replies import attempt
from tests.examples import request_for


def test_importing_it_loads_no_web_framework_and_no_scipy():
    code = "import sys, perceptron_playground.service; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "perceptron_playground.service" in loaded
    assert not {"fastapi", "starlette", "uvicorn", "jinja2", "scipy"} & set(loaded)


def test_each_route_gives_what_its_function_does(client):
    body, table = request_for("and"), b"a,b,y\n0.5,1,0\n2,3,1\n"
    pairs = [
        (client.post("/api/train", json=body), service.train(service.TrainRequest(**body))),
        (client.post("/api/analyze", json=body), service.analyze(service.AnalyzeRequest(**body))),
        (client.post("/api/import", content=table), service.import_table(table, Choices())),
        (client.get("/api/real/iris"), service.real("iris", Sample())),
        (
            client.get("/api/generate/moons?size=9&noise=0"),
            service.generate("moons", Recipe(size=9, noise=0)),
        ),
    ]
    for response, result in pairs:
        assert response.json() == result.model_dump(mode="json")
    script = service.script(service.ScriptRequest(**body))
    assert client.post("/api/script", json=body).text == script


@pytest.mark.parametrize("path", ["/api/train", "/api/analyze", "/api/script"])
@pytest.mark.parametrize("labels", ["[0,1]}", "[0,2]}", '"a"}', "[0,"])
def test_the_helper_process_answers_as_the_server_does(client, path, labels):
    text, headers = '{"x": [[1], [2]], "y": ' + labels, {"content-type": "application/json"}
    small, large = (
        client.post(path, content=text.replace(" ", " " * spaces, 1), headers=headers)
        for spaces in (1, INLINE_BYTES)
    )
    assert (large.status_code, large.headers["content-type"]) == (
        small.status_code,
        small.headers["content-type"],
    )
    assert large.text.split("at character")[0] == small.text.split("at character")[0]


@pytest.mark.parametrize(
    ("change", "is_cheap"),
    [
        ({}, True),
        ({"count": 1, "settings": {"model": "mlp"}}, True),
        ({"count": 10_000}, False),
        ({"by": "epoch"}, False),
        ({"settings": {"rule": "batch"}}, False),
        ({"settings": {"model": "mlp", "hidden": [8, 8, 8]}}, False),
        ({"count": 2000, "settings": {"model": "pocket"}}, False),
        ({"count": 1, "settings": {"learning_rate": 1e-300}}, False),
    ],
)
def test_only_cheap_calls_are_begun_on_the_event_loop(change, is_cheap):
    request = service.TrainRequest(**dict(PRESETS["overlap"].data) | {"count": 200} | change)
    # With the clock stopped, only the estimate can drop a call.
    with patch.object(budget, "_work_clock", lambda: 0), allowing(Allowance(INLINE_SECONDS, False)):
        try:
            was_answered = bool(service.train(request).steps)
        except OverBudget:
            was_answered = False
    assert was_answered == is_cheap


def test_an_idle_event_loop_tries_a_long_first_call_but_not_a_long_later_one():
    scene = dict(PRESETS["thin-gap"].data)
    state = service.train(service.TrainRequest(**scene)).state
    idle = Allowance(INLINE_SECONDS, False, may_end_early=True)
    with patch.object(budget, "_work_clock", lambda: 0), allowing(idle):
        assert service.train(service.TrainRequest(**scene, count=5000)).steps
        assert service.train(service.TrainRequest(**scene, count=200, state=state)).steps
        with pytest.raises(OverBudget):
            service.train(service.TrainRequest(**scene, count=5000, state=state))


def test_a_call_that_is_interrupted_inside_a_library_is_late_and_no_fault(capsys):
    def task():
        pydantic_core.to_json(object(), fallback=lambda _: interrupt(2))

    def wrapped():
        try:
            task()
        except OverBudget as late:
            raise RuntimeError from late

    assert [attempt(each, Allowance(1, True)) for each in (task, wrapped)] == [2, 2]
    assert capsys.readouterr().err == ""
