"""Writes a run as a standalone numpy program, with only the code that its settings call for."""

import re
from collections.abc import Iterable
from decimal import Decimal
from importlib.resources import files

from jinja2 import Environment, FunctionLoader, StrictUndefined

from ..core.points import Points
from ..core.run import Run

_templates = Environment(
    loader=FunctionLoader(
        lambda name: files(__package__).joinpath(f"{name}.py.jinja").read_text("utf-8")
    ),
    undefined=StrictUndefined,
    trim_blocks=True,
    keep_trailing_newline=True,
)


def _literal(value: float | Decimal) -> str:
    """As a number, or as a string where a float would lose digits."""
    text = repr(float(value)).removesuffix(".0")
    return text if isinstance(value, float) or Decimal(text) == value else f'"{value}"'


def _listed(values: Iterable[float | Decimal]) -> str:
    return f"[{', '.join(map(_literal, values))}]"


def _rows(points: Points) -> list[str]:
    return [_listed([*x, float(d > 0)]) for x, d in zip(points.x.tolist(), points.d, strict=True)]


def write_script(
    run: Run, points: Points, test: Points | None, columns: list[str], classes: list[str]
) -> str:
    """`run` has not begun. Names go in only as string literals."""
    settings = run.settings
    text = _templates.get_template("run").render(
        **dict(settings),
        exact=run.model.is_exact,
        sweeps=settings.sweeps,
        from_mistakes=run.model.learns_only_from_mistakes,
        parameters=run.model.parameters,
        epochs=run.epochs,
        updates=run.updates,
        last_epoch=run.epochs + settings.max_epochs - run.epochs % settings.max_epochs,
        rows=_rows(points),
        test_rows=_rows(test) if test else [],
        width=len(settings.features or points.x[0]),
        columns=columns and repr(columns),
        classes=classes and repr(classes),
        listed=_listed,
        literal=_literal,
    )
    return re.sub(r"\n{4,}", "\n\n\n", text)
