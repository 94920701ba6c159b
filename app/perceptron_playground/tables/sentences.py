"""Splits a sentence into its words."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

import budoux

from ..limits import MAX_SENTENCE

HAN = "\u3400-\u9fff\U00020000-\U0003ffff"
_MARKS = "".join(c for c in map(chr, range(0x300, 0x2000)) if unicodedata.category(c)[0] == "M")
_LETTERS = rf"(?:[^\W_{HAN}][{_MARKS}]*)+"
_WORD = re.compile(rf"([{HAN}]+)|({_LETTERS}(?:(?:'|(?<=\d)[.,](?=\d)){_LETTERS})*)")
_LONGEST = 80
_chinese_parser = cache(budoux.load_default_simplified_chinese_parser)


def words_of(sentence: str) -> list[str]:
    """In order and in lower case. "It's" and "1,000" are one word each. Punctuation is none."""
    text = unicodedata.normalize("NFKC", sentence[:MAX_SENTENCE]).lower().replace("’", "'")
    found = (_split(han) if han else [word[:_LONGEST]] for han, word in _WORD.findall(text))
    return [word for words in found for word in words]


def _split(chinese: str) -> Iterator[str]:
    """BudouX finds phrases. One of four characters or more is mostly words of two."""
    for phrase in _chinese_parser().parse(chinese):
        yield from re.findall("..?", phrase) if len(phrase) > 3 else [phrase]
