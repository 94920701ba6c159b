"""The refusals that only HTTP has: of a query, and of a body that is too large."""

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..limits import MAX_BODY_BYTES
from ..service import wire


def as_response(reply: wire.Reply) -> Response:
    return Response(reply.body, reply.status, media_type=reply.media_type)


def refuse_query(request: Request, error: RequestValidationError) -> Response:
    return as_response(wire.refuse_invalid(error.errors()))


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
            cause = f"is larger than the limit of {MAX_BODY_BYTES // 1_000_000} MB"
            await as_response(wire.refuse_body(413, "too_large", cause))(scope, receive, send)
