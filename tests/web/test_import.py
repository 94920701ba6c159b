import io
import json
import tracemalloc
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptron_playground.tables import Choices, TableError, read_table
from tests.examples import DATA

HEAD = ["身高", "weight", "label"]
BODY = [["1.5", "60.25", "yes"], ["-2.75", "1200", "no"], ["3", "0.5", "yes"], ["4.125", "7", "no"]]
X, Y = [[1.5, 60.25], [-2.75, 1200], [3, 0.5], [4.125, 7]], [1, 0, 1, 0]


def text(rows, delimiter=",", end="\n"):
    return "".join(delimiter.join(row) + end for row in rows)


def workbook(*sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for index, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Page {index + 1}")
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


POSITIVE_AND_NEGATIVE = (
    "正实例点 负实例点,正例(+1) 负例(-1),+1类 -1类,阳 阴,+ve -ve,(+) (-),✅ ❌,$+1$ $-1$,"
    "approved denied,correct wrong,type-1 type-0"
)
CLEAN = text([HEAD, *BODY])
FORMS = {
    "clean": CLEAN,
    "tabs": text([HEAD, *BODY], "\t"),
    "aligned with spaces": text([[cell.rjust(9) for cell in row] for row in [HEAD, *BODY]], " "),
    "a numpy comment": "# " + text([HEAD, *BODY], " "),
    "decimal commas": text([HEAD, *BODY], ";").replace(".", ","),
    "quoted decimal commas": text([[f'"{c}"' for c in row] for row in [HEAD, *BODY]]).replace(
        ".", ","
    ),
    "thousands": CLEAN.replace("1200", '"1,200"'),
    "stray spaces": text([HEAD, *BODY], " ,  ", " \n"),
    "a title": "Homework 3, question 2\n\n" + CLEAN,
    "a padded title": "Homework 3,,\n,,\n" + CLEAN,
    "a title of three words": "My own data\n" + text([HEAD, *BODY], " "),
    "units": text([HEAD, ["(cm)", "(kg)", ""], *BODY]),
    "a total": CLEAN + "Total,1267.75,\n",
    "R's row names": text([HEAD, *([n, *row] for n, row in zip("7294", BODY, strict=True))], "\t"),
    "a total and a source": CLEAN + "Total,9,1\nSource: me\n",
    "a remark": text(
        [[*row, n] for n, row in zip(["notes", "odd", "", "", ""], [HEAD, *BODY], strict=True)]
    ),
    "remarks that most rows stop short of": text(
        [[*HEAD, "notes"], BODY[0], [*BODY[1], "odd"], *BODY[2:]]
    ),
    "a title wider than the table": "Week 3, sheet 2, part a, Li\n" + CLEAN,
    "points in the title": "From (0, 1) to (5, 9)\n\n" + CLEAN,
    "comments between the rows": text([HEAD, *BODY[:2], ["# 7 7 no"], *BODY[2:]], " "),
    "bare units": text([HEAD, ["cm", "kg", ""], *BODY]),
    "groups above the headings": text([["Body", "", "Answer"], HEAD, *BODY]),
    "a first row with no values": text([HEAD, ["NA", "NA", "NA"], *BODY]),
    "a first row with a unit": text([HEAD, ["1.5cm", "2kg", "yes"], *BODY]),
    "Markdown": text([["", *row, ""] for row in [HEAD, ["---"] * 3, *BODY]], " | "),
    "Chinese commas": CLEAN.replace(",", "，"),
    "bracketed points": text([HEAD, *([f"({a}", f"{b})", y] for a, b, y in BODY)], ", "),
    **{
        name: text(
            [
                [n, *row]
                for n, row in zip([name, "1044", "1002", "77", "13"], [HEAD, *BODY], strict=True)
            ]
        )
        for name in ("Student No.", "Sample code number", "userid", "S/N")
    },
    "blank rows": text([HEAD, *BODY], end="\n\n,,\n"),
    "a blank margin": text([["", *row, ""] for row in [HEAD, *BODY]]),
    "mixed case": CLEAN.replace("yes", "YES", 1).replace("no", "No", 1),
    "old Mac line ends": text([HEAD, *BODY], end="\r"),
    "Windows line ends": text([HEAD, *BODY], end="\r\n").rstrip(),
    "typeset signs": CLEAN.replace("-", "−").replace("60", "６０"),
    "row numbers": text([[n, *row] for n, row in zip(["n", *"1234"], [HEAD, *BODY], strict=True)]),
    "IDs": text([[n, *row] for n, row in zip(["学号", *"9375"], [HEAD, *BODY], strict=True)]),
    "a pandas index": text(
        [[n, *row] for n, row in zip(["", *"0237"], [HEAD, *BODY], strict=True)]
    ),
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "gb18030")},
    "xlsx": workbook(
        [["Title"], [], HEAD, *([*x, row[2]] for x, row in zip(X, BODY, strict=True))]
    ),
}


