"""The manual's example of a new rule is applied to a copy of the package, and must work."""

import json
import re
import shutil
import subprocess
import sys

import numpy as np
import pytest
from sklearn.linear_model import SGDClassifier

from perceptron_playground.datasets.presets import PRESETS
from tests.servers import ROOT
from tests.web.test_script import printed

DATA = PRESETS["clusters"].data

PROGRAM = """
import json, sys
from perceptron_playground import service
request = json.load(sys.stdin)
print(service.train(service.TrainRequest(**request, count=10_000, detail=True)).model_dump_json())
exec(service.script(service.ScriptRequest(**request)), {})
"""


def test_the_manuals_rule_is_scikit_learns_squared_hinge_in_the_api_and_the_script(tmp_path):
    shutil.copytree(ROOT / "app", tmp_path / "app")
    manual = (ROOT / "docs/development.md").read_text()
    diff = re.search(r"```diff\n(--- a/app/.*?)```", manual, re.S)[1]
    assert diff.count("+++ ") == 1
    subprocess.run(["git", "apply"], input=diff.encode(), cwd=tmp_path, check=True)
    settings = {"model": "hinge", "learning_rate": 0.01, "max_epochs": 12, "tolerance": 0}
    request = json.dumps({"x": DATA.x, "y": DATA.y, "settings": settings})
    command = [sys.executable, "-c", PROGRAM]
    reply, script = subprocess.check_output(
        command, input=request, cwd=tmp_path / "app", text=True
    ).split("\n", 1)
    last = json.loads(reply)["steps"][-1]
    theirs = SGDClassifier(
        loss="squared_hinge",
        penalty=None,
        learning_rate="constant",
        eta0=0.01,
        max_iter=12,
        tol=None,
        shuffle=False,
    ).fit(DATA.x, DATA.y)
    np.testing.assert_allclose(
        [*last["weights"], last["bias"]], np.append(theirs.coef_, theirs.intercept_)
    )
    assert printed(script)["weights"] == pytest.approx(last["weights"])
