"""Helper processes, for work that would hold up the server.

Reading megabytes of JSON or a workbook holds Python's lock for seconds, so a thread is not enough.
"""

import _thread
import itertools
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from queue import PriorityQueue
from typing import Any

from ..service.budget import Allowance, OverBudget, interrupt
from .replies import Outcome, Task, attempt

_POLL_SECONDS = 0.02
_PATIENCE = 200
"""A call gives way to shorter ones, until it has waited this many times its own length."""


@dataclass
class Job:
    task: Task
    look_up: Callable[[], Outcome | None]
    """The reply, if the same call has been answered while this one waited."""
    keep: Callable[[Outcome], None]
    future: Future[Outcome | None] = field(default_factory=Future)
    """None if the helper has died."""
    is_called_off: bool = False


class WorkerPool:
    """Some helpers, started when first needed, and the calls that wait for them."""

    def __init__(self, seconds: float, helpers: int, niceness: int) -> None:
        self._allowance, self._helpers, self._niceness = Allowance(seconds, True), helpers, niceness
        self._queue: PriorityQueue[tuple[float, int, Job]] = PriorityQueue()
        self._tickets = itertools.count()
        self._started = 0

    @property
    def waiting(self) -> int:
        """Those under way included."""
        return self._queue.unfinished_tasks

    def submit(self, job: Job, seconds: float) -> None:
        self._queue.put((time.monotonic() + _PATIENCE * seconds, next(self._tickets), job))
        if self.waiting > self._started:
            self.start_one()

    def start_one(self, unless_any: bool = False) -> None:
        if self._started < (1 if unless_any else self._helpers):
            self._started += 1
            threading.Thread(target=self._serve, daemon=True).start()

    def _serve(self) -> None:
        helper: _Helper | None = _Helper(self._allowance, self._niceness)
        while True:
            *_, job = self._queue.get()
            if job.future.set_running_or_notify_cancel():
                try:
                    if not (outcome := job.look_up()):
                        helper = helper or _Helper(self._allowance, self._niceness)
                        job.keep(outcome := helper.run(job))
                except (EOFError, OSError):
                    helper = outcome = None
                job.future.set_result(outcome)
            self._queue.task_done()
            del job


class _Helper:
    def __init__(self, allowance: Allowance, niceness: int) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._called_off = context.RawValue("b", 0)
        arguments = theirs, self._called_off, allowance, niceness
        context.Process(target=_help, args=arguments, daemon=True).start()
        theirs.close()

    def run(self, job: Job) -> Outcome:
        self._called_off.value = 0
        self._pipe.send(job.task)
        while not self._pipe.poll(_POLL_SECONDS):
            self._called_off.value = job.is_called_off
        outcome: Outcome = self._pipe.recv()
        return outcome


def _help(pipe: Connection, called_off: Any, allowance: Allowance, niceness: int) -> None:
    """A helper's life. A second thread interrupts a call that has overrun or been called off."""
    if hasattr(os, "nice"):
        os.nice(niceness)
    is_busy, end = threading.Event(), [0.0]

    def is_over() -> bool:
        return is_busy.is_set() and (called_off.value or time.process_time() > end[0])

    def on_signal(*_: object) -> None:
        # Ctrl+C also comes here, and is the server's to handle.
        if is_over():
            is_busy.clear()
            interrupt(4 * allowance.seconds)

    def watch() -> None:
        server = multiprocessing.parent_process()
        while is_busy.wait() and server and server.is_alive():
            time.sleep(_POLL_SECONDS)
            if is_over():
                _thread.interrupt_main()
        os._exit(0)

    signal.signal(signal.SIGINT, on_signal)
    threading.Thread(target=watch, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            task = pipe.recv()
            try:
                end[0] = time.process_time() + allowance.seconds
                is_busy.set()
                outcome = attempt(task, allowance)
                is_busy.clear()
            except OverBudget as late:
                outcome = late.seconds
            pipe.send(outcome)
            del task, outcome
