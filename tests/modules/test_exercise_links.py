import html
import json
import quopri
import random
import re
from urllib.parse import quote, quote_plus, unquote

import pytest

from tests.servers import ROOT

DATA = ROOT / "tests/data"
PAGE = "https://school.example/pp/exercise#"
CHANGED = "This link was changed after it was made."
MODULES = {
    "id": "domain/links/exercise-id.js",
    "link": "domain/links/link.js",
    "hash": "domain/links/hash.js",
    "errors": "domain/errors.js",
}


def escaped(text):
    return quote(text, safe="").replace("~", "%7E")


def wrapped(text, width, joint):
    return joint.join(text[at : at + width] for at in range(0, len(text), width))


def safe_link(link):
    return f"https://safelinks.example/?url={quote(link, safe='')}&data={'05%7C' * 99}&reserved=0"


CARRIERS = {
    "whole": lambda link: link,
    "fragment": lambda link: link.split("#")[1],
    "markdown escapes": lambda link: re.sub(r"[_&#*().-]", r"\\\g<0>", link),
    "markdown link": lambda link: f"See [{link[:60]}…]({link}).",
    "link twice": lambda link: f"[{link}]({link})",
    "entities": html.escape,
    "entities twice": lambda link: html.escape(html.escape(f"<{link}>")),
    "html": lambda link: f'<p><a href="{html.escape(link)}">Homework</a></p>',
    "word breaks": lambda link: wrapped(link, 30, "<wbr>"),
    "json": lambda link: json.dumps({"text": f"Do\n{link}\nsoon"}).replace("&", "\\u0026"),
    "sentence": lambda link: f"Do {link}, and then {'rest ' * 99}.",
    "chinese": lambda link: f"作业：{link}。周五交",
    "next line": lambda link: wrapped(link, 72, "\r\n> ") + "\nThanks",
    # With no escaped space in it, a bare one in format 2's title may be the teacher's.
    "spaces": lambda link: wrapped(link, 61, " " if "%20" in link else "") + " is due.",
    "mail": lambda link: quopri.encodestring(link.encode()).decode(),
    "safe link": safe_link,
    "two wrappers": lambda link: html.escape(safe_link(f"https://g.example/?q={quote_plus(link)}")),
    "hash": lambda link: link.replace("#", "%23"),
    "plus": lambda link: link.replace("%20", "+"),
    "commas": lambda link: link.replace("%2C", "\0").replace(",", "%2C").replace("\0", ","),
    "small escapes": lambda link: re.sub("%..", lambda found: found[0].lower(), link),
    "decoded": lambda link: re.sub(
        "(%(?!25|26|2B|0A|5C)..)+", lambda found: unquote(found[0]), link
    ),
    "tracking": lambda link: f"{link}&utm_source=chat&fbclid={'x' * 400}",
    "query": lambda link: f"{link}?from=groupmessage",
    "several": lambda link: wrapped(html.escape(link.replace("_", "\\_")), 50, "\n") + ".",
}


@pytest.fixture(scope="module")
def find(js):
    """The fragment that is found in each text, or the refusal."""
    body = """return arg.map((text) => {
      try { return id.findExercise(text).fragment; }
      catch (error) { if (error instanceof errors.UserError) return error.message; throw error; }
    })"""
    return lambda texts: js(body, texts, **MODULES)


