"""The projector view."""

import pytest
from playwright.sync_api import expect

from tests.playground import IN_VIEW

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll("#page *:not(option)")]
  .filter((node) => node.checkVisibility() && [...node.childNodes].some((n) => n.data?.trim()))
  .map((node) => parseFloat(getComputedStyle(node).fontSize) * (node.getScreenCTM?.().a ?? 1)))"""


def test_the_menu_opens_it_and_text_and_marks_grow_with_the_screen(visit):
    app = visit("preset=clusters&step=3", **PROJECTOR)
    app.press("Present")
    expect(app.find("button", "Leave")).to_be_visible()
    assert "present=true" in app.link
    assert app.page.evaluate(SMALLEST_TEXT) >= 20
    assert app.card.evaluate(IN_VIEW)
    for panel in ("Progress", "Neuron", "Table", "Weight space", "Theory"):
        app.select("Panel", panel)
        assert app.page.evaluate(SMALLEST_TEXT) >= 20
    large = visit(app.link, viewport={"width": 1920, "height": 1080})
    expect(large.page.get_by_role("tabpanel")).to_contain_text("Press Reveal")
    assert large.page.evaluate(SMALLEST_TEXT) >= 30
    # A drawing of the same size in its own units is half as large again on the screen.
    large.pixel(0, 0)
    sizes = [each.run_js("return inspect.camera.value.width") for each in (app, large)]
    assert sizes[1] == pytest.approx(sizes[0], rel=0.02)
    large.page.keyboard.press("t")
    expect(large.find("button", "Share")).to_be_visible()
    assert large.link.endswith("tab=theory&step=3")


def test_the_verdict_and_the_future_wait_for_reveal(visit):
    app = visit("preset=xor&present=true&tab=table&step=2", **PROJECTOR)
    page, rows = app.page.get_by_role("main"), app.page.locator("#table-rows [role=row]")
    app.loads_the_rest()
    expect(rows).to_have_count(2)
    assert not {"separate", "Kernel", "Why?"} & set(page.inner_text().split())
    app.select("Panel", "Progress")
    assert app.run_js("return inspect.chart.value.series[0].last") == 2
    app.page.keyboard.press("v")
    expect(app.status).to_contain_text("No line can separate")
    assert app.run_js("return inspect.chart.value.series[0].last") > 2
    app.press("Why?")
    expect(app.page.get_by_role("tabpanel")).to_contain_text("hulls meet")


def test_a_clicker_steps_and_its_other_keys_and_a_stray_click_change_nothing(visit):
    app = visit("preset=and&present=true", **PROJECTOR)
    app.find("combobox", "Panel").focus()
    for key in ("PageDown", "PageDown", "PageDown", "PageUp"):
        app.page.keyboard.press(key)
    app.shows(updates=2)
    app.find("combobox", "Panel").blur()
    before = app.link
    for key in ("b", "B", ".", "w", "F5", "Shift+F5", "c", "e"):
        app.page.keyboard.press(key)
    app.page.mouse.click(300, 200)
    assert app.link == before
    app.page.keyboard.press("q")
    code = app.page.get_by_role("img", name="QR code")
    assert code.bounding_box()["height"] > 400
    app.page.keyboard.press("PageDown")
    expect(code).to_be_hidden()
    app.shows(updates=2)


def test_a_step_is_revealed_stage_by_stage_before_the_line_moves(visit):
    app = visit("preset=li-hang&present=true&step=1", **PROJECTOR)
    app.tick("Stage by stage")
    stages, line = app.card.get_by_role("listitem"), app.line
    for shown, text in enumerate(["Point 3", "= 7", "a mistake"]):
        app.page.keyboard.press("PageDown")
        expect(stages.nth(shown)).to_contain_text(text)
        expect(stages.nth(shown + 1)).to_contain_text("?")
        assert app.line == line
    app.page.keyboard.press("PageUp")
    expect(stages.nth(2)).to_contain_text("?")
    app.press("Step", 2)
    app.shows(updates=2)
    expect(stages.nth(3)).to_contain_text("= (2, 2)")


def test_each_stage_is_narrated_and_then_the_update(visit):
    app = visit("preset=and&model=svm&present=true&stages=true")
    for words in ("1 Pick", "2 Score", "3 Margin", "Update 1, from point 1."):
        app.press("Step")
        expect(app.page.locator("#narration")).to_contain_text(words)
