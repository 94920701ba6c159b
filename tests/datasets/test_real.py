import hashlib

import pytest
from sklearn import datasets

from perceptron_playground.datasets.real import REAL


def take(client, name, **query):
    return client.get(f"/api/real/{name}", params=query)


@pytest.mark.parametrize(
    ("name", "load"),
    [
        ("iris", datasets.load_iris),
        ("breast-cancer", datasets.load_breast_cancer),
        ("digits", datasets.load_digits),
    ],
)
def test_the_points_are_scikit_learns(client, name, load):
    source, found = load(), take(client, name).json()
    expected = [
        (x, found["classes"].index(label))
        for x, y in zip(source.data.tolist(), source.target, strict=True)
        if (label := str(source.target_names[y])) in found["classes"]
    ]
    points = zip(found["x"] + found["x_test"], found["y"] + found["y_test"], strict=True)
    assert sorted(points) == sorted(expected)
    assert found["columns"] == list(source.feature_names)
    assert len(found["x_test"]) == round(0.2 * len(expected))


def test_the_penguins_are_the_published_counts(client):
    found = take(client, "penguins", test_share=0).json()
    assert (found["y"].count(0), found["y"].count(1)) == (165, 168)


def test_a_sample_never_changes(client):
    samples = [take(client, name, data_seed=1).content for name in REAL]
    assert hashlib.sha256(b"".join(samples[:4])).hexdigest()[:16] == "8f6316c98b580103"
    assert hashlib.sha256(b"".join(samples[4:])).hexdigest()[:16] == "d3130a05afa8acb1"


def test_any_two_classes_can_be_chosen(client):
    assert take(client, "digits", red="7", blue="1").json()["classes"] == ["7", "1"]
    assert "red: must be one of setosa" in take(client, "iris", red="rose").text
    assert take(client, "roses").status_code == 422
