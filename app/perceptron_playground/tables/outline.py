"""Shows a table as it was read, as far as the reading got."""

from .schemas import ColumnOutline, Outline
from .table import MOST_REWRITTEN, Row, Table

_PREVIEW_ROWS, _PREVIEW_LENGTH = 6, 40
_BETWEEN = "\x1f"
_MADE_UP = 0
"""The row of headings that listed points are given. The page names their label in its language."""


def show_columns(table: Table, outline: Outline) -> None:
    outline.header = table.heading is not None
    outline.heading_row = table.heading.number if table.heading else None
    outline.columns = [
        ColumnOutline(number=each.index + 1, name=each.name, kind=each.kind)
        for each in table.columns
    ]
    if outline.heading_row == _MADE_UP and outline.columns:
        outline.columns[-1].name = outline.columns[-1].name.removeprefix("label")
    for row in table.rows[:_PREVIEW_ROWS] if table.columns else []:
        outline.rows[row.number] = [row.cell(c.index)[:_PREVIEW_LENGTH] for c in table.columns]


def show_rows(table: Table, outline: Outline) -> None:
    rows = sorted(row for row in table.all_rows.values() if row.number != _MADE_UP)
    if not outline.columns:
        numbers = range(1, max((len(cells) for _, cells in rows), default=0) + 1)
        outline.columns = [ColumnOutline(number=n, name="", kind="text") for n in numbers]
    places = [column.number - 1 for column in outline.columns]
    outline.lines = [_line(row, places) for row in rows]
    outline.line_numbers = [row.number for row in rows]
    outline.left_out = table.unchosen | table.faults | table.outside
    outline.rewritten = sorted(table.rewritten)[:MOST_REWRITTEN]


def _line(row: Row, places: list[int]) -> str:
    is_whole = len(row.cells) == len(places) == places[-1] + 1
    cells = row.cells if is_whole else list(map(row.cell, places))
    if not any(cells):
        # A title may stand in the margin.
        cells[0] = " ".join(filter(None, row.cells))
    if (line := _BETWEEN.join(cells)).count(_BETWEEN) < len(cells):
        return line
    return _BETWEEN.join(text.replace(_BETWEEN, " ") for text in cells)
