"""Typed points: their cells are whatever stands between brackets, quotes and separators."""

import re
from statistics import median_low

from ..messages import N_
from .kinds import LABEL_NAME
from .numbers import is_number
from .schemas import TableError

_FULL_WIDTH = str.maketrans(
    "，、；：（）［］【】｛｝＝\u3000₀₁₂₃₄₅₆₇₈₉", ",,;:()[][]{}= 0123456789"
)
_BETWEEN = r"""\s,;:|&→⇒↦∈()\[\]{}⟨⟩"'“”‘’"""
_INDEXED = r"\b[A-Za-z](?:\^?\(\d+\)|\^\d+|\[\d+\]|⁽[⁰¹²³⁴-⁹]+⁾) *="
"""As in x(1) = [1, 2]."""
_WEIGHTS = re.compile(r"(?<![A-Za-z])[wWθ](?:0|\^?\([01]\))? *= *[(\[][-+−\d., ]+[)\]].*")
_DECORATION = re.compile(
    # Python's prompts, comments and words; names, as in x = 3; marks; and a line's number.
    r"\bdtype=[\w.]+|\b(?:In |Out)\[\d+\]|^#\s(?=[^\W\d])|\s#\s.*|\b(?:np\.)?array(?=\()"
    r"""|(?<!\w)([^\W\d]\w{0,30})(?: \d+)?["']?\s?[=:](?=\s*[-+−\d.(\["']|np\.|array)"""
    rf"|{_INDEXED}|(?<=[)\]])(?:\^?[Ttᵀ⊤](?!\w)|['′])|\\(?![a-z])|[-=]>|(?<=[\s)\]])=(?=\s)|<(?=[^<>]+,[^<>]+>)|(?<=\d)>"
    r"|^\s*(?:\(?\d+\)(?=\s*[(\[])|\d+(?:\)|[.,]\s+(?=[(\[]))|[①-⑳•])|\[(?:\d+,|,\d+)\]"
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
    rf"(?a){_INDEXED}|[A-Za-z]\w{{0,3}} ?=(?! *[{{\[])|\b(?:[A-Za-z]\d*|{_INDEXED[2:-3]})\Z"
    r"|^(?:\^?[Ttᵀ⊤](?![a-z])|′)|\b(and|are|is|with|belongs? to|in)\b|属于"
    r"|[和与是为。]|\.(?!\d)|(np\.)?array|[-=]>|="
)


def typed_cells(line: str, decimal_commas: bool = False, keeps_name: bool = True) -> list[str]:
    line = line if line.isascii() else re.sub("[，、]", ", ", line).translate(_FULL_WIDTH)
    if re.match(r"\s*[#%].*:", line):
        return [line]
    # A line's one name is a cell, as in y = [0, 1, 1]. It heads a row if the table is sideways.
    is_whole = len(re.findall("[=:]", line)) == 1 and line.count("[") == line.count("]") < 2
    line = _DECORATION.sub(
        lambda found: f"{found[1] or ''} " if keeps_name and is_whole else " ", line
    )
    # Where one comma plainly parts two cells, as in (2,5) or 2,5,+1, they all do.
    commas_part = not decimal_commas or BRACKETED_COMMA.search(line) or re.search(r",[^\d\s]", line)
    return (_CELL if commas_part else _CELL_WITH_COMMAS).findall(line)


def listed_points(text: str) -> list[list[str]]:
    """Headings and rows, if the text lists several points to a line, or their labels apart."""
    text = text.translate(_FULL_WIDTH).strip()
    listed = _from_arrays(text) or _from_sentences(text) or _from_blocks(text)
    rows = [typed_cells(point) + [label] * bool(label) for point, label in listed]
    if not any(label for _, label in listed):
        return rows and [[], *rows]
    width = median_low(map(len, rows))
    return [[*(f"x{n}" for n in range(1, width)), "label"], *rows]


def _from_arrays(text: str) -> list[tuple[str, str]]:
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
    return [(" ".join(point), label) for point, label in zip(points, labels, strict=True)]


def _from_sentences(text: str) -> list[tuple[str, str]]:
    """As in "(3, 3) +1, (1, 1) −1", or "Positive: (3, 3), (4, 3). Negative: (1, 1)"."""
    # The weights to start from are no point, and nor is the rest of their line.
    parts = _POINT.split(re.sub(r"[^\n.。;()\[\]]{0,80}\0", "", _WEIGHTS.sub("\0", text)) + " ")
    points, gaps = parts[1::2], parts[::2]
    # In a table, (2,5);(1,5) is two accounting negatives.
    words = [_CELL.findall(_FILLER.sub(" ", gap)) for gap in gaps]
    # A point to a line is a table already, unless some of the points have no label of their own.
    is_grouped = words[0] and not words[-1] and not all(words[:-1])
    if not is_grouped and all("\n" in gap or gap in (";", "\t") for gap in gaps[1:-1]):
        return []
    if sum(is_number(word) for each in words for word in each) > 2 * len(points) + 2:
        return []  # Most numbers are outside the brackets, which may be in a table's title.
    if all(words[1:]) or not any(words[1:]):
        after = zip(words[1:], gaps[1:], strict=True)
        labels = [each[:1] if "\n" in gap else each for each, gap in after]
    elif words[-1] and (not words[0] or "∈" in gaps[-1]):
        # Each group's name follows it, as in (0,0), (0,1) ∈ ω1.
        labels, label = [], list[str]()
        for each in words[:0:-1]:
            labels.insert(0, label := each or label)
    elif words[0] and not words[-1]:
        labels, label = [], []
        for gap in gaps[:-1]:
            # A group's name is on the last line before it, under any title.
            named = filter(None, map(_CELL.findall, _FILLER.sub(" ", gap).split("\n")[::-1]))
            labels.append(label := next(named, label))
    else:
        return []
    return [(point, " ".join(label)) for point, label in zip(points, labels, strict=True)]


def _from_blocks(text: str) -> list[tuple[str, str]]:
    """Rows of bare numbers, under lines such as "Positive:" that name their class."""
    blocks = re.split(r"(?m)^([^\W\d].{0,40}): *$", text)
    groups = [block.strip().split("\n") for block in blocks[2::2]]
    if len(groups) < 2 or not all(map(is_number, _CELL.findall(" ".join(blocks[2::2])))):
        return []
    named = zip(blocks[1::2], groups, strict=True)
    return [(line, name) for name, lines in named for line in lines if line.strip()]
