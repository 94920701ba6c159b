"""The reference traces, by name."""

import json
from pathlib import Path

import numpy as np

DATA = Path(__file__).parent / "data"
EXAMPLES = {each["name"]: each for each in json.loads((DATA / "examples.json").read_bytes())}


def request_for(name, **extra):
    example = EXAMPLES[name]
    fields = ("x", "y", "x_test", "y_test", "settings")
    return {field: example[field] for field in fields if field in example} | extra


def fruit():
    """Twenty overlapping points within 0 to 0.7, sorted by class. The safe rates swing on them."""
    rng = np.random.default_rng(1)
    y = np.repeat([1, 0], 10)
    return (rng.uniform(0.05, 0.55, (20, 2)) + 0.14 * y[:, None]).round(3), y
