"""Puts the web app together."""

import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from . import api, pages
from .files import STATIC, BuiltFiles, built_files
from .headers import StandardHeaders
from .language import LANGUAGES
from .refusals import BodyLimit, refuse_query


@asynccontextmanager
async def _prepare(app: FastAPI) -> AsyncIterator[None]:
    built_files()
    for language in LANGUAGES:
        pages.prepared("playground", language)
    # What has been loaded stays, so the collector need not walk it while a class waits.
    gc.freeze()
    yield


app = FastAPI(
    title="Perceptron Playground",
    summary="Train a perceptron step by step, in exact arithmetic.",
    version=version("perceptron-playground"),
    servers=[{"url": "."}],
    docs_url=None,
    redoc_url=None,
    lifespan=_prepare,
    # A redirect would lose the sub-path that a reverse proxy serves the app under.
    redirect_slashes=False,
)
app.exception_handler(RequestValidationError)(refuse_query)
app.add_middleware(GZipMiddleware, compresslevel=5)
app.add_middleware(BodyLimit)
app.add_middleware(BuiltFiles)
app.add_middleware(StandardHeaders)
app.include_router(api.router)
app.include_router(pages.router)
app.mount("/static", StaticFiles(directory=STATIC))
app.mount("/swagger", StaticFiles(packages=[("fastapi_offline", "static")]))


@app.get("/healthz")
async def health() -> dict[str, str]:
    """Answers 200 while the server is up."""
    return {"status": "ok"}
