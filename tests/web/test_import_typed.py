"""Points as they are typed or printed."""

import pytest

from tests.tables import said, workbook


def test_a_printed_array_and_its_labels_may_take_thousands_of_lines(read):
    found = read("X = [" + "[3, 4],\n[1, 2],\n" * 1000 + "]\ny = [" + "1, 0, " * 1000 + "]")
    assert (found["x"], found["y"]) == ([[3, 4], [1, 2]] * 1000, [1, 0] * 1000)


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


def each(form, between="\n", labels=("+1", "+1", "-1")):
    """The three points in one form. N is the number, A and B are the values, and L is the label."""
    points = zip("123", "341", ("3", "-3.5", "1"), labels, strict=True)
    return between.join(form.translate(dict(zip(b"NABL", point, strict=True))) for point in points)


OMEGAS, ROWS = ("ω1", "ω1", "ω2"), each(r"A & B & L \\")
PRINTED = [
    "ω1: (3,3), (4,-3.5)\nω2: (1,1)",
    "w1 = {(3,3), (4,-3.5)}, w2 = {(1,1)}",
    "ω₁：{(3 3)ᵀ，(4 -3.5)ᵀ}\nω₂：{(1 1)ᵀ}",
    "ω1类：(3,3)T，(4,-3.5)T；ω2类：(1,1)T",
    "Class ω1: (3,3)^t, (4,-3.5)^t\nClass ω2: (1,1)^t",
    r"$\omega_1: \{(3,3)^T, (4,-3.5)^T\}$, $\omega_{2}: \{(1,1)^\top\}$",
    "(3,3), (4,-3.5) ∈ ω1; (1,1) ∈ ω2",
    "x1=(3,3), x2=(4,-3.5)属于ω1，x3=(1,1)属于ω2。",
    "ω1:\n(3,3)\n(4,-3.5)\nω2:\n(1,1)",
    "Positive:\n3 3\n4 -3.5\nNegative:\n1 1",
    "正类：\n3,3\n4,-3.5\n负类：\n1,1",
    "Positive: (3,3), (4,-3.5)\nNegative: (1,1)\nStart from w = (0, 0).",
    "正例：(3,3)，(4,-3.5)；负例：(1,1)。初始权向量 w(1) = (0,0,0)T。",
    "已知两类样本 ω1:{(3,3)T,(4,-3.5)T}, ω2:{(1,1)T}，用感知器算法求解，取 c=1。",
    "如图所示，其正实例点是x1=(3,3)T，x2=(4,-3.5)T，负实例点是x3=(1,1)T，试求感知机模型。",
    "Take the points (3,3) and (4,-3.5) with label +1, and (1,1) with label -1.",
    "x1=(3,3), x2=(4,-3.5), x3=(1,1)\ny1=1, y2=1, y3=-1",
    "x1=(3,3), x2=(4,-3.5), x3=(1,1); y = (1, 1, -1)",
    "ω1: [3;3], [4;-3.5]\nω2: [1;1]",
    "(3, 3) +1\n(4, - 3.5) +1\n(1, 1) -1",
    each("xN = [A; B], dN = L", "; "),
    "w1 = [3 3; 4 -3.5]; w2 = [1 1];",
    "(3, 3) + 1\n(4, -3.5) + 1\n(1, 1) - 1",
    each("(A,B) L") + "\nw0 = (0, 0)",
    each("A,B,L", labels=OMEGAS),
    each("(A,B) ∈ L", labels=OMEGAS),
    each("A B L", labels=(r"\omega_1", r"\omega_1", r"\omega_2")),
    each("x(N) = [A, B], y(N) = L"),
    each("x(N) = [A, B], y(N) = L", "; "),
    each("x(N) = [A B]', d(N) = L"),
    each("x[N] = (A, B), y[N] = L"),
    each("x^(N) = (A, B), y^(N) = L"),
    each("x_N = [A; B], t_N = L"),
    each("{pN = [A, B]T, tN = L}", ", "),
    each("x1=A, x2=B, y=L"),
    each("PN: A, B, L"),
    each("(N) (A,B) L"),
    each("((A, B), L)", ", "),
    each("(A, B; L)"),
    each("A, B → L"),
    each("(A, B) ⇒ L"),
    each("L: (A, B)"),
    each("样本N：(A，B)，类别：L"),
    each("(A,B) L", ", ", "TTF"),
    each("A B L", labels="⊤⊤⊥"),
    each("A B L", labels="真真假"),
    "x⁽¹⁾ = (3,3), y⁽¹⁾ = 1\nx⁽²⁾ = (4,-3.5), y⁽²⁾ = 1\nx⁽³⁾ = (1,1), y⁽³⁾ = 0",
    "① (3,3) +1\n② (4,-3.5) +1\n③ (1,1) -1",
    "\\begin{tabular}{|c|c|c|}\n\\hline\n$x_1$ & $x_2$ & $y$ \\\\ \\hline\n"
    + each(r"$A$ & $B$ & $L$ \\ \hline")
    + "\n\\end{tabular}",
    "\\begin{table}[h]\n\\centering\n\\begin{tabular}{rrr}\n\\toprule\n"
    f"\\textbf{{a}} & b & y \\\\\n\\midrule\n{ROWS}\n\\bottomrule\n\\end{{tabular}}\n"
    "\\caption{3 points, 2 classes}\n\\end{table}",
    r"\[\begin{array}{cc|c} 3 & 3 & 1 \\ 4 & -\frac{7}{2} & 1 \\[2pt] 1 & 1 & 0 \end{array}\]",
    r"x_1 & 3 & 4 & 1 \\ x_2 & 3 & -\dfrac72 & 1 \\ \hline y & + & + & - \\",
    each(r"$\left(A, B\right)$ & $L$ \\"),
    each(r"$\mathbf{x}^{(N)} = (A,\, B)^\top$, $y^{(N)} = L$"),
    each(r"\item \(\vec{x}_N = [A, B]^{\mathrm{T}}\), \(y_N = L\)"),
    each(r"x_N &= (A, B), & y_N &= L \\"),
    each(r"x_N = \begin{pmatrix} A \\ B \end{pmatrix}, y_N = L"),
    each(r"\left\{p_N = \begin{bmatrix}A\\B\end{bmatrix}, t_N = L\right\}", r" \quad "),
    each(r"x_N = \left[\begin{array}{c} A \\ B \end{array}\right], y_N = L"),
    r"X = \begin{bmatrix} 3 & 3 \\ 4 & -3.5 \\ 1 & 1 \end{bmatrix},"
    r" y = \begin{bmatrix} 1 \\ 1 \\ -1 \end{bmatrix}",
    "| $x_1$ | $x_2$ | **y** |\n|:--|--:|:-:|\n" + each("| $A$ | `B` | **L** |"),
    "point | class\n--- | ---\n" + each("(A, B) | L"),
    "| 样本 | 点 | 类别 |\n|---|---|---|\n" + each("| $x_N$ | $(A, B)^T$ | L |"),
    "| x1 | 3 | 4 | 1 |\n|---|---|---|---|\n| x2 | 3 | -3.5 | 1 |\n| y | 1 | 1 | -1 |",
]


