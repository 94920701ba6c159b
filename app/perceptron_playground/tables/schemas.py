"""What a caller can say about a table, and what comes back: points or an error."""

import codecs
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Literal

from pydantic import BaseModel, Field, JsonValue, field_validator

from ..datasets.dataset import Dataset
from ..limits import MAX_FEATURES
from ..messages import Message, message

Kind = Literal["numbers", "text", "id", "count", "split", "sparse", "hidden"]
"""`count` goes 1, 2, 3 down the rows. `split` marks training and test rows."""
_ENCODINGS = r"utf-(8|16|32)|ascii|cp\d|iso8859|mac-|gb|big5|shift_jis|euc_|koi8"


class Choices(BaseModel, frozen=True, extra="forbid", use_attribute_docstrings=True):
    """A column is named by its number, from 1, or by its heading."""

    label: str | None = None
    """The column of classes. By default, the likeliest by its heading, its values and its place."""
    features: list[str] = Field(default=[], max_length=1000)
    """Repeat it for each column. By default, the other numeric columns but for IDs."""
    use: list[str] = Field(default=[], max_length=1000)
    """Columns to take as features beside the default ones."""
    ignore: list[str] = Field(default=[], max_length=1000)
    """Columns to leave out of the default features."""
    text: str | None = None
    """A column of sentences. Each of its words becomes a feature."""
    vocabulary: list[str] = Field(default=[], max_length=MAX_FEATURES)
    """The words to count in sentences, such as another table's. By default, the commonest."""
    keep: list[int] = Field(default=[], max_length=1000)
    """Rows that are points, whatever they look like."""
    drop: list[int] = Field(default=[], max_length=1000)
    """Rows to leave out."""
    headings: int | None = Field(default=None, ge=0)
    """The row that holds the headings, or 0 for none."""
    red: list[str] = Field(default=[], max_length=100)
    """Label values that become class 0. With only `blue` given, all the others do."""
    blue: list[str] = Field(default=[], max_length=100)
    """Label values that become class 1. With only `red` given, all the others do."""
    classes: Literal["all"] | None = None
    """Makes each label value a class, up to ten, in place of `red` and `blue`."""
    header: bool | None = None
    """Whether the table's first row holds headings."""
    decimal: Literal["point", "comma"] | None = None
    """The decimal mark, where the numbers do not show it."""
    sheet: str | None = None
    """The name of a workbook's sheet. By default, the first that has a table with classes."""
    encoding: str | None = None
    """A text file's encoding, such as `big5`. By default, it is detected."""
    transpose: bool | None = None
    """Whether each point is a column, rather than a row."""
    pairs: bool | None = None
    """Whether 2,5 is two numbers, where the table does not show it."""
    unpack: bool = False
    """Return a workbook's sheet as `table.unpacked`."""
    whole: bool = False
    """Return every row as `table.lines`, with what became of it."""

    @field_validator("encoding")
    @classmethod
    def _known(cls, name: str | None) -> str | None:
        # Python has other codecs too, which are not character encodings.
        with suppress(LookupError):
            if name is None or re.match(_ENCODINGS, name := codecs.lookup(name).name):
                return name
        raise ValueError("must be a character encoding, such as utf-8, gb18030, big5 or cp1252")


class ColumnOutline(BaseModel, use_attribute_docstrings=True):
    number: int
    name: str
    kind: Kind
    encoding: list[str] = []
    """Of words that are a feature: the word that is 0 and the word that is 1, or else a word for
    each feature."""


class Answer(BaseModel, use_attribute_docstrings=True):
    """One way to settle a doubt."""

    message: Message
    choices: dict[str, JsonValue]
    """To send with the others. A list adds to that choice's list."""


def answer(template: str, choices: dict[str, Any], /, **values: str | int) -> Answer:
    return Answer(message=message(template, **values), choices=choices)


class Outline(BaseModel, use_attribute_docstrings=True):
    """How the table was read. Rows and columns are numbered from 1, as in the file."""

    columns: list[ColumnOutline] = []
    rows: dict[int, list[str]] = {}
    """The first few, with a cell for each of `columns`."""
    header: bool = False
    transpose: bool = False
    encoding: str | None = None
    """Null for a workbook."""
    sheets: list[str] = []
    sheet: str | None = None
    unpacked: str | None = None
    """Send it in the workbook's place, to try other choices on this sheet more quickly."""
    label: int | None = None
    features: list[int] = []
    values: list[tuple[str, int]] = []
    """The label column's first hundred values, the negative first, each with its count."""
    answers: list[Answer] = []
    """To the question that a refusal asks."""
    heading_row: int | None = None
    lines: list[str] = []
    """With `whole`: every row that is not blank, with U+001F between its cells."""
    line_numbers: list[int] = []
    left_out: dict[int, Message] = {}
    """With `whole`: why each row that is no point was left out."""
    rewritten: list[tuple[int, int, str]] = []
    """With `whole`: the row, the column and the reading of cells that are not read as written."""


class Imported(Dataset, use_attribute_docstrings=True):
    """A table's points."""

    columns: list[str]
    """The names of `x`'s columns."""
    classes: list[str]
    """The label values that became 0, 1 and so on."""
    rows: list[int]
    """The file's row for each point of `x`, and then of `x_test`."""
    sentences: list[str] = Field(default=[])
    """With `text`: each point's, in the same order."""
    left_out: list[Message]
    """Why rows were left out, for the first 200, faults first. An unchosen class has one."""
    left_out_count: int
    notes: list[Message]
    """Columns that were not used, and numbers that were not read as they stand."""
    table: Outline


class TableError(ValueError):
    """A table that cannot be used as it is. `field` is the choice that would mend it, if any."""

    def __init__(
        self,
        template: str,
        /,
        field: str | None = None,
        answers: Sequence[Answer] = (),
        **values: str | int,
    ) -> None:
        self.message = message(template, **values)
        self.field, self.answers = field, list(answers)
        self.outline: Outline | None = None
        """What was made of the table before the problem was met."""
        super().__init__(self.message.msg)
