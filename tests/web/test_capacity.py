"""Random points in many dimensions, and `POST /api/capacity`."""

from math import comb

import numpy as np
import pytest
from scipy.optimize import linprog


def drawn(client, preset, **recipe):
    data = client.get(f"/api/generate/{preset}", params=recipe).json()
    return np.array(data["x"]), np.array(data["y"])


def is_separable(x, y, learn_bias=True):
    z = np.column_stack([x, np.full(len(x), learn_bias)]) * (2 * y[:, None] - 1)
    return linprog(np.zeros(z.shape[1]), -z, -np.ones(len(z)), bounds=(None, None)).status == 0


def capacities(client, runs, **request):
    found = []
    while len(found) < runs:
        left = {"runs": runs - len(found), "first": len(found)}
        found += client.post("/api/capacity", json=request | left).json()["runs"]
    assert [run["seed"] for run in found] == list(range(runs))
    return [run["capacity"] for run in found]


@pytest.mark.parametrize("learn_bias", [True, False])
@pytest.mark.parametrize("dimensions", [2, 5, 20])
def test_one_point_more_than_the_capacity_is_not_separable(client, dimensions, learn_bias):
    for seed, most in enumerate(
        capacities(client, 8, dimensions=dimensions, learn_bias=learn_bias)
    ):
        for size in (most, most + 1):
            x, y = drawn(client, "random-labels", size=size, dimensions=dimensions, data_seed=seed)
            assert is_separable(x, y, learn_bias) == (size == most)


@pytest.mark.parametrize(("dimensions", "learn_bias"), [(1, False), (1, True), (3, True)])
def test_the_shares_are_covers(client, dimensions, learn_bias):
    found = np.array(capacities(client, 500, dimensions=dimensions, learn_bias=learn_bias))
    weights = dimensions + learn_bias
    for n in range(1, 5 * weights + 4):
        share = sum(comb(n - 1, k) for k in range(weights)) / 2 ** (n - 1)
        assert np.mean(found >= n) == pytest.approx(share, abs=0.06)


@pytest.mark.parametrize("dimensions", [1, 7, 100])
def test_a_hidden_plane_separates_its_points_unless_labels_are_flipped(client, dimensions):
    x, y = drawn(client, "random-plane", size=300, dimensions=dimensions)
    assert x.shape == (300, dimensions)
    assert 0.1 < y.mean() < 0.9
    assert is_separable(x, y)
    _, noisy = drawn(client, "random-plane", size=300, dimensions=dimensions, noise=0.3)
    assert (noisy != y).sum() == 90


@pytest.mark.parametrize(
    ("query", "field"),
    [
        ("moons?dimensions=3", "dimensions"),
        ("random-plane?dimensions=101", "dimensions"),
        ("random-labels?noise=0.1", "noise"),
    ],
)
def test_a_recipe_that_does_not_fit_is_refused(client, query, field):
    reply = client.get(f"/api/generate/{query}&size=9")
    assert (reply.status_code, reply.json()["detail"][0]["loc"]) == (422, ["query", field])
