"""Typed points: their cells are whatever stands between brackets, quotes and separators."""

import re

from ..messages import N_
from .kinds import LABEL_NAME
from .numbers import is_number
from .schemas import TableError

_FULL_WIDTH = str.maketrans("，、；：（）［］【】＝\u3000", ",,;:()[][]= ")
_BETWEEN = r"""\s,;:|&\\→()\[\]{}⟨⟩"'“”‘’"""
_DECORATION = re.compile(
    # Python's prompts, comments and words; names, as in x = 3; marks; and a line's number.
    r"\bdtype=[\w.]+|\b(?:In |Out)\[\d+\]|^#\s(?=[^\W\d])|\s#\s.*|\b(?:np\.)?array(?=\()"
    r"""|(?<!\w)([^\W\d]\w{0,30})(?: \d+)?["']?\s?[=:](?=\s*[-+−\d.(\["']|np\.|array)"""
    r"|(?<=[)\]])\^?[Tᵀ⊤](?!\w)|[-=]>|(?<=[\s)\]])=(?=\s)|<(?=[^<>]+,[^<>]+>)|(?<=\d)>"
    r"|^\s*(?:\d+(?:\)|[.,]\s+(?=[(\[]))|\w\(\d+\)\s*=)|\[(?:\d+,|,\d+)\]"
)
_WHOLE = (
    r"""(?<=["'“‘])[^\W\d][^"'”’]{0,200}(?=["'”’])"""  # Words in quotes.
    rf"|[^\W\d][^{_BETWEEN}]*+ ?\([^\W\d][^(),]{{0,40}}\)"  # A heading with its unit.
    r"|\(\d[\d.]*\)"  # An accounting negative.
)
_CELL = re.compile(rf"{_WHOLE}|[^{_BETWEEN}]+")
_CELL_WITH_COMMAS = re.compile(rf"{_WHOLE}|(?:[^{_BETWEEN}]|(?<=\d),(?=\d))++")
BRACKETED_COMMA = re.compile(r"[(\[{⟨][^()\[\]{};,]*+,[^()\[\]{};⟨⟩]*+[)\]}⟩]")
_POINT = re.compile(r"[(\[{⟨] *([-+−]?[\d.][^()\[\]{}⟨⟩;\n, ]*+[, ][^()\[\]{}⟨⟩;\n]++)[)\]}⟩]")
_ARRAY = re.compile(r"(?:\b(\w+) *= *[\w.]*\(?\s*)?\[((?:[^\[\]]|\[[^\[\]]*+\])*+)\]('|\)\.T)?")
_FILLER = re.compile(
    r"(?a)[A-Za-z]\w{0,3} ?=(?! *[{\[])|\b[A-Za-z]\d*$|^\^?[Tᵀ⊤](?![a-z])|\b(and|are|is)\b"
    r"|[和与是为。]|\.(?!\d)|(np\.)?array|[-=]>|="
)


def typed_cells(line: str, decimal_commas: bool = False) -> list[str]:
    line = line if line.isascii() else re.sub("[，、]", ", ", line).translate(_FULL_WIDTH)
    if re.match(r"\s*[#%].*:", line):
        return [line]
    # A line's one name is a cell, as in y = [0, 1, 1]. It heads a row if the table is sideways.
    is_whole = len(re.findall("[=:]", line)) == 1 and line.count("[") == line.count("]") < 2
    line = _DECORATION.sub(lambda found: f"{found[1] or ''} " if is_whole else " ", line)
    # Where one comma plainly parts two cells, as in (2,5) or 2,5,+1, they all do.
    commas_part = not decimal_commas or BRACKETED_COMMA.search(line) or re.search(r",[^\d\s]", line)
    return (_CELL if commas_part else _CELL_WITH_COMMAS).findall(line)


def one_to_a_line(lines: list[str]) -> list[str]:
    """The same points, from a text that may list several to a line, or their labels apart."""
    text = "\n".join(lines).translate(_FULL_WIDTH).strip()
    if listed := _from_arrays(text) or _from_sentences(text):
        return listed
    return text.split(";") if "\n" not in text and re.search(r"\d[ ,]+\S+;", text) else lines


def _from_arrays(text: str) -> list[str]:
    """As in X = [3 3; 1 1] and y = [1 -1], whichever way X is turned. w and b are weights."""
    tables, named, others = [], [], []
    for name, body, turned in _ARRAY.findall(re.sub(r"(?m)(^|\s)[#%].*", "", text)):
        is_nested = re.search(r"[\[(]", body)
        parts = re.split(r"[;\])]" if is_nested else "[;\n]", body)
        rows = [cells for cells in map(_CELL.findall, parts) if cells]
        if rows[1:] and rows[0][1:] and len({*map(len, rows)}) == 1:
            # MATLAB's toolbox keeps a point in each column of P.
            tables.append((rows, (name in ("p", "P")) != bool(turned)))
        elif re.match("[yY]|[tTd]$", name) or LABEL_NAME.match(name):
            named.append(_CELL.findall(body))
        elif sum(map(len, rows)) > 1 and not is_nested and not re.match("(?i)[wb]", name):
            others.append(_CELL.findall(body))
    if not tables or not named + others:
        return []
    (points, is_turned), labels = tables[0], (named + others)[0]
    if len(points[0]) == len(labels) and (is_turned or len(points) != len(labels)):
        points = list(map(list, zip(*points, strict=True)))
    if len(points) != len(labels):
        raise TableError(N_("There are {n} points and {m} labels."), n=len(points), m=len(labels))
    return [f"({' '.join(point)}) '{label}'" for point, label in zip(points, labels, strict=True)]


def _from_sentences(text: str) -> list[str]:
    """As in "(3, 3) +1, (1, 1) −1", or "Positive: (3, 3), (4, 3). Negative: (1, 1)"."""
    parts = _POINT.split(text)
    points, gaps = parts[1::2], parts[::2]
    # In a table, (2,5);(1,5) is two accounting negatives.
    if all("\n" in gap or gap in (";", "\t") for gap in gaps[1:-1]):
        return []
    words = [_CELL.findall(_FILLER.sub(" ", gap)) for gap in gaps]
    if sum(is_number(word) for each in words for word in each) > 2 * len(points) + 2:
        return []  # Most numbers are outside the brackets, which may be in a table's title.
    if all(words[1:]) or not any(words[1:]):
        after = zip(words[1:], gaps[1:], strict=True)
        labels = [each[:1] if "\n" in gap else each for each, gap in after]
    elif words[0] and not words[-1]:
        labels, label = [], list[str]()
        for gap in gaps[:-1]:
            # A group's name is on the last line before it, under any title.
            named = filter(None, map(_CELL.findall, _FILLER.sub(" ", gap).split("\n")[::-1]))
            labels.append(label := next(named, label))
    else:
        return []
    return [f"({point}) '{' '.join(label)}'" for point, label in zip(points, labels, strict=True)]
