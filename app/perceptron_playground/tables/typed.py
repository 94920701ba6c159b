"""Typed points: their cells are whatever stands between brackets, quotes and separators."""

import re
from statistics import median_low

from ..messages import N_
from .classes import OMEGA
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
_COLUMN_VECTOR = re.compile(r"\[ *[-+−\d./]++(?: *; *[-+−\d./]++)++ *\]")
_LABELS_AT_END = re.compile(r"\b[yYdt] *= *[(\[{]([-+−01, ]++)[)\]}](?:\^?T)?[.。;]?\Z")
_CLASS_NAME = re.compile(r"(?i)(x_?)?(pos|neg|red|blue|class|c\d|[正负])")
_ARRAY = re.compile(r"(?:\b(\w+) *= *[\w.]*\(?\s*)?\[((?:[^\[\]]|\[[^\[\]]*+\])*+)\]('|\)\.T)?")
_FILLER = re.compile(
    rf"(?a){_INDEXED}|(?!w[1-9])[A-Za-z]\w{{0,3}} ?=(?! *[{{\[])"
    rf"|\b(?:[A-Za-z]\d*|{_INDEXED[2:-3]})\Z"
    r"|^(?:\^?[Ttᵀ⊤](?![a-z])|′)|\b(and|are|is|with|belongs? to|in)\b|属于"
    r"|[和与是为。]|\.(?!\d)|(np\.)?array|[-=]>|="
)


def typed_cells(line: str, decimal_commas: bool = False, keeps_name: bool = True) -> list[str]:
    line = line if line.isascii() else re.sub("[，、]", ", ", line).translate(_FULL_WIDTH)
    line = (
        re.sub(r"(?<=[(\[,]) ?([-−]) (?=\d)", r" \1", line)
        if "- " in line or "− " in line
        else line
    )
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
    listed = (
        _side_by_side(text) or _from_arrays(text) or _from_sentences(text) or _from_blocks(text)
    )
    rows = [typed_cells(point) + [label] * bool(label) for point, label in listed]
    if not any(label for _, label in listed):
        return rows and [[], *rows]
    width = median_low(map(len, rows))
    return [[*(f"x{n}" for n in range(1, width)), "label"], *rows]


def _from_arrays(text: str) -> list[tuple[str, str]]:
    """As in X = [3 3; 1 1] and y = [1 -1], whichever way X is turned. w and b are weights."""
    tables, groups = list[tuple[list[list[str]], bool]](), list[str]()
    named, others = [], []
    for name, body, turned in _ARRAY.findall(re.sub(r"(?m)(^|\s)[#%].*", "", text)):
        is_nested = re.search(r"[\[(]", body)
        parts = re.split(r"[;\])]" if is_nested else "[;\n]", body)
        rows = [cells for cells in map(_CELL.findall, parts) if cells]
        is_table = (
            rows
            and rows[0][1:]
            and (rows[1:] or (tables and OMEGA.search(name) and OMEGA.search(groups[0])))
        )
        if is_table and len({*map(len, rows)}) == 1:
            # MATLAB's toolbox keeps a point in each column of P.
            tables.append((rows, (name in ("p", "P")) != bool(turned)))
            groups.append(name)
        elif re.match("[yY]|[tTd]$", name) or LABEL_NAME.match(name):
            named.append(_CELL.findall(body))
        elif sum(map(len, rows)) > 1 and not is_nested and not re.match("(?i)[wb]", name):
            others.append(_CELL.findall(body))
    if groups[1:] and all(OMEGA.search(name) or _CLASS_NAME.match(name) for name in groups):
        classes = zip(groups, tables, strict=True)
        return [
            (" ".join(point), name)
            for name, (rows, is_turned) in classes
            for point in (zip(*rows, strict=True) if is_turned else rows)
        ]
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
    # The weights to start from are no point, and nor is the rest of their sentence.
    text = (
        re.sub(r"[^\n.。;()\[\]]{0,80}\0", "", _WEIGHTS.sub("\0", text))
        if _WEIGHTS.search(text)
        else text
    )
    text = _COLUMN_VECTOR.sub(lambda found: found[0].replace(";", ","), text)
    parts = _POINT.split(_LABELS_AT_END.sub(r" \1", text) + " ")
    points, gaps = parts[1::2], parts[::2]
    if not points:
        return []
    words = [_CELL.findall(_FILLER.sub(" ", gap)) for gap in gaps]
    if sum(is_number(word) for each in words for word in each) > 2 * len(points) + 2:
        return []  # Most numbers are outside the brackets, which may be in a table's title.
    return list(zip(points, _labels(gaps, words), strict=False))


