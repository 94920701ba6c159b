"""Real measurements, shipped as CSV files. README.md beside them has the sources and licences.

Links name these sets by their sample alone, so the files must never change.
"""

import csv
from dataclasses import dataclass, field
from functools import cached_property
from importlib.resources import files
from typing import Any, Literal

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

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
        x = np.array([row[:-1] for row in rows], dtype=float)
        y = np.array([classes.index(row[-1]) for row in rows])
        data = Dataset.split(x, y, Rng(sample.data_seed, len(rows)).order(), sample.test_share)
        return NamedDataset(**dict(data), columns=self._rows[0][:-1], classes=classes)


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
}
