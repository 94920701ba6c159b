"""What is certain is read, what is in doubt is asked, and an answer settles it."""

import json
from urllib.parse import parse_qs

import pytest

from tests.examples import DATA
from tests.tables import said, text, workbook


def answered(choices, answer):
    sent = answer["choices"]
    lists = {k: choices.get(k, []) + v for k, v in sent.items() if isinstance(v, list)}
    return choices | sent | lists


def offered(refusal):
    return [each["choices"] for each in refusal["table"]["answers"]]


EXPECTED = json.loads((DATA / "tables/expected.json").read_text("utf-8"))
ASKED = {
    "feature-named-class.csv": ("1 (survived), 4 (class)", {"label": "1"}),
    "gappy-columns.csv": ("no number in columns 3 (c), 4 (d)", {"ignore": ["3", "4"]}),
    "ids-with-gaps.csv": ("1 (Plant) could be row numbers", {"ignore": ["1"]}),
    "label-among-flags.xlsx": ("3 (Took offer), 4 (Has app), 5 (Newsletter)", {"label": "3"}),
    "mean-of-each-class.csv": ("Rows 14, 15, such as “Average”", {"drop": [14, 15]}),
    "numbered-points.txt": ("Column 1 could be row numbers", {"ignore": ["1"]}),
    "pair-then-tab.txt": ("“2,5” could be one number or two", {"pairs": True}),
    "restarting-counter.csv": ("Column 1 could be row numbers", {"ignore": ["1"]}),
    "space-or-thousands.dat": ("“72 181” could be one number or two", {"pairs": True}),
    "words-last-beat-label.csv": ("3 (default), 4 (trade)", {"label": "3"}),
}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_course_file_gives_its_right_points_at_once_or_after_its_question(read, name):
    file, right = (DATA / "tables" / name).read_bytes(), EXPECTED[name]
    query = parse_qs(right.get("query", ""))
    found = read(file, **query)
    if name in ASKED:
        cause, choices = ASKED[name]
        assert "or_message" in right
        assert cause in said(found["detail"])
        assert choices in offered(found)
        found = read(file, **query, **choices)
    assert "detail" not in found
    for part in right.keys() & {"x", "y", "columns", "classes"}:
        assert found[part] == right[part]


def table(rows=24, *, head=True, **columns):
    """A column is a list, which repeats, or else `...` for measurements."""
    cells = [
        [str(c[n % len(c)]) if c is not ... else f"{(n * 37 + i * 11) % 89}.5" for n in range(rows)]
        for i, c in enumerate(columns.values())
    ]
    return text([list(columns)] * head + list(zip(*cells, strict=True)))


def with_first(values, name="Plant", **options):
    return table(len(values), **{name: values}, a=..., b=..., y=[0, 1], **options)


FLAG, OTHER, JOBS = [0, 1], [1, 1, 0], ["cook", "clerk", "nurse", "driver"]
NAMED = "Name,a,b,y\nAnn,5,8,no\nBob,6,4,yes\nEva,3,5,no\nLeo,8,1,yes\n"
RATED = "look,a,b,y\n" + "good,5,8,no\naverage,6,4,yes\npoor,3,5,no\n" * 3
WORDS = "sun,low,yes\nsun,high,no\nrain,low,no\n"
POINTS = "1.5,2,a\n3,4.5,b\n7,1,a\n2,8,b\n"

