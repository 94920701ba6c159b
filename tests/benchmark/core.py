"""The core against lean numpy loops and scikit-learn, and how its cost grows."""

import json
import tracemalloc
from functools import partial
from importlib.resources import files
from itertools import product

import numpy as np
from sklearn.linear_model import Perceptron as Compiled

from perceptron_playground import service
from perceptron_playground.core import Perceptron, Settings
from perceptron_playground.core.checkpoint import Checkpoint, restore_run
from perceptron_playground.core.features import combine
from perceptron_playground.core.points import Points
from perceptron_playground.core.steps import take_steps
from perceptron_playground.core.training import Run
from perceptron_playground.service import wire
from tests.benchmark import loops
from tests.benchmark.figures import report, seconds


def points(size, flipped=0.0, gap=0.05):
    """Two decimals within ±5, none within `gap` of a line that misses the origin."""
    rng = np.random.default_rng(0)
    x = rng.uniform(-5, 5, (2 * size, 2)).round(2)
    distance = x @ [0.6, 0.8] - 1
    x, y = (column[np.abs(distance) > gap][:size] for column in (x, distance > 0))
    return x, (y ^ (rng.random(size) < flipped)).astype(int)


def noisy(size, columns, places):
    """Normal points, labelled by a plane, with a tenth of the labels flipped."""
    rng = np.random.default_rng([size, columns])
    x = rng.normal(size=(size, columns))
    y = (x @ rng.normal(size=columns) > 0.3) ^ (rng.random(size) < 0.1)
    return x if places is None else x.round(places), y.astype(int)


def clusters(size, count):
    """Two decimals, in normal clusters that overlap around a circle."""
    rng = np.random.default_rng([size, count])
    y = rng.integers(0, count, size)
    turns = 2 * np.pi * y / count
    x = 2 * np.column_stack([np.cos(turns), np.sin(turns)]) + rng.normal(size=(size, 2))
    return x.round(2), y


FEATURES = ["x1", "x2", "x1*x2", "x1^2", "x2^2"]

# Settings, decimal places (None for all digits), baseline, epochs, and the least ratio wanted.
CASES = {
    "two decimals": ({}, 2, loops.perceptron, 10, 3),
    "all digits": ({}, None, loops.perceptron, 10, 3),
    "float": ({"arithmetic": "float"}, None, loops.perceptron, 10, 3),
    "features": ({"features": FEATURES}, None, loops.perceptron, 10, 3),
    "standardise": ({"standardise": True}, None, loops.perceptron, 10, 3),
    "averaged": ({"model": "averaged"}, None, loops.perceptron, 10, 3),
    "error correction": ({"correction": "error"}, None, loops.perceptron, 10, 3),
    "dead zone": ({"dead_zone": 0.01}, None, loops.perceptron, 10, 3),
    "shuffle_once": ({"order": "shuffle_once"}, None, loops.perceptron, 10, 3),
    "adaline": ({"model": "adaline", "tolerance": 0}, None, loops.adaline, 3, 0.5),
    "logistic": ({"model": "logistic", "tolerance": 0}, None, loops.logistic, 3, 0.5),
    "batch adaline": (
        {"model": "adaline", "rule": "batch", "tolerance": 0},
        None,
        loops.batch_adaline,
        200,
        0.5,
    ),
    "pocket": ({"model": "pocket"}, None, loops.pocket, 3, 1),
    "random_mistake": ({"order": "random_mistake"}, None, loops.random_mistake, 1, 1),
    "rbf": ({"model": "kernel"}, None, loops.rbf, 3, 1),
    "polynomial": ({"model": "kernel", "kernel": "polynomial"}, None, loops.polynomial, 3, 1),
    "batch": ({"rule": "batch"}, None, loops.batch, 200, 0.5),
    "mlp": ({"model": "mlp"}, None, loops.network, 2, 0.5),
    "batch mlp": (
        {"model": "mlp", "rule": "batch", "learning_rate": 0.0001},
        None,
        loops.batch_network,
        100,
        0.5,
    ),
}


def against_its_loop(name, options, places, loop, epochs, least):
    ratios = {}
    for size, columns in product((1000, 10_000), (2,) if "features" in options else (2, 8, 30)):
        x, y = noisy(size, columns, places)
        seen = combine(x.T, FEATURES) if "features" in options else x
        own = partial(fit, x, y, epochs, gamma=1 / columns, **options)
        times = seconds(own, partial(loop, seen, y, own().epochs), rounds=5 if size == 1000 else 2)
        ratios[f"{size:,}×{columns}"] = times[1] / times[0]
    detail = ", ".join(f"{shape}: {ratio:.2g}" for shape, ratio in ratios.items())
    report(f"fit, {name}, at worst", min(ratios.values()), "× its loop", detail, least=least)


def peak(work):
    tracemalloc.start()
    work()
    most = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return most


def fit(x, y, epochs=1000, **options):
    return Perceptron(max_epochs=epochs, **options).fit(x, y)


def steps(x, y, count, checkpoint=None):
    run = restore_run(Points.read(x, y), Settings(max_epochs=10**6), checkpoint=checkpoint)
    take_steps(run, "update", count)
    return run


def growth(name, small, large):
    times = seconds(small, large)
    report(f"{name}: time", times[1] / times[0], "×", f"{times[0] * 1e3:.1f} ms before", most=12)
    report(f"{name}: memory", peak(large) / peak(small), "×", "traced peaks", most=12)


