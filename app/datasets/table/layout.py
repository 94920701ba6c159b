"""Finds the table among the rows: its headings, its body, and what each column holds."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from ...messages import N_
from .cells import Grid, Row, cell
from .headings import Top, counts_up
from .kinds import Kind, kind_of
from .numbers import is_number
from .problems import TableError

_LONGEST_NAME = 80
_SUMMARY = re.compile(r"(?i)(grand )?(totals?|sum|mean|average|合计|总计|平均值?)[:：]?")


@dataclass(frozen=True)
class Column:
    index: int
    name: str
    kind: Kind
    is_binary: bool
    """Whether it holds just two different values."""

    @property
    def title(self) -> str:
        return f"{self.index + 1} ({self.name})" if self.name else str(self.index + 1)


@dataclass(frozen=True)
class Layout:
    above: list[Row]
    """Titles and notes before the table."""
    below: list[Row]
    """Totals and means after it."""
    has_header: bool
    body: list[Row]
    columns: list[Column]
    """Those with a name or anything in them."""
    width: int
    """A row with a cell beyond this does not fit the table."""


def as_text(written: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from taking a text for a formula."""
    return " ".join(re.sub(r"^'(?='*[=+@-])", "", written).split())[:_LONGEST_NAME]


def find_layout(grid: Grid, header: bool | None) -> Layout:
    rows = grid.rows
    if not rows:
        raise TableError(N_("The file is empty."))
    lengths = Counter(len(row.cells) for row in rows[::-1] if len(row.cells) > 1)
    if not lengths:
        raise TableError(
            N_("The table has one column. It needs a column of numbers and one of labels.")
        )
    # Only in a text file can a stray delimiter shift a row's cells.
    width = lengths.most_common(1)[0][0] if grid.delimiter else max(lengths)
    start, heading = Top(rows, width, grid.delimiter == " ").find(header)
    end = len(rows)
    while end > start and _SUMMARY.fullmatch(next(filter(None, rows[end - 1].cells))):
        end -= 1
    body = rows[start:end]
    names = _names(heading, body, width, grid.delimiter == " ") if heading else [None] * width
    columns: list[Column] = []
    for index, name in enumerate(names):
        cells = [cell(row, index) for row in body]
        if name or any(cells):
            is_binary = len({text.casefold() for text in cells} - {""}) == 2
            columns.append(Column(index, name or "", kind_of(cells, name, not columns), is_binary))
    above = [row for row in rows[:start] if row is not heading]
    return Layout(above, rows[end:], heading is not None, body, columns, width)


def _names(heading: Row, body: list[Row], width: int, spaced: bool) -> Sequence[str | None]:
    names = [as_text(name.removeprefix("# ")) for name in heading.cells]
    firsts = [row.cells[0] for row in body]
    if spaced and len(names) == width + 1 and names[0] == "#":
        del names[0]
    elif (
        spaced
        and len(names) == width - 1
        and (counts_up(firsts) or not any(map(is_number, firsts)))
    ):
        # R leaves out the heading of its row names.
        names.insert(0, "")
    return [*names, *[None] * width][:width]
