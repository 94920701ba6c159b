"""Seeded fuzzing of what the page reads, and a random walk through what a user does."""

import json
import random
import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_links import STORED, packed

ODD = [
    "",
    "0",
    "-1",
    "1e9",
    "1e-320",
    "1e999",
    "NaN",
    "9" * 30,
    "1,2,3",
    "x1",
    "true",
    "%",
    "kernel",
    "mlp",
    "__proto__",
    "é",
]
NAMES = [
    "step",
    "visit",
    "view",
    "resume",
    "model",
    "hidden",
    "features",
    "weights",
    "axes",
    "lift",
    "stretch",
    "standardise",
    "pinned_model",
    "picks",
    "order",
    "v",
    "size",
]
TEXTS = [
    '{"columns":["a"],"classes":["b","c"]}\n1,0;2,3',
    '{"columns":[],"classes":[]}\n',
    "null\n",
    "1,2,0;;",
    "0,0,0;0,0,1",
]


def mutants(count):
    rng = random.Random(0)
    for _ in range(count):
        parts = dict(part.split("=", 1) for part in rng.choice(STORED)["link"].split("&"))
        for _ in range(rng.choice([1, 1, 2])):
            name = rng.choice([*parts, *parts, *NAMES])
            values = parts.get(name, "").split(",")
            values[rng.randrange(len(values))] = (
                packed(rng.choice(TEXTS))
                if name == "points"
                else rng.choice(rng.choice([ODD, ["0", "1", "2", "3", "-0.5", "1e9"]]))
            )
            parts[name] = ",".join(values)
        yield "&".join(f"{name}={value}" for name, value in parts.items())


def test_a_mangled_link_or_scene_file_opens_or_is_refused_in_words(visit):
    app = visit()
    files = [
        json.dumps({"format": "perceptron-playground-scene", "version": 1, "scene": link})
        for link in mutants(700)
    ]
    files += [
        "",
        "null",
        "[]",
        "{" * 100_000,
        files[0][:-9],
        files[0].replace('"scene"', '"x"'),
        files[0].replace(": 1,", ': "1",'),
    ]
    opened = app.run_js(
        """let opened = 0;
        for (const text of arg) {
          try {
            await inspect.openScene(new Blob([text]));
            await new Promise(requestAnimationFrame);
            const shown = document.getElementById("page").innerText;
            if (/NaN|undefined/.test(shown)) throw new Error(shown);
            opened++;
          } catch (error) {
            if (!(error instanceof inspect.UserError)) throw new Error(`${text}: ${error.stack}`);
          }
        }
        return opened;""",
        files,
    )
    assert 50 < opened < 600
    app.press("AND")
    app.press("Step")
    app.shows(points=4, updates=1)


def walk(app, rng):
    """One thing that a user might do."""
    page, box = app.page, app.plot.bounding_box()

    def somewhere():
        return box["x"] + rng.uniform(20, box["width"] - 20), box["y"] + rng.uniform(
            70, box["height"] - 70
        )

    def any_of(selector):
        found = page.locator(f"{selector} >> visible=true")
        return found.nth(rng.randrange(found.count())) if found.count() else None

    def use(selector):
        # A reply may redraw the page between finding a control and using it.
        if control := any_of(selector):
            control.evaluate_all("(nodes) => nodes[0]?.click()")

    def choose():
        menu = any_of("#model-panel select")
        allowed = menu.evaluate(
            "(node) => [...node.options].filter((o) => !o.disabled).map((o) => o.index)"
        )
        menu.select_option(index=rng.choice(allowed))

    def scrub():
        slider = page.get_by_role("slider", name="Timeline").bounding_box()
        page.mouse.click(
            slider["x"] + rng.uniform(0, slider["width"]), slider["y"] + slider["height"] / 2
        )

    def key():
        page.evaluate("document.activeElement.blur()")
        keys = ["ArrowRight"] * 5 + [
            "ArrowLeft",
            "Space",
            "Control+z",
            "Control+z",
            "Control+y",
            *"12bexr]+",
        ]
        page.keyboard.press(rng.choice(keys))

    actions = [
        *[key] * 6,
        *[lambda: page.mouse.click(*somewhere())] * 2,
        lambda: app.drag_pixels(somewhere(), somewhere()),
        lambda: use("[role=tab]"),
        lambda: use(":is(#panel, .lift-controls) .chips input"),
        lambda: use("#data-panel .preset"),
        lambda: use(":is(#model-panel, .suggestions) :is(button, [type=radio], [type=checkbox])"),
        choose,
        choose,
        scrub,
    ]
    rng.choice(actions)()


@pytest.mark.parametrize(
    ("seed", "start"), [(1, "preset=xor"), (2, "preset=overlap&step=9"), (3, "preset=iris")]
)
def test_a_random_walk_with_a_bad_network_ends_where_its_link_does(visit, seed, start):
    rng, network_rng, held = random.Random(seed), random.Random(-seed), []

    def meddle(route):
        fate = network_rng.random()
        if fate < 0.04:
            route.abort()
        elif fate < 0.08:
            route.fulfill(status=503, headers={"Retry-After": "1"})
        elif fate < 0.11 and "train" in route.request.url:
            route.fulfill(status=500)
        else:
            held.append(route) if fate < 0.4 else route.continue_()

    app = visit(f"{start}&max_epochs=30", reduced_motion="no-preference")
    app.settle()
    app.page.evaluate("document.querySelectorAll('details').forEach((fold) => fold.open = true)")
    app.page.route(re.compile("api/(train|analyze)"), meddle)
    for _ in range(120):
        walk(app, rng)
        if held and network_rng.random() < 0.4:
            held.pop(network_rng.randrange(len(held))).continue_()
    for route in held:
        route.continue_()
    app.page.unroute_all()
    app.settle()
    app.run_js("player.halt()")
    state = app.state
    other = visit(app.link)
    assert other.state == state


def test_the_page_waits_as_long_as_a_busy_server_asks(visit):
    calls = []

    def busy(route):
        calls.append(route.request)
        route.fulfill(status=503, headers={"Retry-After": "5"}) if len(
            calls
        ) == 1 else route.continue_()

    def prepare(page):
        page.clock.install(time=0)
        page.clock.pause_at(1)
        page.route("**/api/train", busy)

    app = visit("preset=and", before=prepare)
    expect(app.notices).to_contain_text("The server is busy")
    # The notice can come before the page takes keys.
    app.shows(updates=0)
    app.page.keyboard.press("ArrowRight")
    app.page.clock.run_for(4900)
    assert len(calls) == 1
    app.page.clock.run_for(2700)
    app.page.clock.resume()
    app.shows(updates=1)
    expect(app.notices).to_be_empty()
