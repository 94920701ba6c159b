"""Lays out a table that has no column of numbers by which to tell its headings."""

import re
from collections import Counter

from .kinds import LABEL_NAME
from .layout import lay_out
from .numbers import mostly_numbers
from .prose import length_in_words
from .schemas import Choices
from .table import Row, Table

_SAMPLE_ROWS = 500
_TEXT_NAME = re.compile(r"(?i)text|review|sentence|message|文本|句子|评论|内容|短信")


def lay_out_any(table: Table, choices: Choices) -> None:
    rows = [row for row in table.rows[:_SAMPLE_ROWS] if row.number not in choices.drop]
    sizes = [sum(map(bool, cells)) for _, cells in rows]
    usual = Counter(sizes).most_common(1)[0][0] if rows else 0
    # A title is shorter than the rows under it.
    rows = rows[next((i for i, n in enumerate(sizes) if n >= max(2, usual - 1)), len(rows)) :]
    width = len(rows[-1].cells) if rows else 0
    columns = [[row.cell(index).casefold() for row in rows] for index in range(width)]
    full = [cells for cells in columns if 2 * sum(map(bool, cells)) >= len(rows)]
    if choices.headings or not rows[1:] or any(map(mostly_numbers, full)):
        lay_out(table, choices)
        return
    header = False if choices.headings == 0 or rows[0].number in table.keep else choices.header
    if _are_headings(full) if header is None else header:
        lay_out(table, choices.model_copy(update={"headings": rows[0].number}))
        return
    # Blank headings, above every row, name no column.
    table.rows.insert(0, Row(-1, [""] * width))
    lay_out(table, choices.model_copy(update={"headings": -1}))
    table.heading = None


def _are_headings(columns: list[list[str]]) -> bool:
    """A heading is short, and does not come again in a column whose words do."""
    firsts = [cells[0] for cells in columns]
    if any(
        LABEL_NAME.fullmatch(c[0]) or _TEXT_NAME.fullmatch(c[0])
        for c in columns
        if c[0] not in c[1:]
    ):
        return max(map(length_in_words, firsts)) < 4
    recurring = [cells for cells in columns if len(set(cells)) < len(cells)]
    unlike = [cells for cells in recurring if cells[0] not in cells[1:] and len(set(cells)) > 2]
    is_sentence = len(columns) == 2 and max(map(length_in_words, firsts)) > 2
    return 2 * len(unlike) > len(recurring) and not is_sentence
