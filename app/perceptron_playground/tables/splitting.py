"""Splits lines into cells. A regular table is read as it stands, and anything else as it fits."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, dropwhile, islice

from ..messages import N_
from .kinds import counts_up
from .markup import RULE, without_markup
from .numbers import TRUTH_SIGNS, Truth, is_missing, is_number
from .schemas import TableError
from .table import MAX_ROWS, Row, Table, filled
from .typed import BRACKETED_COMMA, listed_points, typed_cells

_DELIMITERS = "\t;|,"
_SAMPLE_LINES, _SAMPLE_LENGTH, _LONGEST_TITLE, _LONGEST_LIST = 40, 10_000, 500, 1_000_000
_END = "\ue000"
"""A last line that is no part of any file."""
_OPENS, _CLOSES = re.compile(r"[(\[{⟨（]"), re.compile(r"[)\]}⟩）]")
_CUT_POINT = re.compile(
    r"""[(\[{⟨（<] *(?:[-+−]?[.√]?\d[^)\]}⟩）>a-df-z]*|[TFtf真假⊤⊥]|['"]\w+['"] *:.*)$"""
)
_OVER_POINTS = re.compile(r"(?i)\S+ (points?|inputs?|\S*[点點]|坐标|输入|\S*向量) \S+")
"""In "sample, point, class", the second heading stands over all the coordinates."""
_PAIR = re.compile(r"([-+−]?[\d.]+)[,\s]([-+−]?[\d.]+)")


def split(lines: list[str], pairs: bool) -> Table:
    """With `pairs`, neither a comma nor a space between two digits is part of a number."""
    way = _regular_delimiter(lines)
    if not way and sum(map(len, lines)) < _LONGEST_LIST:
        text = without_markup("\n".join(lines))
        if listed := listed_points(text):
            return Table(_with_truths(filled(enumerate(listed))), " ")
        is_one_line = "\n" not in text.strip() and re.search(r"\d[ ,，]+\S+[;；]", text)
        if re.search(r"(?m)\+ 1 *$", text):
            text = re.sub(r"(?m)([-+−]) 1 *$", r"\g<1>1", text)
        lines = re.split("[;；]", text.strip()) if is_one_line else text.split("\n")
        way = _regular_delimiter(lines)
    way = way or (", " if pairs else _best_fit(lines))
    rows = filled(enumerate(_cells(lines, way), 1))
    if way in _DELIMITERS:
        rows = _unwrapped(_unpaired(rows) if pairs else rows)
    elif rows[1:] and _OVER_POINTS.fullmatch(" ".join(rows[0].cells)) and rows[1].cells[3:]:
        rows[0].cells[1:2] = (f"x{n}" for n in range(1, len(rows[1].cells) - 1))
    return Table(_with_truths(rows), way[-1])


def split_cells(sheet: Table, pairs: bool) -> Table:
    """A sheet into which text was pasted, a line or a whole point to a cell."""
    last = [[*filter(None, row.cells)] for row in sheet.rows[-_SAMPLE_LINES:]]
    whole = (cells for cells in last if not cells[1:] or any(map(BRACKETED_COMMA.match, cells)))
    typed = sum(bool(re.search(r"\d[,;\s]+[-+\d]", " ".join(cells))) for cells in whole)
    if typed < max(len(last) - 1, 2) or sheet.hidden_columns or sheet.rows[-1].number > MAX_ROWS:
        return replace(sheet, rows=_with_truths(sheet.rows))
    lines = {row.number: " ".join(row.cells) for row in sheet.rows}
    table = split([lines.get(number, "") for number in range(1, max(lines) + 1)], pairs)
    return replace(table, outside=sheet.outside)


def _regular_delimiter(lines: list[str]) -> str | None:
    """The delimiter at which all rows but a title or a footnote are equally wide, unless typed."""
    if any(map(RULE.match, lines[:_SAMPLE_LINES])):
        return None
    tables = {}
    for way in _DELIMITERS:
        with suppress(TableError):
            top = list(islice(filter(any, _cells(lines, way)), _SAMPLE_LINES))
            rows = [*dropwhile(_is_title, [*dropwhile(_is_title, top)][::-1])][::-1]
            is_even = len({*map(len, rows)}) == 1 and any(any(cells[1:]) for cells in rows)
            if is_even and rows[0][1:] and 2 * len(rows) > len(top) > 1:
                tables[way] = rows

    def doubt(way: str) -> tuple[int, float]:
        """Where two delimiters fit, the wrong one cuts through quotations or numbers."""
        cells = [*chain(*tables[way])]
        return "".join(cells).count('"'), -sum(map(is_number, cells)) / len(cells)

    way = min(tables, key=doubt) if len(tables) > 1 else next(iter(tables), "")
    return way if way and not _are_typed(tables[way], way, lines) else None


def _is_title(cells: list[str]) -> bool:
    is_short = not cells[1:] and len(cells[0]) < _LONGEST_TITLE
    return is_short and not _is_cut(cells[0]) and _count_numbers(cells[0]) < 2


def _is_cut(text: str) -> bool:
    return len(_OPENS.findall(text)) != len(_CLOSES.findall(text))


def _values(text: str) -> list[str]:
    return typed_cells(without_markup(text), keeps_name=False)


def _count_numbers(text: str) -> int:
    return sum(map(is_number, _values(text)))


def _are_typed(rows: list[list[str]], way: str, source: list[str]) -> bool:
    """Whether equally wide rows are points, whose cells the delimiter does not set apart."""
    is_headed = len(rows) > 1 and not any(map(_is_numeric, rows[0]))
    body = rows[is_headed:]
    # The delimiter is inside a point's brackets, as in (3,3) +1.
    if way in ",;" and all(map(_has_cut_point, body)):
        return True
    columns = list(zip(*body, strict=True))
    # One column has whole points and one their labels, after any that names or counts the rows.
    if len(columns) == 3 and _names_rows(columns[0]) and _are_points(columns[1]):
        return True
    if len(columns) == 2:
        first, last = columns
        if _are_points(first) or (_are_points(last) and len({*first}) < len({*last})):
            return True
    # Cells are left together, as in 3,3 +1 or x=3, y=3, and every row comes apart alike.
    is_quoted = any(f'{way}"' in way + line for line in source[:_SAMPLE_LINES])
    # Only a row's first number is known by a name before it, for k=1 can be a label.
    unnamed = (each for each in columns[1:] if not re.match(r"[^\W\d]", each[0]))
    are_together = any(map(_are_together, [columns[0], *unnamed])) or _hides_label(columns[-1])
    if is_quoted or not are_together:
        return False
    lines = [without_markup(way.join(cells)) for cells in rows]
    for commas in (True, False):
        widths = {len(typed_cells(line, commas)) for line in lines}
        if len(widths) == 1 and not (is_headed and widths == {len(columns)}):
            return True
    return not is_headed and all(map(_is_numeric, chain(*columns[:-1])))


def _is_numeric(text: str) -> bool:
    """Whether a cell is one number or more, with nothing else but their names and brackets."""
    return is_number(text) or all(map(is_number, _values(text) or [""]))


def _has_cut_point(cells: list[str]) -> bool:
    cells = without_markup("\0".join(cells)).split("\0")
    start = next((i for i, text in enumerate(cells) if _CUT_POINT.search(text)), len(cells))
    return any(
        re.match(r"[^(\[{]*[\dTFtf真假⊤⊥.'\"] *[)\]}⟩）>]", text) for text in cells[start + 1 :]
    )


def _names_rows(cells: Sequence[str]) -> bool:
    are_names = all(re.fullmatch(r"[^\W\d]{1,9} ?\d*", text) for text in cells)
    return len({*cells}) == len(cells) if are_names else counts_up([c.strip("().") for c in cells])


def _are_points(cells: Sequence[str]) -> bool:
    """An interval such as (18, 99] is no point, and 1 200 may be one number."""
    are_lists = all(_is_numeric(text) and _count_numbers(text) > 1 for text in cells)
    are_lists = are_lists and len({re.sub(r"[^(\[{:=]", "", text) for text in cells}) == 1
    is_interval = re.compile(r"\(.*\]|\[.*\)|[\d:]+").fullmatch
    # In accounts (2,5) is −2.5, but not in every row.
    are_numbers = all(map(is_number, cells)) and not all(map(BRACKETED_COMMA.fullmatch, cells))
    return are_lists and not are_numbers and not any(map(is_interval, cells))


def _are_together(cells: Sequence[str]) -> bool:
    is_whole = re.compile(r"[\d:]+|[(\[{].*[)\]}]|'.*'|.*;").fullmatch
    are_numeric = all(_is_numeric(text) and not is_whole(text) for text in cells)
    return are_numeric and 2 * sum(map(is_number, cells)) < len(cells)


def _hides_label(cells: Sequence[str]) -> bool:
    """“3 yes” and “4 no” can be labels, but not beside “5 yes”."""
    ends = set(map(tuple, map(typed_cells, cells)))
    are_pairs = all(end[1:] and is_number(end[0]) for end in ends)
    return are_pairs and len(ends) > len({end[1:] for end in ends}) > 1


def _best_fit(lines: list[str]) -> str:
    """For irregular lines, the way that leaves most of them equally wide, with clean numbers."""
    # The sample is from the table's end, away from any title.
    last = list(islice(filter(re.compile(r"[^\s,;]").search, reversed(lines)), _SAMPLE_LINES))
    sample = last[: max(3, _SAMPLE_LENGTH // max(map(len, last), default=1))][::-1]
    sample = [line.replace('"', "") if line.count('"') % 2 else line for line in sample]

    def fit(way: str) -> tuple[int, int]:
        rows: list[list[str]] = []
        with suppress(TableError):
            rows.extend(cells for cells in _cells(sample, way) if len(cells) > 1)
        width = Counter(map(len, rows)).most_common(1)[0][0] if rows else 0
        even = [cells for cells in rows if len(cells) == width]
        if way in _DELIMITERS and even and _are_typed(even, way, sample):
            return 0, 0
        clean = [c for c in rows if any(map(is_number, c)) and not any(map(_is_stuck, c))]
        count = max(Counter(map(len, clean)).values(), default=0)
        # A few sentences have a number in them too.
        return (count, 0) if 4 * count > len(sample) else (0, len(rows))

    # The first of equals wins. The last two are typed points, with decimal commas and without.
    return max([*_DELIMITERS, " ", ", "], key=fit)


def _is_stuck(text: str) -> bool:
    """Whether a cell is a number with a bracket on it, or several numbers."""
    if is_number(text) or re.fullmatch(r"[\d:]*|\([-+]\d\)|\(.*\]|\[.*\)", text):
        return False
    return (any if _is_cut(text) else all)(map(is_number, typed_cells(text) or [""]))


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
            yield [cell if "\n" in cell else cell.strip() for cell in cells]
    raise TableError(N_("A quotation mark in row {row} is never closed."), row=count + 1)


def _unwrapped(rows: list[Row]) -> list[Row]:
    """Without a semicolon that ends every row, or apostrophes that quote a whole column."""
    body = rows[1:] or rows
    if all(cells[-1].endswith(";") for _, cells in body):
        for _, cells in rows:
            cells[-1] = cells[-1].removesuffix(";")
    for index in range(len(rows[-1].cells) if rows else 0):
        is_quoted = re.compile("'.*'").fullmatch
        texts = (row.cell(index) for row in body if row.cells[1:])
        if all(is_quoted(text) or is_missing(text) for text in texts):
            for row in rows:
                if is_quoted(row.cell(index)):
                    row.cells[index] = row.cells[index][1:-1]
    return rows


def _unpaired(rows: list[Row]) -> list[Row]:
    """Each column of pairs, such as 2,5 or 68 172, becomes two."""
    for index in reversed(range(max((len(cells) for _, cells in rows), default=0))):
        if 2 * sum(bool(_PAIR.fullmatch(row.cell(index))) for row in rows) >= len(rows):
            for _, cells in (row for row in rows if row.cells[index:]):
                halves = re.split(r",\s*|\s+", cells[index])
                cells[index : index + 1] = halves if len(halves) == 2 else [cells[index], ""]
    return rows


def _with_truths(rows: list[Row]) -> list[Row]:
    """T and F are true and false in a column that holds nothing else, unlike the F beside M."""
    width = max((len(cells) for _, cells in rows[-_SAMPLE_LINES:]), default=0)
    full = [row for row in rows if len(row.cells) >= width]

    def holds_truths(index: int) -> bool:
        return all(c[index] in TRUTH_SIGNS or is_missing(c[index]) for _, c in full[1:] or full)

    columns = list(filter(holds_truths, range(width)))
    if len({TRUTH_SIGNS.get(row.cells[i]) for i in columns for row in full} - {None}) == 2:
        # A heading can be T or F too.
        top = full[0].cells
        is_headed = any(top[i] not in TRUTH_SIGNS for i in columns) or (
            any(map(is_number, full[-1].cells)) and not any(map(is_number, top))
        )
        for _, cells in full[is_headed:]:
            for index in (i for i in columns if cells[i] in TRUTH_SIGNS):
                cells[index] = Truth({"⊤": "T", "⊥": "F"}.get(cells[index], cells[index]))
    return rows
