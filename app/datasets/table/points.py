"""From a table to labelled points, with a word on everything that is not used as it stands."""

from functools import cached_property

from pydantic import ConfigDict

from ...core.points import MAX_VALUE
from ...limits import MAX_CELLS, MAX_FEATURES, MAX_POINTS
from ...messages import N_, Message, say
from ..dataset import Dataset
from .cells import Grid, Row, read_cells
from .choices import Choices
from .classes import Labels
from .layout import Column, as_text, cell, find_layout
from .numbers import Mark, evident_marks, is_missing, is_rounded, plain
from .outline import ColumnOutline, Outline
from .problems import TableError

_PREVIEW_ROWS, _PREVIEW_LENGTH = 6, 40
_MOST_VALUES = 100
_MOST_LISTED = 200

_WHY_UNUSED = {
    "id": N_("Column {column} looks like row numbers or IDs, so it is not a feature."),
    "text": N_("Column {column} does not hold numbers, so it is not a feature."),
    "sparse": N_("Column {column} is mostly empty, so it is not a feature."),
}


class Imported(Dataset):
    """A table's points."""

    model_config = ConfigDict(use_attribute_docstrings=True)

    columns: list[str]
    """The names of `x`'s columns."""
    classes: list[str]
    """The label values that became 0 and 1."""
    rows: list[int]
    """The file's row for each point of `x`, and then of `x_test`."""
    left_out: list[Message]
    """Why rows were left out, for the first 200 of them."""
    left_out_count: int
    notes: list[Message]
    """Columns that were not used, and numbers that were not read as they stand."""
    table: Outline


def read_table(data: bytes, choices: Choices) -> Imported:
    reading = _Reading(read_cells(data, choices.sheet), choices)
    try:
        return reading.points()
    except TableError as error:
        error.outline = reading.outline
        raise


def _title(column: Column) -> str:
    return f"{column.index + 1} ({column.name})" if column.name else str(column.index + 1)


