"""A workbook's sheets, and what they hide or merge."""

import io

import openpyxl

from tests.tables import BODY, HEAD, said, workbook


def test_a_workbooks_sheet_can_be_chosen(read):
    file = workbook([[1, 0], [2, 1]], [[7.125, True], [8, False]])
    assert read(file)["x"] == [[1], [2]]
    assert read(file, sheet="Page 2")["x"] == [[7.125], [8]]


def test_an_unpacked_sheet_stands_for_its_workbook(read):
    file = workbook([["Notes"]], [HEAD, [1.234, "2,5", "yes"], [3, "1,25", "no"], [0.1, 4, "no"]])
    sheet = read(file, unpack=True)["table"]["unpacked"]
    for choices in ({}, {"features": "2", "red": "yes"}, {"label": "9"}):
        assert read(sheet, **choices) == read(file, **choices)
    assert "not a table" in said(read(sheet[:-9])["detail"])


def test_what_a_workbook_hides_merges_or_has_not_worked_out_is_read_or_named(read):
    book, file = openpyxl.Workbook(), io.BytesIO()
    sheet = book.active
    for row in [
        ["a", "old", "b", "kind"],
        [1.5, 9, 2, "cat"],
        [3, 8, 4],
        [5, 7, 6],
        [7, 5, "#DIV/0!", "dog"],
        [2, 9, "=A6*2"],
        [8, 1, 9],
        [4, 1, 1, "#N/A"],
    ]:
        sheet.append(row)
    for cells in ("D2:D4", "D5:D7"):
        sheet.merge_cells(cells)
    sheet.row_dimensions[4].hidden = sheet.column_dimensions["B"].hidden = True
    book.save(file)
    found = read(file.getvalue())
    assert (found["x"], found["y"]) == ([[1.5, 2], [3, 4], [8, 9]], [0, 0, 1])
    for remark in (
        "error #DIV/0!",
        "no saved result",
        "error #N/A",
        "Row 4 is hidden",
        "(old) is hidden",
    ):
        assert remark in said(found["left_out"] + found["notes"])
    unsaved = workbook([["a", "b", "y"], [1, 2, "=A2>1"], [3, 5, "=A3>1"]])
    assert "no saved result" in said(read(unsaved)["detail"])


def test_the_sheets_are_named_even_when_one_cannot_be_read(read):
    found = read(workbook([["Only notes"]], BODY), sheet="Page 1")
    assert found["table"]["sheets"] == ["Sheet", "Page 1", "Page 2"]
