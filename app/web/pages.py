"""The HTML pages. Every address in them is relative, so they work under any sub-path."""

import posixpath
import re
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..core.checkpoint import MAX_DIGITS_BEFORE_POINT, MAX_PLACES
from ..core.models import MODELS
from ..core.points import MAX_VALUE
from ..core.settings import Settings
from ..datasets.presets import PRESETS, Fixed, Generated, Recipe
from ..datasets.real import REAL, Real, Sample
from ..limits import MAX_BODY_BYTES, MAX_CELLS, MAX_FEATURES, MAX_POINTS


def _folder(name: str) -> Path:
    return Path(import_module(f"perceptron_playground.{name}").__path__[0])


STATIC = _folder("static")

_templates = Environment(
    loader=FileSystemLoader(_folder("templates")),
    extensions=["jinja2.ext.i18n"],
    autoescape=True,
    undefined=StrictUndefined,
)
_templates.install_null_translations(newstyle=True)  # type: ignore[attr-defined]
_templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


def _describe(preset: Fixed | Generated) -> dict[str, Any]:
    own = (
        {"about": preset.about, "settings": preset.settings, "recipe": None}
        if isinstance(preset, Fixed)
        else {"about": "", "settings": {}, "recipe": preset.recipe.model_dump()}
    )
    return {"title": preset.title, "data": preset.data.model_dump(), **own}


def _describe_real(preset: Real) -> dict[str, Any]:
    """Its points are fetched when it is chosen."""
    choice = {"enum": preset.classes}
    return {
        "title": preset.title,
        "about": preset.about,
        "credit": preset.credit,
        "settings": preset.settings,
        "recipe": preset.usual.model_dump(),
        "schemas": Sample.model_json_schema()["properties"] | {"red": choice, "blue": choice},
    }


def page_config() -> dict[str, Any]:
    """What the page's scripts take from the server's declarations: see static/js/config.js."""
    return {
        "settings": Settings.model_json_schema()["properties"],
        "models": {name: dict(model.defaults) for name, model in MODELS.items()},
        "recipe": Recipe.model_json_schema()["properties"],
        "presets": {name: _describe(preset) for name, preset in PRESETS.items()}
        | {name: _describe_real(preset) for name, preset in REAL.items()},
        "limits": {
            "points": MAX_POINTS,
            "columns": MAX_FEATURES,
            "cells": MAX_CELLS,
            "bytes": MAX_BODY_BYTES,
            "value": MAX_VALUE,
            "places": MAX_PLACES,
            "wholeDigits": MAX_DIGITS_BEFORE_POINT,
        },
        "messages": {},
    }


def _needed_at_once() -> list[str]:
    """The modules that main.js imports, directly or not. Others are loaded when they are wanted."""
    modules = ["js/main.js"]
    for module in modules:
        for name in re.findall(r'from "(\.\S+\.js)"', (STATIC / module).read_text("utf-8")):
            path = posixpath.normpath(f"{module}/../{name}")
            if path not in modules:
                modules.append(path)
    return modules


@cache
def _playground_html() -> str:
    # Naming the modules up front saves a round trip for each level of imports.
    modules = _needed_at_once()
    return _templates.get_template("playground.html").render(config=page_config(), modules=modules)


@router.get("/")
async def playground() -> str:
    return _playground_html()


@router.get("/docs")
async def api_reference() -> str:
    return _templates.get_template("docs.html").render()
