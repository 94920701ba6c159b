"""Numbers as people and programs write them."""

import re
import unicodedata
from decimal import Decimal
from typing import Literal

Mark = Literal["point", "comma"]
MARKS: tuple[Mark, Mark] = ("point", "comma")

UNSAVED = "=…"
"""Stands for a formula that was saved without its result."""

_MISSING = {"", "na", "n/a", "nan", "null", "none", "?", "-", "–", "—", ".", UNSAVED}
ERROR = re.compile(r"#(DIV/0!|N/A|NAME\?|[A-Z]{3,5}!)")
_TRUTH = {"false": "0", "true": "1"}
TRUTH_SIGNS = dict.fromkeys("Ff假⊥", "0") | dict.fromkeys("Tt真⊤", "1")
_SAMPLE, _LONGEST = 500, 1000
_PLAIN = re.compile(r"-?\d+(\.\d+)?", re.ASCII)
_MINUS = str.maketrans("−–—‐‑⁄", "-----/")
# NFKC would turn 10² into 102, and 1½ into 11/2.
_POWER, _BEFORE_FRACTION = re.compile(r"[²³¹⁰-₟①-⓿]"), re.compile(r"(?<=\d)(?=[¼-¾⅐-⅞])")


class Stored(str):
    """A workbook's own number, which has a decimal point whatever the text around it has."""


class Truth(str):
    """One of `TRUTH_SIGNS`, in a column where it cannot be another word."""


def _pattern(mark: str, group: str) -> re.Pattern[str]:
    whole = rf"(?:\d*|[1-9]\d{{0,2}}(?:[{group} '’]\d{{3}})+)"
    digits = rf"(?=[{mark}]?\d){whole}(?:[{mark}]\d*)?(?:[eE][+-]?\d{{1,4}})?"
    return re.compile(
        r"(?:(?P<sign>[+-]) ?|(?P<owed>\())?[$€£¥]?(?:(?P<units>\d+) (?=\d+/))?"
        rf"(?P<digits>{digits})(?:/(?P<below>[1-9]\d{{0,14}})| ?(?P<percent>%)| ?€)?"
        r"(?(owed)\)|(?P<after>-)?)",
        re.ASCII,
    )


_WRITTEN_WITH = {"point": _pattern(".", ","), "comma": _pattern(",", ".")}
_TO_PLAIN = {"point": str.maketrans("", "", ", '’"), "comma": str.maketrans(",", ".", ". '’")}


def plain(cell: str, mark: Mark) -> str | None:
    """The number as `float` reads it, or None if the cell is not one under this decimal mark."""
    if type(cell) is Stored or (mark == "point" and _PLAIN.fullmatch(cell)):
        return cell
    if type(cell) is Truth:
        return TRUTH_SIGNS[cell]
    if len(cell) > _LONGEST:
        return None
    if not cell.isascii() and not _POWER.search(cell):
        cell = unicodedata.normalize("NFKC", _BEFORE_FRACTION.sub(" ", cell)).translate(_MINUS)
    if not (found := _WRITTEN_WITH[mark].fullmatch(cell)):
        return _TRUTH.get(cell.casefold())
    text = found["digits"].translate(_TO_PLAIN[mark])
    if found["below"]:
        text = f"{float(found['units'] or 0) + float(text) / int(found['below']):.15g}"
    elif found["percent"]:
        text = str(Decimal(text).scaleb(-2))
    return ("-" if found["owed"] or found["after"] else found["sign"] or "") + text


def is_number(cell: str) -> bool:
    return bool(plain(cell, "point") or plain(cell, "comma"))


def is_missing(cell: str) -> bool:
    return cell.casefold() in _MISSING or bool(ERROR.fullmatch(cell))


def mostly_numbers(cells: list[str]) -> bool:
    sample = cells[:: 1 + len(cells) // _SAMPLE]
    present = [text for text in sample if text == UNSAVED or not is_missing(text)]
    return 2 * sum(text == UNSAVED or is_number(text) for text in present) >= len(present) > 0


def is_rounded(text: str, value: float) -> bool:
    """Whether the float `value` stands for another decimal than `text`."""
    return (len(text) > 15 or "e" in text.lower()) and Decimal(text) != Decimal(repr(value))
