"""By keyboard alone, with a screen reader, and on a small touch screen."""

import json
from itertools import pairwise

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from perceptron_playground.web.language import catalogue
from tests.examples import DATA

WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"], "resultTypes": ["violations"]}
# A theme changes only colours, which the other rules do not read.
COLOUR_RULES = WCAG | {"runOnly": ["color-contrast", "link-in-text-block"], "preload": False}

VIOLATIONS = """async ([scope, options]) => {
  if (!window.axe) loadAxe();
  const { violations } = await axe.run(scope, options);
  return violations.map(({ id, nodes }) => [id, nodes.slice(0, 3).map(({ target }) => target)]);
}"""

# Each scene, with the tabs that the ones before it did not have.
TABS = {
    "preset=xor&pinned_rule=batch&step=3": ["progress", "neuron", "table", "weights", "theory"],
    "preset=xor&model=kernel&step=3": ["gram"],
    "preset=xor&model=mlp&hidden=2&step=3": ["network", "hidden"],
    "preset=digits&model=pocket&max_epochs=1&step=3": ["bars", "draw", "confusion"],
    "preset=iris&step=3": ["bars"],
    "preset=random-line&order=shuffle&runs=20&vary=size&values=5,9&step=3": ["experiment"],
    "preset=xor&features=x1,x2,x1*x2&lift=20,20&step=3": ["progress"],
}
PAGES = [
    "lessons?",
    "lessons?lesson=neuron&",
    "lessons?lesson=rule&card=predict-red&",
    "lessons?lesson=rule&card=code&",
    "practice?seed=7&",
    "practice?seed=7&sheet=worksheet&",
    "practice?seed=7&sheet=key&",
    "grade?",
    "embed?controls=playback,tools,status,card,tabs,settings&",
]


def every_view(app, address, language):
    """Puts each page, tab and dialog on screen in turn, and yields its name."""
    page = app.page

    def press(name):
        app.press(catalogue(language).get(name, name))

    for fragment, tabs in TABS.items():
        page.goto(f"{address}?lang={language}#{fragment}")
        app.shows(updates=3)
        for tab in tabs:
            app.use(app.reach(page.locator(f"#tab-{tab}")))
            yield f"{tab} of {fragment}"
    page.goto(f"{address}?lang={language}#preset=overlap&start=random&step=3")
    page.evaluate("document.querySelectorAll('details').forEach((fold) => fold.open = true)")
    yield "folds"
    for opener in page.locator("[data-opens], [popovertarget]").all():
        app.use(opener)
        yield opener.inner_text()
        page.keyboard.press("Escape")
    for names in (
        ["More…"],
        ["Export"],
        ["Share"],
        ["Share", "Embed in a page"],
        ["Share", "As an exercise"],
        ["Import"],
    ):
        for name in names:
            press(name)
        yield names[-1]
        if names != ["Import"]:
            press("Close")
    page.locator("textarea").fill("Title\n\nid,a,b,y\n1,5,2,p\n2,,2,q\n3,7,1,q")
    press("Preview")
    page.get_by_test_id("left-out").wait_for()
    yield "preview"
    press("Close")
    page.evaluate("document.activeElement.blur()")
    page.keyboard.press("?")
    yield "keys"
    press("Close")
    press("Points")
    yield "points"
    for path in PAGES:
        page.goto(f"{address}{path}lang={language}")
        page.locator("#header-actions a").first.wait_for(state="attached")
        yield path
    (stored, _) = json.loads((DATA / "exercises-1.json").read_bytes())
    page.goto(f"{address}exercise?lang={language}#{stored['fragment']}")
    page.get_by_test_id("rule").wait_for()
    yield "number"
    page.get_by_role("textbox").fill("1")
    press("Begin")
    yield "exercise"
    page.goto(f"{address}grade?lang={language}#{stored['fragment']}")
    page.locator("textarea").nth(1).fill("\n".join(stored["codes"] * 2))
    page.get_by_test_id("marks").wait_for()
    yield "marks"
    page.goto(f"{address}?lang={language}#preset=xor&step=3&present=true")
    page.locator("#projector-bar select").first.wait_for()
    yield "present"


