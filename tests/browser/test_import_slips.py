"""Changes of mind in the preview, and typing without a click on the field."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_files import offer

MARKS = "Name,Math,Art,Result\nAnn,80,70,pass\nBob,40,50,fail\nCy,70,75,pass\nDi,30,45,fail\n"


def test_a_tick_takes_in_a_row_that_an_answer_left_out(visit):
    app = visit()
    offer(app, MARKS + "Class average,55,60,pass")
    app.press("No, leave it out")
    summary = app.page.get_by_test_id("import-summary")
    expect(summary).to_contain_text("4 points")
    app.find("checkbox", "Use row 6 as a point").click()
    expect(summary).to_contain_text("5 points")


def test_listed_points_show_no_row_or_word_that_was_not_typed(visit):
    app = visit()
    offer(app, "ω1: {(0,0)T, (0,1)T}\nω2: {(1,0)T, (1,1)T}")
    preview = app.page.get_by_test_id("preview")
    expect(preview.get_by_role("rowheader")).to_have_text(["1", "2", "3", "4"])
    expect(preview.get_by_role("combobox", name="Use of Column 3")).to_have_value("label")


@pytest.mark.parametrize("button", ["Classify", "Type a sentence of your own"])
def test_a_sentence_can_be_typed_as_soon_as_it_is_asked_for(visit, button):
    app = visit("preset=spam&tab=bars")
    app.press(button)
    field = app.page.get_by_placeholder("A new sentence")
    expect(field).to_be_focused()
    app.page.keyboard.type("see you later")
    expect(field).to_have_value("see you later")
