"""The baselines: each model as a lean numpy loop. None is ever changed to meet a target."""

import numpy as np


def perceptron(x, y, epochs):
    """A plain `if`, which skips the rows that are right."""
    w, b = np.zeros(x.shape[1]), 0.0
    for _ in range(epochs):
        for row, label in zip(x, y, strict=True):
            predicted = 1 if np.dot(w, row) + b >= 0 else 0
            if predicted != label:
                w += 0.1 * (label - predicted) * row
                b += 0.1 * (label - predicted)


def argmax(x, y, epochs):
    """Three classes or more, with the bias as a last weight."""
    x = np.column_stack([x, np.ones(len(x))])
    w, labels = np.zeros((y.max() + 1, x.shape[1])), y.tolist()
    for _ in range(epochs):
        for row, label in zip(x, labels, strict=True):
            predicted = w.dot(row).argmax()
            if predicted != label:
                change = 0.1 * row
                w[label] += change
                w[predicted] -= change


def pocket(x, y, epochs):
    w, b, fewest, is_blue = np.zeros(x.shape[1]), 0.0, len(x), y == 1
    for _ in range(epochs):
        for row, label in zip(x, y, strict=True):
            predicted = 1 if np.dot(w, row) + b >= 0 else 0
            if predicted != label:
                w = w + 0.1 * (label - predicted) * row
                b += 0.1 * (label - predicted)
                if (errors := np.count_nonzero((x @ w + b >= 0) != is_blue)) < fewest:
                    fewest, _kept = errors, (w, b)


def random_mistake(x, y, epochs):
    w, b, is_blue, rng = np.zeros(x.shape[1]), 0.0, y == 1, np.random.default_rng(0)
    for _ in range(epochs * len(x)):
        wrong = np.flatnonzero((x @ w + b >= 0) != is_blue)
        i = wrong[rng.integers(len(wrong))]
        change = 0.1 if is_blue[i] else -0.1
        w += change * x[i]
        b += change


def batch(x, y, epochs):
    w, b = np.zeros(x.shape[1]), 0.0
    for _ in range(epochs):
        change = y - (x @ w + b >= 0)
        w += 0.1 * (change @ x)
        b += 0.1 * change.sum()


def adaline(x, y, epochs):
    w, b = np.zeros(x.shape[1]), 0.0
    for _ in range(epochs):
        for row, d in zip(x, 2.0 * y - 1, strict=True):
            change = 0.001 * (d - np.dot(w, row) - b)
            w += change * row
            b += change


def logistic(x, y, epochs):
    w, b = np.zeros(x.shape[1]), 0.0
    for _ in range(epochs):
        for row, label in zip(x, y, strict=True):
            change = 0.001 * (label - 1 / (1 + np.exp(-np.dot(w, row) - b)))
            w += change * row
            b += change


def batch_adaline(x, y, epochs):
    w, b, d = np.zeros(x.shape[1]), 0.0, 2.0 * y - 1
    for _ in range(epochs):
        change = d - x @ w - b
        w += 1e-6 * (change @ x)
        b += 1e-6 * change.sum()


def experiment(size, runs):
    """Learning From Data's homework, with the error taken on 1,000 fresh points."""
    rng = np.random.default_rng(0)
    for _ in range(runs):
        p, q = rng.uniform(-1, 1, (2, 2))
        target = np.array([p[1] - q[1], q[0] - p[0], p[0] * q[1] - p[1] * q[0]])
        x, fresh = (np.c_[rng.uniform(-1, 1, (n, 2)), np.ones(n)] for n in (size, 1000))
        d, w = np.sign(x @ target), np.zeros(3)
        while len(wrong := np.flatnonzero(np.sign(x @ w) != d)):
            i = wrong[rng.integers(len(wrong))]
            w += d[i] * x[i]
        np.mean(np.sign(fresh @ w) != np.sign(fresh @ target))


def kernel(x, y, epochs, column):
    """With running scores, to which a mistake adds one column of the Gram matrix."""
    scores, b, d = np.zeros(len(x)), 0.0, 2.0 * y - 1
    for _ in range(epochs):
        for i in range(len(x)):
            if (scores[i] + b >= 0) != (d[i] > 0):
                scores += d[i] * column(i)
                b += d[i]


def rbf(x, y, epochs):
    squares = (x * x).sum(axis=1)
    kernel(x, y, epochs, lambda i: np.exp((2 * (x @ x[i]) - squares - squares[i]) / x.shape[1]))


def polynomial(x, y, epochs):
    kernel(x, y, epochs, lambda i: (x @ x[i] + 1) ** 2)


def network(x, y, epochs):
    """Four tanh units, with no check for the end."""
    rng = np.random.default_rng(0)
    w, b = rng.uniform(-1, 1, (4, x.shape[1])), rng.uniform(-1, 1, 4)
    v, c = rng.uniform(-1, 1, 4), 0.0
    for _ in range(epochs):
        for row, label in zip(x, y, strict=True):
            h = np.tanh(w @ row + b)
            change = 0.1 * (label - 1 / (1 + np.exp(-(v @ h + c))))
            back = change * v * (1 - h * h)
            v += change * h
            c += change
            w += np.outer(back, row)
            b += back


