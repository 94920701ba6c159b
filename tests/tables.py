"""One small table, and ways to write it as a file."""

import io

import openpyxl

HEAD = ["身高", "weight", "label"]

BODY = [["1.5", "60.25", "yes"], ["-2.75", "1200", "no"], ["3", "0.5", "yes"], ["4.125", "7", "no"]]

X, Y = [[1.5, 60.25], [-2.75, 1200], [3, 0.5], [4.125, 7]], [1, 0, 1, 0]


def text(rows, delimiter=",", end="\n"):
    return "".join(delimiter.join(row) + end for row in rows)


def workbook(*sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for index, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Page {index + 1}")
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def said(messages):
    return " ".join(message["msg"] for message in messages)