DOUBTS = {
    "two flags": ("label", table(a=..., took=FLAG, app=OTHER)),
    "two flags without headings": ("label", table(a=..., b=FLAG, c=OTHER, head=False)),
    "words and a flag": ("label", table(ill=["y", "n"], a=..., smokes=OTHER)),
    "a flag and a job": ("label", table(a=..., default=[1, 2], job=JOBS)),
    "a flag and class numbers": ("label", table(sex=FLAG, a=..., grade=[0, 1, 2])),
    "a school class": ("label", table(**{"class": "ABC"}, a=..., admitted=FLAG)),
    "two outcomes": ("label", table(a=..., 是否住校=FLAG, 是否及格=OTHER)),
    "votes": ("label", table(p=["dem", "rep"], a="yyn", b="ynnn", c="nyy", head=False)),
    "one label": ("label", "3,3,+1\n4,5,+1\n"),
    "IDs with gaps": ("ignore", with_first([1, 2, 4, 5, 6, 9])),
    "sampled IDs": ("ignore", with_first([n * n + 3 for n in range(24)])),
    "IDs that start again": ("ignore", with_first([1, 2, 3, 4] * 3)),
    "shuffled IDs": ("ignore", with_first([n * 7 % 24 for n in range(24)])),
    "falling IDs": ("ignore", with_first(range(12, 0, -1))),
    "IDs in pairs": ("ignore", with_first([n // 2 for n in range(40)])),
    "IDs by hundreds": ("ignore", with_first([101, 102, 103, 201, 202, 203])),
    "a short count": ("ignore", with_first(range(1, 7))),
    "IDs further right": ("ignore", table(a=..., tag=range(50, 74), b=..., y=FLAG)),
    "gaps": ("ignore", table(a=..., b=[1.5, "", 2.5], y=FLAG)),
    "mostly gaps": ("ignore", table(a=..., b=["NA", "NA", 2.5], y=FLAG)),
    "words among numbers": ("ignore", table(a=..., b=[1.5, "low", 2.5], y=FLAG)),
    "a mean": ("drop", NAMED + "Mean,5.5,4.5,no\n"),
    "a mean in the middle": ("drop", NAMED.replace("Bob", "平均")),
    "a class's mean": ("drop", NAMED + "Average no,4,6.5,no\nyes mean,7,2.5,yes\n"),
    "a mean after its class": ("drop", "y,n,a\nb,P,1\nb,Q,3\nb,Avg,2\nc,R,7\nc,S,9\nc,Avg,8\n"),
    "means among the labels": ("drop", POINTS + "3,3,a\n4,9,b\n3.8,2,Mean\n3,7.2,Mean\n"),
    "two rows": ("label", "yes,3,4\nno,1,2"),
    "a maximum": ("drop", NAMED + "Max,8,8,yes\n"),
    "a form alone": ("headings", "Name: Li,Date: 3 May,Lab 2\n" + POINTS),
    "two rows of words": ("headings", "Leaves,Autumn,Li\nlength,width,tree\n" + POINTS),
    "a class that comes once": ("headings", "5.1,3.5,c\n" + POINTS * 2),
    "column numbers": ("headings", "0,1,2\n3,4,1\n5,2,2"),
    "a spaced pair": ("pairs", "68 172,a\n55 160,b\n"),
    "a spaced pair with headings": ("pairs", "kg cm\ty\n68 172\ta\n55 160\tb\n"),
    "a decimal mark": ("decimal", "a;y\n7;0\n1,234;1\n"),
    "either way": ("transpose", "5 2 3 4 7 6 1\n1 8 2 5 4 3 0\n1 1 0 0 1 0 1"),
}


@pytest.mark.parametrize("doubt", DOUBTS)
def test_a_doubt_is_asked_and_each_answer_settles_it(read, doubt):
    field, file = DOUBTS[doubt]
    refusal = read(file, classes="all", whole=True)
    assert refusal["detail"][0]["loc"] == ["query", field]
    assert len(refusal["table"]["answers"]) > 1
    assert len(refusal["table"]["lines"]) == len(file.splitlines())
    for answer in refusal["table"]["answers"]:
        after = read(file, **answered({"classes": "all"}, answer))
        assert after.get("detail") != refusal["detail"]


CERTAIN = {
    "a named label among flags": (table(a=..., target=FLAG, app=OTHER), 2, [1, 3], 24),
    "an outcome beside words": (table(Survived=FLAG, sex="mmf", a=...), 1, [3], 24),
    "a flag and a rank": (table(admit=FLAG, a=..., rank=[1, 2, 3, 4]), 1, [2, 3], 24),
    "a job and a flag": (table(a=..., job=JOBS, bought=FLAG), 3, [1], 24),
    "signs": (table(a=["+1", "-1"], b=..., c=OTHER, head=False), 1, [2, 3], 24),
    "inputs": (table(x1=FLAG, x2=..., d=OTHER), 3, [1, 2], 24),
    "a truth table": (table(8, p=FLAG, q=[0, 0, 1, 1], r=OTHER), 3, [1, 2], 8),
    "a few typed points": ("0 1.5 1\n1 2 1\n0 3 -1\n1 7 -1", 3, [1, 2], 4),
    "a blank corner": (table(200, a=[1] + [0] * 199, b=..., digit=range(10)), 3, [1, 2], 200),
    "one example": ("2 5 -1", 3, [1, 2], 1),
    "sorted ages": (with_first([18, 22, 22, 31, 40, 47, 58]), 4, [1, 2, 3], 7),
    "doses": (with_first(range(10, 250, 10)), 4, [1, 2, 3], 24),
    "an input that counts": (with_first([1, 2, 3, 4] * 3, "x1"), 4, [1, 2, 3], 12),
    "a long count": (with_first(range(1, 31)), 4, [2, 3], 30),
    "codes": (table(a=..., b=[2306, "LX 91", 8740], y=FLAG), 3, [1], 24),
    "a few gaps": (table(a=..., b=[1.5] * 11 + ["?"], y=FLAG), 3, [1, 2], 22),
    "rows without any value": (table(a=[1, "?", 7], b=[5, "?", 2], y=FLAG), 3, [1, 2], 16),
    "Max and Min": (NAMED + "Max,7,7,yes\nMin,4,2,no\nMax Li,1,1,no\n", 4, [2, 3], 7),
    "a rating as the label": (table(a=..., y=["good", "average", "poor"]), 2, [1], 24),
    "a form above words": ("Name: Li,Date: May,\nsky,wind,go\n" + WORDS, 3, [1, 2], 3),
    "a rating": (RATED, 4, [2, 3], 9),
    "a true total": (NAMED + "Total,22,18,no\n", 4, [2, 3], 4),
    "a mean without a label": (NAMED + "Mean,5.5,4.5,\n", 4, [2, 3], 4),
    "a form above headings": ("姓名：,李,日期：\na,b,y\n" + POINTS, 3, [1, 2], 4),
    "a typed form": ("Name: Li Date: May\n" + POINTS.replace(",", " "), 3, [1, 2], 4),
    "months": (table(a=..., month=range(1, 13), y=FLAG), 3, [1, 2], 24),
    "headings with colons": ("a:,b:,y:\n" + POINTS, 3, [1, 2], 4),
    "a rare first class": ("a,b,y\n5.1,3.5,c\n" + POINTS * 2, 3, [1, 2], 9),
    "thousands": ("price\ty\n68 172\ta\n55 160\tb\n", 2, [1], 2),
    "a wild cell": (POINTS + "2e9,1,a\n1,-1e999,b\n", 3, [1, 2], 4),
    "words": ("sky,wind,go\n" + WORDS, 3, [1, 2], 3),
    "words without headings": (WORDS, 3, [1, 2], 3),
    "one word throughout": ("veil,cap,eat\np,x,a\np,b,b\np,b,a\np,x,b", 3, [2], 4),
    "words and a flag": ("sky,wind,go\nsun,low,1\nsun,high,0\nrain,low,0\n", 3, [1, 2], 3),
}


@pytest.mark.parametrize("case", CERTAIN)
def test_what_is_certain_is_not_asked(read, case):
    file, *right = CERTAIN[case]
    found = read(file, classes="all")
    assert "detail" not in found
    assert [found["table"]["label"], found["table"]["features"], len(found["x"])] == right


@pytest.mark.parametrize(("label", "y"), [("1", 1), ("0", 0), ("-1", 0), ("no", 0), ("cat", 1)])
def test_one_example_takes_its_labels_side(read, label, y):
    assert read(f"3 4 {label}")["y"] == read(f"3 4 {label}", classes="all")["y"] == [y]


def test_sentences_are_never_the_label_or_summaries(read):
    found = read("stars,said\n1,Average\n5,great\n1,Total\n5,great\n", text="said")
    assert (found["table"]["label"], found["y"]) == (1, [0, 1, 0, 1])


def test_rows_and_columns_can_be_chosen(read):
    file = "Lab,3,x,x\n" + NAMED.replace("Name", "id") + "Total,22,18,no\n"
    assert read(file, headings=2, keep=7, drop=[3, 4])["rows"] == [5, 6, 7]
    assert read(file, headings=2, ignore="a")["columns"] == ["b"]
    assert read(with_first([7, 3, 9, 4], "id"), use="id")["columns"] == ["id", "a", "b"]
    assert read("2020,2021,a\n" + POINTS, headings=1)["columns"] == ["2020", "2021"]
    assert read("450,700,label\n" + POINTS, headings=0, classes="all")["rows"][0] == 1
    assert "no row 9" in said(read(file, headings=9)["detail"])


ROWS = [["Title"], [], ["a", "b", "y"], ["1", "50%", "p"], ["x", "3", "q"], ["2", "4", "q"]]


@pytest.mark.parametrize("file", [text(ROWS), workbook(ROWS)], ids=["text", "workbook"])
def test_the_whole_table_shows_what_became_of_each_row_and_cell(read, file):
    shown = read(file, whole=True)["table"]
    assert shown["lines"] == ["\x1f".join([*row, "", ""][:3]) for row in ROWS if row]
    assert (shown["line_numbers"], shown["heading_row"]) == ([1, 3, 4, 5, 6], 3)
    assert (shown["left_out"].keys(), shown["rewritten"]) == ({"1", "5"}, [[4, 2, "0.50"]])
    assert read(file, whole=True, label="z")["table"]["lines"] == shown["lines"]
    assert read(file)["table"]["lines"] == []


def test_a_sideways_table_is_shown_and_chosen_from_as_it_was_turned(read):
    found = read("x1,3,4,1\nx2,3,5,1\ny,1,1,0", whole=True, drop=2)
    assert found["table"]["lines"][:2] == ["x1\x1fx2\x1fy", "3\x1f3\x1f1"]
    assert (found["rows"], list(found["table"]["left_out"])) == ([3, 4], ["2"])


def test_a_short_table_of_named_flags_is_asked_about_unless_it_is_a_whole_truth_table(client):
    def flags(count):
        rows = (f"{i % 2},{i // 2 % 2},{i // 4 % 2},{int(i % 3 == 0)}" for i in range(count))
        return client.post("/api/import", content="\n".join(["fever,cough,flu,tired", *rows]))

    assert "3 (flu), 4 (tired)" in flags(10).json()["detail"][0]["msg"]
    assert flags(8).json()["columns"] == ["fever", "cough", "flu"]
