"""The preview: the whole table, what became of each row, cell and column, and the questions."""

from playwright.sync_api import expect

from tests.browser.test_files import accept, offer

ROWS = [f"{i * 7 % 11}.5,{i * 5 % 13}.25,{'pq'[i % 2]}" for i in range(6000)]


def summary(app):
    return expect(app.page.get_by_test_id("import-summary"))


def test_one_click_leaves_a_row_out_puts_it_back_or_makes_it_the_headings(visit):
    app = visit(phone=True)
    offer(app, "\n".join(["a,b,y", *ROWS[:4]]))
    app.tick("Use row 3 as a point")
    summary(app).to_contain_text("3 points")
    expect(app.page.get_by_role("cell", name="You left out row 3.")).to_be_visible()
    app.tick("Use row 3 as a point")
    summary(app).to_contain_text("4 points")
    app.press("Use row 2 as the headings")
    expect(app.page.get_by_test_id("import-features")).to_contain_text("0.5, 0.25")
    app.press("Use row 1 as the headings")
    expect(app.page.get_by_test_id("import-features")).to_contain_text("a, b")


def test_marks_far_down_are_jumped_to_and_the_keyboard_walks_the_rows(visit):
    app, rows = visit(), ["a,b,y", *ROWS]
    rows[3000], rows[5000] = ",1,p", '"$1,200.50",1,p'
    offer(app, "\n".join(rows))
    app.press("Next marked row")
    expect(app.page.get_by_role("cell", name="Row 3001, column 1")).to_be_in_viewport()
    expect(app.page.get_by_role("checkbox", name="Use row 3001 as")).to_be_disabled()
    app.press("Next marked row")
    expect(app.page.get_by_role("cell", name="→ 1200.5")).to_be_in_viewport()
    for key in [*["Tab"] * 5, *["ArrowDown"] * 30, "Space"]:
        app.page.keyboard.press(key)
    expect(app.page.get_by_role("cell", name="You left out row 5031.")).to_be_attached()
    for key in ["Tab"] * 2:
        app.page.keyboard.press(key)
    expect(app.page.get_by_role("checkbox", name="Standardise the columns")).to_be_focused()


def test_many_points_are_sent_in_parts_and_keep_their_undo_through_a_reload(visit):
    app = visit()
    offer(app, "\n".join(["a,b,y", *ROWS]))
    app.select("Test share", "20%")
    accept(app)
    app.press("Step")
    app.shows(updates=1)
    points = app.scene["points"]
    app.press("AND")
    app.page.wait_for_url(lambda address: "preset=and" in address)
    app.page.reload()
    app.press("Undo")
    app.shows(updates=1)
    assert app.scene["points"] == points


def test_an_answer_is_waited_for_stays_in_sight_and_can_be_changed(visit):
    app = visit()
    offer(app, "kind;a;b\nx;1,234;5\ny;7;6\nx;9;2\n")
    use = app.page.get_by_role("button", name="Use these points")
    expect(use).to_have_accessible_description("Answer the question first.")
    for name in ("A decimal comma", "A decimal point"):
        app.press(name)
        expect(use).to_be_enabled()
        expect(
            app.page.get_by_test_id("answered").get_by_role("button", pressed=True)
        ).to_have_text(name)
        expect(app.page.get_by_role("button", name=name)).to_be_focused()
    accept(app)
    assert app.points[0] == (1234, 5, 0)


def test_words_show_their_encoding_and_sentences_are_counted_in_words(visit):
    app = visit()
    offer(app, "age,smokes,town,label\n31,Yes,c,p\n52,No,a,q\n47,No,b,p\n28,Yes,a,q")
    for name, encoding in (("smokes", "No = 0, Yes = 1"), ("town", "3 features: a, b, c")):
        app.select(f"Use of {name}", "Feature")
        expect(app.page.get_by_role("columnheader", name=name)).to_contain_text(encoding)
    app.press("Close")
    offer(app, "text,label\nwin cash now,spam\nsee you now,ham\nwin a prize,spam\nsee me soon,ham")
    summary(app).to_contain_text("4 points, 9 words")
    expect(app.page.get_by_role("combobox", name="Use of text")).to_have_value("sentences")


def test_a_thousand_columns_are_drawn_as_they_come_into_sight(visit):
    app = visit()
    rows = [[*(f"{(i + k) * k % 17}.5" for i in range(999)), "pq"[k % 2]] for k in range(1, 7)]
    offer(app, "\n".join(map(",".join, [[*(f"c{i}" for i in range(999)), "label"], *rows])))
    app.press("Unselect all features")
    assert app.page.get_by_role("columnheader").count() < 30
    app.page.get_by_test_id("preview").hover()
    app.page.mouse.wheel(200_000, 0)
    app.select("Use of c998", "Feature")
    summary(app).to_contain_text("6 points, 1 feature")
