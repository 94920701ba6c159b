"""Turns bad input into a 4xx whose message names the field and the cause."""

import json
import re
from collections.abc import Mapping
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..core.errors import InputError
from ..datasets.table import TableError
from ..limits import MAX_BODY_BYTES

_MOST_PROBLEMS = 10
_LONGEST_NAME = 80


def _refuse(status: int, problems: list[dict[str, Any]], **more: Any) -> Response:
    # json.dumps escapes what UTF-8 cannot encode, such as a lone surrogate in a field's name.
    return Response(json.dumps({"detail": problems, **more}), status, media_type="application/json")


def _describe(error: Mapping[str, Any]) -> dict[str, Any]:
    loc = [part[:_LONGEST_NAME] if isinstance(part, str) else part for part in error["loc"]]
    path = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in loc[1:])
    field, cause = path.lstrip(".") or loc[0], error["msg"].removeprefix("Value error, ")
    if error["type"] == "json_invalid":
        field, cause = "body", f"is not valid JSON at character {loc[-1]}"
    elif error["type"] == "model_attributes_type" and len(loc) == 1:
        cause = "must be a JSON object, sent with Content-Type: application/json"
    return {"loc": loc, "type": error["type"], "msg": f"{field}: {cause}"}


def refuse_invalid(request: Request, error: RequestValidationError) -> Response:
    return _refuse(422, [_describe(problem) for problem in error.errors()[:_MOST_PROBLEMS]])


def refuse_input(request: Request, error: InputError) -> Response:
    loc = [int(part) if part.isdigit() else part for part in re.findall(r"\w+", error.field)]
    elsewhere = "query" if request.method == "GET" else "body"
    source = "path" if error.field in request.path_params else elsewhere
    return _refuse(422, [{"loc": [source, *loc], "type": "value_error", "msg": str(error)}])


def refuse_table(request: Request, error: TableError) -> Response:
    """With as much of the table as was understood, so that a client can offer the choices."""
    loc = ["query", error.field] if error.field else ["body"]
    problem = {"loc": loc, "type": "table", **error.message.model_dump()}
    problem["msg"] = f"{loc[-1]}: {problem['msg']}"
    return _refuse(422, [problem], table=error.outline and error.outline.model_dump())


class BodyLimit:
    """Starlette's limit on the body's size, with a refusal that states the limit."""

    def __init__(self, app: ASGIApp) -> None:
        self._limited = RequestBodyLimitMiddleware(app, MAX_BODY_BYTES)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        too_large = False

        async def send_unless_too_large(message: Message) -> None:
            nonlocal too_large
            too_large = too_large or message.get("status") == 413
            if not too_large:
                await send(message)

        await self._limited(scope, receive, send_unless_too_large)
        if too_large:
            message = f"body: is larger than the limit of {MAX_BODY_BYTES // 1_000_000} MB"
            refusal = _refuse(413, [{"loc": ["body"], "type": "too_large", "msg": message}])
            await refusal(scope, receive, send)
