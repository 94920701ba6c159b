"""What a column holds, by its heading and its cells."""

import re
from itertools import pairwise

from .numbers import is_number, mostly_numbers
from .schemas import Kind

LABEL_NAME = re.compile(
    r"(?i)(.*[ _.-])?(labels?|class|target)([ _.-].*)?|.*([标標][签籤记記]|类别|類別)"
)
OUTCOME_NAME = re.compile(
    r"(?i)y|out(put|come)?|result|species|category|kind|type|group|diagnosis|survived|pass(ed)?"
    r"|desired.*|分类|种类|类型|类|输出|结果|好瓜|是否.*"
)
AXIS_NAME = re.compile(r"(?i)x|(x|in|input|feature|特征)[ _]?[\d₀-₉]+")
REMARK_NAME = re.compile(r"(?i)notes?|comments?|remarks?|备注|说明|bias")
_THING = "student|user|sample|specimen|patient|subject|customer|case|row|item|record|obs|point"
_ID_NAME = re.compile(
    rf"(?i:#|№|n[or]\.?|idx|index|unnamed: ?0|(.*[ _.-]|{_THING})?id#?|id[ _.-].*)"
    r"|.*[a-z]I[dD]|.*[序编編学學工行座考][号號]"
)
_ID_NAME_IF_DISTINCT = re.compile(
    rf"(?i:|[ikn]|s/n|s?no|day|serial|date|{_THING}|person|participant|example|pattern|instance|trial"
    rf"|row ?names?|(.*[ _.-]|roll|{_THING})?(n[or]\.?|num|number|code|#))"
    r"|.*[nN]ummer|样本|样本号|日期"
)
_CODE = re.compile(r"[^\W\d].*\d.*")
_SPLITS = {"train", "training", "test"}


def counts_up(cells: list[str]) -> bool:
    whole = all(text.isascii() and text.isdigit() and len(text) < 20 for text in cells)
    return whole and all(b - a == 1 for a, b in pairwise(map(int, cells)))


def kind_of(cells: list[str], name: str | None, is_first: bool) -> Kind:
    """`name` is None in a table without headings. Only words stand before a first column."""
    present = [text for text in cells if text]
    if 2 * len(present) < len(cells) or not present:
        return "sparse"
    if all(text.casefold() in _SPLITS for text in present):
        return "split"
    if not mostly_numbers(present):
        return "text"
    codes = sum(map(bool, map(_CODE.fullmatch, sample := present[:: 1 + len(present) // 500])))
    if codes >= max(3, len(sample) / 10) and all(t.isdigit() or not is_number(t) for t in sample):
        return "id"
    bare = [text.removesuffix(".0").strip("().") for text in present]
    if AXIS_NAME.fullmatch(name or "") or any(not n.isdigit() and is_number(n) for n in bare):
        return "numbers"
    whole = [n for n in bare if n.isascii() and n.isdigit() and len(n) < 20]
    distinct = len(set(whole)) / max(len(whole), 1)
    id_names = [_ID_NAME, _ID_NAME_IF_DISTINCT] if distinct == 1 else [_ID_NAME]
    if name is not None and any(each.fullmatch(name) for each in id_names):
        return "id"
    if len(whole) < 4:
        return "numbers"
    if counts_up(whole) and (is_first or int(whole[0]) <= 1):
        return "count"
    # Serial numbers are long, and mostly differ. Amounts as long are mostly round.
    is_long = min(map(len, whole)) >= (7 if name or len(whole) < 10 else 4 if distinct == 1 else 5)
    is_serial = is_long and distinct > 0.75 and not all(n[-1] == "0" for n in whole)
    return "id" if is_first and is_serial else "numbers"
