"""Every text on the page goes through gettext, and has its Chinese."""

import re

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.frontend import parse_mapping_cfg
from playwright.sync_api import expect

from perceptron_playground.datasets.real import REAL
from perceptron_playground.web.language import catalogue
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


def test_every_text_is_translated_with_the_same_values(messages):
    def values(text):
        return set(re.findall(r"\{\w+\}|%\(\w+\)s", text))

    chinese = catalogue("zh")
    english = {text if isinstance(text, str) else text[0]: text for text in messages}
    assert set(english) == set(chinese)
    for name, text in english.items():
        pair = [form if isinstance(form, str) else form[-1] for form in (text, chinese[name])]
        assert values(pair[0]) == values(pair[1]), name


WORDS_ON_THE_PAGE = """[...document.querySelectorAll("header *, main *, dialog *")]
  .filter((node) => !node.matches("kbd, textarea, [translate=no]"))
  .flatMap((node) => [node.ariaLabel ?? "", node.title ?? "",
    ...[...node.childNodes].filter((child) => child.nodeType === 3).map((text) => text.data)])
  .join(" ").match(/[A-Za-z]{3,}/g) ?? []"""

KEPT_IN_CHINESE = {
    *("Adaline", "Hagan", "Fausett", "Haykin", "Mitchell", "Russell", "Norvig", "Raschka"),
    *("SVM", "Hebb", "MIRA", "Learning", "From", "Data", "PyTorch", "Page", "Down"),
    "sin",
    "tanh",
    "sigmoid",
    "ReLU",
    "Gram",
    "Novikoff",
    "exp",
    "host",
    "share",
    "url",
    "Shift",
    "Ctrl",
    "Space",
    "Delete",
    "Tab",
}


@pytest.mark.parametrize("model", ["perceptron", "averaged", "kernel", "mlp"])
def test_the_chinese_page_has_no_english_left(visit, model):
    app = visit(f"preset=xor&model={model}&step=2", locale="zh-CN")
    app.shows(updates=2)
    words = set()
    for tab in app.page.get_by_role("tab").all():
        tab.click()
        words |= set(app.page.evaluate(WORDS_ON_THE_PAGE))
    for key in ("r", "p", "?", "Escape", "l"):
        app.page.keyboard.press(key)
        words |= set(app.page.evaluate(WORDS_ON_THE_PAGE))
    assert words <= KEPT_IN_CHINESE


# The English sentences' words are their data.
@pytest.mark.parametrize("name", [name for name in REAL if name != "spam"])
def test_real_datas_names_are_chinese_on_the_chinese_page(visit, name):
    app = visit(f"preset={name}&step=1&tab=bars", locale="zh-CN")
    app.loads_the_rest()
    assert set(app.page.evaluate(WORDS_ON_THE_PAGE)) <= KEPT_IN_CHINESE


@pytest.mark.parametrize(
    ("query", "wishes", "tag"),
    [
        ("", "zh-CN,zh;q=0.9,en;q=0.8", "zh-Hans"),
        ("", "fr, zh-TW;q=0.5, en;q=0.7", "en"),
        ("", "de, zh;Q=0", "en"),
        ("?lang=en", "zh", "en"),
        ("?lang=zh", "en", "zh-Hans"),
        ("?lang=../x", "*;q=1.", "en"),
    ],
)
def test_the_address_and_then_the_browser_choose_the_language(client, query, wishes, tag):
    page = client.get(f"/{query}", headers={"accept-language": wishes})
    assert f'<html lang="{tag}">' in page.text


def test_switching_keeps_the_scene_and_is_remembered(visit, address):
    app = visit("preset=and&step=3")
    app.click(0.4, 0.4)
    app.press("Step")
    app.shows(updates=4)
    scene, equation, *_ = app.state
    app.press("中文")
    expect(app.page.get_by_role("button", name="单步")).to_be_visible()
    app.shows(updates=4)
    assert (app.scene, app.equation) == (scene, equation)
    app.page.goto(f"{address}lessons")
    expect(app.page.get_by_role("link", name="学习规则")).to_be_visible()
