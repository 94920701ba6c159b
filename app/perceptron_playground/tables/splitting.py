"""Splits lines into cells: at one delimiter, or as typed points, whichever fits better."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice

from ..messages import N_
from .numbers import is_number
from .schemas import TableError
from .table import MAX_ROWS, Table, filled
from .typed import BRACKETED_COMMA, one_to_a_line, typed_cells

_SAMPLE_LINES, _SAMPLE_LENGTH, _LONGEST_LIST = 40, 10_000, 1_000_000
_END = "\ue000"
"""A last line that is no part of any file."""


def split(lines: list[str], pairs: bool) -> Table:
    """With `pairs`, a comma between two digits is never a decimal mark."""
    lines = one_to_a_line(lines) if sum(map(len, lines)) < _LONGEST_LIST else lines
    # The sample is from the table's end, away from any title.
    last = list(islice(filter(re.compile(r"[^\s,;]").search, reversed(lines)), _SAMPLE_LINES))
    sample = last[: max(3, _SAMPLE_LENGTH // max(map(len, last), default=1))]
    # The first of equals wins. The last two are typed points, with decimal commas and without.
    ways = [", "] if pairs else ["\t", ";", "|", ",", " ", ", "]
    best = max(ways, key=lambda way: _quality(sample, way))
    return Table(filled(enumerate(_cells(lines, best), 1)), best[-1])


def split_cells(sheet: Table, pairs: bool) -> Table:
    """A sheet into which text was pasted, a line or a whole point to a cell."""
    last = [[*filter(None, row.cells)] for row in sheet.rows[-_SAMPLE_LINES:]]
    whole = (cells for cells in last if not cells[1:] or any(map(BRACKETED_COMMA.match, cells)))
    typed = sum(bool(re.search(r"\d[,;\s]+[-+\d]", " ".join(cells))) for cells in whole)
    if typed < max(len(last) - 1, 2) or sheet.hidden_columns or sheet.rows[-1].number > MAX_ROWS:
        return sheet
    lines = {row.number: " ".join(row.cells) for row in sheet.rows}
    table = split([lines.get(number, "") for number in range(1, max(lines) + 1)], pairs)
    return replace(table, outside=sheet.outside)


def _quality(sample: list[str], way: str) -> float:
    """How many rows come out equally wide, with numbers, and with none left stuck together."""
    lines = [line.replace('"', "") if line.count('"') % 2 else line for line in sample]
    rows: list[list[str]] = []
    with suppress(TableError):
        rows.extend(cells for cells in _cells(lines, way) if len(cells) > 1)
    numeric = [cells for cells in rows if any(map(is_number, cells))]
    # In accounts (2,5) is −2.5, but not in every row.
    are_points = all(any(map(BRACKETED_COMMA.fullmatch, cells)) for cells in numeric)
    # "3 yes" and "4 no" can be labels, but not beside "5 yes".
    lasts = (cells[-1].split() for cells in numeric)
    ends = {(last[0], last[-1]) for last in lasts if last[1:] and is_number(last[0])}
    hides_label = len(ends) > len({word for _, word in ends}) > 1
    clean = [] if are_points or hides_label else [c for c in numeric if not any(map(_is_stuck, c))]
    return max(Counter(map(len, clean)).values(), default=0) + (not clean) * len(rows) / 1000


def _is_stuck(text: str) -> bool:
    """Whether a cell is a number with a bracket on it, or several numbers."""
    if is_number(text) or re.fullmatch(r"[\d:]*|\([-+]\d\)", text):
        return False
    is_cut = len(re.findall(r"[(\[{（]", text)) != len(re.findall(r"[)\]}）]", text))
    return (any if is_cut else all)(map(is_number, typed_cells(text) or [""]))


def _cells(lines: list[str], way: str) -> Iterator[list[str]]:
    if way.endswith(" "):
        yield from (typed_cells(line, decimal_commas=way == " ") for line in lines)
        return
    # A quotation mark that is never closed would swallow the rows after it, and the last line too.
    source, count = chain((line + "\n" for line in lines), [_END]), 0
    with suppress(csv.Error):
        for cells in csv.reader(source, delimiter=way, skipinitialspace=True):
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                break
            count += 1
            yield list(map(_unquoted, cells))
    raise TableError(N_("A quotation mark in row {row} is never closed."), row=count + 1)


def _unquoted(cell: str) -> str:
    text = cell if "\n" in cell else cell.strip().rstrip(";")
    return text[1:-1] if text[:1] == text[-1:] == "'" else text
