"""What a link shows as it opens, and the way back to an automatic rate."""

import pytest
from playwright.sync_api import expect

RATE = "Learning rate η"


@pytest.mark.parametrize(
    "link", ["preset=iris", "preset=xor&features=x1,x2,x1*x2", "preset=or&standardise=true"]
)
def test_a_plot_that_is_not_the_plain_plane_waits_for_the_code_that_draws_it(visit, link):
    held = []
    app = visit(link, before=lambda page: page.route("**/deferred-*.js", lambda r: held.append(r)))
    app.page.wait_for_timeout(500)
    expect(app.page.get_by_test_id("equation")).to_have_count(0)
    app.page.unroute("**/deferred-*.js")
    expect(app.page.get_by_test_id("equation")).to_be_visible()


def test_a_link_to_a_bipolar_gate_has_signed_classes(visit):
    app = visit("preset=and-bipolar&step=1")
    expect(app.card).to_contain_text("y = −1")


def test_a_threshold_network_has_a_truth_table_on_a_bipolar_gate(visit):
    wiring = "model=mlp&activation=step&hidden=2&layers=1,1,1,1,1,-1,1,-1,-0.5"
    app = visit(f"preset=xor-bipolar&{wiring}&tab=network")
    expect(app.page.get_by_test_id("unit-table").locator("tr")).to_have_text(
        ["x₁−1−111", "x₂−11−11", "h₁OR0111", "h₂AND0001", "ŷXOR−1+1+1−1"]
    )


@pytest.mark.parametrize("model", ["adaline", "logistic"])
def test_emptying_the_rate_returns_to_the_automatic_one(visit, model):
    app = visit(f"preset=overlap&model={model}")
    expect(app.field(RATE)).not_to_have_value("")
    automatic = app.field(RATE).input_value()
    for text in ("", "0.123", " "):
        app.type(RATE, text)
        expect(app.field(RATE)).to_have_value(text.strip() or automatic)
    assert "learning_rate" not in app.link
    expect(app.notices).not_to_contain_text("must be")


def test_the_perceptron_has_no_automatic_rate(visit):
    app = visit("preset=and")
    app.type(RATE, "")
    expect(app.notices).to_contain_text("must be a number")


def test_a_linked_step_is_drawn_at_once_and_worked_out_when_the_rest_has_loaded(visit):
    held = []
    app = visit(
        "preset=and&step=1",
        before=lambda page: page.route("**/deferred-*.js", lambda r: held.append(r)),
    )
    expect(app.page.get_by_test_id("equation")).to_be_visible()
    expect(app.card).to_contain_text("Loading…")
    app.page.unroute("**/deferred-*.js")
    expect(app.card).to_contain_text("Point 1 at")
