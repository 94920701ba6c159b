"""Choosing, importing, editing and keeping data of three to ten classes."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.test_files import accept, export, offer


def table(labels, each=5):
    rows = [f"{k + i / 10},{(3 * k + i) % 7}.5,{v}" for i in range(each) for k, v in labels]
    return "\n".join(["length,width,label", *rows])


PETS = table([*enumerate(["dog", "cat", "bird"])])


def classes_of(app, test=None):
    return Counter(point["y"] for point in app.scene["points"] if test in (None, point["test"]))


def test_a_preset_of_many_classes_is_fetched_and_takes_a_recipe(visit):
    app = visit()
    app.press("More…")
    choice = app.page.locator("dialog [data-preset=four-corners]")
    expect(choice.locator(".thumbnail > .orange")).to_have_count(4)
    choice.click()
    app.shows(points=40)
    app.unfold("Size, noise and test points")
    app.type("Test share", "0.2")
    app.until("player.scene.value.points.some(({ test }) => test)")
    assert classes_of(app, test=True) == dict.fromkeys(range(4), 2)


def test_real_data_goes_from_a_pair_to_all_classes_and_back(visit):
    app = visit("preset=iris&blue=virginica")
    app.choose("All three")
    app.shows(points=150)
    expect(app.page.get_by_label("Red class")).to_have_count(0)
    assert "classes=all" in app.link
    app.page.reload()
    app.shows(points=150)
    app.choose("Two classes")
    app.shows(points=100)
    assert app.scene["names"]["classes"] == ["setosa", "virginica"]
    assert "classes" not in app.link


def test_import_takes_all_classes_unless_two_are_chosen(visit):
    app = visit()
    offer(app, PETS)
    summary = app.page.get_by_test_id("import-summary")
    expect(summary).to_contain_text("15 points")
    expect(app.page.get_by_test_id("preview").locator(".green")).to_have_count(5)
    app.select("Classes", "Two")
    expect(summary).to_contain_text("10 points")
    app.select("Classes", "All 3")
    expect(summary).to_contain_text("15 points")
    app.select("Test share", "20%")
    accept(app)
    assert app.scene["names"]["classes"] == ["bird", "cat", "dog"]
    assert classes_of(app, test=True) == dict.fromkeys(range(3), 1)


def test_import_asks_for_two_of_too_many_classes_or_of_measurements(visit):
    app = visit()
    offer(app, table([*enumerate("abcdefghijklm")]))
    expect(app.page.get_by_role("dialog")).to_contain_text("At most 10 can be classes")
    app.select("Red class", "c (5)")
    expect(app.page.get_by_test_id("import-summary")).to_contain_text("65 points")
    app.press("Close")
    offer(app, "1 2 0.5\n3 4 1.5\n5 1 2.7")
    expect(app.page.get_by_role("dialog")).to_contain_text("3 different labels")


@pytest.mark.parametrize("group", ["Points", "Scene"])
def test_a_scene_with_an_empty_class_comes_back_from_its_files(visit, group):
    app = visit()
    offer(app, "x1,x2,set,class,colour\n1,2,train,red,red\n3,1,train,green,green")
    accept(app)
    app.press("Points")
    app.select("Class of point 1", "orange")
    app.select("Class of a new point", "purple")
    app.type("x₁ of a new point", "5")
    app.type("x₂ of a new point", "6")
    app.shows(points=3)
    app.press("Done")
    assert [point["y"] for point in app.scene["points"]] == [3, 2, 4]
    before, file = app.scene, export(app, group, "CSV" if group == "Points" else "Save")
    app.press("Clear")
    offer(app, file)
    if group == "Points":
        accept(app)
    app.shows(points=3)
    assert app.scene == before


def test_a_recent_scene_shows_and_counts_its_classes(visit):
    app = visit()
    offer(app, table([*enumerate("abc")], each=60))
    accept(app)
    assert "v=3" in app.link
    app.press("Recent scenes")
    row = app.page.get_by_role("button", name="180 points in 3 classes")
    expect(row.locator(".thumbnail > .green")).to_have_count(20)