@pytest.mark.parametrize("file", PRINTED, ids=range(len(PRINTED)))
def test_homework_is_read_as_books_print_it(read, file):
    found = read(file)
    assert (found.get("x"), found.get("y")) == ([[3, 3], [4, -3.5], [1, 1]], [1, 1, 0])


@pytest.mark.parametrize("heading", ["ω1\tω2", "Positive\tNegative"])
def test_each_class_may_have_a_column_of_points(read, heading):
    found = read(heading + "\n(3,3)\t(1,1)\n(4,3)\t(0,1)")
    assert (found["x"], found["y"]) == ([[3, 3], [1, 1], [4, 3], [0, 1]], [1, 0, 1, 0])


@pytest.mark.parametrize("value", [r"\sqrt{2}", r"1\frac{1}{2}", "2^{3}", ""])
def test_maths_that_is_not_worked_out_costs_its_row(read, value):
    found = read(f"{ROWS}\n7 & {value} & +1 \\\\")
    assert (found["x"], found["left_out_count"]) == ([[3, 3], [4, -3.5], [1, 1]], 1)


@pytest.mark.parametrize(
    "file",
    [
        "ω1 ω2\nsample x1 x2 x1 x2\n1 3 3 1 1\n2 4 3 0 1",
        "w1 = [3 3; 4 3]\nw2 = [1 1; 0 1]",
        "pos = np.array([[3, 3], [4, 3]])\nneg = np.array([[1, 1], [0, 1]])",
    ],
)
def test_each_class_may_have_a_table_of_its_own(read, file):
    found = read(file)
    assert (found["x"], found["y"]) == ([[3, 3], [4, 3], [1, 1], [0, 1]], [1, 1, 0, 0])


def test_three_groups_are_three_classes_in_their_own_order(read):
    found = read("ω1: (0,0)\nω2: (1,1)\nω3: (-1,1)", classes="all")
    assert (found["x"], found["y"]) == ([[0, 0], [1, 1], [-1, 1]], [0, 1, 2])


@pytest.mark.parametrize("signs", ["FT", "ft", "假真", "⊥⊤"])
@pytest.mark.parametrize("form", ["{} {} {}", "{},{},{}", r"{} & {} & {} \\", "({}, {}) -> {}"])
@pytest.mark.parametrize("heading", [[], ["ABF"]])
def test_a_truth_table_is_read(read, signs, form, heading):
    rows = [[signs[a], signs[b], signs[a & b]] for a in (0, 1) for b in (0, 1)]
    found = read("\n".join(form.format(*row) for row in heading + rows))
    assert (found["x"], found["y"]) == ([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 0, 0, 1])


def test_f_beside_m_is_not_false(read):
    found = read("sex,fit,age,label\nF,T,31,a\nF,F,45,b\nM,T,28,a\nF,F,52,b")
    assert found["x"] == [[1, 31], [0, 45], [1, 28], [0, 52]]
