"""Many updates at once, where a run fits the whole numbers of grid.py."""

from typing import NamedTuple, Self

import numpy as np

from .grid import Grid, Table, count_errors
from .models.model import PREDICTION_AT_ZERO
from .models.perceptron import Neuron
from .points import Points
from .run import Run

_MOST_VISITS = 2_000_000
"""In one sprint, so that a call can keep to its work budget."""
_MOST_UPDATES = 20_000
_MOST_SCORED = 20_000_000


class Stretch(NamedTuple):
    """For each update: its row, the visits by then, and what stood after it."""

    rows: list[int]
    visits: list[int]
    lines: list[list[float]]
    errors: list[int]
    test_errors: list[int] | None


class Sprinter:
    """Takes a run through the same updates as `Run.advance`, only faster."""

    def __init__(self, run: Run, neuron: Neuron, table: Table, test: list[Table]) -> None:
        self._run, self._neuron, self._table, self._test = run, neuron, table, test

    @classmethod
    def of(cls, run: Run, test: Points | None = None) -> Self | None:
        """None for any run but the plain perceptron's, online and in epochs, on short decimals."""
        neuron, settings = run.model, run.settings
        is_plain = settings.sweeps and settings.rule == "online" and not settings.features
        if type(neuron) is not Neuron or not neuron.is_exact or not is_plain:
            return None
        if not (table := Table.of(neuron.x.floats, neuron.d)):
            return None
        if not test:
            return cls(run, neuron, table, [])
        held_out = Table.of(neuron.table(test.x).floats, test.d, table.places)
        return cls(run, neuron, table, [held_out]) if held_out else None

    def to_the_end(self) -> None:
        """Or as far as the numbers stay exact."""
        run = self._run
        while run.can_advance and (grid := self._grid(_MOST_UPDATES + run.size)):
            visits, _, reached = self._find(grid, _MOST_UPDATES)
            self._neuron.start_from_line(grid.in_decimals(grid.v))
            run.skip(len(visits), visits[-1] if visits else run.updated_at, reached)

    def stretch(self, most: int) -> Stretch | None:
        """Up to `most` updates, but never a run's last, which must take in the clean epoch."""
        tables = [self._table, *self._test]
        most = min(most, _MOST_SCORED // sum(table.z.size for table in tables))
        if not (grid := self._grid(most + self._run.size)):
            return None
        visits, rows, _ = self._find(grid, most + 1)
        count = min(most, len(rows) - 1)
        if count < 1:
            return None
        visits, rows = visits[:count], rows[:count]
        path = grid.path(np.array(rows))
        self._neuron.start_from_line(grid.in_decimals(path[-1]))
        self._run.skip(count, visits[-1], visits[-1])
        errors, *test_errors = (count_errors(path, table) for table in tables)
        lines = grid.in_floats(path).tolist()
        return Stretch(rows, visits, lines, errors, next(iter(test_errors), None))

    def _grid(self, updates: int) -> Grid | None:
        neuron, settings = self._neuron, self._run.settings
        grid = Grid(
            self._table,
            neuron.line,
            neuron.eta,
            settings.learn_bias,
            PREDICTION_AT_ZERO[settings.tie],
        )
        return grid if grid.holds(updates + 1, *self._test) else None

    def _find(self, grid: Grid, most: int) -> tuple[list[int], list[int], int]:
        """The coming updates' visits and rows, and the visit that the search stopped at."""
        run = self._run
        visits: list[int] = []
        rows: list[int] = []
        reached, latest = run.visits, run.updated_at
        limit = min(run.last_visit, reached + _MOST_VISITS)
        while reached < limit and len(rows) < most:
            start = reached % run.size
            before = reached - start
            if not start and reached - latest >= run.size:
                break
            order = run.order_at(reached) if run.settings.order == "shuffle" else None
            places, end = grid.sweep(order, start, most - len(rows))
            rows += places if order is None else order[places].tolist()
            visits += [before + place + 1 for place in places]
            reached, latest = before + end, visits[-1] if visits else latest
        return visits, rows, reached
