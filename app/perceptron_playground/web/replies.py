"""Replies ready to send, and those that a whole class can share."""

import gzip
import hashlib
import threading
import traceback
from collections import OrderedDict
from collections.abc import Callable

from ..service import wire
from ..service.budget import Allowance, OverBudget, allowing
from ..service.public import built_in_points

Task = Callable[[], wire.Reply]
Outcome = wire.Reply | float
"""A reply, with its body gzipped, or else about how many seconds the call needs."""

_MOST_SHARED_BYTES = 48_000_000
_MOST_SHARED_SETS = 4000


def attempt(task: Task, allowance: Allowance) -> Outcome:
    try:
        with allowing(allowance):
            reply = task()
    except OverBudget as late:
        return late.seconds
    except Exception:
        traceback.print_exc()
        reply = wire.refusal(500, [{"loc": [], "type": "error", "msg": "The server has a fault."}])
    return reply._replace(body=gzip.compress(reply.body, 1, mtime=0))


def key_of(path: str, query: str, body: bytes) -> bytes:
    return hashlib.sha256(f"{path}?{query}\n".encode() + body).digest()


class SharedReplies:
    """The latest replies about the presets' points. None about other points is ever kept."""

    def __init__(self) -> None:
        self._replies: OrderedDict[bytes, wire.Reply] = OrderedDict()
        self._generated: OrderedDict[str, None] = OrderedDict()
        self._size, self._lock = 0, threading.Lock()

    def get(self, key: bytes) -> wire.Reply | None:
        with self._lock:
            if reply := self._replies.get(key):
                self._replies.move_to_end(key)
            return reply

    def keep(self, key: bytes, reply: Outcome) -> None:
        if not isinstance(reply, wire.Reply) or not reply.points:
            return
        with self._lock:
            if reply.is_preset:
                self._generated |= dict.fromkeys(reply.points)
                while len(self._generated) > _MOST_SHARED_SETS:
                    self._generated.popitem(last=False)
            is_public = all(p in self._generated or p in built_in_points() for p in reply.points)
            if is_public and key not in self._replies:
                self._replies[key] = reply
                self._size += len(reply.body) + 500
            while self._size > _MOST_SHARED_BYTES:
                self._size -= len(self._replies.popitem(last=False)[1].body) + 500
