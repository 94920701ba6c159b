"""Pages and built files, compressed once and sent from memory."""

import gzip
import hashlib
import mimetypes
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

# Python takes types from Windows' registry, where other programs overwrite them. Browsers refuse a
# module or a style sheet that is served as anything else.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("font/woff2", ".woff2")

_NAMED_BY_CONTENT = re.compile(r"-[A-Z0-9]{8}\.\w+$")
_FOREVER = {"Cache-Control": "public, max-age=31536000, immutable"}


def folder(name: str) -> Path:
    """The wheel has it inside the package, and a checkout beside app/."""
    package = Path(__file__).parents[1]
    return package / name if (package / name).is_dir() else package.parents[1] / name


STATIC = folder("static")


def accepts_gzip(headers: Headers) -> bool:
    return "gzip" in headers.get("accept-encoding", "")


class Prepared:
    def __init__(self, body: bytes, media_type: str | None, headers: Mapping[str, str]) -> None:
        self._body, self._media_type = body, media_type
        self._gzipped = gzip.compress(body, 9, mtime=0)
        self._tag = f'W/"{hashlib.sha256(body).hexdigest()[:20]}"'
        self._headers = {"ETag": self._tag, "Vary": "Accept-Encoding", **headers}

    def response(self, asked: Headers) -> Response:
        if self._tag in asked.get("if-none-match", ""):
            return Response(None, 304, self._headers)
        if accepts_gzip(asked):
            headers = {"Content-Encoding": "gzip", **self._headers}
            return Response(self._gzipped, 200, headers, self._media_type)
        return Response(self._body, 200, self._headers, self._media_type)


@cache
def built_files() -> dict[str, Prepared]:
    return {
        f"/static/{path.relative_to(STATIC).as_posix()}": Prepared(
            path.read_bytes(),
            mimetypes.guess_type(path)[0],
            _FOREVER if _NAMED_BY_CONTENT.search(path.name) else {},
        )
        for path in (STATIC / "built").rglob("*.*")
    }


class BuiltFiles:
    """Answers for them ahead of the router, since they are most of a class's requests."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        found = scope.get("method") == "GET" and built_files().get(scope["path"])
        await (found.response(Headers(scope=scope)) if found else self._app)(scope, receive, send)
