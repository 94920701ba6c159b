"""The lowest loss with a penalty and of the hinge, held to scikit-learn and HiGHS."""

import numpy as np
import pytest
from scipy.optimize import linprog, minimize
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.metrics import log_loss
from sklearn.svm import SVC

from perceptron_playground.core import Settings
from perceptron_playground.core.points import Points
from perceptron_playground.core.training import Run
from tests.core.test_endings import well_scaled
from tests.core.test_softmax import clusters


def run_of(x, y, **settings):
    return Run(Points.read(x, y), Settings(**settings))


def sklearns(model, x, y, penalty, learn_bias=True):
    """The lowest loss, and the weights and the bias that give it."""
    d, c = 2.0 * y - 1, 1 / (penalty * len(y))
    if model == "svm":
        fit = SVC(kernel="linear", C=c, tol=1e-9).fit(x, y)
        loss = np.maximum(1 - d * fit.decision_function(x), 0).mean()
    elif model == "adaline":
        fit = Ridge(1 / c, fit_intercept=learn_bias).fit(x, d)
        loss = np.mean((d - fit.predict(x)) ** 2) / 2
    else:
        fit = LogisticRegression(C=c, fit_intercept=learn_bias, solver="newton-cg", tol=1e-10)
        loss = log_loss(y, fit.fit(x, y).predict_proba(x))
    return loss + penalty * np.square(fit.coef_).sum() / 2, fit.coef_.ravel()


def hinge_by_highs(x, y, frozen_bias=None):
    d, n = 2.0 * y - 1, len(y)
    z = d[:, None] * (np.column_stack([x, np.ones(n)]) if frozen_bias is None else x)
    costs = np.append(np.zeros(z.shape[1]), np.ones(n))
    bounds = [(None, None)] * z.shape[1] + [(0, None)] * n
    return (
        linprog(costs, -np.hstack([z, np.eye(n)]), d * (frozen_bias or 0) - 1, bounds=bounds).fun
        / n
    )


@pytest.mark.parametrize("model", ["adaline", "logistic", "svm"])
@pytest.mark.parametrize("seed", range(8))
def test_with_a_penalty_the_lowest_loss_and_its_weights_are_scikit_learns(model, seed):
    x, y = well_scaled(seed)
    x, penalty = x * [1, 3, 0.1][seed % 3] + seed % 2, [0.01, 1, 0.003, 50][seed % 4]
    loss, weights = sklearns(model, x, y, penalty)
    run = run_of(x, y, model=model, penalty=penalty)
    assert run.lowest_loss == pytest.approx(loss, abs=1e-5)
    assert run.lowest_loss <= loss + 1e-9
    assert run.surface.best_weights[:-1] == pytest.approx(weights, abs=2e-3)
    if model != "svm":
        frozen = run_of(x, y, model=model, penalty=penalty, learn_bias=False)
        assert frozen.lowest_loss == pytest.approx(sklearns(model, x, y, penalty, False)[0])


@pytest.mark.parametrize("learn_bias", [True, False])
@pytest.mark.parametrize(
    ("count", "columns", "penalty"), [(3, 2, 0.1), (4, 3, 1e-4), (5, 20, 0.01)]
)
def test_so_is_that_of_softmax(count, columns, penalty, learn_bias):
    x, y = clusters(count, columns=columns)
    run = run_of(x, y, model="logistic", penalty=penalty, learn_bias=learn_bias)
    assert run.lowest_loss == pytest.approx(sklearns("logistic", x, y, penalty, learn_bias)[0])


@pytest.mark.parametrize("seed", range(12))
def test_with_no_penalty_the_hinges_is_a_linear_programmes_at_any_scale(seed):
    x, y = (each[:150] for each in well_scaled(seed))
    moved = x * 10.0 ** (5 - 3 * seed) + 1e8 * (seed == 1)
    awkward = np.column_stack([moved, 2 * moved[:, 0], np.zeros(len(x)), np.full(len(x), 7)])
    found = run_of(awkward, y, model="svm", penalty=0).lowest_loss
    assert found == pytest.approx(hinge_by_highs(x, y), abs=1e-6)
    bias = [0, 0.5, -30, 1e8][seed % 4]
    found = run_of(x, y, model="svm", penalty=0, learn_bias=False, bias=bias).lowest_loss
    assert found == pytest.approx(hinge_by_highs(x, y, bias))


@pytest.mark.parametrize("seed", range(6))
def test_with_a_frozen_bias_and_a_penalty_the_hinges_is_the_top_of_its_dual(seed):
    x, y = (each[:40] for each in well_scaled(seed))
    d, bias, penalty = 2.0 * y - 1, [0, 0.5, -3][seed % 3], 0.05
    z, wanted = d[:, None] * x / len(y), (1 - d * bias) / len(y)

    def dual(alpha):
        w = alpha @ z / penalty
        return penalty * w @ w / 2 - alpha @ wanted, z @ w - wanted

    top = -minimize(dual, np.zeros(len(y)), jac=True, bounds=[(0, 1)] * len(y), tol=1e-14).fun
    run = run_of(x, y, model="svm", penalty=penalty, learn_bias=False, bias=bias)
    assert run.lowest_loss == pytest.approx(top)


@pytest.mark.parametrize(
    ("x", "y", "penalty", "expected"),
    [
        ([[0], [1e-6], [5]], [0, 1, 1], 0, 0),
        ([[0], [1], [1], [2]], [0, 0, 1, 1], 0, 0.5),
        ([[-1], [-1], [1], [1], [1e9]], [0, 0, 1, 1, 1], 0, 0),
        ([[-1], [-1], [1], [1], [1e9]], [0, 0, 1, 1, 1], 0.01, 0.005),
        ([[3, 4]], [1], 0.01, 0),
        ([[0, 0], [0, 0]], [0, 1], 0, 1),
        ([[1e-300], [-1e-300]], [0, 1], 1e9, 1),
        ([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 0, 0, 1], 0.01, 0.04),
        ([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0], 0.01, 1),
    ],
)
def test_the_hinges_is_right_on_awkward_points(x, y, penalty, expected):
    found = run_of(x, y, model="svm", penalty=penalty).lowest_loss
    assert found == pytest.approx(expected, abs=1e-9)
