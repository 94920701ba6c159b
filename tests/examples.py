"""The reference traces, by name."""

import json
from pathlib import Path

DATA = Path(__file__).parent / "data"
EXAMPLES = {each["name"]: each for each in json.loads((DATA / "examples.json").read_bytes())}


def request_for(name, **extra):
    example = EXAMPLES[name]
    fields = ("x", "y", "x_test", "y_test", "settings")
    return {field: example[field] for field in fields if field in example} | extra
