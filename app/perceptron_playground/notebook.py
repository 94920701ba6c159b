"""From Python to the page: a scene's address, and the playground in a notebook's cell."""

import atexit
import html
import re
import subprocess
import sys
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .core.default_rate import default_rate
from .core.errors import InputError
from .core.labels import check_columns, classes_of, columns_of, read_labelled
from .core.settings import Settings
from .core.training import Run
from .limits import MAX_CELLS, MAX_FEATURES, MAX_POINTS
from .links import DEFAULT_SITE, Names, View, kind_of, site_address, write_fragment

_LONGEST_ADDRESS = 1_000_000
"""Firefox opens none that is longer."""
_LONGEST_NAME = 200
_CONTROLS = "playback,tools,status,card,tabs,settings"


def link(
    x: ArrayLike,
    y: ArrayLike,
    *,
    site: str = DEFAULT_SITE,
    x_test: ArrayLike | None = None,
    y_test: ArrayLike | None = None,
    classes: ArrayLike | None = None,
    **settings: Any,
) -> str:
    """The address that opens these points and settings in the playground at `site`.

    It also takes a link's `step`, `by`, `tab`, `labels`, `bias_as` and `present`.
    """
    view = View(**{name: settings.pop(name, None) for name in View.model_fields})
    checked, labels, columns = Settings.from_python(settings), classes_of(y, classes), columns_of(x)
    points = read_labelled(x, y, labels)
    run = Run(points, checked)  # The settings must fit the points.
    # A link with a step and no rate opens at the safe rate.
    if (
        view.step
        and not checked.learning_rate
        and (rate := default_rate(run)) != run.model.safe_rate
    ):
        checked = checked.model_copy(update={"learning_rate": rate})
    rows = np.column_stack([points.x, points.y])
    if x_test is not None and y_test is not None:
        check_columns(x_test, columns, "x_test")
        test = read_labelled(x_test, y_test, labels, "_test", points.columns)
        kinds = [kind_of(each, True, len(labels)) for each in test.y.tolist()]
        rows = np.vstack([rows, np.column_stack([test.x, kinds])])
    elif x_test is not None or y_test is not None:
        raise InputError("x_test", "and y_test go together")
    if len(rows) > MAX_POINTS or points.columns > MAX_FEATURES or rows[:, 1:].size > MAX_CELLS:
        cause = f"can have {MAX_POINTS:,} points, {MAX_FEATURES} columns and {MAX_CELLS:,} cells"
        raise InputError("x", f"{cause} at most")
    names = _names(columns, points.columns, labels.tolist())
    shown = view.model_dump(exclude_none=True)
    fragment = write_fragment(rows.tolist(), checked, names, shown, len(labels))
    if len(fragment) > _LONGEST_ADDRESS:
        raise InputError("x", "is too large for a link. Round it, or save it as CSV and use Import")
    return f"{site_address(site)}#{fragment}"


def _names(columns: list[str] | None, width: int, labels: list[Any]) -> Names | None:
    """None for the page's own plane, with its own colours."""
    if not columns and width == 2 and labels == list(range(len(labels))):
        return None
    usual: dict[tuple[Any, ...], list[str]] = {(0, 1): ["red", "blue"], (-1, 1): ["-1", "+1"]}
    classes = usual.get(tuple(labels)) or list(map(str, labels))
    columns = columns or [f"x{number}" for number in range(1, width + 1)]
    return Names(*([name[: _LONGEST_NAME // 2] for name in each] for each in (columns, classes)))


@dataclass(frozen=True)
class Playground:
    """A notebook shows it as the live page."""

    url: str
    height: int

    def _repr_html_(self) -> str:
        site, _, fragment = self.url.partition("#")
        source = html.escape(f"{site}embed.html?controls={_CONTROLS}#{fragment}")
        size = f'width="100%" height="{self.height:d}" style="border: 0"'
        frame = f'<iframe src="{source}" {size} title="Perceptron Playground"></iframe>'
        if not site.startswith("http://127.0.0.1:"):
            return frame
        hint = "Blank? Run the cell again. A remote notebook needs site=, a published playground."
        return f"{frame}<small>{hint}</small>"

    def __repr__(self) -> str:
        return self.url


# It ends when its input does, which is when the notebook's process ends, in whatever way.
_SERVE = """
import signal, sys, threading
from perceptron_playground.cli import main
def watch():
    sys.stdin.read()
    signal.raise_signal(signal.SIGTERM)
threading.Thread(target=watch, daemon=True).start()
main(["--port", "0", "--no-browser"])
"""


class _LocalServer:
    """On loopback, from the first time that it is wanted."""

    _process: subprocess.Popen[str] | None = None
    _address = ""

    def address(self) -> str:
        if not self._process or self._process.poll() is not None:
            self.stop()
            # In a session of its own, it outlives the interruption of a cell.
            self._process = subprocess.Popen(
                [sys.executable, "-c", _SERVE],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
                start_new_session=True,
            )
            assert self._process.stdout
            if not (found := re.search(r"http://\S+", self._process.stdout.readline())):
                raise RuntimeError("The playground's server did not start. Pass site=… instead.")
            self._address = found[0]
        return self._address

    def stop(self) -> None:
        if process := self._process:
            self._process = None
            process.communicate()


_server = _LocalServer()
atexit.register(_server.stop)


def show(
    x: ArrayLike, y: ArrayLike, *, site: str | None = None, height: int = 560, **settings: Any
) -> Playground:
    """The live playground, as a cell's output. It takes all that `link` does.

    With no `site` it starts a server on this machine. A remote notebook needs a published one.
    """
    fragment = link(x, y, **settings).partition("#")[2]
    return Playground(f"{site_address(site or _server.address())}#{fragment}", height)
