"""The HTML pages. Every address in them is relative, so they work under any sub-path."""

import posixpath
import re
import secrets
from dataclasses import asdict
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlencode

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..core.settings import MAX_SEED
from ..lessons import for_the_page, lessons
from ..practice import REACH, problem
from .headers import policy
from .language import LANGUAGES, Language, catalogue
from .page_config import page_config


def _folder(name: str) -> Path:
    return Path(import_module(f"perceptron_playground.{name}").__path__[0])


STATIC = _folder("static")

_NEW_SEEDS = 100_000
_VARY = {"Vary": "Accept-Language, Cookie"}

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


@cache
def _templates(language: str) -> Environment:
    templates = Environment(
        loader=FileSystemLoader(_folder("templates")),
        extensions=["jinja2.ext.i18n"],
        autoescape=True,
        undefined=StrictUndefined,
    )
    messages = catalogue(language)
    templates.install_gettext_callables(  # type: ignore[attr-defined]
        lambda text: messages.get(text, text), None, newstyle=True
    )
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    templates.globals["language"] = LANGUAGES[language]
    return templates


@cache
def _needed_at_once(entry: str) -> list[str]:
    """The modules that `entry` imports, directly or not. Others are loaded when they are wanted."""
    modules = [entry]
    for module in modules:
        for name in re.findall(r'from "(\.\S+\.js)"', (STATIC / module).read_text("utf-8")):
            path = posixpath.normpath(f"{module}/../{name}")
            if path not in modules:
                modules.append(path)
    return modules


def _render(template: str, page: str, language: str, extra: dict[str, Any], **values: Any) -> str:
    config = page_config() | {"page": page, "messages": catalogue(language)} | extra
    # Naming the modules up front saves a round trip for each level of imports.
    modules = _needed_at_once(f"js/pages/{page}.js")
    return (
        _templates(language).get_template(template).render(config=config, modules=modules, **values)
    )


@cache
def _playground(page: str, language: str) -> str:
    extra = {"lessons": for_the_page(lessons(), language)} if page == "lessons" else {}
    return _render("playground.html", page, language, extra)


@router.get("/")
async def playground(language: Language) -> Response:
    return HTMLResponse(_playground("playground", language), headers=_VARY)


@router.get("/lessons")
async def lesson_page(language: Language) -> Response:
    return HTMLResponse(_playground("lessons", language), headers=_VARY)


@router.get("/embed")
async def embedded(language: Language) -> Response:
    """The one page that other sites may frame."""
    return HTMLResponse(_playground("embed", language), headers=_VARY | policy(framed_by=None))


@router.get("/practice")
def practice(
    request: Request,
    language: Language,
    seed: Annotated[int | None, Query(ge=0, le=MAX_SEED)] = None,
    sheet: Literal["worksheet", "key"] | None = None,
) -> Response:
    def link(**changes: object) -> str:
        query = {**request.query_params, **changes}
        given = {name: value for name, value in query.items() if value is not None}
        return f"practice?{urlencode(given)}"

    if seed is None:
        return RedirectResponse(link(seed=secrets.randbelow(_NEW_SEEDS)))
    found = problem(seed)
    extra = {"problem": None if sheet else asdict(found)}
    html = _render(
        "practice.html",
        "practice",
        language,
        extra,
        problem=found,
        sheet=sheet,
        link=link,
        reach=REACH,
    )
    return HTMLResponse(html, headers=_VARY)


@router.get("/docs")
async def api_reference() -> str:
    return _templates("en").get_template("docs.html").render()
