"""What each accelerator earns: its run against the same lean loop, with it and without it."""

from functools import partial
from unittest.mock import patch

from perceptron_playground.core import fast_forward
from perceptron_playground.core.accelerators import lockstep
from tests.benchmark import core, loops, rules
from tests.benchmark.figures import report, seconds

CASES = {"Linear": "all digits", "Descent": "adaline", "Kernel": "rbf", "Network": "mlp"}


def compare(name, own, loop, switched_off, least):
    fast, lean = seconds(own, loop, rounds=3)
    with switched_off:
        (plain,) = seconds(own, rounds=3)
    detail = f"{lean / plain:.2g}× without it"
    report(f"the accelerator {name}", lean / fast, "× the lean loop", detail, least=least)


def measure():
    cases = {name: core.CASES[case] for name, case in CASES.items()}
    cases["Varied"] = (*rules.CASES["mira"], 0.5)
    for name, (options, places, loop, epochs, least) in cases.items():
        x, y = core.noisy(3000, 8, places)
        own = partial(core.fit, x, y, epochs, gamma=1 / 8, **options)
        off = patch.object(fast_forward, "ACCELERATORS", [])
        compare(name, own, partial(loop, x, y, epochs), off, least)
    x, y = core.clusters(3000, 3)
    own, loop = (partial(each, x, y, 10) for each in (core.fit_classes, loops.argmax))
    compare("Class", own, loop, patch.object(fast_forward, "ACCELERATORS", []), 0.5)
    own, loop = (partial(each, 100, 1000) for each in (core.experiment, loops.experiment))
    compare("Lockstep", own, loop, patch.object(lockstep, "suits", return_value=False), 1)
