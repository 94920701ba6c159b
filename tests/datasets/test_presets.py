import hashlib

import pytest

from perceptron_playground.core import Perceptron
from perceptron_playground.datasets.presets import PRESETS, Generated, Recipe
from tests.examples import EXAMPLES

GENERATED = {name: preset for name, preset in PRESETS.items() if isinstance(preset, Generated)}


def fit(data):
    return Perceptron().fit(data.x, data.y)


@pytest.mark.parametrize(
    "name", ["and", "or", "xor", "and-batch", "and-float", "two-clusters", "li-hang"]
)
def test_worked_examples_are_the_reference_ones(name):
    preset, example = PRESETS[name], EXAMPLES[name]
    assert preset.settings == example["settings"]
    for field, values in preset.data.model_dump().items():
        assert values == example.get(field, [])


def test_the_opening_scene_takes_ten_to_twenty_updates():
    fitted = fit(PRESETS["clusters"].data)
    assert fitted.status == "converged"
    assert 10 <= fitted.updates <= 20


@pytest.mark.parametrize("name", ["clusters", "thin-gap"])
@pytest.mark.parametrize("seed", range(5))
def test_without_noise_the_straight_sets_converge(name, seed):
    data = PRESETS[name].generate(Recipe(size=100, noise=0, data_seed=seed))
    assert fit(data).status == "converged"


@pytest.mark.parametrize("name", GENERATED)
def test_size_noise_seed_and_test_share_each_take_effect(name):
    base = {"size": 41, "noise": 0.2, "data_seed": 1, "test_share": 0.25}
    base.pop(GENERATED[name].lacks, None)
    data = GENERATED[name].generate(Recipe(**base))
    assert (len(data.x), len(data.x_test)) == (31, 10)
    in_turn = [place % GENERATED[name].class_count for place in range(41)]
    assert name.startswith("random") or sorted(data.y + data.y_test) == sorted(in_turn)
    for change in ({"noise": 0.5}, {"data_seed": 2}):
        if change.keys() <= base.keys():
            assert GENERATED[name].generate(Recipe(**base | change)) != data


def test_a_training_point_is_always_left():
    assert len(PRESETS["rings"].generate(Recipe(size=2, noise=0, test_share=0.9)).x) == 1


def test_the_points_that_links_name_never_change():
    def digest(preset):
        parts = {"size": 333, "noise": 0.37, "data_seed": 9, "test_share": 0.3, "dimensions": 7}
        parts.pop(preset.lacks, None)
        other = preset.generate(Recipe(**parts))
        text = repr([preset.data.model_dump(), other.model_dump()])
        return hashlib.sha256(text.encode()).hexdigest()[:12]

    assert {name: digest(preset) for name, preset in GENERATED.items()} == {
        "clusters": "a703dd543030",
        "thin-gap": "9263b96b932d",
        "overlap": "fb23a46059ed",
        "rings": "e6b449162f81",
        "moons": "0bedbc7d99a1",
        "spiral": "e2e14e70016f",
        "random-line": "79670ad2b1dc",
        "random-plane": "318f8731a4b3",
        "random-labels": "b45c9209519f",
        "three-clusters": "1a96baacc82a",
        "four-corners": "5ff83b43e6d7",
    }
