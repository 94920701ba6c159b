"""Data sets shipped as CSV files. README.md beside them has the sources and licences.

Links name these sets by their sample alone, so the files must never change.
"""

import csv
from dataclasses import dataclass, field
from functools import cached_property
from importlib.resources import files
from typing import Any, Literal

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

from ...core.arrays import Floats
from ...core.errors import InputError
from ...core.hyperparameters import MAX_SEED
from ...messages import N_
from ..dataset import Dataset
from ..shapes import Rng


class Sample(BaseModel):
    """Which of a real set's points to take."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)

    red: str | None = None
    """The class that becomes 0. By default, the preset's own."""
    blue: str | None = None
    """The class that becomes 1."""
    classes: Literal["all"] | None = None
    """Every class of the set, in sorted order, in place of `red` and `blue`."""
    data_seed: int = Field(default=0, ge=0, le=MAX_SEED)
    """Another seed gives another order, and so other test points."""
    test_share: float = Field(default=0.2, ge=0, le=0.9, allow_inf_nan=False)
    """The part of the points held back for testing."""


class NamedDataset(Dataset):
    """Points, with the names of their columns and of their classes."""

    columns: list[str]
    classes: list[str]
    sentences: list[str] = Field(default=[], exclude_if=lambda sentences: not sentences)
    """Where the columns count words: each point's sentence, for `x` and then `x_test`."""


@dataclass(frozen=True)
class Real:
    file: str
    title: str
    about: str
    credit: str
    default: Sample
    settings: dict[str, Any] = field(default_factory=dict)

    @cached_property
    def _rows(self) -> list[list[str]]:
        return list(
            csv.reader(files(__package__).joinpath(self.file).read_text("utf-8").splitlines())
        )

    @cached_property
    def classes(self) -> list[str]:
        return sorted({row[-1] for row in self._rows[1:]})

    def _pair(self, sample: Sample) -> list[str]:
        pair = [sample.red or str(self.default.red), sample.blue or str(self.default.blue)]
        for colour, name in zip(["red", "blue"], pair, strict=True):
            if name not in self.classes:
                raise InputError(colour, f"must be one of {', '.join(self.classes)}")
        if pair[0] == pair[1]:
            raise InputError("blue", "must differ from red")
        return pair

    def take(self, sample: Sample) -> NamedDataset:
        classes = self.classes if sample.classes else self._pair(sample)
        rows = [row for row in self._rows[1:] if row[-1] in classes]
        columns, x = self._features(rows)
        y = np.array([classes.index(row[-1]) for row in rows])
        order = Rng(sample.data_seed, len(rows)).order()
        share = (sample if "test_share" in sample.model_fields_set else self.default).test_share
        data = Dataset.split(x, y, order, share)
        sentences = [rows[i][0] for i in order] if self._has_sentences else []
        return NamedDataset(**dict(data), columns=columns, classes=classes, sentences=sentences)

    @property
    def _has_sentences(self) -> bool:
        return self._rows[0][:-1] == ["sentence", "words"]

    def _features(self, rows: list[list[str]]) -> tuple[list[str], Floats]:
        """A sentence's words are stored beside it, so that no change in splitting moves a point."""
        if not self._has_sentences:
            return self._rows[0][:-1], np.array([row[:-1] for row in rows], dtype=float)
        said = [row[1].split() for row in rows]
        words = list(dict.fromkeys(word for each in said for word in each))
        return words, np.array([[each.count(word) for word in words] for each in said], dtype=float)


_MODEL_WRITTEN = N_("Written and labelled by a language model")

REAL = {
    "iris": Real(
        "iris.csv",
        N_("Iris"),
        N_("Two or three species of iris, from four measurements of the flower."),
        "E. Anderson, R. A. Fisher (1936). UCI, CC BY 4.0",
        Sample(red="setosa", blue="versicolor"),
    ),
    "penguins": Real(
        "penguins.csv",
        N_("Penguins"),
        N_("A penguin’s sex, from its bill, its flipper and its mass."),
        "K. Gorman, Palmer Station LTER; A. Horst, A. Hill. CC0",
        Sample(red="female", blue="male"),
        {"standardise": True},
    ),
    "breast-cancer": Real(
        "breast-cancer.csv",
        N_("Breast cancer"),
        N_("The Wisconsin diagnostic set: 30 measurements of cell nuclei."),
        "W. Wolberg, N. Street, O. Mangasarian (1995). UCI, CC BY 4.0",
        Sample(red="malignant", blue="benign"),
        {"standardise": True},
    ),
    "digits": Real(
        "digits.csv",
        N_("Digits"),
        N_("Any two handwritten digits, or all ten, in 8×8 pixels."),
        "E. Alpaydin, C. Kaynak (1998). UCI, CC BY 4.0",
        Sample(red="3", blue="8"),
    ),
    "spam": Real(
        "spam.csv",
        N_("Spam"),
        N_("16 short messages in English. Each word is a feature."),
        _MODEL_WRITTEN,
        Sample(red="ham", blue="spam", test_share=0),
    ),
    "spam-zh": Real(
        "spam-zh.csv",
        N_("Spam in Chinese"),
        N_("16 short messages in Chinese. Each word is a feature."),
        _MODEL_WRITTEN,
        Sample(red="正常", blue="垃圾", test_share=0),
    ),
}