def plain_perceptron():
    for size, (flipped, gap) in product((10_000, 100_000), [(0, 0.05), (0, 0.001), (0.1, 0.05)]):
        x, y = points(size, flipped, gap)
        name = f"fit, {size:,} " + ("noisy" if flipped else f"separable by {gap}")
        epochs = fit(x, y, 5 if flipped else 1000).epochs
        compiled = Compiled(max_iter=epochs, tol=None, shuffle=False, eta0=0.1)
        own, theirs = seconds(partial(fit, x, y, epochs), partial(compiled.fit, x, y), rounds=15)
        (loop,) = seconds(partial(loops.perceptron, x, y, epochs), rounds=2)
        detail = f"{epochs} epochs in {own * 1e3:.1f} ms"
        report(name, loop / own, "× the loop", detail, least=12)
        if not flipped:
            report(f"{name}, against scikit-learn", theirs / own, "×", detail, least=0.5)


def fit_classes(x, y, epochs=1000):
    return Perceptron(max_epochs=epochs).fit(x, y)


def digits():
    with (files("perceptron_playground") / "datasets/real/digits.csv").open() as file:
        table = np.loadtxt(file, delimiter=",", skiprows=1)
    return table[:, :-1], table[:, -1].astype(int)


def ten_digits():
    x, y = digits()
    epochs = fit_classes(x, y).epochs
    own, loop = seconds(partial(fit_classes, x, y), partial(loops.argmax, x, y, epochs))
    detail = f"{epochs} epochs in {own * 1e3:.0f} ms"
    report("fit, ten digits", loop / own, "× the loop", detail, least=2)


def served(size, count):
    """Epochs and updates a second, from JSON to JSON, as the page asks for them at top speed."""
    x, y = clusters(size, count)
    scene = {"x": x.tolist(), "y": y.tolist(), "settings": {"max_epochs": 10**6}}

    def call(**how):
        return partial(wire.answer_json, service.train, json.dumps(scene | how).encode())

    began = json.loads(call(count=200)().body)
    turn = call(state=began["state"], count=5000, seconds=0.1, detail=True, sparse=True)
    rates, replies = [], []
    for _ in range(9):
        (took,) = seconds(lambda: replies.append(turn()), rounds=1)
        reply = json.loads(replies.pop().body)
        visits, updates = (reply[name] - began[name] for name in ("visits", "updates"))
        rates.append((visits / size / took, updates / took))
    return max(rates)


def many_classes():
    ten_digits()
    epochs, updates = served(250, 3)
    # The page has to read each reply before it asks for the next.
    detail = f"{updates:,.0f} updates a second; the page's target is 600"
    report("served, 250 points of three classes", epochs, " epochs a second", detail, least=1200)
    (_, ten), (_, two) = served(5000, 10), served(5000, 2)
    detail = f"{ten:,.0f} updates a second, against {two:,.0f} with two classes"
    report("served, 5,000 points of ten classes", two / ten, "× as long", detail, most=10)


def experiment(size, runs):
    done, settings = 0, {"order": "random_mistake", "tie": "mistake", "learning_rate": 1}
    scene = {"preset": "random-line", "recipe": {"size": size}, "settings": settings}
    while done < runs:
        request = service.ExperimentRequest(**scene, runs=runs - done, first=done)
        done += len(service.experiment(request).runs)


def experiments():
    own, loop = seconds(
        partial(experiment, 100, 1000), partial(loops.experiment, 100, 1000), rounds=3
    )
    report("1,000 runs of 100 points", loop / own, "× the loop", f"{own:.2f} s", least=1)


def in_a_notebook():
    x, y = noisy(100_000, 30, None)
    own, theirs = fit(x[:1000], y[:1000], 2), Compiled(max_iter=2, tol=None).fit(x[:1000], y[:1000])
    times = seconds(partial(own.predict, x), partial(theirs.predict, x))
    report(
        "predict, 100,000×30",
        times[0] / times[1],
        "× scikit-learn",
        f"{times[0] * 1e3:.0f} ms",
        most=3,
    )
    x, y = noisy(2000, 784, 2)

    def in_batches(kind):
        learner = kind()
        for batch in zip(np.split(x, 10), np.split(y, 10), strict=True):
            learner.partial_fit(*batch, [0, 1])

    times = seconds(partial(in_batches, Perceptron), partial(in_batches, Compiled), rounds=3)
    report(
        "partial_fit, ten batches of 200×784",
        times[0] / times[1],
        "× scikit-learn",
        f"{times[0] * 1e3:.0f} ms",
        most=3,
    )
    x, y = points(1000, 0.1)
    times = seconds(partial(fit(x, y, 5).steps, "point"), partial(fit, x, y, 5), rounds=3)
    report(
        "steps by point, 1,000 noisy",
        times[0] / times[1],
        "× fit",
        f"{times[0] * 1e3:.0f} ms",
        most=30,
    )


def measure():
    plain_perceptron()
    in_a_notebook()
    many_classes()
    experiments()
    for name, case in CASES.items():
        against_its_loop(name, *case)
    networks = (partial(fit, *points(n, 0.1), 2, model="mlp") for n in (1000, 10_000))
    growth("a network on ten times the points", *networks)
    growth("ten times the points", *(partial(fit, *points(n, 0.1), 5) for n in (10_000, 100_000)))
    x, y = points(250, 0.1)
    growth("ten times the steps", *(partial(steps, x, y, count) for count in (1000, 10_000)))
    late = Run(Points.read(x, y), Settings(max_epochs=10**6))
    while late.updates < 1_000_000:
        take_steps(late, "update", 10_000)
    calls = [partial(steps, x, y, 5000, Checkpoint.of(run)) for run in (steps(x, y, 100), late)]
    times = seconds(*calls, rounds=15)
    # Two equal times differ by a few percent.
    report(
        "a call after a million updates, against an early one",
        times[1] / times[0],
        "×",
        "5,000 steps",
        most=1.1,
    )