def batch_network(x, y, epochs):
    rng = np.random.default_rng(0)
    w, b = rng.uniform(-1, 1, (x.shape[1], 4)), rng.uniform(-1, 1, 4)
    v, c = rng.uniform(-1, 1, 4), 0.0
    for _ in range(epochs):
        h = np.tanh(x @ w + b)
        change = 0.0001 * (y - 1 / (1 + np.exp(-(h @ v + c))))
        back = np.outer(change, v) * (1 - h * h)
        v += change @ h
        c += change.sum()
        w += x.T @ back
        b += back.sum(axis=0)


def mira(x, y, epochs):
    w, b = np.zeros(x.shape[1]), 0.0
    for _ in range(epochs):
        for row, d in zip(x, (2.0 * y - 1).tolist(), strict=True):
            score = np.dot(w, row) + b
            if (score >= 0) != (d > 0):
                change = d * min(0.1, (1 - d * score) / (np.dot(row, row) + 1))
                w += change * row
                b += change


def multiclass_mira(x, y, epochs):
    x = np.column_stack([x, np.ones(len(x))])
    w, labels = np.zeros((y.max() + 1, x.shape[1])), y.tolist()
    for _ in range(epochs):
        for row, label in zip(x, labels, strict=True):
            scores = w.dot(row)
            if (predicted := scores.argmax()) != label:
                needed = (1 + scores[predicted] - scores[label]) / (2 * row.dot(row))
                change = min(0.1, needed) * row
                w[label] += change
                w[predicted] -= change


def normalised(x, y, epochs):
    w, b = np.zeros(x.shape[1]), 0.0
    for _ in range(epochs):
        for row, d in zip(x, (2.0 * y - 1).tolist(), strict=True):
            if (np.dot(w, row) + b >= 0) != (d > 0):
                change = 0.1 * d / (np.dot(row, row) + 1) ** 0.5
                w += change * row
                b += change


def decay(x, y, epochs):
    w, b, updates = np.zeros(x.shape[1]), 0.0, 0
    for _ in range(epochs):
        for row, d in zip(x, (2.0 * y - 1).tolist(), strict=True):
            if (np.dot(w, row) + b >= 0) != (d > 0):
                updates += 1
                change = 0.1 * d / updates
                w += change * row
                b += change


def hebb(x, y, epochs):
    w, b = np.zeros(x.shape[1]), 0.0
    for _ in range(epochs):
        for row, d in zip(x, (2.0 * y - 1).tolist(), strict=True):
            w += 0.1 * d * row
            b += 0.1 * d


def svm(x, y, epochs):
    w, b = np.zeros(x.shape[1]), 0.0
    for _ in range(epochs):
        for row, d in zip(x, (2.0 * y - 1).tolist(), strict=True):
            is_short = d * (np.dot(w, row) + b) < 1
            w *= 1 - 0.001 * 0.01
            if is_short:
                w += 0.001 * d * row
                b += 0.001 * d


def penalised_logistic(x, y, epochs):
    w, b = np.zeros(x.shape[1]), 0.0
    for _ in range(epochs):
        for row, label in zip(x, y.tolist(), strict=True):
            change = 0.001 * (label - 1 / (1 + np.exp(-np.dot(w, row) - b)))
            w *= 1 - 0.001 * 0.01
            w += change * row
            b += change


def delta_rule(x, y, epochs):
    w, b = np.zeros(x.shape[1]), 0.0
    for _ in range(epochs):
        for row, label in zip(x, y.tolist(), strict=True):
            output = 1 / (1 + np.exp(-np.dot(w, row) - b))
            change = 0.001 * (label - output) * output * (1 - output)
            w += change * row
            b += change


def squared_network(x, y, epochs, is_linear=False):
    rng = np.random.default_rng(0)
    w, b = rng.uniform(-1, 1, (4, x.shape[1])), rng.uniform(-1, 1, 4)
    v, c = rng.uniform(-1, 1, 4), 0.0
    for _ in range(epochs):
        for row, label in zip(x, y.tolist(), strict=True):
            h = np.tanh(w @ row + b)
            if is_linear:
                change = 0.01 * (label - v @ h - c)
            else:
                output = 1 / (1 + np.exp(-(v @ h + c)))
                change = 0.01 * (label - output) * output * (1 - output)
            back = change * v * (1 - h * h)
            v += change * h
            c += change
            w += np.outer(back, row)
            b += back


def softmax_network(x, y, epochs):
    """An output for each of two classes."""
    rng = np.random.default_rng(0)
    w, b = rng.uniform(-1, 1, (4, x.shape[1])), rng.uniform(-1, 1, 4)
    v, c = rng.uniform(-1, 1, (2, 4)), np.zeros(2)
    for _ in range(epochs):
        for row, target in zip(x, np.eye(2)[y], strict=True):
            h = np.tanh(w @ row + b)
            odds = np.exp(v @ h + c)
            change = 0.1 * (target - odds / odds.sum())
            back = change @ v * (1 - h * h)
            v += np.outer(change, h)
            c += change
            w += np.outer(back, row)
            b += back
