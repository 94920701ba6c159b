"""The engine's calls, over HTTP and over another transport."""

import pytest

ENGINE = {"engine": "engine/engine.js", "http": "engine/http.js"}
AND = {"x": [[0, 0], [0, 1], [1, 0], [1, 1]], "y": [0, 0, 0, 1]}


@pytest.mark.parametrize(
    ("name", "request_", "path"),
    [
        ("train", AND | {"count": 3}, "train"),
        ("analyze", AND, "analyze"),
        ("generate", {"preset": "moons", "size": 8, "noise": 0}, "generate/moons?size=8&noise=0"),
        ("real", {"preset": "iris", "data_seed": 2}, "real/iris?data_seed=2"),
    ],
)
def test_a_call_gives_the_apis_reply(js, client, address, name, request_, path):
    script = "engine.useTransport(http.httpTransport(arg[0])); return engine.call(arg[1], arg[2])"
    url = f"/api/{path}"
    reply = client.get(url) if "?" in path else client.post(url, json=request_)
    assert js(script, [address, name, request_], **ENGINE) == reply.json()


def test_bad_input_is_a_refusal_that_names_the_field(js, address):
    script = """engine.useTransport(http.httpTransport(arg));
      return engine.call("train", { x: [[1, 2]], y: [0], count: 0 }).catch(
        (error) => [error instanceof transport.Refusal, error.reply.detail[0].loc.at(-1)]);"""
    assert js(script, address, transport="engine/transport.js", **ENGINE) == [True, "count"]


def test_a_timeline_runs_over_any_transport(js, client):
    reply = client.post("/api/train", json=AND | {"count": 200, "detail": True}).json()
    found = js(
        """const calls = [];
        engine.useTransport(async (name, { x, y }) => (calls.push([name, { x, y }]), arg));
        const run = new timeline.Timeline(scene.presetScene("and"));
        run.fetchAround(0);
        await new Promise((resolve) => run.revision.subscribe((count) => count && resolve()));
        return [calls, run.status, run.update(1).coefficients, run.update(2).coefficients];""",
        reply,
        timeline="state/run/timeline.js",
        scene="domain/scene/scene.js",
        **ENGINE,
    )
    assert found == [[["train", AND]], "converged", [-1], [1]]
