"""A case for each guard in the many-class fast paths, which goes wrong without that guard."""

from decimal import Decimal
from unittest.mock import patch

import numpy as np
import pytest

from perceptron_playground.core import Settings, fast_forward
from perceptron_playground.core.accelerators.search import Search
from perceptron_playground.core.checkpoint import Checkpoint
from perceptron_playground.core.exact.arithmetic import Exact
from perceptron_playground.core.points import Points
from perceptron_playground.core.steps import take_steps
from perceptron_playground.core.training import Run
from tests.core.test_guards import BATCH, DRAWN, FLOAT, LONG, NO_BIAS, by_the_loop, cases

RIVALS, BY_SIGN = {"multiclass": "rivals"}, {"multiclass": "one_vs_rest"}
TIED_RIVALS = {"weights": [[0], [1], [1]]}
SMALL = [[-4e-7, -1e-7], [-2e-7, 4e-7], [-2e-7, -3e-7]]


def start(x, y, **options):
    return Run(Points.read(x, y, class_count=3), Settings(**{"max_epochs": 5} | options))


def assert_same_steps(x, y, *, count=10_000, **options):
    found = []
    for is_plain in (True, False):
        with patch.object(fast_forward, "is_watchable", return_value=is_plain):
            steps = take_steps(run := start(x, y, **options), "update", count)
        found.append((Checkpoint.of(run), steps))
    plain, fast = found
    assert fast == plain


@cases(
    dead_zone_only_by_sign=([[1], [-1]], [0, 1], RIVALS | {"dead_zone": 1}),
    near_tops=([[4e-7], [1e-7], [3e-7], [2e-7]], [0, 0, 2, 1], FLOAT),
    tops_in_doubt=([[-3e-7], [1e-7], [3e-7]], [0, 1, 0], {}),
    tie_mistake=([[3], [4]], [0, 1], {"class_tie": "mistake"}),
    tie_last=([[-3], [3]], [1, 1], {"class_tie": "last"}),
    rival_in_doubt=([[4e-7, -2e-7], [4e-7, 4e-7]], [0, 1], RIVALS),
    sign_in_doubt=([[-1e-7], [-3e-7]], [1, 0], BY_SIGN),
    undecided_signs=([[0.4], [0.4]], [1, 1], BY_SIGN | {"tie": "mistake", "correction": "error"}),
    block_doubt=([[-1e-7], [-3e-7]], [1, 0], {}),
    suspects=(
        [[1]] * 200 + [[0.1]],
        [0] * 201,
        BY_SIGN | {"weights": [[1], [-1], [-1]], "dead_zone": 0.5},
    ),
    new_order=([[3], [-4]], [1, 1], {"order": "shuffle"}),
    past_count=([[1]] * 20, [0] * 20, FLOAT | {"bias": [-9, 9, -20], "count": 5}),
    wrong_in_doubt=(
        [[0], [LONG], [2], [3]],
        [0, 1, 2, 1],
        DRAWN | NO_BIAS | {"weights": [[9], [0], [-9]]},
    ),
    ties_that_are_right=([[3], [4]], [0, 1], DRAWN),
    draws_end=([[-3], [3]], [1, 1], DRAWN),
    drawn_move_in_doubt=([[LONG]], [0], DRAWN | TIED_RIVALS),
    batch_move_in_doubt=([[LONG]], [0], BATCH | TIED_RIVALS),
)
def test_search(x, y, options):
    assert_same_steps(x, y, **options)


@cases(
    renew_sweep=([[1]] * 100 + [[1.0010001]], [0] * 101, {"max_epochs": 26}),
    renew_draws=([[1]] * 9 + [[1.0010001]], [0] * 10, DRAWN | {"max_epochs": 260}),
    renew_batch=([[1], [1.0010001]], [0, 0], BATCH | {"max_epochs": 2600}),
)
def test_search_renews_its_bounds(x, y, options):
    """A float weight stands still at this rate, and the true one passes the edge after 2,400."""
    weights = [[2**29], [-(2**29) - 1], [-(2**29) - 1]]
    stuck = {"weights": weights, "learning_rate": 5e-8, "dead_zone": 536870912.00012}
    options = stuck | BY_SIGN | NO_BIAS | options
    allow = Search._allow
    # With none to spare, the first bounds are narrow enough to be passed this soon.
    with patch.object(Search, "_allow", lambda search, additions, _=0: allow(search, additions, 0)):
        fast_forward.finish(run := start(x, y, **options), is_watched=False)
    assert Checkpoint.of(run) == Checkpoint.of(by_the_loop(start(x, y, **options)))


@cases(
    errors_tie=([[-3], [2], [0]], [2, 1, 0], {}),
    errors_tie_whole=([[4e-7], [-1e-7]], [2, 1], {}),
    errors_tie_mistake=([[-3], [2], [0]], [2, 1, 0], {"class_tie": "mistake"}),
    firsts=(SMALL, [2, 1, 0], BATCH),
    abs_counts=([[999999999.999999]] * 11, [1] * 11, BATCH | {"weights": [[1e9], [0], [-1]]}),
    float_batch=(SMALL, [2, 1, 0], BATCH | FLOAT),
    manual=([[2], [-2]], [0, 1], {"order": "manual", "picks": [1, 1, 0, 1, 0]}),
    not_asked=([[-1e-7], [-3e-7]], [1, 0], BATCH),
)
def test_path(x, y, options):
    assert_same_steps(x, y, **options)


@pytest.mark.parametrize(
    ("x", "w", "b", "edge"),
    [
        pytest.param(1, ["1", "1.00000000000000001", "1"], ["0"] * 3, "0", id="round_error"),
        pytest.param(1, ["2e-23", "0", "0"], ["0"] * 3, "2e-23", id="round_places"),
        pytest.param(1, ["3.7", "1", "2"], ["0"] * 3, "3.69999999999999999", id="round_edge"),
        pytest.param(1, ["1", "1", "1"], ["0.02", "0.01", "0"], "0", id="round_bias"),
        pytest.param(0.01, ["1", "2", "3"], ["0"] * 3, "0", id="round_points"),
    ],
)
def test_scores_are_rounded_only_where_that_keeps_their_order(x, w, b, edge):
    w, b, edge = np.array([[*map(Decimal, w)]]), np.array([*map(Decimal, b)]), Decimal(edge)
    found = np.append(Exact(np.array([[x]], float)).scores(w, b, edge=edge), float(edge))
    true = np.append(w * Decimal(str(x)) + b, edge)
    assert (found[:, None] > found).tolist() == (true[:, None] > true).tolist()
