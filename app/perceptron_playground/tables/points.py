"""From a file to labelled points, with a word on everything that is not used as it stands."""

from collections import Counter
from contextlib import suppress

from pydantic import TypeAdapter, ValidationError

from ..messages import N_, Message, message
from .classes import COLOURS, MOST_CLASSES, as_text, choose_classes, key_of, name_labels
from .layout import is_sideways, lay_out, transposed
from .roles import check_features, choose_features, choose_label, class_evidence
from .schemas import Choices, ColumnOutline, Imported, Outline, TableError
from .splitting import split_cells
from .table import MAX_TABLE_CELLS, NOT_A_TABLE, Column, Row, Table
from .text import detect_encoding, read_text
from .values import read_values
from .workbook import Sheet, Workbook

_PREVIEW_ROWS, _PREVIEW_LENGTH, _MOST_VALUES, _MOST_LISTED = 6, 40, 100, 200
_SHEET = TypeAdapter(Sheet)


def read_table(data: bytes, choices: Choices) -> Imported:
    outline = Outline()
    try:
        return _read_points(_open(data, choices, outline), choices, outline)
    except TableError as error:
        error.outline, outline.answers = outline, error.answers
        raise


def _open(data: bytes, choices: Choices, outline: Outline) -> Table:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise TableError(N_("This is an old or a locked Excel file. Save it as .xlsx or CSV."))
    if data.startswith(b"PK\x03\x04"):
        return _open_workbook(Workbook(data), choices, outline)
    if not data.startswith(b'{"unpacked_sheet":'):
        outline.encoding = choices.encoding or detect_encoding(data)
        return _lay_out(read_text(data, outline.encoding, bool(choices.pairs)), choices, outline)
    with suppress(ValidationError):
        if data.count(b",") < 3 * MAX_TABLE_CELLS:
            return _open_sheet(_SHEET.validate_json(data), choices, outline)
    raise TableError(NOT_A_TABLE)


def _open_workbook(book: Workbook, choices: Choices, outline: Outline) -> Table:
    outline.sheets, sheets = book.sheets, []
    for outline.sheet in [choices.sheet] if choices.sheet else book.sheets:
        sheets.append(book.read(outline.sheet))
        with suppress(TableError):
            table = _open_sheet(sheets[-1], choices, outline)
            if any(class_evidence(column) > 0 for column in table.columns):
                return table
    # No sheet has classes that recur, so the first with two columns is the best that there is.
    best = max(sheets, key=lambda sheet: any(cells[1:] for _, cells in sheet.rows))
    return _open_sheet(best, choices, outline)


def _open_sheet(sheet: Sheet, choices: Choices, outline: Outline) -> Table:
    outline.sheet, outline.sheets = sheet.unpacked_sheet, sheet.sheets
    outline.unpacked = _SHEET.dump_json(sheet).decode() if choices.unpack else None
    return _lay_out(split_cells(sheet.table(), bool(choices.pairs)), choices, outline)


def _lay_out(table: Table, choices: Choices, outline: Outline) -> Table:
    outline.transpose = is_sideways(table) if choices.transpose is None else choices.transpose
    lay_out(table := transposed(table) if outline.transpose else table, choices.header)
    return table


def _read_points(table: Table, choices: Choices, outline: Outline) -> Imported:
    outline.header = table.heading is not None
    for each in table.columns:
        outline.columns.append(ColumnOutline(number=each.index + 1, name=each.name, kind=each.kind))
    for row in table.rows[:_PREVIEW_ROWS]:
        outline.rows[row.number] = [row.cell(c.index)[:_PREVIEW_LENGTH] for c in table.columns]
    label = choose_label(table, choices)
    outline.label = label.index + 1
    features = choose_features(table, label, choices)
    outline.features = [column.index + 1 for column in features]
    check_features(table, label, features)
    x = read_values(table, label, features, choices)

    labels = name_labels(table.cells(label.index))
    key_by_text = {text: key_of(text) for text in label.counts}
    keys = {row.number: key_by_text[row.cell(label.index)] for row in table.rows}
    counts = Counter(keys.values())
    outline.values = [(name, counts[key]) for key, name in labels.items()][:_MOST_VALUES]
    is_own_colours = table.is_own_export and labels.keys() <= set(COLOURS)
    classes, names = choose_classes(labels, choices, outline.label, is_own_colours)
    y = {number: classes[key] for number, key in keys.items() if key in classes}
    unchosen = Counter(labels[key] for key in keys.values() if key not in classes)
    if is_own_colours and label != table.columns[-2]:
        own = {keys[row.number]: row.cell(table.columns[-2].index) for row in table.rows}
        names = [as_text(own.get(name.casefold(), name)) for name in names]

    held_back = _test_rows(table, label, [row for row in table.rows if row.number in y])
    training, test = [n for n in y if n not in held_back], [n for n in y if n in held_back]
    return Imported.model_construct(
        x=[x[number] for number in training],
        y=[y[number] for number in training],
        x_test=[x[number] for number in test],
        y_test=[y[number] for number in test],
        rows=training + test,
        columns=[column.name or f"x{place}" for place, column in enumerate(features, 1)],
        classes=names,
        left_out=_reasons(table, unchosen),
        left_out_count=len(table.faults) + len(table.outside) + unchosen.total(),
        notes=table.notes,
        table=outline,
    )


def _test_rows(table: Table, label: Column, rows: list[Row]) -> set[int]:
    split = next((each for each in table.columns if each.kind == "split" and each != label), None)
    test = {row.number for row in rows if split and row.cell(split.index).casefold() == "test"}
    if split and test:
        table.note(N_("Column {column} marks the test rows."), split)
    return test


def _reasons(table: Table, unchosen: Counter[str]) -> list[Message]:
    listed = [*(table.faults[row] for row in sorted(table.faults)), *table.outside][:_MOST_LISTED]
    text = N_("The label “{value}” was not chosen. Its rows: {rows}.")
    return listed + [message(text, value=v, rows=n) for v, n in unchosen.most_common(MOST_CLASSES)]
