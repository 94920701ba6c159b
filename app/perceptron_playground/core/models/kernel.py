"""The kernel perceptron, or dual form: the score is `Σ αᵢ·dᵢ·K(xᵢ, x) + b`.

A mistake on point i adds η to αᵢ. No Gram matrix is held: each set of points has one running
score a point, to which an update adds one column of the matrix.
"""

from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal, localcontext
from functools import partial
from typing import ClassVar

import numpy as np

from .. import rules
from ..arrays import ALL, Floats, Number, Rows, Vector
from ..exact.arithmetic import EPSILON, UNROUNDED, Arithmetic, as_written, stand_ins
from ..hyperparameters import Hyperparameters
from ..points import Points
from .base import Model, TestSet, Uses
from .kernel_scores import RunningScores, kernel
from .report import Detail, Report, floats, in_full, outgrow_floats

MAX_REBUILD = 2_000_000_000
"""Going on from given α costs cells × rows with α above 0. More than this is refused."""
WORTH_SAVING = 4_000_000
"""Scores that took more values of the kernel than this go into a checkpoint."""
_CELLS_AT_ONCE = 100_000


class KernelPerceptron(Model[RunningScores]):
    """A weight α for each training point, and a bias."""

    weighs_points = True
    uses: ClassVar[Uses] = {
        "kernel": {},
        "degree": {"kernel": ["polynomial"]},
        "gamma": {"kernel": ["rbf"]},
        "arithmetic": {"kernel": ["linear", "polynomial"]},
    }
    defaults: ClassVar[Mapping[str, float]] = {"learning_rate": 1.0}

    def __init__(self, points: Points, settings: Hyperparameters, rule: rules.Rule) -> None:
        super().__init__(points, settings, rule)
        inputs = self.feature_map.of(points.x, self.is_exact)
        self.x = RunningScores(inputs, inputs.floats, settings)
        self._scored = [self.x]
        self._kernel = partial(
            kernel, name=settings.kernel, degree=settings.degree, gamma=settings.gamma
        )
        self._number = self.x.inputs.number
        self.eta = self._number(self.learning_rate)
        self.b = self._number(settings.one_bias)
        self.alpha: dict[int, Number] = {}
        """By row, where it is above 0."""
        self._changes: list[tuple[int, float]] = []
        self._restored = 0

    @staticmethod
    def step_cost(rows: int, columns: int, settings: Hyperparameters) -> float:
        return 100 + rows * (columns + 40) / 2000

    @staticmethod
    def worst_step_cost(rows: int, columns: int, settings: Hyperparameters) -> float:
        return rows * rows * (columns + 2) / (200 if settings.kernel == "rbf" else 5)

    @property
    def is_exact(self) -> bool:
        return super().is_exact and self.settings.kernel != "rbf"

    def prepare(self, x: Floats) -> RunningScores:
        return RunningScores(
            self.feature_map.of(x, self.is_exact), self.x.inputs.floats, self.settings
        )

    def _update(self, rows: Rows, coefficients: Vector, rate: float) -> None:
        with localcontext(UNROUNDED):
            db = 0
            for row, c in zip(rows.tolist(), map(self._number, coefficients.tolist()), strict=True):
                # The weights are Σ αᵢ·dᵢ·xᵢ, so in terms of α the point is its own d.
                change, db = rules.update(0, db, self.eta, c, int(self.d[row]))
                self._add_to_alpha(row, change)
            if self.settings.learn_bias:
                self.b = self.b + db

    def learn_added(self, rows: list[int], size: int) -> None:
        """`learn` with c = ±`size` from each row in turn. Their terms are in `x.sums` already."""
        with localcontext(UNROUNDED):
            eta = self.eta * size
            for row, d in zip(rows, self.d[rows].tolist(), strict=True):
                self.alpha[row] = self.alpha.get(row, 0) + eta
                self.b += eta * d if self.settings.learn_bias else 0
        changes = [(row, float(eta)) for row in rows]
        self._changes += changes
        self.x.count(changes)
        self._scores = self._wrong = None

    def _add_to_alpha(self, row: int, amount: Number) -> None:
        self.alpha[row] = self.alpha.get(row, 0) + amount
        self._changes.append((row, float(amount)))

    def scores(self, x: RunningScores, rows: Rows | slice = ALL) -> Floats:
        """A running score depends on how the run was cut, so near an edge the full sum decides."""
        self.catch_up(x)
        red, blue, b = x.sums[0, rows], x.sums[1, rows], float(self.b)
        scores: Floats = blue - red + b
        share, per_norm, least = x.error_bound(b)
        error = share * np.abs(blue + red) + per_norm * x.norms[rows] + least
        gaps = np.abs(scores)
        if edge := self.settings.dead_zone:
            gaps = np.abs(gaps - edge) - 4 * EPSILON * edge
        if len(unsure := (gaps < error).nonzero()[0]):
            full = self._full_sums(x.inputs, np.arange(len(x.norms))[rows][unsure])
            scores[unsure] = stand_ins(full, self._number(edge))
        return scores

    def catch_up(self, x: RunningScores, is_over: Callable[[], bool] = lambda: False) -> bool:
        """Add the latest changes to the running scores. False if `is_over` left some out."""
        first, at_once = x.terms, 4 + _CELLS_AT_ONCE // len(x.norms)
        while changes := self._changes[x.terms : x.terms + at_once]:
            if (x.terms - first) * len(x.norms) > WORTH_SAVING and is_over():
                return False
            amounts = np.zeros((2, len(changes)))
            for place, (row, amount) in enumerate(changes):
                amounts[int(self.d[row] > 0), place] = amount
            x.sums += np.dot(amounts, x.columns([row for row, _ in changes]))
            x.count(changes)
        return True

    def warm_up(self, test: TestSet[RunningScores] | None, out_of_time: Callable[[], bool]) -> bool:
        self._scored = [self.x, test.x] if test else [self.x]
        for x in self._scored:
            saved = self.earlier_work.get(x.key, b"") if self.earlier_work else b""
            if not x.terms and len(saved) == x.sums.nbytes + 16:
                self._take_up(x, np.frombuffer(saved))
        return all(self.catch_up(x, out_of_time) for x in self._scored)

    def _take_up(self, x: RunningScores, saved: Floats) -> None:
        """Two counts, and then the sums. Restored α come in row order, so a count says which."""
        if np.abs(saved).max() < 1e290 and 0 <= saved[0] <= len(self._changes) and saved[1] >= 0:
            x.count(self._changes[: int(saved[0])])
            x.additions, x.sums[:] = int(saved[1]), saved[2:].reshape(2, -1)

    def saved_work(self) -> dict[str, bytes]:
        saved = {}
        for x in self._scored:
            # Some are left out only before the first update, while each α is one change.
            left = len(self._changes) - x.terms
            is_usable = not left or len(self._changes) == self._restored
            if is_usable and len(self.alpha) * len(x.norms) > WORTH_SAVING:
                saved[x.key] = np.append([len(self.alpha) - left, x.additions], x.sums).tobytes()
        return saved

    def _full_sums(self, x: Arithmetic, rows: Rows) -> Vector:
        """The scores as a student would add them up: in row order, with the bias last."""
        if not (support := sorted(self.alpha)):
            return np.array([self.b] * len(rows))
        centres = np.array([self.x.inputs[row] for row in support]).T[..., None]
        with localcontext(UNROUNDED):
            weights = np.array([[self.alpha[row] * int(self.d[row])] for row in support])
            sums, at_once = [], 1 + _CELLS_AT_ONCE // len(support)
            for first in range(0, len(rows), at_once):
                points = np.array([x[row] for row in rows[first : first + at_once].tolist()])
                sums.append(np.cumsum(weights * self._kernel(points, centres), axis=0)[-1].copy())
            return np.asarray(np.concatenate(sums) + self.b)

    @property
    def parameters(self) -> list[Decimal]:
        values = [Decimal(0)] * len(self.d)
        for row, alpha in self.alpha.items():
            values[row] = as_written(alpha)
        return [*values, as_written(self.b)]

    def restore(self, parameters: Sequence[Decimal]) -> None:
        *alpha, bias = parameters
        support = [row for row, value in enumerate(alpha) if value]
        if min(alpha) < 0:
            raise ValueError("must not hold an α below 0")
        if len(support) * self.x.inputs.floats.size > MAX_REBUILD:
            raise ValueError(
                f"has α above 0 for {len(support):,} points, which times the cells of x is past "
                f"the kernel's limit of {MAX_REBUILD:,}"
            )
        self.b = self._number(bias)
        with localcontext(UNROUNDED):
            for row in support:
                self._add_to_alpha(row, self._number(alpha[row]))
        self._restored = len(support)

    def report(self, test: TestSet[RunningScores] | None, detail: Detail) -> Report:
        rows = range(len(self.d)) if detail.only is None else detail.only
        values = [*(self.alpha.get(row, 0) for row in rows), self.b]
        *alpha, bias = floats(values)
        report = Report(alpha=alpha, bias=bias)
        if detail.digits and outgrow_floats(filter(None, values)):
            report["digits"] = in_full(values)
        return report
