"""The order in which points are examined, and where its epochs end.

A run's clock is `visits`, the number of points examined so far.
"""

from collections.abc import Callable

import numpy as np

from .arrays import Mask, Rows
from .errors import InputError
from .hyperparameters import Hyperparameters
from .randomness import first_draws, permutation


class Order:
    """Row order in every epoch. The other orders change parts of it."""

    sweeps = True
    """Whether each epoch examines every point once."""
    needs_mistakes = False

    def __init__(self, size: int, settings: Hyperparameters, earlier_epochs: int) -> None:
        self.size, self._seed, self._earlier_epochs = size, settings.seed, earlier_epochs
        # A run resumed at or past the limit goes on to the limit's next multiple.
        epochs_left = settings.max_epochs - earlier_epochs % settings.max_epochs
        self.last_epoch = earlier_epochs + epochs_left
        self.last_visit: float = epochs_left * size
        self._rows = np.arange(size)
        self._is_batch = settings.rule == "batch"

    def pick(self, visits: int, updates: int, wrong: Callable[[], Mask]) -> Rows:
        """The next point. A batch takes none until the epoch's last, and then all of them."""
        if self._is_batch:
            return np.arange(self.size if self.ends_epoch(visits + 1) else 0)
        return self.upcoming(visits, updates, wrong)[:1]

    def sweep(self, visits: int) -> Rows:
        """The rows of the epoch that the next visit is in."""
        return self._rows

    def upcoming(self, visits: int, updates: int, wrong: Callable[[], Mask]) -> Rows:
        """The rows known to come next in this epoch."""
        return self.sweep(visits)[visits % self.size :]

    def has_next(self, visits: int) -> bool:
        return True

    def ends_epoch(self, visits: int) -> bool:
        return visits % self.size == 0

    def epoch_at(self, visits: int) -> int:
        """The epochs begun after this many visits."""
        return self._earlier_epochs + (visits + self.size - 1) // self.size


class Shuffle(Order):
    _epoch = 0

    def sweep(self, visits: int) -> Rows:
        if (epoch := self.epoch_at(visits + 1)) != self._epoch:
            self._epoch, self._rows = epoch, permutation(self._seed, epoch, self.size)
        return self._rows


class ShuffleOnce(Order):
    """The order of `Shuffle`'s first epoch, in every epoch."""

    def __init__(self, size: int, settings: Hyperparameters, earlier_epochs: int) -> None:
        super().__init__(size, settings, earlier_epochs)
        self._rows = permutation(settings.seed, 1, size)


class RandomMistake(Order):
    sweeps, needs_mistakes = False, True
    _first, _words = 0, list[int]()

    def upcoming(self, visits: int, updates: int, wrong: Callable[[], Mask]) -> Rows:
        return np.array([self.choose(wrong().nonzero()[0], self.words(updates)[0])])

    def words(self, updates: int) -> list[int]:
        """The draws for the next updates. Each is the first of the stream with its number."""
        if not 0 <= updates - self._first < len(self._words):
            self._first, self._words = updates, first_draws(self._seed, updates, 256).tolist()
        return self._words[updates - self._first :]

    @staticmethod
    def choose(mistakes: Rows, word: int) -> int:
        return mistakes.item(word % len(mistakes))


class Manual(Order):
    """The user's picks, all in one epoch. More can follow, so there is no limit."""

    sweeps = False

    def __init__(self, size: int, settings: Hyperparameters, earlier_epochs: int) -> None:
        super().__init__(size, settings, earlier_epochs)
        for index, row in enumerate(settings.picks):
            if row >= size:
                raise InputError(f"settings.picks[{index}]", f"must be a row from 0 to {size - 1}")
        self._picks = np.array(settings.picks, dtype=np.intp)
        self.last_epoch, self.last_visit = self.epoch_at(len(self._picks)), np.inf

    def upcoming(self, visits: int, updates: int, wrong: Callable[[], Mask]) -> Rows:
        return self._picks[visits:]

    def has_next(self, visits: int) -> bool:
        return visits < len(self._picks)

    def ends_epoch(self, visits: int) -> bool:
        return not self.has_next(visits)

    def epoch_at(self, visits: int) -> int:
        return self._earlier_epochs + min(visits, 1)


ORDERS = {
    "cyclic": Order,
    "shuffle": Shuffle,
    "shuffle_once": ShuffleOnce,
    "random_mistake": RandomMistake,
    "manual": Manual,
}
