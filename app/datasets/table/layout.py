"""Finds the table among the rows: its headings, its body, and what each column holds."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from ...messages import N_
from .cells import Grid, Row
from .numbers import is_missing, is_number
from .problems import TableError

Kind = Literal["numbers", "text", "id", "split", "sparse"]

_LONGEST_NAME = 80
_SAMPLE_ROWS = 500
_FEWEST_COUNTED = 4
_SPLITS = {"train", "training", "test"}
_LABEL_NAMES = {"y", "label", "class", "target", "colour", "color", "标签", "类别"}
_ID_NAME = re.compile(
    r"(?i:|#|№|n[or]\.?|num(ber)?|idx|index|row ?(no\.?|num(ber)?|names?)?|unnamed: ?0"
    r"|(.*[ _.-])?id|id[ _.-].*)"
    r"|.*[a-z]I[dD]|.*(序号|编号|学号|行号)"
)
_AXIS_NAME = re.compile(r"[xX]_?[\d₁₂]*")


@dataclass(frozen=True)
class Column:
    index: int
    name: str
    kind: Kind
    is_binary: bool
    """Whether it holds just two different values."""


@dataclass(frozen=True)
class Layout:
    above: list[Row]
    """Titles and notes before the table."""
    has_header: bool
    body: list[Row]
    columns: list[Column]
    """Those with anything in them."""
    width: int
    """A row with a cell beyond this does not fit the table."""


def cell(row: Row, index: int) -> str:
    return row.cells[index] if index < len(row.cells) else ""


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
    start, heading = _find_start(rows, width, header)
    body = rows[start:]
    names = [as_text(name.removeprefix("# ")) for name in heading.cells] if heading else None
    if names and grid.delimiter == " " and len(names) == width - 1:
        # R leaves out the heading of its row names.
        names.insert(0, "")
    elif names and grid.delimiter == " " and len(names) == width + 1:
        names.remove("#")
    columns = [
        Column(
            index,
            _name(names, index),
            _kind(cells, names, index),
            len({text.casefold() for text in cells} - {""}) == 2,
        )
        for index in range(width)
        if any(cells := [cell(row, index) for row in body])
    ]
    above = [row for row in rows[:start] if row is not heading]
    return Layout(above, heading is not None, body, columns, width)


def _name(names: list[str] | None, index: int) -> str:
    return names[index] if names and index < len(names) else ""


def _mostly_numbers(cells: list[str]) -> bool:
    present = [text for text in cells if not is_missing(text)]
    present = present[:: 1 + len(present) // _SAMPLE_ROWS]
    return 2 * sum(map(is_number, present)) >= len(present) > 0


def _find_start(rows: list[Row], width: int, header: bool | None) -> tuple[int, Row | None]:
    """Where the body begins, and the row of headings."""
    sample = rows[:_SAMPLE_ROWS]
    columns = [[cell(row, index) for row in sample] for index in range(width)]
    full = [i for i, cells in enumerate(columns) if 2 * sum(map(bool, cells)) >= len(cells)]
    numeric = [index for index in full if _mostly_numbers(columns[index])]
    if not numeric:
        raise TableError(N_("No column holds numbers."))
    labels = Counter(text.casefold() for text in columns[full[-1]])

    def is_data(row: Row) -> bool:
        label = cell(row, full[-1]).casefold()
        present = [text for index in numeric if not is_missing(text := cell(row, index))]
        if sum(map(bool, row.cells)) < 2 or not any(map(is_number, present)):
            return False
        if label and labels[label] > 1:
            return True
        # Headings can be numbers too, as in 0, 1, 2 or 2023, 2024.
        counts_up = len(labels) > 2 and len(present) > 1 and _counts_up(present)
        return all(map(is_number, present)) and label not in _LABEL_NAMES and not counts_up

    def could_head(row: Row) -> bool:
        named = sum(bool(cell(row, index)) for index in full)
        is_units = all(text[0] in "([（" or is_missing(text) for text in row.cells if text)
        fits = not any(row.cells[width + (row.cells[0] == "#") :])
        return named >= max(len(full) - 1, 2) and fits and not is_units

    start = next((i for i, row in enumerate(sample) if is_data(row)), None)
    if start is None:
        raise TableError(N_("No row holds both numbers and a label."))
    heading = next(filter(could_head, reversed(rows[:start])), None)
    if header is False and heading:
        return rows.index(heading), None
    return (start + 1, rows[start]) if header and not heading else (start, heading)


def _counts_up(cells: list[str]) -> bool:
    whole = all(text.isascii() and text.isdigit() and len(text) < 20 for text in cells)
    return whole and all(b - a == 1 for a, b in pairwise(map(int, cells)))


def _kind(cells: list[str], names: list[str] | None, index: int) -> Kind:
    present = [text for text in cells if text]
    name = _name(names, index)
    if 2 * len(present) < len(cells):
        return "sparse"
    if all(text.casefold() in _SPLITS for text in present):
        return "split"
    if not _mostly_numbers(present):
        return "text"
    numbers = [text.removesuffix(".0") for text in present if is_number(text)]
    if not all(map(str.isdigit, numbers)) or _AXIS_NAME.fullmatch(name):
        return "numbers"
    distinct = len(set(numbers)) == len(numbers)
    if names and _ID_NAME.fullmatch(name) and (name or distinct):
        return "id"
    counts_rows = len(numbers) >= _FEWEST_COUNTED and _counts_up(numbers)
    is_serial = not names and not index and len(numbers) >= 10 and min(map(len, numbers)) >= 4
    return (
        "id"
        if (counts_rows and (not index or int(numbers[0]) <= 1)) or (is_serial and distinct)
        else "numbers"
    )
