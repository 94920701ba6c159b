"""Steps that vary, Hebb's rule, the hinge, penalties and the squared error, against lean loops."""

from functools import partial

from tests.benchmark import core, loops
from tests.benchmark.figures import report, seconds

_DESCENT = {"learning_rate": 0.001, "tolerance": 0}
_LOGISTIC = {"model": "logistic"} | _DESCENT
_SQUARED = {"model": "mlp", "loss": "squared_error", "learning_rate": 0.01}
_linear_network = partial(loops.squared_network, is_linear=True)

# As `core.CASES`, without the target, which is half the loop's speed.
CASES = {
    "mira": ({"correction": "mira"}, None, loops.mira, 10),
    "normalised": ({"correction": "normalised"}, None, loops.normalised, 10),
    "decay": ({"decay": "inverse"}, None, loops.decay, 10),
    "hebb, two decimals": ({"model": "hebb"}, 2, loops.hebb, 1),
    "hebb, all digits": ({"model": "hebb"}, None, loops.hebb, 1),
    "svm": ({"model": "svm"} | _DESCENT, None, loops.svm, 3),
    "penalty": (_LOGISTIC | {"penalty": 0.01}, None, loops.penalised_logistic, 3),
    "logistic, squared error": (_LOGISTIC | {"loss": "squared_error"}, None, loops.delta_rule, 3),
    "mlp, squared error": (_SQUARED, None, loops.squared_network, 2),
    "mlp, linear output": (_SQUARED | {"output": "linear"}, None, _linear_network, 2),
    "mlp, each class": ({"model": "mlp", "outputs": "each_class"}, None, loops.softmax_network, 2),
}


def multiclass_mira():
    sets = {f"{count} clusters": core.clusters(3000, count) for count in (3, 10)}
    for name, (x, y) in (sets | {"ten digits": core.digits()}).items():
        own = partial(core.fit, x, y, 20, correction="mira")
        times = seconds(own, partial(loops.multiclass_mira, x, y, own().epochs), rounds=3)
        report(f"fit, mira, {name}", times[1] / times[0], "× its loop", "20 epochs", least=0.5)


def measure():
    for name, case in CASES.items():
        core.against_its_loop(name, *case, least=0.5)
    multiclass_mira()
