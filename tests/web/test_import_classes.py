import pytest


def read(client, text, **query):
    return client.post("/api/import", content=text.encode(), params={"classes": "all"} | query)


def table(labels):
    return "a,b,label\n" + "".join(f"{i}.5,{i % 7}.25,{v}\n" for i, v in enumerate(labels * 2))


@pytest.mark.parametrize(
    ("labels", "classes"),
    [
        (["10", "9", "-1", "2"], ["-1", "2", "9", "10"]),
        (["dog", "bird", "cat"], ["bird", "cat", "dog"]),
        (["Green", "Blue", "Red"], ["Red", "Blue", "Green"]),
        (["yellow", "green", "red"], ["red", "yellow", "green"]),
        (["grey", "blue", "red"], ["red", "blue", "grey"]),
        (["绿", "蓝", "红"], ["红", "蓝", "绿"]),
        (["yes", "no"], ["no", "yes"]),
        (list("9876543210"), list("0123456789")),
    ],
)
def test_each_label_becomes_a_class_in_a_natural_order(client, labels, classes):
    found = read(client, table(labels)).json()
    assert (found["classes"], found["left_out_count"]) == (classes, 0)
    assert [classes[y] for y in found["y"]] == labels * 2


def test_more_than_ten_are_refused_and_two_can_still_be_chosen(client):
    text = table(list("abcdefghijk"))
    refusal = read(client, text).json()
    assert "11 different labels" in refusal["detail"][0]["msg"]
    assert "At most 10" in refusal["detail"][0]["msg"]
    assert len(refusal["table"]["values"]) == 11
    assert client.post("/api/import?red=a&blue=k", content=text).json()["classes"] == ["a", "k"]


def test_three_labels_are_refused_unless_all_are_asked_for(client):
    assert client.post("/api/import", content=table(["a", "b", "c"])).status_code == 422


def test_the_pages_own_export_keeps_each_class_in_its_place(client):
    rows = ["x1,x2,set,class,colour", "1,2,train,z,red", "3,4,test,a,purple", "5,1,train,m,green"]
    found = read(client, "\n".join(rows)).json()
    assert (found["y"], found["y_test"]) == ([0, 2], [4])
    assert found["classes"] == ["z", "blue", "m", "orange", "a"]


@pytest.mark.parametrize(
    ("text", "y"),
    [
        ("0 0 0\n1 0 1\n0 1 2", [0, 1, 2]),
        ("0 0 0\n0 1 1\n1 0 1\n1 1 2", [0, 1, 1, 2]),
        ("(0,0) 0\n(1,0) 1\n(0,1) 2", [0, 1, 2]),
        ("x1,x2,y\n0,0,0\n0,1,1\n1,0,2\n1,1,3", [0, 1, 2, 3]),
        ("X = [[1,0],[0,1],[-1,-1],[2,0]]\ny = [0,1,2,0]", [0, 1, 2, 0]),
        ("A: (1,2), (2,2). B: (4,4). C: (0,5)", [0, 0, 1, 2]),
        ("+1 3 0\n-1 2 1\n+1 5 2", [1, 0, 1]),
    ],
)
def test_typed_points_take_any_class(client, text, y):
    assert read(client, text).json()["y"] == y
