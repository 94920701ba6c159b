"""The rule that a student reads is the rule that runs, and accelerators keep to their own."""

from unittest.mock import Mock, patch

import pytest

from perceptron_playground import service
from perceptron_playground.core import Perceptron, fast_forward, rules, stopping
from perceptron_playground.core.models import MODELS
from perceptron_playground.datasets.presets import PRESETS
from perceptron_playground.datasets.real import REAL
from perceptron_playground.service import calls

SETS = {name: preset.data for name, preset in PRESETS.items() if set(preset.data.y) == {0, 1}} | {
    name: real.take(real.default) for name, real in REAL.items()
}
OPENING = {"weights": [-0.2, 0.4], "bias": -0.5, "learning_rate": 0.01}


def subtracting(w, b, eta, c, x):
    return w - eta * c * x, b - eta * c


def as_the_page_asks(data, settings):
    request = service.TrainRequest(x=data.x, y=data.y, settings=settings, count=200, detail=True)
    return service.train(request).steps


@pytest.mark.parametrize("rule", ["online", "batch"])
@pytest.mark.parametrize("model", ["perceptron", "adaline"])
def test_breaking_the_update_changes_every_step_of_the_opening_scene(model, rule):
    data, settings = SETS["clusters"], OPENING | {"model": model, "rule": rule}
    right = as_the_page_asks(data, settings)
    fitted = Perceptron(**settings, max_epochs=3).fit(data.x, data.y)
    with patch.object(rules, "update", subtracting):
        broken = as_the_page_asks(data, settings)
        assert Perceptron(**settings, max_epochs=3).fit(data.x, data.y).bias != fitted.bias
    assert broken[0]["bias"] + 0.5 == pytest.approx(-(right[0]["bias"] + 0.5))
    assert all(a["weights"] != b["weights"] for a, b in zip(right, broken, strict=False))


@pytest.mark.parametrize("model", MODELS)
def test_five_epochs_of_any_preset_need_no_accelerator(model):
    settings = {"model": model, "max_epochs": 5, "learning_rate": 0.0001}
    # A diagnosis looks ahead in runs of its own.
    with (
        patch.object(fast_forward, "ACCELERATORS", None),
        patch.object(calls, "diagnose", Mock(return_value=None)),
    ):
        for data in SETS.values():
            assert as_the_page_asks(data, settings)
            assert Perceptron(**settings).fit(data.x, data.y).updates


@pytest.mark.parametrize("model", MODELS)
def test_a_long_run_is_left_to_an_accelerator(model):
    data, settings = SETS["overlap"], {"model": model, "max_epochs": 40, "tolerance": 0}
    with patch.object(fast_forward, "next_update", wraps=fast_forward.next_update) as loop:
        updates = Perceptron(**settings, gamma=0.01).fit(data.x, data.y).updates
    assert 200 <= loop.call_count < 300 < updates


def test_an_accelerator_does_not_serve_a_rule_that_it_does_not_name(monkeypatch):
    rule = rules.ADALINE._replace(trigger=rules.on_mistakes, stop=stopping.clean_epoch)
    monkeypatch.setitem(MODELS, "adaline", MODELS["adaline"]._replace(rule=rule))
    data, endings = SETS["clusters"], []
    for is_plain in (True, False):
        with patch.object(fast_forward, "is_watchable", return_value=is_plain):
            fitted = Perceptron(model="adaline").fit(data.x, data.y)
        endings.append((fitted.status, fitted.updates, fitted.bias))
    assert endings[0] == endings[1]
    assert endings[0][0] == "converged"
