"""Reads a table file as people save it.

`text` or `workbook` turns bytes into a `table` of cells, and `layout` finds its headings, body and
columns. `label` and `roles` choose the label and the features, and `doubts` asks where the file
does not say. `values`, `words` and `classes` read them, `points` reports, and `outline` previews.
"""

from .schemas import Choices, Imported, TableError

__all__ = ["Choices", "Imported", "TableError", "read_table", "words_of"]


def read_table(data: bytes, choices: Choices) -> Imported:
    # The reader and its libraries are large, and the static site fetches them only for this.
    from . import points

    return points.read_table(data, choices)


def words_of(sentence: str) -> list[str]:
    from . import sentences

    return sentences.words_of(sentence)