@pytest.fixture
def read(client):
    def post(file, **query):
        return client.post("/api/import", content=file, params=query).json()

    return post


def said(messages):
    return " ".join(message["msg"] for message in messages)


@pytest.mark.parametrize("form", FORMS)
def test_a_file_as_people_save_it_gives_the_clean_points(read, form):
    found = read(FORMS[form])
    assert (found["x"], found["y"], found["columns"]) == (X, Y, HEAD[:2])
    assert [name.lower() for name in found["classes"]] == ["no", "yes"]


@pytest.mark.parametrize("heading", ["", "0,1,2\n", "2023,2024,kind\n", "450,700,label\n"])
def test_a_header_may_be_missing_or_numeric(read, heading):
    assert read(heading + text(BODY))["x"] == X


@pytest.mark.parametrize("heading", ["", "x1 x2 y\n", "x1 x2\n"])
def test_a_first_row_with_a_label_of_its_own_is_still_data(read, heading):
    found = read(heading + "2 3 −1\n7 3 +1\n4 3 +1")
    assert (found["x"], found["classes"]) == ([[2, 3], [7, 3], [4, 3]], ["−1", "+1"])


@pytest.mark.parametrize("labels", [("pass", "fail"), ("Y", "N"), ("class 2", "class 1")])
@pytest.mark.parametrize("heading", ["", "a,b,kind\n"])
def test_a_first_label_that_looks_like_a_heading_is_still_data(read, heading, labels):
    found = read(heading + "2,3,{0}\n7,3,{1}\n4,1,{1}".format(*labels))
    assert (found["x"], found["y"]) == ([[2, 3], [7, 3], [4, 1]], [1, 0, 0])


def test_numbers_can_head_the_features_beside_any_word_for_the_label(read):
    found = read("450,550,Leaf\n" + text(BODY * 2))
    assert (found["x"], found["columns"]) == (X * 2, ["450", "550"])


@pytest.mark.parametrize("title", ["Homework 3", "Homework 3,,", "n,4"])
@pytest.mark.parametrize("labels", [("-1", "+1"), ("no", "yes")])
def test_a_title_does_not_turn_separators_into_decimal_commas(read, title, labels):
    found = read(title + "\n\n0,0,{0}\n0,1,{0}\n1,0,{0}\n1,1,{1}".format(*labels))
    assert (found["x"], found["y"]) == ([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 0, 0, 1])


def test_spaces_and_decimal_commas_go_together_at_any_length(read):
    assert read("a b y\n" + "5,1 137,2 1\n3 2,5 0\n" * 50)["x"] == [[5.1, 137.2], [3, 2.5]] * 50


def test_a_printed_array_and_its_labels_may_take_thousands_of_lines(read):
    found = read("X = [" + "[3, 4],\n[1, 2],\n" * 1000 + "]\ny = [" + "1, 0, " * 1000 + "]")
    assert (found["x"], found["y"]) == ([[3, 4], [1, 2]] * 1000, [1, 0] * 1000)


def test_a_long_row_of_chinese_headings_is_read_whole(read):
    names = [f"第{n}个很长很长的特征名称" for n in range(90)]
    assert read(text([[*names, "y"], *(["2.5"] * 90 + [y] for y in "010")]))["columns"] == names


def test_two_rows_of_chinese_are_enough(read):
    assert read("1,5,男\n3,1,女".encode("gb18030"))["classes"] == ["女", "男"]


