"""`order: manual`, where the student clicks the next point."""

import pytest
from playwright.sync_api import expect

from tests.examples import EXAMPLES

EXAMPLE = EXAMPLES["li-hang-manual"]


def start(visit, **options):
    app = visit("preset=li-hang", **options)
    app.unfold("Batch")
    app.select("Order of points", "You choose")
    return app


@pytest.mark.parametrize("phone", [False, True], ids=["mouse", "touch"])
def test_the_manual_example_reproduces_by_clicking(visit, phone):
    app = start(visit, phone=phone)
    for count, step in enumerate(EXAMPLE["first_steps"], 1):
        app.click(*EXAMPLE["x"][step["points"][0]])
        app.shows(updates=count)
        assert app.line == [*step["weights"], step["bias"]]
    app.shows(status="converged", epoch=1, points=3)
    assert visit(app.link).state == app.state


def test_clicks_made_before_a_reply_all_count(visit):
    app = start(visit)
    app.loads_the_rest()
    app.page.context.set_offline(True)
    for row in EXAMPLE["settings"]["picks"]:
        app.click(*EXAMPLE["x"][row])
    app.page.context.set_offline(False)
    app.shows(status="converged", updates=11)


def test_a_correct_pick_changes_nothing_and_going_back_branches(visit):
    app = start(visit)
    app.press("Step")
    expect(app.notices).to_contain_text("click the point to learn from")
    app.click(3, 3)
    app.click(4, 3)
    expect(app.card).to_contain_text("Nothing to correct")
    assert visit(app.link).state == app.state
    app.press("Back")
    app.click(1, 1)
    app.shows(updates=2)
    assert app.scene["settings"]["picks"] == [0, 2]
    app.press("Reset")
    assert app.scene["settings"]["picks"] == []


def test_of_two_points_on_one_spot_a_click_picks_the_wrong_one(visit):
    app = visit("v=1&order=manual&points=eJwz1DHUMbA2BJKG1kY6BjoGABz0AzY")
    for count in (1, 2, 3):
        app.click(1, 1)
        app.shows(updates=count)
