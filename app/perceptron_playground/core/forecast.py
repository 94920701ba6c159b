"""Where gradient descent on a line will end, told without making the whole run.

Two things keep a run above the lowest loss. It may not have come far enough, which the path of
tiny steps shows. And its real steps swing about that path, which its last few updates show.
"""

import math
from bisect import bisect_right
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from . import rules
from .arrays import Floats, Rows
from .fast_forward import finish
from .models.linear import LinearModel
from .points import MAX_VALUE
from .settings import Settings
from .training import Run

CheckTime = Callable[[], bool]
"""Called now and then during slow work. It gives False, and may stop the work by raising."""

USUAL_EPOCHS: int = Settings.model_fields["max_epochs"].default
_FEWEST_VISITS, _MOST_STEPS = 300, 2000
_LAST_BATCHES = 30
_TRIAL_MICROSECONDS, _FIRST_MICROSECONDS = 250_000, 10_000


class Range(NamedTuple):
    low: float
    high: float


def weights_of(run: Run) -> Floats:
    """As its loss surface takes them."""
    assert isinstance(run.model, LinearModel)
    lines = np.append(run.model.w, [run.model.b], axis=0)
    return lines[: run.model.width + run.settings.learn_bias].T.ravel()


def affordable_epochs(run: Run, microseconds: float) -> int:
    size, width, outputs = run.order.size, run.model.width, run.model.outputs
    if run.settings.rule == "batch":
        each = size * (width + 20 + 45 * (outputs - 1)) / 1000
    else:
        each = size * (3 if outputs == 1 else 12 + width * outputs / 200)
    return int(microseconds / (60 + each))


def run_like(run: Run, start: Floats, updates: int, **changes: object) -> Run:
    """On the same loss surface, from these weights after so many updates, and with no limit."""
    assert isinstance(run.model, LinearModel)
    lines = start.reshape(*np.shape(run.model.b), -1)
    bias = lines[..., -1] if run.settings.learn_bias else np.asarray(run.model.b)
    weights = lines[..., : run.model.width]
    begins = {"start": "given", "weights": weights.tolist(), "bias": bias.tolist()}
    other = Run(
        run.points,
        run.settings.model_copy(update=begins | {"max_updates": None} | changes),
        0,
        updates,
    )
    other.lowest_loss = run.lowest_loss
    return other


def _harmonic(k: float) -> float:
    """1 + ½ + … + 1/k, to within a few hundredths."""
    return math.log(k + 0.5) + np.euler_gamma if k else 0


