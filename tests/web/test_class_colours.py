"""The classes' colours stay apart for colour-blind readers, and their names can be read."""

import re
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

STYLES = Path(__file__).parents[2] / "static" / "css"
NAMES = ["red", "blue", "green", "orange", "purple", "brown", "pink", "teal", "olive", "grey"]

VISIONS = {
    "typical": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
"""The simulation of Machado, Oliveira and Fernandes at full severity, on linear RGB."""

TO_CONES = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.6300]]
TO_OKLAB = [[0.2105, 0.7936, -0.0041], [1.9780, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]]

themes = pytest.mark.parametrize("theme", [0, 1], ids=["light", "dark"])


def linear(token, theme):
    pair = re.search(rf"--{token}: light-dark\(#(\w+), #(\w+)\)", read("tokens.css"))
    digits = pair[theme + 1]
    digits = digits if len(digits) == 6 else "".join(2 * digit for digit in digits)
    values = np.array(list(bytes.fromhex(digits))) / 255
    return np.where(values <= 0.04045, values / 12.92, ((values + 0.055) / 1.055) ** 2.4)


def read(name):
    return (STYLES / name).read_text()


def oklab(colour, vision):
    """Times 100, so that about 2 is the least difference that can be seen."""
    return 100 * np.dot(TO_OKLAB, np.cbrt(TO_CONES @ np.clip(VISIONS[vision] @ colour, 0, 1)))


def contrast(first, second, theme):
    low, high = sorted(linear(name, theme) @ [0.2126, 0.7152, 0.0722] for name in (first, second))
    return (high + 0.05) / (low + 0.05)


@themes
@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize(("count", "least"), [(3, 10), (5, 8), (10, 6)])
def test_the_colours_stay_apart(theme, vision, count, least):
    seen = {name: oklab(linear(name, theme), vision) for name in NAMES[:count]}
    distances = {(a, b): np.linalg.norm(seen[a] - seen[b]) for a, b in combinations(seen, 2)}
    assert {pair: round(far, 1) for pair, far in distances.items() if far < least} == {}


@themes
@pytest.mark.parametrize("name", NAMES)
def test_a_name_can_be_read_and_a_marker_seen(theme, name):
    text = re.search(rf"^\.{name} {{\s*color: var\(--([\w-]+)\)", read("base.css"), re.MULTILINE)[1]
    assert min(contrast(text, ground, theme) for ground in ("surface", "ground", "tint")) >= 4.5
    assert contrast(name, "surface", theme) >= 3
