"""What a newcomer meets first, and what a slip of the finger does."""

import random
import statistics

import pytest
from playwright.sync_api import expect

from perceptron_playground.core import Perceptron

BOTH = pytest.mark.parametrize("phone", [False, True], ids=["mouse", "touch"])


def drag_the_line(app):
    x, y = app.handles[1]
    if app.touch:
        app.page.touchscreen.tap(x, y)
    app.drag_pixels((x, y), (x + 30, y - 30))


@BOTH
def test_the_plain_address_opens_with_a_wrong_line_that_can_be_dragged(visit, phone):
    app = visit(phone=phone)
    expect(app.page.get_by_test_id("wrong-count")).not_to_contain_text("0 /")
    opening = app.line
    drag_the_line(app)
    assert app.line[:2] == opening[:2]
    assert app.line[2] != opening[2]
    app.press("Reset")
    assert app.line == opening


def test_the_opening_screen_is_calm_and_the_first_change_brings_the_rarer_controls(visit):
    app = visit()
    app.loads_the_rest()
    controls = app.page.evaluate(
        """[...document.querySelectorAll("a, button, input, select, summary")].filter(
          (node) => node.checkVisibility()
            && getComputedStyle(node).opacity + node.type !== "0submit" && !node.matches(".skip"),
        ).map((node) => node.ariaLabel ?? node.textContent)"""
    )
    assert len(controls) <= 43, controls
    app.press("Step")
    expect(app.page.get_by_role("combobox", name="Chart")).to_be_visible()
    app.press("Clusters")
    expect(app.page.get_by_role("button", name="Undo", exact=True)).to_be_visible()
    expect(app.page.get_by_role("button", name="Flip")).to_be_visible()
    expect(app.page.get_by_text("Size, noise and test points")).to_be_visible()


def test_a_link_with_no_preset_still_starts_from_zero(visit):
    assert visit("learning_rate=0.5").line == [0, 0, 0]


@BOTH
def test_most_layouts_on_the_blank_plot_take_a_few_updates(visit, phone):
    app = visit(phone=phone)
    app.press("Clear")
    app.pixel(0, 0)
    view = app.run_js("return inspect.camera.value.box")
    rng, counts = random.Random(0), []
    for _ in range(200):
        places = [
            (rng.uniform(*side), rng.uniform(-0.35, 0.35))
            for side in [(-0.4, -0.08)] * 5 + [(0.08, 0.4)] * 5
        ]
        x = [
            [round(view["x"] + a * view["width"], 1), round(view["y"] + b * view["height"], 1)]
            for a, b in places
        ]
        counts.append(Perceptron().fit(x, [0] * 5 + [1] * 5).updates)
    assert sum(3 <= count <= 40 for count in counts) > 0.7 * len(counts), statistics.median(counts)


def test_a_line_thrown_out_of_sight_is_pointed_to_and_can_be_shown(visit):
    app = visit("preset=and&learning_rate=1&step=4", phone=True)
    app.shows(updates=4)
    assert app.run_js("return inspect.lineOutOfView.value") == pytest.approx([2, 0.5])
    app.press("Out of view: show it")
    assert app.run_js("return inspect.lineOutOfView.value") is None


def test_a_pan_by_finger_moves_no_point_and_leaves_the_run(visit):
    app = visit("preset=clusters&step=5", phone=True)
    app.shows(updates=5)
    before = app.state
    w1, w2, b = app.line
    on_the_line = [(x, -(w1 * x + b) / w2) for x in (-2, -1, 0, 1, 2)]
    starts = [point[:2] for point in app.points[:4]] + on_the_line
    tried = 0
    for place in starts:
        x, y = app.pixel(*place)
        if all(abs(x - left) + abs(y - top) > 26 for left, top in app.handles):
            app.drag_pixels((x, y), (x + 25, y + 5))
            app.press("Fit")
            tried += 1
    assert tried > 5
    assert app.state == before


@BOTH
def test_a_second_tap_selects_a_point_and_adds_none(visit, phone):
    app = visit("preset=and", phone=phone)
    for place in [(0.5, 0.5), (0.5, 0.5), (1, 1)]:
        app.click(*place)
    assert len(app.points) == 5
    expect(app.page.locator("#tooltip")).to_contain_text("Point 4 at (1, 1)")


def test_a_click_in_weight_space_leaves_the_run(visit):
    app = visit("preset=and&step=5")
    app.shows(updates=5)
    before = app.state
    app.open_tab("Weight space").locator("canvas").click(position={"x": 20, "y": 20})
    assert app.state == before


@pytest.mark.parametrize(
    "discard",
    [
        drag_the_line,
        lambda app: app.select("Model", "Kernel perceptron"),
        lambda app: app.press("OR"),
    ],
)
def test_what_discards_a_run_says_so_and_offers_undo(visit, discard):
    app = visit("preset=and&step=3")
    app.shows(updates=3)
    before = app.state
    discard(app)
    expect(app.notices).to_contain_text("The run has started over")
    app.press("Undo that")
    assert app.state == before
    expect(app.notices).to_be_empty()


def test_a_tap_that_lets_go_of_a_point_or_lands_on_a_handle_adds_none(visit):
    app = visit("preset=and&weights=1,1&bias=-0.5", phone=True)
    app.click(1, 1)
    expect(app.page.locator("#tooltip")).to_contain_text("drag to move")
    app.click(0.6, 0.6)
    expect(app.page.locator("#tooltip")).to_be_empty()
    app.page.touchscreen.tap(*app.handles[0])
    expect(app.page.locator("#tooltip")).to_contain_text("Drag a handle")
    assert len(app.points) == 4
