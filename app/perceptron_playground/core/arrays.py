"""The kinds of array and number that the core passes around."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]
Rows = NDArray[np.intp]
Classes = NDArray[np.int8]
"""Class numbers: 0 is red, 1 is blue, 2 is green, and so on."""
Signs = NDArray[np.int8]
"""+1 for blue and −1 for red. With more classes, a row of them with +1 at the true class."""

Number = Any
"""A `Decimal` in exact arithmetic, and otherwise a `float`. The two never meet in one sum."""
Vector = NDArray[Any]
"""An array of either kind of number."""

ALL = slice(None)
"""Every row."""
