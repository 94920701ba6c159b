"""Chooses the label and the features, and says why a column is neither."""

import re

from ..core.points import MAX_CLASSES
from ..limits import MAX_FEATURES
from ..messages import N_
from .classes import MOST_CLASSES, key_of, lacks_label
from .kinds import AXIS_NAME, LABEL_NAME, OUTCOME_NAME, REMARK_NAME
from .schemas import Choices, TableError, answer
from .table import Column, Table

_HEADING_SCORES = {AXIS_NAME: -3, REMARK_NAME: -3, LABEL_NAME: 5, OUTCOME_NAME: 3}
_KIND_SCORES = {"text": 1.5, "sparse": 1.5, "hidden": -3.5, "id": -10}
_WHY_UNUSED = {
    "id": N_("Column {column} looks like row numbers or IDs, so it is not a feature."),
    "text": N_("Column {column} does not hold numbers, so it is not a feature."),
    "sparse": N_("Column {column} is mostly empty, so it is not a feature."),
    "hidden": N_("Column {column} is hidden, so it is not a feature."),
}


def class_evidence(column: Column) -> float:
    """Classes are few, recur, and are words or whole numbers. Only a class is written +1."""
    if len(counts := column.counts) > 10 * MOST_CLASSES:
        return -4
    labels = [text for text in counts if not lacks_label(text, counts)]
    keys = set(map(key_of, labels))
    if len(keys) > MOST_CLASSES or len(keys) in (1, sum(counts[text] for text in labels)):
        return -4 if len(keys) > 2 else 0
    has_decimals = any(re.fullmatch(r"-?\d*\.0*[1-9]\d*", str(key)) for key in keys)
    return (4 + 3 * ("+1" in counts) if len(keys) == 2 else 2) - 4 * has_decimals


def _score_as_label(column: Column, columns: list[Column]) -> float:
    """The sum of what its heading, its kind, its values, its gaps and its place say."""
    if [each for each in columns if each.kind in ("numbers", "count")] == [column]:
        return -20  # The only numbers must be the feature.
    heading = next((n for name, n in _HEADING_SCORES.items() if name.fullmatch(column.name)), 0)
    if column.name.casefold() == "y" and any(each.name.casefold() == "x" for each in columns):
        heading = 0
    after = {each.kind for each in columns if each.index > column.index} - {"sparse", "hidden"}
    place = (0.5 if column.name else 0.25) * (column is columns[0]) if after else 2.25
    gaps = 8 * column.counts[""] / column.counts.total()
    return heading + _KIND_SCORES.get(column.kind, 0) + class_evidence(column) - gaps + place


def _ends_in_class_numbers(columns: list[Column]) -> bool:
    """Two coordinates and then 0, 1, 2: in so few rows a coordinate may look more like a class."""
    is_point = [each.name for each in columns] in (["", "", ""], ["x1", "x2", "y"])
    are_numbers = all(c.kind in ("numbers", "count") and "+1" not in c.counts for c in columns)
    labels = {*columns[-1].counts}
    are_classes = 2 < len(labels) <= MAX_CLASSES and labels == {*map(str, range(len(labels)))}
    return is_point and are_numbers and are_classes


def _named(table: Table, given: str, field: str) -> Column:
    by_number = [column for column in table.columns if str(column.index + 1) == given]
    by_name = [column for column in table.columns if column.name.casefold() == given.casefold()]
    if found := by_number or by_name:
        return found[0]
    raise TableError(N_("The table has no column “{name}”."), field, name=given)


def _all(table: Table, choices: Choices, field: str) -> list[Column]:
    return [_named(table, given, field) for given in getattr(choices, field)]


def choose_label(table: Table, choices: Choices) -> Column:
    if choices.label is not None:
        return _named(table, choices.label, "label")
    taken = [
        each for field in ("features", "use", "ignore") for each in _all(table, choices, field)
    ]
    taken += [_named(table, choices.text, "text")] if choices.text else []
    free = [each for each in table.columns if each not in taken and each.kind != "split"]
    is_typed = choices.classes and _ends_in_class_numbers(table.columns)
    if table.is_own_export or not free or is_typed:
        return table.columns[-1]
    wanted = set(map(key_of, choices.red + choices.blue))
    few = (each for each in free if each is free[-1] or len(each.counts) <= 10 * MOST_CLASSES)
    holders = [each for each in few if wanted and wanted <= set(map(key_of, each.counts))]
    scores = {each: _score_as_label(each, free) for each in holders or free}
    *others, label = [each for each, score in scores.items() if score == max(scores.values())]
    if others and class_evidence(label) > 0:
        text = N_("Column {one} or column {other} could hold the classes. Choose the label.")
        answers = [
            answer(N_("Column {column}"), {"label": str(each.index + 1)}, column=each.title)
            for each in [*others, label]
        ]
        raise TableError(text, "label", answers, one=others[-1].title, other=label.title)
    if label != free[-1] and not LABEL_NAME.fullmatch(label.name):
        table.note(N_("Column {column} looks most like classes, so it is the label."), label)
    return label


def choose_features(table: Table, label: Column, choices: Choices) -> list[Column]:
    if choices.features:
        return _all(table, choices, "features")
    used, ignored = _all(table, choices, "use"), _all(table, choices, "ignore")
    others = [column for column in table.columns if column != label and column not in ignored]
    if table.is_own_export:
        return [column for column in others if column in used or column in table.columns[:-3]]
    features, numbers = [], sum(column.kind == "numbers" for column in others)
    for column in others:
        if column in used:
            features.append(column)
            continue
        # A short 1, 2, 3 may be a measurement, if it has a heading or is one of two coordinates.
        is_short = len(table.rows) <= 20 and (column.name or numbers == 1)
        if is_series := column.kind == "count" and (is_short or not numbers):
            text = N_("Column {column} goes up by one. If it only counts the rows, leave it out.")
            table.note(text, column)
        if column.kind == "numbers" or is_series:
            features.append(column)
        elif column.kind != "split":
            table.note(_WHY_UNUSED.get(column.kind, _WHY_UNUSED["id"]), column)
    return features


def check_features(table: Table, label: Column, features: list[Column]) -> None:
    if label in features:
        text = N_("Column {column} cannot be both the label and a feature.")
        raise TableError(text, "features", column=label.title)
    if not features:
        text = N_("The other columns hold text, row numbers or IDs. Choose one as a feature.")
        raise TableError(text, "features")
    if len(features) > MAX_FEATURES:
        text = N_("There are {count} feature columns. Choose at most {limit}.")
        raise TableError(text, "features", count=len(features), limit=MAX_FEATURES)
    for column in features:
        if LABEL_NAME.fullmatch(column.name):
            text = N_("Column {column} is named like a label, but is used as a feature.")
            table.note(text, column)
        if len(column.counts) < 4 and set(map(key_of, column.counts)) in ({1}, {-1}):
            text = N_(
                "Column {column} is always {value}, like a bias input. The model has a bias of "
                "its own, so leave the column out, or turn off Learn the bias."
            )
            table.note(text, column, value=next(iter(column.counts)))
