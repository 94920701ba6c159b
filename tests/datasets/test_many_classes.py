import pytest
from sklearn import datasets

from perceptron_playground.datasets.presets import PRESETS, Recipe


@pytest.mark.parametrize(
    ("name", "multiclass", "status"),
    [
        ("three-clusters", "argmax", "converged"),
        ("three-clusters", "one_vs_rest", "converged"),
        ("four-corners", "argmax", "converged"),
        ("four-corners", "one_vs_rest", "max_epochs"),
    ],
)
def test_the_presets_end_as_the_docs_say(client, name, multiclass, status):
    settings = {"multiclass": multiclass, "max_epochs": 50}
    request = PRESETS[name].data.model_dump() | {"settings": settings, "count": 1000}
    assert client.post("/api/train", json=request).json()["status"] == status


@pytest.mark.parametrize(
    ("name", "load"), [("iris", datasets.load_iris), ("digits", datasets.load_digits)]
)
def test_all_classes_are_scikit_learns_in_its_order(client, name, load):
    source, found = load(), client.get(f"/api/real/{name}?classes=all").json()
    points = zip(found["x"] + found["x_test"], found["y"] + found["y_test"], strict=True)
    assert sorted(points) == sorted(zip(source.data.tolist(), source.target, strict=True))
    assert found["classes"] == list(map(str, source.target_names))
    assert set(found["y_test"]) == set(source.target)


def test_all_classes_of_the_penguins_are_their_two(client):
    everything = client.get("/api/real/penguins?classes=all").json()
    assert everything == client.get("/api/real/penguins").json()


@pytest.mark.parametrize("name", ["three-clusters", "four-corners"])
def test_the_test_share_takes_alike_from_every_class(name):
    count = PRESETS[name].class_count
    for seed in range(20):
        data = PRESETS[name].generate(Recipe(size=10 * count, data_seed=seed, test_share=0.2))
        assert sorted(data.y_test) == sorted([*range(count)] * 2)
