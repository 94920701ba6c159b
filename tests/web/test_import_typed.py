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
