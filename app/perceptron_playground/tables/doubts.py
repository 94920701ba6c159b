"""Asks about each default feature that may not be one."""

import re
from collections import Counter
from itertools import filterfalse, pairwise

from ..messages import N_
from .kinds import AXIS_NAME
from .numbers import is_number
from .schemas import answer
from .table import Column, Table, listed

_PLAIN = re.compile(r"-?[0-9]+(?:[.,][0-9]+)?")
_WHOLE = re.compile(r"\(?([0-9]{1,19})(?:\.0?|\))?")
_FEWEST_LOST = 4


def ask_about_features(table: Table, features: list[Column], settled: list[Column]) -> None:
    numeric = [each for each in features if each.kind in ("numbers", "count")]
    for column in numeric:
        if column not in settled and _may_be_ids(table, column, len(numeric) - 1):
            text = N_("Column {column} could be row numbers or IDs. Is it a feature?")
            answers = [
                answer(N_("No, leave it out"), {"ignore": [str(column.index + 1)]}),
                answer(N_("Yes, it is a feature"), {"use": [str(column.index + 1)]}),
            ]
            table.ask(text, "ignore", answers, column=column.title)
    _ask_about_gaps(table, numeric, settled)


def _may_be_ids(table: Table, column: Column, others: int) -> bool:
    """Whether its numbers count the rows: with gaps, starting again, repeated or shuffled."""
    if not others or AXIS_NAME.fullmatch(column.name) or len(column.counts) < 3:
        return False
    if not all(map(_WHOLE.fullmatch, filter(None, column.counts))):
        return False
    is_first = all(each.kind == "text" for each in table.columns if each.index < column.index)
    if not is_first and any(n > 1 for text, n in column.counts.items() if text):
        return False
    whole = {text: int(found[1]) for text in column.counts if (found := _WHOLE.fullmatch(text))}
    ids = [whole[text] for text in table.cells(column.index) if text]
    steps, count, distinct = Counter(b - a for a, b in pairwise(ids)), len(ids), len(set(ids))
    # A short run is one of two coordinates, or a measurement such as hours.
    if others == 1 and count <= 20 and (not column.name or steps[1] == count - 1):
        return False
    if steps[1] == count - 1:
        return count > 4 or (is_first and ids[0] <= 1) or column.kind == "count"
    if 3 * steps[1] >= 2 * (count - 1) and count >= 6:
        return True
    if distinct == count >= 10 and max(ids) - min(ids) < 1.2 * count:
        return True
    rises = min(steps) > 0 and (count >= 20 or (count >= 5 and 2 * steps[1] >= count - 1))
    repeats = steps.keys() == {0, 1} and ids[0] <= 1 and distinct > 12
    return is_first and (rises or repeats) and any(n % 5 for n in ids)


def _gaps(table: Table, column: Column) -> set[int]:
    """The rows that have no number in it."""
    odd = {text for text in filterfalse(_PLAIN.fullmatch, column.counts) if not is_number(text)}
    return {row.number for row in table.rows if row.cell(column.index) in odd} if odd else set()


def _ask_about_gaps(table: Table, features: list[Column], settled: list[Column]) -> None:
    """If leaving out the columns with most gaps would save a quarter of the rows."""
    gaps = {column: _gaps(table, column) for column in features}

    def whole_rows(without: list[Column]) -> int:
        lost = set(table.faults).union(*(gaps[each] for each in gaps if each not in without))
        return len(table.rows) - len(lost)

    worst = sorted((c for c in gaps if gaps[c] and c not in settled), key=lambda c: -len(gaps[c]))
    worst = worst[: len(features) - 1]
    now, most = whole_rows([]), whole_rows(worst)
    if most - now < max(len(table.rows) / 4, _FEWEST_LOST):
        return
    while worst[1:] and whole_rows(worst[:-1]) >= most - (most - now) / 10:
        worst.pop()
    worst.sort(key=lambda column: column.index)
    numbers = [str(column.index + 1) for column in worst]
    if worst[1:]:
        text = N_("Many rows have no number in columns {list}. Leave out the columns, or the rows?")
        leave = N_("Leave out the columns, and keep {count} rows")
    else:
        text = N_("Many rows have no number in column {list}. Leave out the column, or the rows?")
        leave = N_("Leave out the column, and keep {count} rows")
    answers = [
        answer(leave, {"ignore": numbers}, count=whole_rows(worst)),
        answer(N_("Leave out the rows, and keep {count}"), {"use": numbers}, count=now),
    ]
    table.ask(text, "ignore", answers[: 1 + bool(now)], list=listed(c.title for c in worst))