class _Reading:
    def __init__(self, grid: Grid, choices: Choices) -> None:
        self.grid, self.choices = grid, choices
        self.layout = layout = find_layout(grid, choices.header)
        self.notes: list[Message] = []
        self.left_out = {
            row.number: say(N_("Row {row} is above the table."), row=row.number)
            for row in layout.above
        }
        self.outline = Outline(
            columns=[
                ColumnOutline(number=c.index + 1, name=c.name, kind=c.kind, binary=c.is_binary)
                for c in layout.columns
            ],
            rows={
                row.number: [cell(row, column.index)[:_PREVIEW_LENGTH] for column in layout.columns]
                for row in layout.body[:_PREVIEW_ROWS]
            },
            header=layout.has_header,
            sheets=list(grid.sheets),
            sheet=grid.sheet,
        )

    def points(self) -> Imported:
        label = self._label()
        features = self._features(label)
        rows = [row for row in self.layout.body if self._is_whole(row, label)]
        if len(rows) > MAX_POINTS:
            raise TableError(N_("The table has more than {limit} rows."), limit=MAX_POINTS)
        if len(rows) * len(features) > MAX_CELLS:
            text = N_(
                "{rows} rows of {columns} features are more than {limit} values. Choose fewer."
            )
            raise TableError(
                text, "features", rows=len(rows), columns=len(features), limit=MAX_CELLS
            )
        values = zip(*(self._numbers(rows, column) for column in features), strict=True)
        usable = [
            (row, list(x))
            for row, x in zip(rows, values, strict=True)
            if row.number not in self.left_out
        ]
        if not usable:
            reason = self.left_out[max(self.left_out)].msg if self.left_out else ""
            raise TableError(N_("No row can be used. {reason}"), "features", reason=reason)

        labels = Labels(cell(row, label.index) for row, _ in usable)
        self.outline.values = [(name, labels.counts[key]) for key, name in labels.names.items()][
            :_MOST_VALUES
        ]
        classes, names = labels.choose(self.choices.red, self.choices.blue, label.index + 1)
        split = next((c for c in self.layout.columns if c.kind == "split" and c != label), None)
        training: list[tuple[int, list[float], int]] = []
        test = training.copy()
        for row, x in usable:
            y = classes.get(labels.keys[written := cell(row, label.index)])
            if y is None:
                text = N_("Row {row} has the label “{value}”, which was not chosen.")
                self._leave_out(row, text, value=written)
            else:
                is_test = split and cell(row, split.index).casefold() == "test"
                (test if is_test else training).append((row.number, x, y))
        if split and test:
            self.notes.append(say(N_("Column {column} marks the test rows."), column=_title(split)))
        named = self._class_column
        if named and named != label and labels.are_colours:
            own = {labels.keys[cell(row, label.index)]: cell(row, named.index) for row, _ in usable}
            names = [as_text(own.get(name.casefold(), name)) for name in names]
        return Imported.model_construct(
            x=[x for _, x, _ in training],
            y=[y for *_, y in training],
            x_test=[x for _, x, _ in test],
            y_test=[y for *_, y in test],
            rows=[number for number, *_ in training + test],
            columns=[column.name or f"x{place}" for place, column in enumerate(features, 1)],
            classes=names,
            left_out=[self.left_out[row] for row in sorted(self.left_out)[:_MOST_LISTED]],
            left_out_count=len(self.left_out),
            notes=self.notes,
            table=self.outline,
        )

    @cached_property
    def _is_own_export(self) -> bool:
        """The page's CSV ends with the columns set, class and colour."""
        return [column.name for column in self.layout.columns[-3:]] == ["set", "class", "colour"]

    @property
    def _class_column(self) -> Column | None:
        return self.layout.columns[-2] if self._is_own_export else None

    def _column(self, given: str, field: str) -> Column:
        columns = self.layout.columns
        by_number = [column for column in columns if str(column.index + 1) == given]
        by_name = [column for column in columns if column.name.casefold() == given.casefold()]
        if not by_number and not by_name:
            raise TableError(N_("The table has no column “{name}”."), field, name=given)
        return (by_number or by_name)[0]

    def _label(self) -> Column:
        columns = self.layout.columns
        if self.choices.label is not None:
            label = self._column(self.choices.label, "label")
        elif columns:
            label = [c for c in columns if c.kind not in ("split", "sparse") or c == columns[0]][-1]
        else:
            raise TableError(N_("No row holds both numbers and a label."))
        self.outline.label = label.index + 1
        return label

    def _features(self, label: Column) -> list[Column]:
        others = [column for column in self.layout.columns if column != label]
        if self.choices.features:
            features = [self._column(given, "features") for given in self.choices.features]
        elif self._is_own_export:
            features = [column for column in self.layout.columns[:-3] if column != label]
        else:
            features = [column for column in others if column.kind == "numbers"]
            self.notes += [
                say(_WHY_UNUSED[c.kind], column=_title(c)) for c in others if c.kind in _WHY_UNUSED
            ]
        self.outline.features = [column.index + 1 for column in features]
        if label in features:
            raise TableError(
                N_("Column {column} cannot be both the label and a feature."),
                "features",
                column=_title(label),
            )
        if not features:
            text = N_("The other columns hold text, row numbers or IDs. Choose one as a feature.")
            raise TableError(text, "features")
        if len(features) > MAX_FEATURES:
            text = N_("There are {count} feature columns. Choose at most {limit}.")
            raise TableError(text, "features", count=len(features), limit=MAX_FEATURES)
        return features

    def _leave_out(self, row: Row, template: str, **values: str | int) -> None:
        if row.number not in self.left_out:
            self.left_out[row.number] = say(template, row=row.number, **values)

    def _is_whole(self, row: Row, label: Column) -> bool:
        width = self.layout.width
        # Spaces leave no trace of an empty cell, so the rest of a short row may have shifted.
        if any(row.cells[width:]) or (self.grid.delimiter == " " and len(row.cells) < width):
            text = N_("Row {row} has {count} cells, where the table has {width}.")
            self._leave_out(row, text, count=len(row.cells), width=width)
        elif self._lacks_label(cell(row, label.index)):
            self._leave_out(
                row, N_("Row {row}, column {column} has no label."), column=_title(label)
            )
        return row.number not in self.left_out

    @staticmethod
    def _lacks_label(written: str) -> bool:
        # These two are also classes: + and −, or none and some.
        return is_missing(written) and written.casefold() not in ("-", "none")

    @cached_property
    def _marks_elsewhere(self) -> list[Mark]:
        columns = [column for column in self.layout.columns if column.kind == "numbers"]
        return list(
            evident_marks({cell(row, c.index) for row in self.layout.body for c in columns})
        )

    def _mark(self, rows: list[Row], column: Column, cells: list[str]) -> Mark:
        """The decimal mark that the column shows, or else the table."""
        if self.choices.decimal and self.grid.delimiter:
            return self.choices.decimal
        distinct = dict.fromkeys(cells)
        evident = evident_marks(distinct)
        if len(evident) == 1:
            return next(iter(evident))
        # Only where commas can be decimal marks is 1.234 in doubt.
        doubtful = ",." if self.grid.delimiter == ";" else ","
        unclear = evident.get("comma") or next(
            (
                text
                for text in distinct
                if any(mark in text for mark in doubtful) and plain(text, "point")
            ),
            None,
        )
        if unclear is None:
            return "point"
        if not evident and len(self._marks_elsewhere) == 1:
            return self._marks_elsewhere[0]
        text = N_(
            "Row {row}, column {column} holds “{value}”. Is the decimal mark a point or a comma?"
        )
        raise TableError(
            text,
            "decimal",
            row=rows[cells.index(unclear)].number,
            column=_title(column),
            value=unclear,
        )

    def _numbers(self, rows: list[Row], column: Column) -> list[float]:
        """A row whose cell is not a usable number is left out, and its value here means nothing."""
        cells = [cell(row, column.index) for row in rows]
        mark, title = self._mark(rows, column, cells), _title(column)
        values: list[float] = []
        rounded = False
        for row, written in zip(rows, cells, strict=True):
            text = plain(written, mark)
            values.append(value := float(text or 0) + 0.0)
            if text is None and is_missing(written):
                self._leave_out(row, N_("Row {row}, column {column} has no value."), column=title)
            elif text is None:
                self._leave_out(
                    row,
                    N_("Row {row}, column {column} holds “{value}”, which is not a number."),
                    column=title,
                    value=written,
                )
            elif abs(value) > MAX_VALUE:
                template = N_("Row {row}, column {column} holds {value}, which is beyond ±1e9.")
                raise TableError(template, "features", row=row.number, column=title, value=written)
            elif not rounded and is_rounded(text, value):
                rounded = True
                template = N_(
                    "Column {column} has too many digits: in row {row}, {value} becomes {kept}."
                )
                self.notes.append(
                    say(template, row=row.number, column=title, value=written, kept=repr(value))
                )
        return values
