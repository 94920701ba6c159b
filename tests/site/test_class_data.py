from playwright.sync_api import expect

from tests.browser.test_class_data import PETS
from tests.browser.test_files import accept, offer
from tests.site.test_waiting import RUNTIME, hold


def test_all_classes_of_real_data_step_without_python(visit):
    for name, choice, points in [("iris", "All three", 150), ("digits", "All ten", 1797)]:
        app = visit(f"preset={name}", before=hold(RUNTIME, []))
        app.choose(choice)
        app.shows(points=points)
        app.press("Step")
        app.shows(updates=1)
        expect(app.notices).not_to_contain_text("Python")


def test_a_table_of_three_classes_is_imported_and_trained_on(visit):
    app = visit()
    offer(app, PETS)
    accept(app)
    app.press("Step")
    app.shows(points=15, updates=1)
    assert app.scene["settings"]["class_count"] == 3
