"""Lets a transport try a call where only quick work belongs, and learn that it is not quick."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple, NoReturn


class Allowance(NamedTuple):
    seconds: float
    """Of the processor's time."""
    can_interrupt: bool
    """False if nothing but the call itself can stop it, so that even its worst step must fit."""
    may_end_early: bool = False
    """Try a call that would not fit if it went on to the end, since it may well end early."""


class OverBudget(BaseException):
    """The call has been dropped. As an interruption, it passes any `except Exception`."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        """About how long it needs."""
        super().__init__(seconds)


# Python in a browser has one thread, and no clock for it.
_work_clock = getattr(time, "thread_time", time.monotonic)


class _Attempt(NamedTuple):
    allowance: Allowance
    end: float
    interruptions: list[OverBudget]


_current: ContextVar[_Attempt | None] = ContextVar("attempt", default=None)


@contextmanager
def allowing(allowance: Allowance) -> Iterator[None]:
    attempt = _Attempt(allowance, _work_clock() + allowance.seconds, [])
    token = _current.set(attempt)
    try:
        yield
    finally:
        _current.reset(token)
        # A library that was interrupted may have made an error of its own out of it.
        if attempt.interruptions:
            raise attempt.interruptions[0]


def interrupt(seconds: float) -> NoReturn:
    """Drop the call from a signal's handler, wherever it has got to."""
    late = OverBudget(seconds)
    if current := _current.get():
        current.interruptions.append(late)
    raise late


def expect(seconds: float, *, at_worst: float, at_least: float = 0) -> None:
    """Give up at once if this will not fit. `at_worst` is between two looks at a `deadline`."""
    if current := _current.get():
        allowance = current.allowance
        needed = at_least if allowance.may_end_early else seconds
        if max(needed, 0 if allowance.can_interrupt else at_worst) > allowance.seconds:
            raise OverBudget(max(seconds, at_least))


def deadline(seconds: float) -> Callable[[], bool]:
    """Tells whether so many seconds have passed."""
    end, current = time.monotonic() + seconds, _current.get()

    def has_passed() -> bool:
        if current and _work_clock() > current.end:
            raise OverBudget(min(seconds, 4 * current.allowance.seconds))
        return time.monotonic() >= end

    return has_passed
