"""Decides where a service call runs, by what it costs, and turns away what would only queue.

A call is tried on the event loop, then in a helper for quick work, and then in one of low priority.
Each drops it as soon as it is known not to fit, so long calls never stand before short ones.
"""

import asyncio
import gzip
import math
import os
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from fastapi import Request, Response
from starlette.requests import ClientDisconnect

from ..service import wire
from ..service.budget import Allowance
from .files import accepts_gzip
from .helper import Job, WorkerPool
from .refusals import as_response
from .replies import Outcome, SharedReplies, Task, attempt, key_of

INLINE_SECONDS, INLINE_BYTES = 0.008, 24_000
QUICK_SECONDS, QUICK_BYTES = 0.3, 2_000_000
MOST_QUICK, MOST_SLOW, MOST_BYTES = 2000, 100, 130_000_000
"""Calls that wait or are under way, and all their bodies."""
SILENCE_SECONDS, UPLOAD_SECONDS = 10, 300
RETRY_SECONDS = 2
_SECONDS_PER_BYTE = 5e-8


class _Refused(Exception):
    def __init__(self, status: int, kind: str, text: str, **headers: str) -> None:
        self.response = as_response(wire.refusal(status, [{"loc": [], "type": kind, "msg": text}]))
        self.response.headers.update(headers)


def _busy() -> _Refused:
    headers = {"Retry-After": str(RETRY_SECONDS)}
    return _Refused(503, "busy", "The server is busy. Try again soon.", **headers)


class AdmissionControl:
    def __init__(self) -> None:
        cores = os.cpu_count() or 1
        self.quick = WorkerPool(QUICK_SECONDS, min(max(cores - 1, 1), 4), niceness=0)
        self._slow = WorkerPool(math.inf, 2 if cores > 2 else 1, niceness=19)
        self._shared = SharedReplies()
        self._bytes = 0

    async def answer(self, request: Request, task_for: Callable[[bytes], Task]) -> Response:
        parts: list[bytes] = []
        try:
            await self._receive(request, parts)
            parts[:] = [body := b"".join(parts)]
            key = key_of(request.scope["path"], repr(request.scope["query_string"]), body)
            reply = self._shared.get(key) or await self._work(
                request, task_for(body), key, len(body)
            )
        except _Refused as refusal:
            return refusal.response
        except (ClientDisconnect, asyncio.CancelledError):
            # The page calls off a request when its scene is edited, and Ctrl+C cancels them all.
            return _busy().response
        finally:
            self._bytes -= sum(map(len, parts))
        if not accepts_gzip(request.headers):
            return as_response(reply._replace(body=gzip.decompress(reply.body)))
        response = as_response(reply)
        response.headers.update({"Content-Encoding": "gzip", "Vary": "Accept-Encoding"})
        return response

    async def _receive(self, request: Request, parts: list[bytes]) -> None:
        """Only what has arrived takes up room, so a body that is never finished holds up nobody."""
        now = asyncio.get_running_loop().time
        end = now() + UPLOAD_SECONDS
        try:
            async with asyncio.timeout(SILENCE_SECONDS) as silence:
                async for part in request.stream():
                    parts.append(part)
                    self._bytes += len(part)
                    if self._bytes > MOST_BYTES and sum(map(len, parts)) > INLINE_BYTES:
                        raise _busy()
                    silence.reschedule(min(now() + SILENCE_SECONDS, end))
        except TimeoutError:
            raise _Refused(408, "timeout", "body: stopped coming", Connection="close") from None

    async def _work(self, request: Request, task: Task, key: bytes, size: int) -> wire.Reply:
        outcome: Outcome = size * _SECONDS_PER_BYTE
        if size <= INLINE_BYTES:
            # With no time allowed, a call only says what it costs.
            seconds = INLINE_SECONDS if await _loop_has_room() else 0
            is_idle = not self.quick.waiting and not self._slow.waiting
            outcome = attempt(
                task, Allowance(seconds, False, may_end_early=is_idle and seconds > 0)
            )
            self._shared.keep(key, outcome)
        pools = [(self.quick, MOST_QUICK)] * (size <= QUICK_BYTES) + [(self._slow, MOST_SLOW)]
        for pool, most in pools:
            if isinstance(outcome, wire.Reply):
                break
            if pool.waiting >= most:
                raise _busy()
            job = Job(task, partial(self._shared.get, key), partial(self._shared.keep, key))
            pool.submit(job, outcome)
            outcome = await _unless_left(request, job)
        assert isinstance(outcome, wire.Reply)
        return outcome


async def _loop_has_room() -> bool:
    """While a class arrives, the loop is kept for sending pages."""
    began = time.monotonic()
    await asyncio.sleep(0)
    return time.monotonic() - began < INLINE_SECONDS


async def _unless_left(request: Request, job: Job) -> Outcome:
    done, left = asyncio.wrap_future(job.future), asyncio.ensure_future(request.receive())
    try:
        either: list[asyncio.Future[Any]] = [done, left]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        if not done.done():
            raise ClientDisconnect
        if (outcome := done.result()) is None:
            raise _busy()
        return outcome
    finally:
        job.is_called_off = True
        done.cancel()
        left.cancel()
