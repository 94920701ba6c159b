"""The tabs, with three to ten classes."""

import numpy as np
import pytest
from playwright.sync_api import expect

from perceptron_playground.links import pack_points
from tests.playground import IN_VIEW, numbers_in

DIGITS = "preset=digits&classes=all"
IRIS = "preset=iris&classes=all"
THREE = "v=3&learning_rate=1&points=" + pack_points([[1, 0, 0], [0, 2, 1], [-1, -1, 2]], None, 3)
"""The first update gives blue (0, 2) and a bias of 1, and takes them from red."""


def cells(table):
    rows = table.locator("tbody tr").all()
    return np.array([numbers_in(" ".join(row.locator("td").all_inner_texts())) for row in rows])


def test_each_class_has_a_neuron_and_the_winner_is_marked(visit):
    app = visit(THREE + "&step=1")
    app.shows(updates=1)
    panel = app.open_tab("Neurons")
    expect(panel.locator(".score")).to_have_text(["−5", "5", "0"])
    expect(panel.locator("[aria-current=true]")).to_contain_text("blue")
    expect(panel.get_by_test_id("edge")).to_have_count(9)
    expect(panel.get_by_test_id("class-weights")).to_have_text("blue w = (0, 2), b = 1")
    panel.get_by_role("listitem").filter(has_text="red").hover()
    expect(panel.get_by_test_id("class-weights")).to_have_text("red w = (0, −2), b = −1")


def test_the_neurons_say_how_a_tie_is_settled(visit):
    app = visit(THREE + "&class_tie=mistake&tab=neuron")
    expect(app.page.get_by_test_id("outcome")).to_contain_text("undecided")
    expect(app.page.locator(".winner")).to_have_count(0)


def test_the_bars_are_each_classs_weights_and_mark_the_change(visit):
    app = visit(THREE + "&step=1&tab=weights")
    app.shows(updates=1)
    bars = app.page.get_by_test_id("bars")
    expect(bars.get_by_role("columnheader")).to_have_text(["red−", "blue+", "green"])
    assert cells(bars).T.tolist() == [[0, -2, -1], [0, 2, 1], [0, 0, 0]]


@pytest.mark.parametrize("tab", ["Weights", "Theory"])
def test_what_needs_two_classes_offers_to_pick_two(visit, tab):
    app = visit("preset=three-clusters")
    panel = app.open_tab(tab)
    app.press("Pick two classes")
    app.press("Use these two")
    expect(
        panel.get_by_test_id("weights-figure").or_(panel.get_by_test_id("bound"))
    ).to_be_visible()
    app.press("Undo")
    expect(panel.get_by_role("button", name="Pick two classes")).to_be_visible()


def test_theory_names_the_points_that_no_borders_get_right(visit):
    points = pack_points([[0, 0, 0], [1, 0, 2], [2, 0, 0], [5, 5, 1]], None, 3)
    conflict = visit(f"v=3&tab=theory&points={points}").page.get_by_test_id("conflict")
    expect(conflict.locator("dt")).to_have_text(["red", "green"])
    expect(conflict.locator("dd")).to_have_text(["1, 3", "2"])


@pytest.mark.parametrize(
    ("link", "shape"),
    [(DIGITS + "&multiclass=rivals&step=2", (10, 11)), (IRIS + "&model=mlp&step=2", (3, 3))],
)
def test_the_confusion_matrix_agrees_with_the_counters(visit, link, shape):
    app = visit(link + "&tab=confusion", phone=True)
    app.shows(updates=2)
    table = app.page.get_by_test_id("training-confusion")
    counts = cells(table)
    assert counts.shape == shape
    app.shows(wrong=f"{counts.sum() - counts.trace():.0f} / {counts.sum():.0f}")
    assert table.evaluate("(node) => node.scrollWidth <= node.parentElement.clientWidth")


@pytest.mark.parametrize("model", ["perceptron", "mlp"])
def test_a_drawn_digit_gets_ten_scores_on_a_phone(visit, model):
    app = visit(f"{DIGITS}&model={model}&step=60&tab=draw", phone=True)
    app.shows(updates=60)
    scores = app.page.get_by_test_id("drawn-scores")
    expect(scores).to_be_visible()
    app.scribble()
    expect(scores.locator(".winner")).to_have_count(1)
    values = [numbers_in(text)[0] for text in scores.locator("li > span").all_inner_texts()]
    assert len(values) == 10
    expect(app.page.get_by_test_id("drawn-score")).to_contain_text(f"wins: {np.argmax(values)}.")
    assert model != "mlp" or sum(values) == pytest.approx(100, abs=0.5)
    assert scores.evaluate(IN_VIEW)


@pytest.mark.parametrize(
    "link", [THREE, DIGITS, IRIS + "&model=pocket", THREE + "&model=mlp&hidden=2"]
)
def test_every_tab_opens_and_they_fit_one_row_of_a_phone(visit, link):
    app = visit(link + "&step=1&tab=table", phone=True)
    app.shows(updates=1)
    app.loads_the_rest()
    tabs = app.page.get_by_role("tab")
    names = tabs.all_inner_texts()
    assert len(set(names)) == len(names) >= 5
    assert len({tab.bounding_box()["y"] for tab in tabs.all()}) == 1
    for name in names:
        expect(app.open_tab(name)).not_to_be_empty()


def test_each_output_of_a_network_can_be_wired(visit):
    app = visit(THREE + "&model=mlp&hidden=2&tab=network")
    app.choose_unit(2, 2)
    expect(app.page.get_by_test_id("unit")).to_contain_text("the output for green")
    app.type("b", "50")
    app.until("player.moment.value.model.layers[1][2].bias === 50")
    app.shows(wrong="2 / 3")


def test_threshold_units_tell_three_classes_apart(visit):
    points = pack_points([[0, 0, 0], [0, 1, 1], [1, 0, 1], [1, 1, 2]], None, 3)
    app = visit(f"v=3&model=mlp&activation=step&hidden=2&tab=network&points={points}")
    for (column, row), values in {
        (1, 0): (1, 1, -0.5),
        (1, 1): (1, 1, -1.5),
        (2, 0): (0, 0, 1),
        (2, 1): (2, 0, 0),
        (2, 2): (0, 3, 0),
    }.items():
        app.choose_unit(column, row)
        for name, value in zip(["w₁", "w₂", "b"], values, strict=True):
            app.type(name, str(value))
    app.shows(status="converged", wrong="0 / 4")
    last = app.page.get_by_test_id("unit-table").locator("tr").last
    expect(last.locator("td")).to_have_text(["red", "blue", "blue", "green"])


def test_progress_charts_the_weights_of_the_class_that_it_names(visit):
    app = visit(THREE + "&step=1")
    app.shows(updates=1)
    app.select("Chart", "Weights of blue by update")
    found = app.run_js("return inspect.chart.value.series.map(({ name, at }) => [name, at(1)])")
    assert found == [["w₁", 0], ["w₂", 2], ["b", 1]]