class Forecast:
    """For runs like this one from `start`, at any rate. A gap is a mean loss less the lowest."""

    def __init__(self, run: Run, start: Floats, check_time: CheckTime, updates: int = 0) -> None:
        """`updates` is how many came before `start`, by which the rate may have decayed."""
        self._run, self._surface, self._start = run, run.surface, start
        self._check_time, self._updates = check_time, updates
        self._is_batch = run.settings.rule == "batch"
        self._times, self._path = [0.0], [start]

    def crawl(self, rate: float, epochs: int) -> float:
        """The gap that tiny steps would leave after coming as far."""
        return self._gap_at(self._flow(self._seconds(rate, epochs * self._run.order.size)))

    def gap(self, rate: float, epochs: int) -> Range:
        """The gap at the end, for which the last updates are really made."""
        if self._run.rule.decays:
            # The first steps are the longest, and what they do is never undone.
            gap = self._after_first(rate, epochs, _FIRST_MICROSECONDS)
            return Range(gap / 1.5, gap * 1.5)
        size = self._run.order.size
        w = self._flow(self._seconds(rate, epochs * size))
        is_best = w is self._surface.best_weights
        flattest, steepest = self._bends_at_best if is_best else self._surface.bends(w)
        crawl = self._gap_at(w)
        if self._is_batch and self._surface.is_smooth:
            swing, error = 0 if rate * size * steepest < 2 else math.inf, 1.0
        elif self._is_batch:
            # Batches hop across the creases for ever, and the run may end on any hop.
            hops = [
                self._gap_at(w := self._after(w, rate, np.arange(size), size))
                for _ in range(_LAST_BATCHES)
            ]
            return Range(
                max(0.75 * crawl, min(hops) / 2, sum(hops) / len(hops) / 4),
                1.25 * crawl + 2 * max(max(hops) - crawl, 0),
            )
        else:
            # Updates that hardly affect each other are made together.
            at_once = int(np.clip(0.2 / (rate * steepest), 1, size / 8 + 1))
            most = min(max(3 * size, _FEWEST_VISITS), _MOST_STEPS * at_once, epochs * size)
            # Well mixed rows soon undo all trace of the earlier updates. Sorted ones do not.
            memory = 2.5 / (rate * flattest) if self._is_well_mixed(w) else math.inf
            rows = self._last_rows(math.ceil(min(memory, most)), epochs)
            swing = max(self._gap_at(self._after(w, rate, rows, at_once)) - crawl, 0)
            error = 1.25 if memory <= 2 * most else 4
        return Range(0.75 * crawl + swing / error, 1.25 * crawl + swing * error)

    def _seconds(self, rate: float, visits: int) -> float:
        """Of flow, in which tiny steps come as far as so many visits do."""
        if not self._run.rule.decays:
            return rate * visits
        each, earlier = self._run.order.size if self._is_batch else 1, self._updates
        return rate * each * (_harmonic(earlier + visits / each) - _harmonic(earlier))

    def _is_well_mixed(self, w: Floats) -> bool:
        """Whether the eighths of an epoch differ only by chance, in their pulls and places."""
        x, parts = self._surface.x, np.array_split(self._run.order.sweep(0), 8)
        n = len(x)
        c = self._coefficients(np.arange(n), w).reshape(n, -1)
        pulls = np.array([c[rows].T @ x[rows] for rows in parts])
        places = np.array([x[rows].sum(axis=0) for rows in parts])
        mean, lengths = places.sum(axis=0) / n, np.einsum("ij,ij->i", x, x)
        places -= np.outer([len(rows) for rows in parts], mean)
        found = np.square(pulls).sum(), np.square(places).sum()
        by_chance = np.square(c).sum(axis=1) @ lengths, lengths.sum() - n * mean @ mean
        return bool(np.less_equal(found, 2.5 * np.array(by_chance)).all())

    def _coefficients(self, rows: Rows, w: Floats) -> Floats:
        run, surface = self._run, self._surface
        examples = run.model.examples(rows, surface.scores(surface.x[rows], w), run.rate)
        return np.asarray(run.rule.coefficient(examples))

    def _last_rows(self, visits: int, epochs: int) -> Rows:
        order = self._run.order
        last = range(epochs - math.ceil(visits / order.size), epochs)
        return np.concatenate([order.sweep(epoch * order.size) for epoch in last])[-visits:]

    def _after(self, w: Floats, rate: float, order: Rows, at_once: int) -> Floats:
        self._check_time()
        with np.errstate(all="ignore"):
            for first in range(0, len(order), at_once):
                c = self._coefficients(rows := order[first : first + at_once], w)
                w = rules.shrink(w, rate, len(rows) * self._surface.penalties)
                w, _ = rules.update(w, 0, rate, 1, (c.T @ self._surface.x[rows]).ravel())
        return w

    def trial(self, rate: float, epochs: int) -> float | None:
        """The gap at the end of the real run, or of as many of its epochs as are quick to make."""
        run = self._run
        if (made := min(epochs, affordable_epochs(run, _TRIAL_MICROSECONDS))) < 3:
            return None
        if run.rule.decays:
            return self._after_first(rate, epochs, _TRIAL_MICROSECONDS)
        start = self._flow(self._seconds(rate, (epochs - made) * run.order.size))
        trial = self._finished(start, rate, made)
        return math.inf if trial.diverged else trial.model.loss - run.lowest_loss

    def _after_first(self, rate: float, epochs: int, microseconds: float) -> float:
        """The gap at the end, if the first epochs are really made and tiny steps do the rest."""
        made = min(epochs, max(affordable_epochs(self._run, microseconds), 1))
        first = self._finished(self._start, rate, made)
        if first.diverged:
            return math.inf
        rest = Forecast(self._run, weights_of(first), self._check_time, first.updates)
        return rest.crawl(rate, epochs - made if first.status == "max_epochs" else 0)

    def _finished(self, start: Floats, rate: float, epochs: int) -> Run:
        assert self._run.rule.loss
        usual = {"max_epochs": epochs, "tolerance": self._run.rule.loss.tolerance}
        trial = run_like(self._run, start, self._updates, learning_rate=rate, **usual)
        finish(trial, self._check_time, is_watched=False)
        return trial

    def _gap_at(self, w: Floats) -> float:
        is_in_range = np.abs(w).max() <= MAX_VALUE
        return self._surface.loss_at(w) - self._run.lowest_loss if is_in_range else math.inf

    @cached_property
    def _bends_at_best(self) -> tuple[float, float]:
        best = self._surface.best_weights
        return (0, 0) if best is None else self._surface.bends(best)

    def _flow(self, seconds: float) -> Floats:
        """In strides that double, and are kept for other rates."""
        surface, times, path = self._surface, self._times, self._path
        if not self._start.any() and seconds * self._bends_at_best[0] > 6:
            assert surface.best_weights is not None
            return surface.best_weights
        while times[-1] + (stride := max(times[-1], surface.shortest_time)) <= seconds:
            self._check_time()
            path.append(surface.flow(path[-1], stride))
            times.append(times[-1] + stride)
        last = bisect_right(times, seconds) - 1
        return surface.flow(path[last], seconds - times[last])
