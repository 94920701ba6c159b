"""The numbers that the page shows for a step of backpropagation, held to the core and to print."""

import itertools

import numpy as np
import pytest

from perceptron_playground.datasets.presets import PRESETS
from tests.model_cases import fragment

SQUARED = {"loss": "squared_error"}
CASES = [
    ("xor", {}),
    ("xor", {"outputs": "each_class", "hidden": [3, 2]}),
    ("moons", SQUARED | {"targets": [0.1, 0.6], "activation": "sigmoid", "learn_bias": False}),
    ("moons", SQUARED | {"output": "linear", "targets": [-1, 2], "hidden": [3, 2, 2]}),
    ("xor", SQUARED | {"targets": [1, 3]}),
    ("xor", SQUARED | {"outputs": "each_class", "rule": "batch", "activation": "relu"}),
    ("three-clusters", {"rule": "batch", "standardise": True, "learning_rate": 0.002}),
    ("three-clusters", SQUARED | {"output": "linear", "learning_rate": 0.05}),
    ("mazur", None),
    ("han-kamber", None),
    ("hagan", None),
]
MODULES = {
    "link": "domain/links/link.js",
    "scenes": "domain/scene/scene.js",
    "types": "domain/classifiers/model-types.js",
    "back": "models/mlp/backpropagation.js",
    "engine": "engine/engine.js",
    "http": "engine/http.js",
}


def steps_of(js, address, link, count):
    """Each of the core's first steps, with what the page makes of it."""
    script = """const [address, fragment, count] = arg;
      engine.useTransport(http.httpTransport(address));
      const { scene } = await link.readLink(fragment, engine.generate);
      const request = { ...scenes.requestFor(scene), count, detail: true };
      const { steps } = await engine.call("train", request);
      let after = types.firstModel(scene);
      return steps.map((core) => {
        const before = after;
        after = before.next(core);
        return {
          core,
          frozen: !scene.settings.learn_bias,
          points: core.points.map((row) => back.stepNumbers(before, scene.points[row], after)),
          losses: [before, after].map((model) => model.loss(scene.points)),
          errors: after.mistakes(scene.points).filter(Boolean).length,
        };
      });"""
    return js(script, [address, link, count], **MODULES)


def units(numbers):
    return list(itertools.chain(*numbers["layers"]))


@pytest.mark.parametrize(("preset", "settings"), CASES)
def test_the_deltas_explain_every_change_that_the_core_makes(js, address, preset, settings):
    link = fragment(preset, {} if settings is None else {"model": "mlp", **settings})
    steps = steps_of(js, address, link, 8)
    assert len(steps) > 1
    for step in steps:
        core, points = step["core"], step["points"]
        assert (step["errors"], step["losses"][1]) == (core["errors"], pytest.approx(core["loss"]))
        deltas = [unit["delta"] for numbers in points for unit in numbers["layers"][-1]]
        assert deltas == pytest.approx(np.ravel(core["coefficients"]), abs=1e-12)
        if len(points) == len(PRESETS[preset].data.y):
            assert np.mean([each["loss"] for each in points]) == pytest.approx(step["losses"][0])
        for seen in zip(*map(units, points), strict=True):
            slopes = sum(u["delta"] * np.array([*u["inputs"], not step["frozen"]]) for u in seen)
            changes = [move["change"] for move in (*seen[0]["weights"], seen[0]["bias"])]
            assert changes == pytest.approx(points[0]["rate"] * slopes, abs=1e-12)


# As printed: each unit's output, each unit's new weights and bias, and how far the print rounds.
PRINTED = {
    "mazur": (
        "0.593269992 0.596884378 0.75136507 0.772928465",
        "0.149780716 0.19956143 0.35 0.24975114 0.29950229 0.35"
        " 0.35891648 0.408666186 0.6 0.511301270 0.561370121 0.6",
        1e-8,
    ),
    "han-kamber": (
        "0.332 0.525 0.474",
        "0.192 0.4 -0.508 -0.408 -0.306 0.1 0.194 0.194 -0.261 -0.138 0.218",
        5e-4,
    ),
    "hagan": ("0.321 0.368 0.446", "-0.265 -0.475 -0.420 -0.140 0.171 -0.0772 0.732", 5e-4),
}


@pytest.mark.parametrize("preset", PRINTED)
def test_a_preset_agrees_with_the_print(js, address, preset):
    outputs, weights, rounding = PRINTED[preset]
    found = units(steps_of(js, address, f"preset={preset}", 1)[0]["points"][0])
    after = [move["after"] for unit in found for move in (*unit["weights"], unit["bias"])]
    for ours, printed in ([unit["output"] for unit in found], outputs), (after, weights):
        assert ours == pytest.approx(list(map(float, printed.split())), abs=rounding)


def test_a_network_keeps_its_boundary_when_its_outputs_change_in_mid_run(js):
    script = """const { scene } = await link.readLink("preset=xor&model=mlp&bias=0.3");
      const { points } = scene;
      const one = types.firstModel(scene);
      const under = (model, settings) => {
        const { reshaped } = types.classChanges;
        const parameters = reshaped(model.parameters(), model.settings, settings);
        return types.firstModel({ ...scene, settings, resume: { parameters } });
      };
      const each = under(one, { ...scene.settings, outputs: "each_class" });
      return [one, each, under(each, scene.settings)].map((model) =>
        [model.layers.at(-1).length, model.loss(points), ...model.estimates(points)]);"""
    one, each, again = js(script, **MODULES)
    assert [one[0], each[0], again[0]] == [1, 2, 1]
    assert each[1:] == pytest.approx(one[1:])
    assert again == pytest.approx(one)