def _labels(gaps: list[str], words: list[list[str]]) -> list[str]:
    """One for each point, from the texts around the points. None if they are a table's rows."""
    count, between = len(gaps) - 1, gaps[1:-1]
    follows = re.search(
        r"(?i)^\W*(∈|属于|(are |is |with |have |has |in )+(label|class)|belong)", gaps[-1]
    )
    if not follows and OMEGA.search(_group_name(gaps[0])) and "\t" not in "".join(between):
        return _names_before(gaps)
    if not any(words[1:-1]):
        if len(words[-1]) == count > 1:
            return words[-1]
        # Each class has a column of points, under its name.
        names = [name.strip() for name in gaps[0].strip().split("\n")[-1].split("\t")]
        row = [False] * (len(names) - 1) + [True]
        if (
            names[1:]
            and not words[-1]
            and ["\n" in gap for gap in between] == (row * count)[: count - 1]
        ):
            return (names * count)[:count]
    # A point to a line is a table already. So is (2,5);(1,5), of two accounting negatives.
    is_grouped = words[0] and not words[-1] and not all(words[:-1]) and any(words[1:])
    if not is_grouped and all("\n" in gap or gap in (";", "\t") for gap in between):
        return []
    if all(words[1:]) or not any(words[1:]):
        after = zip(words[1:], gaps[1:], strict=True)
        return [" ".join(each[:1] if "\n" in gap else each) for each, gap in after]
    if words[-1] and (follows or not words[0]):
        return _carried([" ".join(each) for each in words[:0:-1]])[::-1]
    return _names_before(gaps) if words[0] and any(words[1:-1]) else []


def _names_before(gaps: list[str]) -> list[str]:
    return _carried(list(map(_group_name, gaps[:-1])))


def _carried(names: list[str]) -> list[str]:
    """A name holds until the next one."""
    last = ""
    return [last := name or last for name in names]


def _group_name(gap: str) -> str:
    """It is the last clause before the group, after any title."""
    clauses = map(_CELL.findall, re.split("[\n,;]", _FILLER.sub(" ", gap))[::-1])
    name = " ".join(next(filter(None, clauses), []))
    return found[0] if (found := OMEGA.search(name)) else name


def _from_blocks(text: str) -> list[tuple[str, str]]:
    """Rows of bare numbers, under lines such as "Positive:" that name their class."""
    blocks = re.split(r"(?m)^([^\W\d].{0,40}): *$", text)
    groups = [block.strip().split("\n") for block in blocks[2::2]]
    if len(groups) < 2 or not all(map(is_number, _CELL.findall(" ".join(blocks[2::2])))):
        return []
    named = zip(blocks[1::2], groups, strict=True)
    return [(line, name) for name, lines in named for line in lines if line.strip()]


def _side_by_side(text: str) -> list[tuple[str, str]]:
    """ω1 and ω2 stand over x1 x2 x1 x2, so that each row holds a point of each class."""
    top = re.search(r"(?m)^(.*ω\d.*ω\d.*)\n+(.*)\n", text[:1000])
    names, axes = (
        (re.findall(r"ω\d+", top[1]), re.findall(r"\bx\d*|\b[yz]\b", top[2])) if top else ([], [])
    )
    if not top or not axes or axes != axes[: (size := len(axes) // len(names))] * len(names):
        return []
    rows = [cells for cells in map(typed_cells, text[top.end() :].split("\n")) if cells]
    if {*map(len, rows)} not in ({len(axes)}, {len(axes) + 1}):
        return []
    return [
        (" ".join(cells[-len(axes) :][i * size : (i + 1) * size]), name)
        for i, name in enumerate(names)
        for cells in rows
    ]
