"""The kinds of part that a sheet of homework can have.

Exercise links and hand-in codes are stored, so the problem that a seed gives must never change.
"""

from .backprop import Backprop
from .classify import Classify
from .margin import Margin
from .part import Part
from .separate import Separate
from .trace import Trace
from .wire import Wire

KINDS: dict[str, type[Part]] = {
    "trace": Trace,
    "classify": Classify,
    "separate": Separate,
    "margin": Margin,
    "backprop": Backprop,
    "wire": Wire,
}
