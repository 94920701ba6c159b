"""Recognises labelled sentences, in a table's column or in lines with no quoting."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from ..limits import MAX_SENTENCE
from .classes import MOST_CLASSES
from .sentences import HAN
from .table import MAX_ROWS, Table, filled

_SAMPLE, _LONGEST = 200, 10_000
_DELIMITERS = "\t,;|"
_LABEL = r"""(?P<label>[^\s,;:|，：](?:[^\t,;:|，：]{0,28}[^\s,;:|，：])?)"""
_FIRST, _LAST = rf"{_LABEL} *%s(?P<text>.*)", rf"(?P<text>.*)%s {{0,9}}{_LABEL}"
_MARKS = ("\t", "[:：]", "[,，]", ";", r"\|", " (?:[-–—→]|->) ")
_WAYS = [
    *((mark, re.compile(form % mark)) for mark in _MARKS for form in (_FIRST, _LAST)),
    (" ", re.compile(r"(?P<label>\S{1,30})\s(?P<text>.*)")),
    (" ", re.compile(r"(?P<text>.*)\s(?P<label>\S{1,30})")),
]
_POINT = re.compile(r"[(\[{（⟨<] *[-+−]?[\d.]+[ ,;，]+[-+−]?\.?\d|=")
_COMMA_IN_PROSE = re.compile(r'(?=.*\w, [^\W\d])(\w+: [^"\d]*|(?=.*\S,\S)[^"]*)')
"""Sentences can have equally many commas by chance. Their label is set off in another way."""
_TEXT_NAME = re.compile(r"(?i)text|review|sentence|message|文本|句子|评论|内容|短信")
_QUOTED = re.compile(r'"([^"]|"")*+"')
_WORD = re.compile(rf"[{HAN}]{{1,2}}|(?<![^\s\"“(])[^\W\d_]+(?![\w=])")


def length_in_words(text: str) -> int:
    """Roughly, and 0 where the text is mostly digits and signs."""
    text = text[:MAX_SENTENCE]
    is_worded = 2 * sum(map(str.isalpha, text)) > len(text.replace(" ", ""))
    return len(_WORD.findall(text)) * is_worded


def are_sentences(cells: Sequence[str], shortest: int = 2) -> bool:
    """Whether a third are of several words, and most differ, as a few categories do not."""
    sample = [text for text in cells[:_SAMPLE] if text]
    different = {text for text in sample if length_in_words(text) >= shortest}
    return 3 * len(different) >= len(sample) > 0 and 3 * len(set(sample)) > 2 * len(sample)


def has_headings(table: Table) -> bool | None:
    """For labelled sentences, whose first row may show it where their labels do not."""
    if not table.rows[1:] or len(first := table.rows[0].cells) != 2:
        return None
    for index, text in enumerate(first):
        if first[1 - index] and are_sentences([row.cell(index) for row in table.rows[1:_SAMPLE]]):
            is_sentence = length_in_words(text) > 2
            return True if _TEXT_NAME.fullmatch(text) else False if is_sentence else None
    return None


def split_sentences(text: str) -> Table | None:
    """Lines that each have a label at one end, such as `spam: win, win`, as two columns."""
    lines = re.split("\r\n?|\n", text.lstrip("\ufeff"), maxsplit=2 * MAX_ROWS)
    sample = [*filter(None, map(str.strip, lines))][:_SAMPLE]
    if "\0" in text or "\n" in lines[-1] or not sample[1:] or max(map(len, sample)) > _LONGEST:
        return None
    if sample[0][0] in "[{@%" or any(_is_table(sample, mark) for mark in _DELIMITERS):
        return None
    # Homework has words too, around its points and equations.
    if 2 * sum(bool(_POINT.search(line)) for line in sample) >= len(sample):
        return None
    counts = {way: count for mark, way in _WAYS if (count := _count_labels(sample, mark, way))}
    if not counts:
        return None
    # The true labels are the fewest. The first of equals wins.
    way = min(counts, key=lambda way: (counts[way] == 1, counts[way]))
    return Table(filled(enumerate((_cells(line.strip(), way) for line in lines), 1)), "\t")


def _is_table(sample: list[str], delimiter: str) -> bool:
    """Whether it is regular, or would be but for a title or a few faulty rows."""
    if delimiter == "," and all(map(_COMMA_IN_PROSE.fullmatch, sample)):
        return False
    with suppress(csv.Error):
        rows = csv.reader(sample, delimiter=delimiter, skipinitialspace=True, strict=True)
        widths = Counter(map(len, rows))
        width, count = widths.most_common(1)[0]
        is_regular = count == widths.total()
        return (width > 1 and is_regular) or (width > 2 and count >= 0.75 * widths.total())
    return False


def _count_labels(sample: list[str], mark: str, way: re.Pattern[str]) -> int:
    """0 if the lines are not labelled sentences in this way. A heading need not fit it."""
    found = [match for line in sample if (match := way.fullmatch(line))]
    if len(found) < max(2, min(0.9 * len(sample), len(sample) - 1)):
        return 0
    labels = {match["label"].casefold() for match in found}
    # Between spaces, only labels that recur tell sentences from a table or from plain text.
    if mark == " ":
        width, count = Counter(len(line.split()) for line in sample).most_common(1)[0]
        if not 3 < 3 * len(labels) <= 2 * len(found) or (width > 2 and count >= 0.75 * len(sample)):
            return 0
    are_few = len(labels) <= min(MOST_CLASSES + 1, max(3, len(found) - 1))
    return len(labels) * (are_few and are_sentences([match["text"] for match in found]))


def _cells(line: str, way: re.Pattern[str]) -> list[str]:
    if not (match := way.fullmatch(line)):
        return [line, ""] if way.groupindex["text"] == 1 else ["", line]
    cells = [text.strip() for text in match.groups()]
    return [text[1:-1].replace('""', '"') if _QUOTED.fullmatch(text) else text for text in cells]
