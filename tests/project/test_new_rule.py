"""The manual's example of new rules is applied to a copy of the package, and must work."""

import json
import os
import re
import shutil
import subprocess
import sys

import numpy as np
import pytest
from playwright.sync_api import expect
from sklearn.linear_model import SGDClassifier

from perceptron_playground.datasets.presets import PRESETS
from tests.servers import ROOT, serving
from tests.web.test_script import printed

PROGRAM = """
import json, sys
from perceptron_playground import service
request = json.load(sys.stdin)
print(service.train(service.TrainRequest(**request, count=10_000, detail=True)).model_dump_json())
exec(service.script(service.ScriptRequest(**request)), {})
"""


@pytest.fixture(scope="module")
def with_the_rules(tmp_path_factory):
    """The environment in which the changed copy is imported."""
    copy = tmp_path_factory.mktemp("rules")
    for folder in ("app", "static/built", "templates"):
        shutil.copytree(ROOT / folder, copy / folder)
    manual = (ROOT / "docs/development.md").read_text()
    diff = re.search(r"```diff\n(--- a/app/.*?)```", manual, re.S)[1]
    assert diff.count("+++ ") == 1
    subprocess.run(["git", "apply"], input=diff.encode(), cwd=copy, check=True)
    return os.environ | {"PYTHONPATH": str(copy / "app")}


def reply_and_script(env, preset, settings):
    data = PRESETS[preset].data
    request = json.dumps({"x": data.x, "y": data.y, "settings": settings})
    command = [sys.executable, "-c", PROGRAM]
    reply, script = subprocess.check_output(command, input=request, env=env, text=True).split(
        "\n", 1
    )
    return json.loads(reply), printed(script)


def test_the_hinge_is_scikit_learns_in_the_api_and_the_script(with_the_rules):
    settings = {"model": "hinge", "learning_rate": 0.01, "max_epochs": 12, "tolerance": 0}
    reply, script = reply_and_script(with_the_rules, "clusters", settings)
    last, data = reply["steps"][-1], PRESETS["clusters"].data
    theirs = SGDClassifier(
        loss="squared_hinge",
        penalty=None,
        learning_rate="constant",
        eta0=0.01,
        max_iter=12,
        tol=None,
        shuffle=False,
    ).fit(data.x, data.y)
    np.testing.assert_allclose(
        [*last["weights"], last["bias"]], np.append(theirs.coef_, theirs.intercept_)
    )
    assert script["weights"] == pytest.approx(last["weights"])


def test_the_hinge_gets_a_rate_and_settles(with_the_rules):
    reply, script = reply_and_script(with_the_rules, "xor", {"model": "hinge"})
    assert (reply["status"], reply["lowest_loss"]) == ("settled", pytest.approx(1))
    assert script["epochs"] == reply["epochs"]


def test_relaxation_follows_its_worked_example_in_the_api_and_the_script(with_the_rules):
    settings = {"learning_rate": 1, "correction": "relaxation", "tie": "mistake", "max_epochs": 1}
    reply, script = reply_and_script(with_the_rules, "li-hang", settings)
    assert [step["points"][0] for step in reply["steps"]] == [0, 2]
    # (3, 3, 1)/19, and then (−1 − 7/19)/3 times (1, 1, 1).
    for found in (reply["steps"][-1], script):
        assert [*found["weights"], found["bias"]] == pytest.approx([-17 / 57, -17 / 57, -23 / 57])


def test_the_page_states_relaxation_by_its_traits_with_no_change(with_the_rules, visit):
    with serving(env=with_the_rules) as address:
        app = visit(f"{address}#preset=li-hang&correction=relaxation&learning_rate=1&tie=mistake")
        expect(app.card).to_contain_text("w ← w + η·(d − s)/‖x‖²·x")
        app.press("Step")
        expect(app.card).to_contain_text("0.1578")
        expect(app.open_tab("Theory")).to_contain_text("does not hold for this rule")
        app = visit(f"{address}#preset=xor&correction=relaxation&model=kernel")
        expect(app.notices).to_contain_text("kernel cannot be used with correction=relaxation")
        app.loads_the_rest()
