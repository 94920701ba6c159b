"""What many classes are called on the page."""

from playwright.sync_api import expect


def test_the_count_of_classes_is_named_apart_from_the_classes(visit):
    app = visit("preset=iris&classes=all")
    expect(app.page.get_by_role("group", name="Classes", exact=True)).to_be_visible()
    app.press("More…")
    app.use(app.page.get_by_role("button", name="Three clusters"))
    app.unfold("Start weights and features")
    expect(app.find("combobox", "Number of classes")).to_have_value("3")
