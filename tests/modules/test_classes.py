"""The page's pure code for three classes or more, held to the core."""

import numpy as np
import pytest

from perceptron_playground.core import Settings
from perceptron_playground.links import Names, kind_of, write_fragment
from tests.model_cases import ALL_FEATURES, fragment, label

CASES = [
    {"class_tie": "last", "features": ALL_FEATURES, "standardise": True},
    {"multiclass": "rivals", "rule": "batch", "start": "random", "seed": 4},
    {"model": "pocket", "multiclass": "one_vs_rest", "dead_zone": 0.2, "arithmetic": "float"},
    {"model": "averaged", "class_tie": "mistake", "order": "shuffle", "learning_rate": 1},
    {"model": "logistic", "learning_rate": 0.05},
    {"model": "mlp", "hidden": [3, 5], "bias": 0.5},
]
MODULES = {
    "engine": "engine/engine.js",
    "http": "engine/http.js",
    "link": "domain/links/link.js",
    "timeline": "state/run/timeline.js",
    "counts": "domain/classifiers/error-counts.js",
    "types": "domain/classifiers/model-types.js",
    "scenes": "domain/scene/scene.js",
    "workspaces": "domain/editing/workspace.js",
    "points": "domain/editing/points.js",
}
PLAY = """const [address, fragment, length] = arg;
  engine.useTransport(http.httpTransport(address));
  const opened = await link.readLink(fragment, engine.generate);
  async function play(scene, last) {
    const run = new timeline.Timeline(scene);
    run.fetchAround(0);
    await new Promise((done) => run.revision.subscribe(() => run.update(last) && done()));
    run.close();
    return run;
  }
  const { scene } = opened;
  const run = await play(scene, length);
  const wrong = (model) => counts.countErrors(scene.points, model).training.wrong;"""


@pytest.mark.parametrize("settings", CASES, ids=label)
def test_the_page_counts_the_errors_that_the_core_does(js, client, address, settings):
    script = f"""{PLAY}
      const found = Array.from({{ length }}, (_, i) => run.update(i + 1).after).map((model) =>
        [wrong(model), wrong(model.kept ?? model), model.loss(scene.points)]);
      return [scenes.requestFor(scene), found, run.start.model.parameters().map(Number)];"""
    link = fragment("four-corners", settings) + "&noise=1"
    request, found, start = js(script, [address, link, 40], **MODULES)
    steps = client.post("/api/train", json=request | {"count": 40}).json()["steps"]
    for step, (wrong, kept, loss) in zip(steps, found, strict=True):
        assert [wrong, kept] == [step["errors"], step.get("kept", step)["errors"]]
        assert loss == pytest.approx(step.get("loss", loss), rel=1e-12)
    resumed = request | {"count": 40, "resume": {"parameters": start}}
    assert client.post("/api/train", json=resumed).json()["steps"] == steps


@pytest.mark.parametrize("model", ["perceptron", "pocket", "averaged", "logistic", "mlp"])
def test_a_third_class_in_mid_run_leaves_the_border_and_going_leaves_no_trace(js, address, model):
    script = f"""{PLAY}
      const update = run.update(length);
      const runs = [{{ update, model: update.after, epoch: update.epoch, step: length }}];
      const green = {{ x: [9, 9], y: 2, test: false }};
      const state = {{ workspace: workspaces.workspaceOf(opened, {{}}), runs }};
      const {{ workspace }} = points.addPoints([green])(state);
      const three = types.firstModel(workspace.scene);
      await play(workspace.scene, length + 1);
      const erase = points.removePoints([scene.points.length]);
      const back = erase({{ workspace, runs: [{{ model: three }}] }});
      const classes = (model) => scene.points.map(({{ x }}) => (model.kept ?? model).classOf(x));
      return [classes(update.after), classes(three),
        update.after.parameters(), back.workspace.scene.resume.parameters];"""
    two, three, before, after = js(script, [address, f"preset=overlap&model={model}", 7], **MODULES)
    assert two == three
    assert np.array(before, float).tolist() == np.array(after, float).tolist()


@pytest.mark.parametrize("names", [None, Names(["a", "b"], list("pqrstuvwxy"))])
def test_a_link_from_python_opens_with_every_class_and_test_point(js, names):
    rows = [[y, -1, kind_of(y, y % 3 == 2, 10)] for y in range(9)]
    start = Settings(weights=[[y, 0.5] for y in range(10)], bias=list(range(10)))
    script = "return scenes.requestFor((await link.readLink(arg)).scene);"
    request = js(script, write_fragment(rows, start, names, class_count=10), **MODULES)
    assert (request["y"], request["y_test"]) == ([0, 1, 3, 4, 6, 7], [2, 5, 8])
    assert (request["class_count"], Settings(**request["settings"])) == (10, start)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("model=kernel&class_count=3", "model=kernel cannot be used with class_count=3"),
        ("class_count=3&weights=1,2", "weights must hold 6 numbers"),
        ("class_count=3&biases=1,2", "biases is incomplete"),
        ("class_count=11", "class_count"),
    ],
)
def test_a_link_that_does_not_fit_its_classes_is_refused(js, link, cause):
    script = "return link.readLink(arg).then(() => 'opened', (error) => error.message);"
    assert cause in js(script, f"preset=and&{link}", **MODULES)