@pytest.mark.parametrize(
    ("file", "x", "remark"),
    [
        ("hours,pass\n1,0\n2,0\n3,1\n4,1", [[1], [2], [3], [4]], "goes up by one"),
        ("1,6,0\n2,3,0\n3,5,1\n4,2,1", [[1, 6], [2, 3], [3, 5], [4, 2]], "goes up by one"),
        ("x1,3,4,1\nx2,3,5,1\ny,1,1,0\nTotal,7,10,2", [[3, 3], [4, 5], [1, 1]], "Row 4 sums up"),
        ("3,4,red\n7,2,red\nl,1,blue", [[3, 4], [7, 2]], "Row 3, column 1 holds “l”"),
        ("3.750\t39,1\ta\n3.800\t2\tb", [[3750, 39.1], [3800, 2]], "3.750 is read as 3750"),
        ("name,h,pass\na,2,0\nb,5,1\nTotal,7,1", [[2], [5]], "Row 4 sums up"),
        ("class,a,label\n0,5,1\n1,7,0", [[0, 5], [1, 7]], "named like a label"),
        ("?,?,a\n1,5,a\n7,2,b", [[1, 5], [7, 2]], "Row 1, column 1 has no value"),
        ("1,1,Y\n0,1,N\n1,0,N", [[1, 1], [0, 1], [1, 0]], ""),
        (
            "a,b,y\n1,200,25,0\n3,500,41,1\n900,30,1\n7,8,0\n2,100,9,1",
            [[900, 30], [7, 8]],
            "Row 2 has 4 cells",
        ),
        ('n,a,y\nA,1,0\n",3,1\n",5,0\nD,7,1', [[1], [5], [7]], "Row 3 has a cell of several lines"),
        ("0,1,2\n1.5,2.5,1\n3.5,1.5,2", [[1.5, 2.5], [3.5, 1.5]], ""),
        (workbook([["1,5", "a"], [2.125, "b"]]), [[1.5], [2.125]], ""),
        ("1,4,a\n1,2,b\n1,9,a", [[1, 4], [1, 2], [1, 9]], "is always 1, like a bias input"),
        ("3 3 1\n4 1\n1 1 0\n5 2 0", [[3, 3], [1, 1], [5, 2]], "Row 2 has 2 cells"),
        ("1.5cm,2kg,a\n3,4,a\n1,7,b\n5,2,b", [[3, 4], [1, 7], [5, 2]], "holds “1.5cm”"),
    ],
    ids=range(16),
)
def test_a_doubtful_reading_is_remarked_on(read, file, x, remark):
    found = read(file)
    assert found["x"] == x
    assert remark in said(found["notes"] + found["left_out"])


@pytest.mark.parametrize(
    ("labels", "classes"),
    [
        (["+1", "-1", "1.0"], ["-1", "+1"]),
        (["10", "2", "10"], ["2", "10"]),
        (["TRUE", "false", "true"], ["false", "TRUE"]),
        (["Blue", "red", "blue"], ["red", "blue"]),
        (["+", "−", "+"], ["−", "+"]),
        (["正例", "负例", "正例"], ["负例", "正例"]),
        (["是", "否", "是"], ["否", "是"]),
        (["合格", "不合格", "合格"], ["不合格", "合格"]),
        (["Good", "poor", "good"], ["poor", "Good"]),
        (["fraud", "not fraud", "fraud"], ["not fraud", "fraud"]),
        (["1.", "0.", "1."], ["0", "1"]),
        *(
            ([blue, red, blue], [red, blue])
            for blue, red in map(str.split, POSITIVE_AND_NEGATIVE.split(","))
        ),
    ],
)
def test_the_positive_class_is_blue_and_others_go_in_sorted_order(read, labels, classes):
    found = read(text([str(x), label] for x, label in zip((5, 9, 2), labels, strict=True)))
    assert (found["y"], found["classes"]) == ([1, 0, 1], classes)


