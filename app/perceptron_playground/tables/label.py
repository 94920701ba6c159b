"""Which columns could be the label. Where more than one could, the caller is asked."""

import re
from functools import cache

from .classes import MOST_CLASSES, Key, key_of, lacks_label
from .kinds import AXIS_NAME, LABEL_NAME, OUTCOME_NAME, REMARK_NAME
from .table import Column

_PLAIN_NAME = re.compile(r"(?i)y|labels?|target|[标標][签籤记記]")
_VAGUE_NAME = re.compile(r"(?i).*class.*|species|category|kind|type|group|.*[类類].*")
"""These head a property of the points as often as their label."""
_CODES = ({0, 1}, {-1, 1}, {1, 2})
_LONGEST_EXERCISE = 32


def few_values(column: Column) -> set[Key]:
    """Its different values, if they are few, and are words or whole numbers."""
    if len(counts := column.counts) > 10 * MOST_CLASSES:
        return set()
    keys = {key_of(text) for text in counts if not lacks_label(text, counts)}
    has_decimals = any(re.fullmatch(r"-?\d*\.0*[1-9]\d*", str(key)) for key in keys)
    return set() if len(keys) > (2 if has_decimals else MOST_CLASSES) else keys


def has_classes(column: Column) -> bool:
    return 1 < len(few_values(column)) < column.counts.total() - column.counts[""]


def _named(columns: list[Column]) -> list[Column]:
    has_x = any(each.name.casefold() == "x" for each in columns)
    return [
        each
        for each in columns
        if LABEL_NAME.fullmatch(each.name) or OUTCOME_NAME.fullmatch(each.name)
        if not (has_x and each.name.casefold() == "y")
    ]


def _eligible(columns: list[Column], needs_feature: bool) -> list[Column]:
    named = _named(columns)
    numeric = [each for each in columns if each.kind in ("numbers", "count")]
    return [
        each
        for each in columns
        if each.kind not in ("id", "hidden", "sparse") or (each in named and each.kind != "id")
        if not AXIS_NAME.fullmatch(each.name) and not REMARK_NAME.fullmatch(each.name)
        if not (needs_feature and numeric == [each]) or each in named or has_classes(each)
    ] or columns[-1:]


def _are_inputs(columns: list[Column]) -> bool:
    """Whether they are words, or have symbols as headings, or run through a whole truth table."""
    has_words = any(each.kind == "text" for each in columns)
    if has_words or all(re.fullmatch(r"[A-Za-z]?\d*", each.name) for each in columns):
        return True
    return all(set(each.counts.values()) == {2 ** (len(columns) - 1)} for each in columns)


def could_be_label(columns: list[Column], needs_feature: bool) -> list[Column]:
    """A heading settles it, or else a column written +1, or else the lack of any rival."""
    pool, values = _eligible(columns, needs_feature), cache(few_values)
    classed = [each for each in pool if has_classes(each)]
    data = [each for each in pool if each in classed or each.kind not in ("text", "count")]
    first, last, rows = (data or pool)[0], pool[-1], pool[0].counts.total()
    twos = [each for each in classed if len(values(each)) == 2]
    words = [each for each in classed if each.kind == "text"]
    # In a few rows, a coordinate can have only two values by chance.
    flags = [each for each in twos if each in words or rows >= (6 if each.name else 10)]
    # In a truth table or a table of words, every column looks like classes.
    are_all_classed = data == classed

    all_named = [each for each in _named(columns) if each in pool]
    if named := [each for each in all_named if values(each)]:
        named = [each for each in named if _PLAIN_NAME.fullmatch(each.name)] or named
        is_vague = _VAGUE_NAME.fullmatch(named[0].name) and named[0] != last
        return named + flags if is_vague and not named[1:] and not are_all_classed else named
    if len(signed := [each for each in classed if "+1" in each.counts]) == 1:
        return signed
    if len(values(last)) == 2 and (last in classed or not twos):
        is_exercise = are_all_classed and rows <= _LONGEST_EXERCISE and _are_inputs(data[:-1])
        # As in votes that follow their party, without headings to say so.
        stands_apart = not last.name and values(first) != values(last) == values(pool[-2:][0])
        if last not in classed and values(last) not in _CODES and last.kind != "text":
            return [*(each for each in pool if each.kind == "text"), last]
        rivals = [each for each in flags if each in words or values(each) in _CODES]
        return [last] if is_exercise and not stands_apart else [*rivals, last]
    counts_from_0 = len(values(last)) > 2 and values(last) == set(range(len(values(last))))
    if last in words or (last.kind == "text" and values(last) and len(pool) <= 3):
        return [*flags, last] if last in words else [*words, last]
    if twos == [first] and not counts_from_0:
        return [first, *words]
    if last in classed or counts_from_0:
        # A picture's corner is nearly always blank.
        common = [each for each in flags if max(each.counts.values()) < 0.99 * rows]
        return [*(common if counts_from_0 else flags), *words, last]
    if twos and not flags and values(last):
        return [*twos, *words, last]
    return twos + words or classed or all_named or [last]
