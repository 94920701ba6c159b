"""Writes a run as a standalone numpy program, from the parts in script/ and the core's own code."""

import ast
import inspect
import re
from decimal import Decimal
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np

from ..core import features, points, randomness, readout, rules, stopping
from ..core.models import base, kernel_scores, mlp
from ..core.points import Points
from ..core.training import Run
from .script import Data, Name
from .specialise import fill_in, take_branches

_NAMESPACE = "from types import SimpleNamespace\n"


def write_script(
    run: Run,
    training: Points,
    test: Points | None,
    columns: list[str],
    classes: list[str],
    labels: str | None = None,
    bias_as: str = "b",
) -> str:
    """`run` has not begun. Names go in only as string literals."""
    model, observer = (type(each).__module__.split(".")[-1] for each in (run.model, run.observer))
    observers = [observer] if run.observer.parameters else []
    is_signed = labels == "signed" if labels else re.fullmatch(r"[-−]1,\+?1", ",".join(classes))
    has_many, convention = run.model.outputs > 1, type(run.model.readout).__name__
    red = -1 if is_signed and not has_many else 0
    rows = _rows(training, red), _rows(test, red) if test else []
    known = {
        "data": Data(*rows, columns, classes, bias_as, run.model.width),
        "settings": run.settings,
        "run": run,
        "model": run.model,
        "observer": run.observer,
        "hooks": {hook for name in observers for hook in _definitions(_part(name))},
        "convention": convention,
        "level": getattr(run.model.readout, "level", 0),
        "triggers": Name("has_wrong_sign" if convention == "OneVsRest" else "is_wrong"),
        "reads": _names_used_by(run.rule.coefficient.__name__),
        "UNDECIDED": readout.UNDECIDED,
        "rules": rules,
        "stopping": stopping,
    }
    names: set[str] = set()

    def write(source: str) -> str:
        text, used = fill_in(take_branches(source, known), known, _literal)
        names.update(used)
        return text

    def body(name: str) -> str:
        """A part without its docstring and imports."""
        has_own = has_many and files(__package__).joinpath(f"script/classes/{name}.py").is_file()
        return re.split(r"(?m)^from .*\n", _part("classes/" * has_own + name))[-1]

    header = write(re.sub(r"from \. import .*\n", "", _part("header")))
    parts = [body(name).partition("# The result.\n") for name in (model, *observers)]
    first = [body("inputs"), body("readout")] if has_many else [body("inputs")]
    gap = "\n\n" if has_many else "\n"
    setup = write(gap.join(each.strip() for each in (*first, *(part[0] for part in parts))))
    results = [*(part[2] for part in parts), body("errors").lstrip()]
    loop = write("".join([body("coefficients"), body("training"), *results]))
    copied: dict[str, str] = {}
    while wanted := (names & _core().keys()) - copied.keys():
        copied |= {name: write(_core()[name]) for name in wanted}
    if "SimpleNamespace" in names:
        header = header.replace("\nimport numpy", f"{_NAMESPACE}\nimport numpy")
    text = "\n\n".join([header, *(copied[name] for name in _core() if name in copied), setup, loop])
    # Two blank lines stand around a definition, and at most one elsewhere.
    text = re.sub(r"\n{3,}", "\n\n", text)
    return re.sub(r"(?m)\n+(?=def |class )|(^ .*)\n\n(?=\S)", r"\1\n\n\n", text)


@cache
def _part(name: str) -> str:
    return files(__package__).joinpath(f"script/{name}.py").read_text("utf-8")


@cache
def _definitions(source: str) -> dict[str, str]:
    """The functions, classes and constants of a module, by name."""
    lines, found = source.splitlines(keepends=True), {}
    for node in ast.parse(source).body:
        text = "".join(lines[node.lineno - 1 : node.end_lineno])
        if name := re.match(r"(?:def|class) (\w+)|(\w+)(?=:| =)", text):
            found[name[1] or name[2]] = text
    return found


@cache
def _core() -> dict[str, str]:
    """What a script can copy."""
    modules = (points, randomness, features, readout, rules, stopping, base, kernel_scores, mlp)
    return {k: v for module in modules for k, v in _definitions(inspect.getsource(module)).items()}


def _names_used_by(function: str) -> set[str]:
    """Those of attributes too, and those in the core's functions that it calls."""
    code = compile(_core()[function], function, "exec")
    names = {name for each in code.co_consts for name in getattr(each, "co_names", ())}
    return names.union(*map(_names_used_by, (names & _core().keys()) - {function}))


def _rows(points: Points, red: int) -> list[list[float]]:
    rows: list[list[float]] = np.column_stack(
        [points.x, np.where(points.y, points.y, red)]
    ).tolist()
    return rows


def _literal(value: Any, indent: str = "") -> str:
    if isinstance(value, np.ndarray):
        value = value.tolist()
    if isinstance(value, list) and value and isinstance(value[0], list | np.ndarray):
        inner = indent + "    "
        return "".join(
            ["[\n", *(f"{inner}{_literal(row, inner)},\n" for row in value), indent, "]"]
        )
    if isinstance(value, list):
        return f"[{', '.join(map(_literal, value))}]"
    if isinstance(value, float) and np.isinf(value):
        return f"{'-' * (value < 0)}np.inf"
    if isinstance(value, float | Decimal):
        # As a string where a float would lose digits.
        text = repr(float(value)).removesuffix(".0")
        return text if isinstance(value, float) or Decimal(text) == value else f'"{value}"'
    return value.__name__ if callable(value) else repr(value)
