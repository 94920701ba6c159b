"""A well-formed file is read as what it is."""

import csv
import io
import random

import pytest

from perceptron_playground.tables.text import read_text

AWKWARD = [
    *["(18, 99]", "[0, 18)", "(1, 2)", "[3, 4]", "{5; 6}", "height [cm]", "f(x, y)", "a) b", "(c"],
    *["Smith, J.", "it's", "'tis Jo's", "'so'", 'a 5" nail', "one; two;", "a|b", "a\tb", "10:30"],
    *["note: 5", "x = 3", "y=[1, 0]", "# 4", "#tag", "@data", "a\n@data\nb", "two\nlines", "1 2:3"],
    *[
        "Not good, not fun.",
        "I paid 5, then 6 (twice).",
        "很好，值得一看；五星（5）",
        "正例：(3,3)",
    ],
    *[r"$\frac{1}{2}$ & b \\", "50% off", "A -> B", "3 yes", "ω1: (0,0), (0,1)", "plain"],
]
QUOTING = [csv.QUOTE_MINIMAL, csv.QUOTE_ALL, csv.QUOTE_NONNUMERIC]


def awkward_file(seed):
    """Two features or more, or else no number at all, with labels and unused columns of text."""
    pick = random.Random(seed)
    count = pick.randint(4, 12)
    numbers = [
        [round(pick.uniform(-9, 200), digits) for _ in range(count)]
        for digits in pick.choices([None, 1, 2], k=pick.choice([0, 2, 2, 3]))
    ]
    unused = pick.randint(0 if numbers else 1, 2)
    columns = numbers + [pick.choices(AWKWARD, k=count) for _ in range(unused)]
    pick.shuffle(columns)
    columns.append((pick.sample(AWKWARD, 2) * count)[:count])
    rows = [pick.sample(AWKWARD, len(columns)), *zip(*columns, strict=True)]
    rows = rows[bool(numbers) and pick.random() < 0.25 :]
    file = io.StringIO()
    dialect = pick.choice(["excel", "unix"])
    form = {"delimiter": ",\t;|"[seed % 4], "quoting": QUOTING[seed % 3]}
    csv.writer(file, dialect, **form).writerows(rows)
    return file.getvalue(), [list(map(str, row)) for row in rows]


def cells_of(file, pairs=False):
    return [row.cells for row in read_text(file.encode(), "utf-8", pairs).rows]


def test_what_the_csv_module_writes_comes_back_unchanged():
    for file, rows in map(awkward_file, range(280)):
        assert cells_of(file) == rows, file
        assert cells_of(f"Survey 3\n\n{file}Source: me\n")[1:-1] == rows, file


@pytest.mark.parametrize("title", ["", "Survey 3\n\n"])
@pytest.mark.parametrize("labels", [("(0, 18]", "(18, 99]"), ("[0, 18]", "[19, 99]")])
def test_an_interval_is_a_label(read, title, labels):
    found = read(title + 'h [cm],w,age\n184,67,"{1}"\n131,30,"{0}"\n170,88,"{1}"'.format(*labels))
    assert (found["x"], found["classes"]) == ([[184, 67], [131, 30], [170, 88]], list(labels))


def test_pairs_are_parted_and_the_other_cells_are_left_alone():
    assert cells_of("kg cm\tname\ty\n72 181\tAnn Lee\t1\n49 155\tBo\t-1", pairs=True) == [
        ["kg", "cm", "name", "y"],
        ["72", "181", "Ann Lee", "1"],
        ["49", "155", "Bo", "-1"],
    ]
