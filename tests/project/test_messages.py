"""Every text on the page goes through gettext."""

import json
import re

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.frontend import parse_mapping_cfg

from tests.servers import ROOT


@pytest.fixture(scope="module")
def messages():
    with (ROOT / "babel.cfg").open() as mapping:
        methods, options = parse_mapping_cfg(mapping)
    found = extract_from_dir(ROOT, methods, options, DEFAULT_KEYWORDS | {"rich": None})
    return {message for _file, _line, message, *_ in found}


def test_extraction_finds_every_marked_text(messages):
    marked = {
        text
        for path in ROOT.glob("static/js/**/*.js")
        if path.name != "i18n.js"
        for text in re.findall(r'\b(?:_|rich|ngettext)\(\s*"([^"]+)"', path.read_text())
    }
    assert marked - {text if isinstance(text, str) else text[0] for text in messages} == set()


WORDS_ON_THE_PAGE = """[...document.querySelectorAll("#page *, #header-actions *, dialog *")]
  .filter((node) => !node.matches("kbd"))
  .flatMap((node) => [node.ariaLabel ?? "",
    ...[...node.childNodes].filter((child) => child.nodeType === 3).map((text) => text.data)])
  .join(" ").match(/[A-Za-z]{3,}/g) ?? []"""


def test_a_catalogue_leaves_no_english_on_the_page(visit, messages):
    def blot(text):
        return re.sub(r"(\{\w+\})|[A-Za-z]", lambda found: found[1] or "口", text)

    catalogue = {text: blot(text) for text in messages if isinstance(text, str)}
    catalogue |= {text[0]: [blot(text[1])] for text in messages if not isinstance(text, str)}

    def translate(route):
        response = route.fetch()
        body = response.text().replace('"messages":{}', f'"messages":{json.dumps(catalogue)}')
        body = re.sub(r'aria-label="[^"]*"', "", body)
        route.fulfill(response=response, body=body)

    app = visit("preset=overlap&step=2", before=lambda page: page.route("*://*/", translate))
    app.shows(updates=2)
    for key in ("ArrowRight", "p", "?", "Escape", "l"):
        app.page.keyboard.press(key)
        assert app.page.evaluate(WORDS_ON_THE_PAGE) == []