@pytest.fixture(scope="module")
def fragments(js):
    """Exercises of both formats, with many titles, settings and points."""
    rng = random.Random(2)
    words = [*"3,:&#%+_-.。😀é\\*'~ ", "Week", "(a)", "感知机", "100%", "%41", "&amp;", "a=b"]
    settings = ["", "&learning_rate=1e-5", "&weights=0.5,-1&bias=2", "&features=x1,sin(x1)"]
    settings += ["&model=adaline", "&model=logistic", "&correction=error&dead_zone=0.2"]
    cases = []
    for _ in range(40):
        title = " ".join(rng.choices(words, k=rng.randint(0, 6)))
        text = "\n".join(rng.choices(words, k=rng.randint(0, 3)))
        # Format 1 may have instructions that are empty.
        wording = f"title={escaped(title)}" + (f"&text={escaped(text)}" if text or title else "")
        parts = [(rng.choice(settings), rng.randint(1, 300)) for _ in range(3)]
        cases.append([{"title": title, "text": text}, wording, parts])
    made = js(
        """return (await Promise.all(arg.map(async ([wording, written, parts]) => {
          const runs = await Promise.all(parts.map(async ([settings, n]) => {
            const whole = await link.readLink(`preset=and${settings}`);
            const points = Array(n).fill(whole.scene.points[3]);
            return link.writeLink({ ...whole, scene: { ...whole.scene, source: null, points } });
          }));
          const first = `${written}&steps=3&each=update&feedback=false&own=false&${runs[0]}`;
          return [
            `exercise=1&id=${hash.tagOf(first, 5)}&${first}`,
            id.seal(wording, `feedback=true${runs.map((run) => `&part=trace&${run}`).join("")}`),
          ];
        }))).flat()""",
        cases,
        **MODULES,
    )
    assert any(re.search("%(2D|5F)&part", one) for one in made)
    assert any(re.search("%(2D|5F)$", one) for one in made)
    stored = json.loads((DATA / "exercises-1.json").read_text("utf-8"))
    return made + [one["fragment"] for one in stored]


@pytest.mark.parametrize("carrier", CARRIERS)
def test_a_link_is_recovered_as_it_was_made(find, fragments, carrier):
    assert find([CARRIERS[carrier](PAGE + one) for one in fragments]) == fragments


def test_the_sample_links_are_recovered(find):
    expected = json.loads((DATA / "hand-ins/expected.json").read_text("utf-8"))
    texts = [path.read_text("utf-8") for path in (DATA / "hand-ins").glob("link-*")]
    assert find(texts) == [expected["code-broken.txt"]["link"].split("#")[1]] * 3


def test_a_cut_or_edited_link_is_refused(find, fragments):
    first, second = fragments[:2]
    texts = [PAGE + one[:at] for one in (first, second) for at in range(10, len(one))]
    for one in fragments[:20]:
        edits = [one.replace("&v=1", "&v=1&seed=4"), one.replace("feedback=", "feedback=x")]
        edits += [one.replace("points=e", "points=f"), one.replace("&v=1", "")]
        texts += [carry(PAGE + edit) for edit in edits for carry in (str, html.escape, safe_link)]
    texts += [PAGE + first.replace("title=", "title=x")]
    assert {message[: len(CHANGED)] for message in find(texts)} == {CHANGED}


def test_mending_the_wording_keeps_the_id(js):
    one, other, changed = js(
        """return [[{ title: "Shet" }, "a=1"], [{ title: "Sheet", text: "Hi!" }, "a=1"],
          [{ title: "Shet" }, "a=2"]].map((parts) => id.findExercise(id.seal(...parts)))""",
        **MODULES,
    )
    assert one["id"] == other["id"] != changed["id"]
    fragment = f"exercise=2&id={one['id']}&title=Sheet&text=Hi%21&a=1"
    assert other == {"version": 2, "id": one["id"], "fragment": fragment}


def test_a_link_in_the_instructions_is_never_taken_for_the_exercise(js, find, fragments):
    outer = js(
        "return id.seal({ title: 'Next', text: arg }, 'feedback=true&points=abc')",
        f"Last week: {PAGE}{fragments[1]} again",
        **MODULES,
    )
    whole, carried, cut = find([outer, safe_link(PAGE + outer), outer[:-1]])
    assert whole == carried == outer
    assert cut.startswith(CHANGED)


def test_other_texts_and_later_formats_are_named(find):
    others = ["", "hello", f"{PAGE}preset=and", "https://lms.example/?exercise=12&id=5"]
    assert all(message.startswith("This is not an exercise’s link.") for message in find(others))
    later = [f"{PAGE}exercise=3&anything", safe_link(f"{PAGE}exercise=10&id=ABCDE&title=")]
    assert set(find(later)) == {"This link needs a newer version of the playground."}