def test_columns_and_classes_can_be_chosen(read):
    file = "kind,a,b\ncat,1,5\ndog,7,6\nfox,3,2\n"
    assert "3 different labels: cat, dog, fox" in said(read(file, label="kind")["detail"])
    two = read(file, label="1", features=["b", "2"], red="fox", blue="CAT")
    assert (two["x"], two["y"], two["classes"]) == ([[5, 1], [2, 3]], [1, 0], ["fox", "cat"])
    assert said(two["left_out"]) == "The label “dog” was not chosen. Its rows: 1."
    rest = read(file, label="kind", blue="dog")
    assert (rest["y"], rest["classes"]) == ([0, 1, 0], ["the rest", "dog"])


def test_all_that_is_not_used_as_it_stands_is_reported(read):
    found = read(
        "Title\nid,a,b,note,y\n1,0.12345678901234567891,2,x,0\n2,,2,x,1\n3,1O,2,x,1\n"
        "4,1,2,x,\n5,1,2,3,x,1\n6,10²,2,x,1\n7,3,4,x,1\n"
    )
    assert found["rows"] == [3, 9]
    assert [message["msg"] for message in found["left_out"]] == [
        "Row 4, column 2 (a) has no value.",
        "Row 5, column 2 (a) holds “1O”, which is not a number.",
        "Row 6, column 5 (y) has no label.",
        "Row 7 has 6 cells, where the table has 5.",
        "Row 8, column 2 (a) holds “10²”, which is not a number.",
        "Row 1 is above the table.",
    ]
    for note in ("1 (id) looks like row numbers", "4 (note) does not hold", "0.12345678901234568"):
        assert note in said(found["notes"])


@pytest.mark.parametrize("cell", ["1,234", "1.234"])
def test_an_unclear_decimal_mark_is_asked_about(read, cell):
    file = f"a;y\n7;0\n{cell};1\n"
    assert f"Row 3, column 1 (a) holds “{cell}”" in said(read(file)["detail"])
    assert {read(file, decimal=mark)["x"][1][0] for mark in ("point", "comma")} == {1.234, 1234}


def test_a_workbooks_sheet_can_be_chosen(read):
    file = workbook([[1, 0], [2, 1]], [[7.125, True], [8, False]])
    assert read(file)["x"] == [[1], [2]]
    assert read(file, sheet="Page 2")["x"] == [[7.125], [8]]


