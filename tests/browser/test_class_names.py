"""What many classes are called on the page."""

from playwright.sync_api import expect


def test_the_count_of_classes_is_named_apart_from_the_classes(visit):
    app = visit("preset=iris&classes=all")
    expect(app.page.get_by_role("group", name="Classes", exact=True)).to_be_visible()
    app.press("More…")
    app.use(app.page.get_by_role("button", name="Three clusters"))
    app.unfold("Start weights and features")
    expect(app.find("combobox", "Number of classes")).to_have_value("3")


def test_a_name_fits_beside_a_bold_negative_score(visit):
    network = "model=mlp&loss=squared_error&output=linear&hidden=1"
    scene = f"preset=three-clusters&{network}&layers=1,1,0,0,-3,0,-2,0,-0.701"
    app = visit(scene, viewport={"width": 1366, "height": 680})
    app.press("Step")
    name = app.page.locator(".class-grid .top bdi")
    expect(name).to_have_text("green")
    expect(app.page.locator(".class-grid .top")).to_contain_text("−0.701")
    hidden = name.evaluate(
        """(name) => {
          const text = new Range();
          text.selectNodeContents(name);
          return text.getBoundingClientRect().width - name.getBoundingClientRect().width;
        }"""
    )
    assert hidden < 0.02
