"""Keeps large requests from slowing small ones, and turns away what would only queue.

Reading megabytes of JSON or a workbook holds Python's lock for seconds, so a thread is no refuge.
Such requests go, as bytes, to a helper process of low priority that runs the same app.
"""

import asyncio
import json
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from importlib import import_module

from fastapi import Request, Response
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LARGE_BODY = 64_000
MOST_SMALL = 400
"""Calls under way at once."""
MOST_LARGE, MOST_LARGE_BYTES = 40, 50_000_000
RETRY_SECONDS = 2

_HELPERS = 2 if (os.cpu_count() or 1) > 2 else 1
_PORTABLE = ("type", "method", "path", "root_path", "query_string", "headers")

_BUSY = Response(
    json.dumps(
        {"detail": [{"loc": [], "type": "busy", "msg": "The server is busy. Try again soon."}]}
    ),
    503,
    {"Retry-After": str(RETRY_SECONDS)},
    "application/json",
)


def _replaying(body: bytes) -> Receive:
    messages: list[Message] = [{"type": "http.request", "body": body}]

    async def receive() -> Message:
        return messages.pop() if messages else {"type": "http.disconnect"}

    return receive


def _become_helper() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(19)

    def leave_with_the_server() -> None:
        if server := multiprocessing.parent_process():
            server.join()
        os._exit(0)

    threading.Thread(target=leave_with_the_server, daemon=True).start()


def _answer(scope: Scope, body: bytes) -> list[Message]:
    """Runs in the helper."""
    sent: list[Message] = []

    async def send(message: Message) -> None:
        sent.append(message)

    app = import_module(".server", __package__).app
    asyncio.run(app({**scope, "is_helped": True}, _replaying(body), send))
    return sent


class Lanes:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._pool: ProcessPoolExecutor | None = None
        self._turn = asyncio.Semaphore(_HELPERS)
        self._small = 0
        self._large: list[int] = []
        """The size of each large request that is being received, is waiting, or is under way."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":

            async def send_last(message: Message) -> None:
                if message["type"] == "lifespan.shutdown.complete":
                    self._dismiss_helpers()
                await send(message)

            await self._app(scope, receive, send_last)
        elif scope.get("method") != "POST" or scope.get("is_helped"):
            await self._app(scope, receive, send)
        else:
            headers = dict(scope["headers"])
            # A body of unknown length may be large, and so may a small workbook, unpacked.
            size = int(headers.get(b"content-length", MOST_LARGE_BYTES // 3))
            if size > LARGE_BODY or scope["path"].endswith("/import"):
                await self._take_large(min(size, MOST_LARGE_BYTES // 3), scope, receive, send)
            else:
                await self._take_small(scope, receive, send)

    async def _take_small(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._small >= MOST_SMALL:
            return await _BUSY(scope, receive, send)
        self._small += 1
        try:
            await self._app(scope, receive, send)
        finally:
            self._small -= 1

    async def _take_large(self, size: int, scope: Scope, receive: Receive, send: Send) -> None:
        if len(self._large) >= MOST_LARGE or sum(self._large) + size > MOST_LARGE_BYTES:
            return await _BUSY(scope, receive, send)
        self._large.append(size)
        try:
            for message in await self._through_helper(scope, receive):
                await send(message)
        except BrokenProcessPool:
            self._dismiss_helpers()
            await _BUSY(scope, receive, send)
        finally:
            self._large.remove(size)

    async def _through_helper(self, scope: Scope, receive: Receive) -> list[Message]:
        """The response's messages, or none if the client has gone."""
        request = Request(scope, receive)
        try:
            body = await request.body()
        except ClientDisconnect:
            return []
        async with self._turn:
            # The page calls off a request whenever its scene is edited.
            if await request.is_disconnected():
                return []
            self._pool = self._pool or ProcessPoolExecutor(
                _HELPERS, multiprocessing.get_context("spawn"), _become_helper
            )
            portable = {name: scope[name] for name in _PORTABLE}
            return await asyncio.wrap_future(self._pool.submit(_answer, portable, body))

    def _dismiss_helpers(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        self._pool = None
