import pytest

from tests.node import run_node

PAIR = [["1001", "Ann Lee"], ["1002", "Bo"]]


@pytest.mark.parametrize(
    "text",
    [
        "1001 Ann Lee\r\n\r\nBo 1002",
        "Name,Class,Student number\nAnn Lee,CS2023,1001\nBo,CS2023,1002",
        "Ann Lee,CS2023,1001\nBo,CS2023,1002",
        '1001;"Ann Lee";2026-09-01\n1002;Bo;2026-09-02',
        "序号\t学号\t姓名\n1\t1001\tAnn Lee\n2\t１００２\tBo",
        "1,Ann Lee,1001,ann7@example.org\n2,Bo,1002,bo8@example.org",
        "ID,Name,Phone\n1001,Ann Lee,5550100\n1002,Bo,5550101",
    ],
)
def test_the_number_is_found_among_the_columns(text):
    body = "return list.readClassList(arg).map(({ student, name }) => [student, name])"
    assert run_node(body, text, list="features/teaching/homework/class-list.js") == PAIR
