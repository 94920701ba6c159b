"""Marking a class on the teacher's page: ten times the codes should take ten times as long."""

import random
import time

from playwright.sync_api import expect

from tests.benchmark import page
from tests.benchmark.figures import report
from tests.homework import assign
from tests.node import run_node

STEPS = 5


def codes_for(link, count):
    """Every answer is different and wrong, so that each step has to be worked again."""
    rng, exercise = random.Random(count), link.split("&id=")[1][:5]

    def step():
        return [rng.randint(1, 3), *(rng.randint(-9, 9) for _ in range(4))]

    sheets = [[2, exercise, str(n), [[step() for _ in range(STEPS)]]] for n in range(count)]
    body = "return arg.map((sheet) => hand.writeCode(...sheet)).join('\\n')"
    return run_node(body, sheets, hand="domain/links/hand-in.js")


def seconds_to_mark(visit, link, count):
    app, codes = visit("#preset=li-hang"), codes_for(link, count)
    app.page.goto(link.replace("/exercise", "/grade"))
    app.find("radio", "Marks").wait_for()
    field, began = app.field("Hand-in codes, in any text or CSV"), time.perf_counter()
    field.evaluate(
        "(node, text) => { node.value = text; node.dispatchEvent(new Event('input')) }", codes
    )
    expect(app.page.get_by_test_id("summary")).to_contain_text("mean mark", timeout=600_000)
    app.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
    return time.perf_counter() - began


def growth(visit):
    for own in (False, True):
        link = assign(visit("#preset=li-hang"), STEPS, own=own)
        few, many = (seconds_to_mark(visit, link, count) for count in (500, 5000))
        name = f"5,000 codes against 500, on {'own' if own else 'shared'} points"
        report(name, many / few, "×", f"{many:.1f} s and {few:.1f} s", most=12)


def measure():
    page.measure([growth])
