"""The averaged perceptron."""

from decimal import MAX_PREC, getcontext

from . import data, observer, settings
from .header import decimal, number
from .inputs import dead_zone
from .linear import b, w

# The weights and the bias, summed with no rounding over the points visited.
total, visited = decimal(observer.parameters[:-1]), observer.parameters[-1]


def accumulate(visits: int) -> None:
    global total, visited
    total, visited = total + visits * decimal([*w, b]), visited + visits


# The result.
if visited:
    # The errors are those of the line that is returned. The total has the mean's signs.
    w, b = number(total[:-1]), number(total[-1])
    if settings.dead_zone:
        dead_zone = number(decimal(dead_zone) * visited)
getcontext().prec = 50
*weights, bias = map(float, total / visited if visited else [*w, b])
getcontext().prec = MAX_PREC
print("kept_weights:", weights)
if data.bias_as == "threshold":
    print("kept_threshold:", 0 - bias)
else:
    print("kept_" + data.bias_name, bias)