EXPECTED = json.loads((DATA / "tables/expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", [name for name in EXPECTED if "x" in EXPECTED[name]])
def test_a_course_file_gives_its_right_points(client, name):
    file, right = (DATA / "tables" / name).read_bytes(), EXPECTED[name]
    found = client.post(f"/api/import?{right.get('query', '')}", content=file).json()
    for part in ("x", "y", "columns", "classes"):
        assert found[part] == right[part]


TYPED = [
    "3 3 +1\n4 -3.5 +1\n1 1 -1",
    "3,3,1\n4 -3.5 1\n1;1;-1",
    "3,3 +1\n4,-3.5 +1\n1,1 -1",
    "3, 3 yes\n4, -3.5 yes\n1, 1 no",
    "(3, 3), +1\n(4, -3.5), +1\n(1, 1), -1",
    "(3,3): 1\n(4,-3.5): 1\n(1,1): 0",
    "(3;3) 1\n(4;-3,5) 1\n(1;1) 0",
    "[3 3] -> 1\n[4 -3.5] -> 1\n[1 1] -> 0",
    "（3，3）正例\n（4，－3.5）正例\n（1，1）负例",
    "3、3、是\n4、−3.5、是\n1、1、否",
    "A(3,3) +\nB(4,-3.5) +\nC(1,1) -",
    "x1=(3,3)^T, y1=+1\nx2=(4,-3.5)^T, y2=+1\nx3=(1,1)^T, y3=-1",
    "x1 3 3 1\nx2 4 -3.5 1\nx3 1 1 0",
    "(3,3) +1, (4,-3.5) +1, (1,1) -1",
    "data = [([3, 3], 1), ([4, -3.5], 1), ([1, 1], -1)]",
    "X = [3 3 1; 4 -3.5 1; 1 1 -1];",
    "3,3,1;4,-3.5,1;1,1,0",
    "np.array([[3, 3, 1],\n  [4, -7/2, 1],  # the second\n  [1, 1, 0]])",
    "[(3, 3, 'spam mail'),\n (4, -3.5, 'spam mail'),\n (1, 1, 'ham')]",
    '[{"a": 3, "b": 3, "c": true},\n{"a": 4, "b": -3.5, "c": true},\n{"a": 1, "b": 1, "c": false}]',
    'point,y\n"(3,3)",1\n"(4,-3.5)",1\n"(1,1)",0',
    "3 & 3 & 1 \\\\\n4 & -3.5 & 1 \\\\\n1 & 1 & 0 \\\\",
    "3\t\t3\t1\n4\t-3.5\t1\n1\t\t1\t0",
    "3 3\t1\n4 -3,5\t1\n1 1\t0",
    "a;b;c\n3;300%;b\n4;(3,5);b\n1;TRUE;a",
    "a,b,c\n$3,3,1\n4,-3½,1\n1,1,0",
    "1 1:3 2:3\n1 1:4 2:-3.5 # a remark\n0 1:1 2:1",
    "1 0:3 1:3\n1 0:4 1:-3.5\n0 0:1 1:1",
    "% By me\n@RELATION r\n@ATTRIBUTE 'a b' REAL\n@ATTRIBUTE c REAL\n@ATTRIBUTE k {'n o',p}\n"
    "@DATA\n3,3,p\n% One more\n4,-3.5,p\n1,1,'n o'\n%",
    "Table 1\n\n样本,A,B,C\nx1,3,4,1\nx2,3,-3.5,1\n类别,正,正,负",
    "x1 = [3, 4, 1]\nx2 = [3, -3.5, 1]\ny = [1, 1, 0]",
    "Point 1: (3,3) +1\nPoint 2: (4,-3.5) +1\nPoint 3: (1,1) -1",
    "# Source: me\n3 3 1\n4 3.5- 1\n1 1 1-",
    "X = np.array([[3, 3],\n  [4, -3.5], [1, 1]])\n\ny = np.array([1, 1, -1])\n",
    "3 3 >50K\n4 -3.5 >50K\n1 1 <=50K",
    "a,b,y\n3,3,1\n4,-3.5,1\n>5,2,1\n1,1,0",
    "d 1 1 -1\nx1 3 4 1\nx2 3 -3.5 1",
    "class,a,b\nb,3,3\nb,4,-3.5\na,1,1",
    "+1 3 3\n+1 4 -3.5\n-1 1 1",
    "3 3 (1)\n4 -3.5 (1)\n1 1 (0)",
    "3,3,(+1)\n4,-3.5,(+1)\n1,1,(-1)",
    "3、3、正类\n4、-3.5、正类\n1、1、负类。",
    "<3,3> yes.\n<4,-3.5> yes\n<1,1> no",
    "编号\t点\t类别\n1\t(3,3)\t1\n2\t(4,-3.5)\t1\n3\t(1,1)\t0",
    "a,b,y\n3,3,1,\n4,-3.5,1,\n1,1,0,",
    "a\tb\tclass\n3\t3\t1\t\n4\t-3.5\t1\t\n1\t1\t0\t",
    "X=[3 3;4 -3.5;1 1]; y=[1;1;-1];",
    "% Mine\ny = [1 1 -1]';\nX = [3 3\n 4 -3.5\n 1 1];\nw = [0 0];",
    "w = [0, 0]\nX = np.array([[3, 3], [4, -3.5], [1, 1]], dtype=float)  # mine\ny = [[1],[1],[0]]",
    "P = [3 4 1; 3 -3.5 1]\nT = [1 1 0]",
    "Positive: (3,3), (4,-3.5)\nNegative: (1,1)",
    "Class 2:\nA(3,3) and B(4,-3.5)\nClass 1:\nC(1,1).",
    "其正实例点是x1=(3,3)T，x2=(4,-3.5)T，负实例点是x3=(1,1)T。",
    "Question 2\nBlue points: (3,3), (4,-3.5)\nRed points: (1,1)",
    "C2 = {(3, 3), (4, -3.5)}\nC1 = {(1, 1)}",
    "pos = [(3, 3), (4, -3.5)]\nneg = [(1, 1)]",
    ">>> X\narray([[3, 3],\n  [4, -3.5],\n  [1, 1]])\n>>> y\narray([1, 1, -1])",
    "[[ 3.  3.]\n [ 4. -3.5]\n [ 1.  1.]]\n[ 1  1 -1]",
    "Out[7]:\narray([[3, 3, 1],\n  [4, -3.5, 1],\n  [1, 1, 0]], dtype=float32)",
    "A(3,3)+, B(4,-3.5)+, C(1,1)-",
    "(3,3) +1  (4,-3.5) +1\n(1,1) -1",
    "[(1, (3, 3)), (1, (4, -3.5)), (0, (1, 1))]",
    '[{"label": 1, "a": 3, "b": 3}, {"label": 1, "a": 4, "b": -3.5}, {"b": 1, "a": 1, "label": 0}]',
    "1. (3,3) +1\n2. (4,-3.5) +1\n3. (1,1) -1",
    "1) 3 3 +1\n2) 4 -3.5 +1\n3) 1 1 -1",
    "x(1) = (3,3), +1\nx(2) = (4,-3.5), +1\nx(3) = (1,1), -1",
    "     [,1] [,2] [,3]\n[1,] 3 3 1\n[2,] 4 -3.5 1\n[3,] 1 1 0",
    "標籤,座號,a,b\n1,7,3,3\n1,2,4,-3.5\n0,9,1,1",
    "RollNo,a,b,y\n7,3,3,1\n2,4,-3.5,1\n9,1,1,0\nMax,4,3,1\n平均分,2.7,0.2,0.7",
    "height 3 4 1\nweight 3 -3.5 1\nsex m m f",
    "语文,3,4,1\n数学,3,-3.5,1\n是否及格,1,1,0",
    "x1 3 4 1\nx2 3 -3.5 1\nAND 1 1 0",
    "yes qid:1 1:3 2:3\nyes qid:1 1:4 2:-3.5\nno qid:2 1:1 2:1",
    "@attribute a real\n@attribute b real\n@attribute k {'p, q',n}\n@data\n"
    "3,3,'p, q' % mine\n4,-3.5,'p, q'\n1,1,n",
    workbook([["点", "类别"], ["(3,3)", 1], ["(4,-3.5)", 1], ["(1,1)", -1]]),
    workbook([["a,b,y"], ["3,3,1"], ["4,-3.5,1"], ["1,1,0"]]),
    "when,a,b,y\n2020-01-01 10:00,3,3,class 2\n2020-01-02 9:30,4,-3.5,class 2\n1 May,1,1,class 1",
]


@pytest.mark.parametrize("file", TYPED, ids=range(len(TYPED)))
def test_points_are_read_however_they_are_typed(read, file):
    found = read(file)
    assert (found.get("x"), found.get("y")) == ([[3, 3], [4, -3.5], [1, 1]], [1, 1, 0])


@pytest.mark.parametrize("between", ["\t", " ", ";"])
def test_a_comma_that_may_part_two_numbers_is_asked_about(read, between):
    file = "2,5_1\n6,4_1\n1,3_-1\n".replace("_", between)
    assert "“2,5” could be one number or two" in said(read(file)["detail"])
    assert read(file, pairs=True)["x"] == [[2, 5], [6, 4], [1, 3]]
    assert (
        read(file, pairs=False)["x"] == read(f"a{between}y\n{file}")["x"] == [[2.5], [6.4], [1.3]]
    )


def test_an_encoding_is_named_and_can_be_chosen(read):
    file = "рост,класс\n1,да\n5,нет\n".encode("cp1251")
    found = read(file, encoding="windows-1251")
    assert (found["columns"], found["table"]["encoding"]) == (["рост"], "cp1251")
    assert read((DATA / "tables/big5.csv").read_bytes())["table"]["encoding"].startswith("big5")
    assert "must be a character encoding" in said(read(file, encoding="punycode")["detail"])


def test_a_table_is_turned_only_if_a_row_plainly_holds_the_classes(read):
    bare = "0.5 2 3 4 7 6 9\n1 8 2 5 4 3 0\n1 1 0 0 1 0 1"
    assert read(bare)["x"][0] == [0.5, 1]
    pixels = "1 1 0 1 0 1 1 0 1\n0 1 0 0 1 0 0 1 1\n1 1 1 0 0 1 0 1 0\n1 0 1 1 1 1 0 0 0"
    assert len(read(pixels)["x"]) == 4
    assert len(read(pixels, transpose=True)["x"]) == 9
    assert len(read("1 0 0 0 0 b\n1 1 1 1 0 a\n0 1 0 0 1 a\n1 0 1 0 1 a")["x"]) == 4
    assert len(read("a 5 1 1\nb 3 2 1\nc 4 7 0\nd 1 1 0")["x"]) == 4


def test_a_table_that_could_run_either_way_is_asked_about(read):
    file = "5 2 3 4 7 6 1\n1 8 2 5 4 3 0\n1 1 0 0 1 0 1"
    assert read(file)["detail"][0]["loc"][1] == "transpose"
    assert [len(read(file, transpose=way)["x"]) for way in (False, True)] == [3, 7]


@pytest.mark.parametrize(
    "file", ["+1 (3,2)\n-1 (4,2)\n+1 (1,1)\n-1 (2,1)", "sex,a,b\nm,3,2\nf,4,2\nm,1,1\nf,2,3"]
)
def test_a_first_column_of_signs_or_words_beats_a_last_one_of_small_numbers(read, file):
    assert read(file)["y"] == [1, 0, 1, 0]


def test_an_unpacked_sheet_stands_for_its_workbook(read):
    file = workbook([["Notes"]], [HEAD, [1.234, "2,5", "yes"], [3, "1,25", "no"], [0.1, 4, "no"]])
    sheet = read(file, unpack=True)["table"]["unpacked"]
    for choices in ({}, {"features": "2", "red": "yes"}, {"label": "9"}):
        assert read(sheet, **choices) == read(file, **choices)
    assert "not a table" in said(read(sheet[:-9])["detail"])


def three_classes(size):
    return [[str(n % 17 / 2), str(n % 23), "abc"[n % 3]] for n in range(size)]


def test_a_nearly_empty_column_is_not_the_label(read):
    rows = [
        [*row, {3: "odd", 9: "odd", 20: "big"}.get(n, "")]
        for n, row in enumerate(three_classes(150))
    ]
    for last in ("Notes", "Seen"):
        assert read(text([["p", "q", "r", last], *rows]))["table"]["label"] == 3


@pytest.mark.parametrize("form", ["```csv\n{}\n{}```", "{}\n-,-,,-\n{}"])
def test_a_row_of_punctuation_is_no_class(read, form):
    head, body = (DATA / "tables/label-not-last.csv").read_text().split("\n", 1)
    found = read(form.format(head, body))
    assert found["y"] == EXPECTED["label-not-last.csv"]["y"]
    assert "holds only punctuation" in said(found["left_out"])


def test_two_columns_that_are_as_likely_to_be_the_label_are_asked_about(read):
    file = text([str(n / 7), str(n % 2), str(n // 10), str(n / 3)] for n in range(20))
    assert "Column 2 or column 3 could hold the classes" in said(read(file)["detail"])
    assert read(file, label=3)["y"] == [0] * 10 + [1] * 10


def test_faults_are_listed_before_a_class_that_was_not_chosen(read):
    rows = three_classes(750)
    for n in (600, 651, 700, 741):
        rows[n][0] = "x"
    found = read(text(rows), red="a", blue="b")
    assert [each["values"].get("row") for each in found["left_out"]] == [601, 652, 701, 742, None]
    assert found["left_out_count"] == 254


def test_what_a_workbook_hides_merges_or_has_not_worked_out_is_read_or_named(read):
    book, file = openpyxl.Workbook(), io.BytesIO()
    sheet = book.active
    for row in [
        ["a", "old", "b", "kind"],
        [1.5, 9, 2, "cat"],
        [3, 8, 4],
        [5, 7, 6],
        [7, 5, "#DIV/0!", "dog"],
        [2, 9, "=A6*2"],
        [8, 1, 9],
        [4, 1, 1, "#N/A"],
    ]:
        sheet.append(row)
    for cells in ("D2:D4", "D5:D7"):
        sheet.merge_cells(cells)
    sheet.row_dimensions[4].hidden = sheet.column_dimensions["B"].hidden = True
    book.save(file)
    found = read(file.getvalue())
    assert (found["x"], found["y"]) == ([[1.5, 2], [3, 4], [8, 9]], [0, 0, 1])
    for remark in (
        "error #DIV/0!",
        "no saved result",
        "error #N/A",
        "Row 4 is hidden",
        "(old) is hidden",
    ):
        assert remark in said(found["left_out"] + found["notes"])
    unsaved = workbook([["a", "b", "y"], [1, 2, "=A2>1"], [3, 5, "=A3>1"]])
    assert "no saved result" in said(read(unsaved)["detail"])


def test_the_sheets_are_named_even_when_one_cannot_be_read(read):
    found = read(workbook([["Only notes"]], BODY), sheet="Page 1")
    assert found["table"]["sheets"] == ["Sheet", "Page 1", "Page 2"]


def repacked(name, content):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook(BODY))) as old,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for part in old.namelist():
            new.writestr(part, content(old.read(part)) if part.endswith(name) else old.read(part))
    return file.getvalue()


REFUSED = {
    "The file is empty": lambda: " \n",
    "The table has one column": lambda: "1\n2\n",
    "No column holds only numbers": lambda: "a,b\nc,d\n",
    "No row holds both": lambda: "a,b,y\n",
    "Row 3, column 1 holds “l”": lambda: "0,0,0\n0,1,0\nl,1,1\n",
    "Every label in column 2 is “a”": lambda: "1,a\n5,a\n",
    "Row 2, column 1 holds 2e9, which is beyond": lambda: "1,a\n2e9,b\n",
    "This is not a table": lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)),
    "old or a locked Excel file": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1",
    "This file is damaged": lambda: workbook(BODY)[:-30],
    "quotation mark in row 2": lambda: '1,2,a\n3,"4,b\n5,6,a\n7,8,b\n',
    "more than 50000 rows": lambda: "1,0\n" * 4_000_000,
    "Row 1 is too long": lambda: "1," * 8_000_000,
    "There are 101 feature columns": lambda: text([["7"] * 101 + [y] for y in "01"]),
    "has more than 50000 rows": lambda: repacked(
        "sheet2.xml",
        lambda xml: xml.replace(
            b"</row>",
            b"</row>"
            + b"".join(b'<row r="%d"><c><v>1</v></c></row>' % i for i in range(9, 60_000)),
            1,
        ),
    ),
    "unpacks to 50 MB": lambda: repacked("sheet2.xml", lambda xml: xml + b" " * 50_000_000),
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_bad_file_is_refused_with_its_cause_in_little_memory(message):
    file = REFUSED[message]()
    file = file.encode() if isinstance(file, str) else file
    tracemalloc.start()
    try:
        with pytest.raises(TableError, match=message):
            read_table(file, Choices())
        assert tracemalloc.get_traced_memory()[1] < 6 * len(file) + 5_000_000
    finally:
        tracemalloc.stop()


def test_one_distant_cell_does_not_spoil_a_sheet(read):
    far = b'<row r="1048576"><c r="C1048576"><v>1</v></c></row></sheetData>'
    found = read(repacked("sheet2.xml", lambda xml: xml.replace(b"</sheetData>", far)))
    assert found["x"] == X
    assert "Row 1048576" in said(found["left_out"])


PIECES = [
    "1",
    "2.5",
    "3,5",
    "-",
    "a",
    "#",
    "é",
    '"',
    " ",
    ",",
    ";",
    "\t",
    "\n",
    "\n",
    "1e999",
    "test",
    "x",
    *"()[]:=%/'",
    "@data",
    "y",
]


@settings(max_examples=600)
@given(st.lists(st.sampled_from(PIECES), max_size=40), *[st.sampled_from([None, True, False])] * 3)
def test_any_text_gives_points_or_a_message(pieces, header, transpose, pairs):
    try:
        found = read_table(
            "".join(pieces).encode(), Choices(header=header, transpose=transpose, pairs=pairs)
        )
    except TableError:
        return
    assert {len(x) for x in found.x + found.x_test} == {len(found.columns)}
