"""Settings that cover every model, and their links."""

ALL_FEATURES = ["x1", "x2", "x1*x2", "x1^2", "x2^2", "sin(x1)", "sin(x2)"]
MODELS = [
    {"features": ALL_FEATURES, "standardise": True},
    {"model": "pocket", "features": ["x2", "sin(x1)"], "arithmetic": "float"},
    {"model": "averaged", "order": "shuffle"},
    {"model": "averaged", "order": "shuffle_once", "dead_zone": 0.3, "correction": "error"},
    {"model": "adaline", "features": ["x2", "x1*x2"]},
    {"model": "logistic", "rule": "batch", "standardise": True, "dead_zone": 0.1},
    {"model": "logistic", "loss": "squared_error", "targets": [0.3, 0.9], "penalty": 0.02},
    {"model": "svm", "features": ["x1", "x2", "x1^2"], "penalty": 0.1},
    {"model": "kernel", "gamma": 0.5},
    {"model": "kernel", "kernel": "linear", "dead_zone": 2, "correction": "error"},
    {"model": "kernel", "kernel": "polynomial", "degree": 3, "rule": "batch"},
    {
        "model": "mlp",
        "standardise": True,
        "hidden": [5, 3, 2],
        "activation": "relu",
        "features": ALL_FEATURES,
    },
    {"model": "mlp", "activation": "sigmoid", "learn_bias": False, "seed": 3},
]


def fragment(preset, settings):
    def text(value):
        return ",".join(map(str, value)) if isinstance(value, list) else str(value).lower()

    # The seed is not to choose other points too.
    settings = settings | ({"data_seed": 0} if "seed" in settings and preset != "xor" else {})
    return "&".join(
        f"{name}={text(value)}" for name, value in {"preset": preset, **settings}.items()
    )


def label(settings):
    return fragment("", settings)[8:60]