@pytest.mark.parametrize("language", ["en", "zh"])
def test_axe_finds_no_violation_in_either_theme(visit, address, language):
    def add_axe(page):
        page.add_init_script(f"window.loadAxe = () => {{ {Axe().axe_script}\n}}")

    app, themes, found = visit(before=add_axe), ["light", "dark"], []
    for view in every_view(app, address, language):
        # After a scene's first tab, the others change nothing outside the explanation.
        tab, _, fragment = view.partition(" of ")
        scope = "#explanation" if fragment and tab != TABS[fragment][0] else "html"
        # Each view starts in the theme that the last one ended in.
        themes.reverse()
        for theme, rules in zip(themes, (WCAG, COLOUR_RULES), strict=True):
            app.page.emulate_media(color_scheme=theme)
            expect(app.page.locator("html")).to_have_attribute("data-theme", theme)
            found += [
                (view, theme, *each) for each in app.page.evaluate(VIOLATIONS, [scope, rules])
            ]
    assert found == []


TOO_SMALL = """[...document.querySelectorAll("button, select, summary, a, input, label.check")]
  .filter((node) => node.checkVisibility() && !node.matches("p > *, .link, .check > *"))
  .filter((node) => {
    const { width, height } = node.getBoundingClientRect();
    return Math.min(width, height) < (node.closest(".page-embed, .point-row") ? 24 : 31.5);
  }).map((node) => node.outerHTML.slice(0, 70))"""

SIDEWAYS = """[document.documentElement, ...document.querySelectorAll("dialog[open]")]
  .some((node) => node.scrollWidth > Math.min(node.clientWidth, 320))"""


@pytest.mark.parametrize("language", ["en", "zh"])
def test_at_320_pixels_nothing_scrolls_sideways_and_targets_suit_a_finger(visit, address, language):
    app = visit(phone=True, viewport={"width": 320, "height": 640})
    found = {
        view: (app.page.evaluate(SIDEWAYS), app.page.evaluate(TOO_SMALL)[:3])
        for view in every_view(app, address, language)
    }
    assert [f"{view}: {faults}" for view, faults in found.items() if any(faults)] == []


def type_keys(app, *keys):
    for key in keys:
        app.page.keyboard.press(key)


def test_points_are_placed_moved_and_removed_by_keyboard(visit):
    app = visit("v=1&view=0,0,10,10&points=eJwDAAAAAAE")
    app.shows(points=0)
    while not app.plot.evaluate("(node) => node === document.activeElement"):
        type_keys(app, "Tab")
    assert app.plot.evaluate("(node) => getComputedStyle(node).outlineStyle") == "solid"
    type_keys(app, "Shift+ArrowRight", "Enter", "2", "Shift+ArrowUp", "ArrowLeft", "Enter")
    assert app.points == [(1, 0, 0), (0.8, 1, 1)]
    type_keys(app, "n")
    expect(app.page.locator("#narration")).to_have_text("Point 1 at (1, 0), red, wrong.")
    type_keys(app, "Enter", "ArrowDown", "ArrowDown", "Enter")
    assert app.points[0] == (1, -0.4, 0)
    type_keys(app, "Enter", "ArrowLeft", "Escape")
    assert app.points[0] == (1, -0.4, 0)
    type_keys(app, "Control+z")
    assert app.points[0] == (1, 0, 0)
    type_keys(app, "Space")
    app.shows(status="converged")
    type_keys(app, "n", "Delete")
    app.shows(points=1)
    type_keys(app, "Shift+ArrowDown", "Enter", "Control+z", "Enter")
    app.shows(points=2)


def test_the_canvases_in_tabs_take_the_keyboard_too(visit):
    app = visit("preset=digits&model=mlp")
    app.open_tab("Network").locator("canvas").focus()
    type_keys(app, "ArrowRight", "ArrowDown")
    expect(app.page.get_by_test_id("unit")).to_contain_text("For h₂")
    app.open_tab("Draw").locator("canvas").focus()
    type_keys(app, "Enter", *["ArrowDown"] * 5)
    expect(app.page.get_by_test_id("drawn-score")).to_contain_text("It scores")


def test_single_character_shortcuts_can_be_switched_off(visit):
    app = visit("preset=and")
    app.press("Keyboard shortcuts")
    app.tick("single character")
    app.press("Close")
    app.page.evaluate("document.activeElement.blur()")
    type_keys(app, "c", "ArrowRight")
    app.shows(points=4, updates=1)


def test_steps_are_narrated_and_a_run_does_not_flood(visit):
    app = visit("preset=thin-gap")
    narration = app.page.locator("#narration")
    app.press("Step")
    expect(narration).to_contain_text("Update 1, from point")
    narration.evaluate("""(node) => {
      window.told = [];
      new MutationObserver(() => told.push(performance.now())).observe(node, { childList: true });
    }""")
    app.select("Speed", "Speed 16×")
    app.press("Run")
    expect(narration).to_contain_text("Converged")
    app.shows(updates=44)
    times = app.page.evaluate("told")[:-1]
    assert all(later - earlier > 4500 for earlier, later in pairwise(times))
    assert len(times) < 10
