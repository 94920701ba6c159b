"""The page's evaluation of every model, held to the core."""

import itertools
import random

import numpy as np
import pytest

from perceptron_playground.core import Perceptron
from perceptron_playground.datasets.presets import PRESETS
from tests.model_cases import ALL_FEATURES, MODELS, fragment, label


def first_parameters(js, link):
    script = """const { scene } = await link.readLink(arg);
      return types.firstModel(scene).parameters(scene.points).map(Number);"""
    return js(script, link, link="domain/links/link.js", types="domain/classifiers/model-types.js")


def test_the_page_predicts_what_the_core_does(js):
    rng, cases, expected = random.Random(0), [], []
    for _ in range(1500):
        scale = rng.choice([0, -1, -2, -160, -170, 4])
        rules = {
            "arithmetic": rng.choice(["exact", "float"]),
            "tie": rng.choice(["positive", "negative", "mistake"]),
        }
        x, w = ([float(f"{rng.randint(-4, 4)}e{scale}") for _ in range(2)] for _ in range(2))
        settings = rules | {"weights": w, "bias": float(f"{rng.randint(-4, 4)}e{2 * scale}")}
        # The core updates just where it is wrong, and a tie can be wrong for both classes.
        red, blue = (Perceptron(**settings, max_epochs=1).fit([x], [y]).updates for y in (0, 1))
        cases.append([settings, x])
        expected.append(red - blue)
    script = """const empty = scene.emptyScene();
      return arg.map(([own, x]) =>
        types.firstModel({ ...empty, settings: { ...empty.settings, ...own } }).predict(x));"""
    assert (
        js(script, cases, scene="domain/scene/scene.js", types="domain/classifiers/model-types.js")
        == expected
    )
    assert expected.count(0) > 20


@pytest.mark.parametrize("settings", MODELS, ids=label)
def test_the_page_counts_the_errors_that_the_core_does_at_every_update(
    js, client, address, settings
):
    data = PRESETS["moons"].data
    request = {"x": data.x, "y": data.y, "settings": settings, "count": 60}
    steps = client.post("/api/train", json=request).json()["steps"]
    found = js(
        """const [address, fragment, length] = arg;
        engine.useTransport(http.httpTransport(address));
        const { scene } = await link.readLink(fragment, engine.generate);
        const run = new timeline.Timeline(scene);
        run.fetchAround(0);
        await new Promise((done) => run.revision.subscribe(() => run.update(length) && done()));
        run.close();
        return Array.from({ length }, (_, i) => {
          const { after } = run.update(i + 1);
          const wrong = (model) => counts.countErrors(scene.points, model).training.wrong;
          return [wrong(after), wrong(after.kept ?? after), after.loss?.(scene.points) ?? 0];
        })""",
        [address, fragment("moons", settings), len(steps)],
        engine="engine/engine.js",
        http="engine/http.js",
        link="domain/links/link.js",
        timeline="state/run/timeline.js",
        counts="domain/classifiers/error-counts.js",
    )
    expected = [[s["errors"], s.get("kept", s)["errors"], s.get("loss", 0)] for s in steps]
    assert np.array(found) == pytest.approx(np.array(expected), rel=1e-12)


def unmoved(settings):
    """The core's start, since so small a rate moves no weight."""
    return Perceptron(**settings, learning_rate=1e-300, max_epochs=1).fit([[1, 1], [1, 1]], [0, 1])


@pytest.mark.parametrize("settings", MODELS[-2:], ids=label)
def test_the_page_starts_a_network_where_the_core_does(js, settings):
    layers = unmoved(settings).parameters["layers"]
    units = [(*w, b) for each in layers for w, b in zip(*each.values(), strict=True)]
    found = first_parameters(js, fragment("xor", settings))
    assert found == pytest.approx(list(itertools.chain(*units)), abs=1e-200)


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"seed": 2**32 - 1, "features": ALL_FEATURES},
        {"seed": 5, "learn_bias": False, "bias": 0.25},
        {"seed": 6, "weights": [3, 4], "bias": 7},
    ],
    ids=label,
)
def test_the_page_draws_the_random_start_that_the_core_does(js, settings):
    settings = settings | {"start": "random"}
    core = unmoved(settings)
    found = first_parameters(js, fragment("xor", settings))
    assert found == pytest.approx([*core.weights, core.bias], abs=1e-200)
