"""The kinds of learner. Each is one file, and one line here."""

from typing import Any

from .averaged import Averaged
from .kernel import Dual
from .mlp import Network
from .model import Model
from .perceptron import Neuron
from .pocket import Pocket

MODELS: dict[str, type[Model[Any]]] = {
    "perceptron": Neuron,
    "pocket": Pocket,
    "averaged": Averaged,
    "kernel": Dual,
    "mlp": Network,
}
