"""A line's mean loss as a function of its weights: how low it goes, and the way down."""

from copy import copy
from functools import cached_property
from typing import ClassVar, NamedTuple

import numpy as np

from .arrays import Floats
from .rules import Loss

_MOST_NEWTON_STEPS, _MOST_HALVINGS = 100, 40
NEGLIGIBLE = 1e-13


class Slope(NamedTuple):
    downhill: Floats
    """The gradient, negated."""
    hessian: Floats
    axes: Floats | None = None
    """Unit vectors at right angles, if both are given only along those."""

    def in_weights(self, step: Floats) -> Floats:
        return step if self.axes is None else step @ self.axes

    def newton_step(self, damping: float = 0) -> tuple[Floats, float]:
        """And about twice what it should gain. `damping` is added to every curvature."""
        hessian = self.hessian + damping * np.eye(len(self.hessian))
        sizes = np.sqrt(np.abs(hessian.diagonal())) + 1e-150
        evened = hessian / sizes / sizes[:, None] + 1e-14 * np.eye(len(sizes))
        step = np.linalg.solve(evened, self.downhill / sizes) / sizes
        return self.in_weights(step), abs(float(step @ self.downhill))


class LossSurface:
    """Weights here end with the bias, unless it is frozen. The loss includes the penalty."""

    is_smooth: ClassVar[bool] = True
    """Whether the slope dies away at the bottom, so that steps at one rate can come to rest."""

    def __init__(
        self, x: Floats, d: Floats, loss: Loss, frozen_bias: Floats | None, penalty: float
    ) -> None:
        """Each row of `x` ends with a 1, unless the bias is frozen."""
        self.x, self._d, self._loss = x, np.asfortranarray(d), loss
        self._learns_bias = frozen_bias is None
        self._offset = 0.0 if frozen_bias is None else frozen_bias
        self._shape = (*d.shape[1:], x.shape[1])
        self.penalties = np.full(self._shape, float(penalty)).ravel()
        """Each weight's λ."""
        self.penalties[x.shape[1] - 1 :: x.shape[1]] *= not self._learns_bias

    def scores(self, x: Floats, w: Floats) -> Floats:
        return self._sums(x, w) + self._offset

    def _sums(self, x: Floats, w: Floats) -> Floats:
        return x @ w

    def loss_at(self, w: Floats) -> float:
        return self._mean_loss(w, self.scores(self.x, w))

    def bends(self, w: Floats) -> tuple[float, float]:
        """The least and the greatest curvature there."""
        bends = np.linalg.eigvalsh(self._slope(w, self.scores(self.x, w)).hessian)
        return max(bends[0], 1e-100), max(bends[-1], 1e-100)

    def _mean_loss(self, w: Floats, scores: Floats) -> float:
        penalty = float((self.penalties * w) @ w) / 2
        return float(self._loss.of(scores, self._d).sum()) / len(scores) + penalty

    def _slope(self, w: Floats, scores: Floats, seconds: float | None = None) -> Slope:
        """By differences, so that a rule has only to state its loss.

        Given `seconds`, it may leave out directions that so long a flow hardly takes.
        """
        x, step, d = self.x, 1e-4 * (1 + np.abs(scores)), self._d
        below, at, above = (self._loss.of(s, d) for s in (scores - step, scores, scores + step))
        slopes = (below - above) / (2 * step)
        # Where the loss is a straight slope, a little bend keeps Newton's step finite.
        least = 1e-7 * np.abs(slopes) / step
        bends = np.clip((below + above - 2 * at) / step**2, least, self._loss.curvature)
        is_even = bends.min() > (1 - 1e-6) * bends[0] > (1 - 2e-6) * bends.max()
        weighted = x if is_even else x * np.sqrt(bends)[:, None]
        hessian = weighted.T @ weighted * ((bends[0] if is_even else 1) / len(x))
        return Slope(slopes @ x / len(x) - self.penalties * w, hessian + np.diag(self.penalties))

    def _lowering(
        self, w: Floats, scores: Floats, step: Floats, loss: float
    ) -> tuple[float, float]:
        """The first of 1, ½, ¼, … of the step that lowers the loss, or else 0, and that loss."""
        change = self._sums(self.x, step)
        for part in 0.5 ** np.arange(_MOST_HALVINGS):
            if (lower := self._mean_loss(w + part * step, scores + part * change)) < loss:
                return float(part), lower
        return 0, loss

    @property
    def lowest(self) -> float:
        """If the loss falls for ever as the weights grow, this is what it approaches."""
        return self._bottom[0]

    @property
    def best_weights(self) -> Floats | None:
        """None where larger weights are always better."""
        return self._bottom[1]

    @cached_property
    def _bottom(self) -> tuple[float, Floats | None]:
        """Sought on columns that are moved and scaled, so that few digits are lost."""
        middle = np.sort(self.x[:: 1 + len(self.x) // 64], axis=0)
        middle = middle[len(middle) // 2] * self._learns_bias
        middle[-1] = 0
        columns = np.subtract(self.x.T, middle[:, None], order="C")
        scales = np.maximum(np.maximum(columns.max(axis=1), -columns.min(axis=1)), 1e-300)
        roots = np.sqrt(self.penalties).reshape(-1, len(scales))
        scales = np.maximum(scales, roots[0])
        columns /= scales[:, None]
        evened = copy(self)
        evened.x, evened.penalties = columns.T, np.square(roots / scales).ravel()
        loss, w = evened._descend()
        if w is None:
            return loss, None
        with np.errstate(all="ignore"):
            w = w.reshape(self._shape) / scales
            w[..., -1] -= w @ middle
        return loss, w.ravel() if np.abs(w).max() < 1e20 else None

    def _descend(self) -> tuple[float, Floats | None]:
        """By Newton's method."""
        x, w = self.x, np.zeros(self._shape)
        loss = self._mean_loss(w, scores := self.scores(x, w))
        for _ in range(_MOST_NEWTON_STEPS):
            step, gain = self._slope(w, scores).newton_step()
            if gain < NEGLIGIBLE:
                break
            part, loss = self._lowering(w, scores, step, loss)
            scores = self.scores(x, w := w + part * step)
            if not part:
                break
            if (self._d * scores).min() > 0 and self._leads_to_nil(w):
                return 0.0, None
        return loss, w

    def _leads_to_nil(self, w: Floats) -> bool:
        return self.loss_at(1e12 * w) < 1e-12

    def flow(self, w: Floats, seconds: float) -> Floats:
        """Where tiny steps lead from `w`, in one stride. Updates at η take η seconds each."""
        scores = self.scores(self.x, w)
        slope = self._slope(w, scores, seconds)
        bends, axes = np.linalg.eigh(slope.hessian)
        bends = np.maximum(bends, 1e-200)
        step = axes @ (-np.expm1(-bends * seconds) / bends * (slope.downhill @ axes))
        step = slope.in_weights(step)
        part, _ = self._lowering(w, scores, step, self._mean_loss(w, scores))
        return np.asarray(w + part * step)

    @cached_property
    def shortest_time(self) -> float:
        """In this many seconds of flow, the slope changes little anywhere."""
        lengths = float(np.einsum("ij,ij->", self.x, self.x)) / len(self.x)
        return 1 / (self._loss.curvature * lengths + float(self.penalties.max()) + 1e-100)
