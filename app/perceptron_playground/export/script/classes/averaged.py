"""The averaged perceptron."""

from decimal import MAX_PREC, getcontext

from .. import data, observer
from ..header import decimal, number
from .linear import b, w

# The weights and the biases, summed with no rounding over the points visited.
total_w = decimal(data.weights_in(observer.parameters[:-1]))
total_b, visited = decimal(data.biases_in(observer.parameters[:-1])), observer.parameters[-1]


def accumulate(visits: int) -> None:
    global total_w, total_b, visited
    total_w, total_b = total_w + visits * decimal(w), total_b + visits * decimal(b)
    visited += visits


# The result.
if not visited:
    accumulate(1)
# The errors are those of the mean. The totals put the classes in the same order.
w, b = number(total_w), number(total_b)
getcontext().prec = 50
weights, biases = (total_w / visited).astype(float), (total_b / visited).astype(float)
getcontext().prec = MAX_PREC
print("kept_weights:", weights.tolist())
if data.bias_as == "threshold":
    print("kept_threshold:", (0 - biases).tolist())
else:
    print("kept_" + data.bias_name, biases.tolist())
