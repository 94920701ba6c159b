import csv
import io
import json
import random
from urllib.parse import quote

import pytest

from tests.node import run_node
from tests.servers import ROOT

DATA = ROOT / "tests/data"
MODULES = {"hand": "domain/links/hand-in.js", "find": "domain/links/find-codes.js"}
A = "PP1-98WYL-30417-1X9BVV0EL4XFPC-LMUM"
B = "PP1-98WYL-30418-1X9BVV0EL4XFPC-BTPC"
SPACED = "PP1-K7RNN-2021_W_001-Y747WD3MZH186P-FX7F"


def found_in(*texts):
    return run_node("return arg.map(find.findCodes)", texts, **MODULES)


def written(*codes):
    return run_node("return arg.map((one) => hand.writeCode(...one))", codes, **MODULES)


def people(found):
    return (
        [(code["student"], code["beside"]) for code in found["codes"]],
        [record["beside"] for record in found["missing"]],
    )


def states(found):
    return [code["state"] for code in found["codes"]]


def test_stored_codes_are_read_and_written_back_byte_for_byte():
    stored = json.loads((DATA / "exercises-1.json").read_text("utf-8"))
    texts = [code for exercise in stored for code in exercise["codes"]]
    codes = found_in("\n".join(texts))[0]["codes"]
    assert [code["student"] for code in codes] == [m[0] for one in stored for m in one["marks"]]
    assert written(*[(1, code["id"], code["student"], code["answers"]) for code in codes]) == texts


def test_any_sheet_of_answers_reads_back():
    rng = random.Random(1)

    def numbers():
        pool = [0, 1, -0.5, 1e21, -3e-9, rng.uniform(-9, 9)]
        return rng.choices(pool, k=rng.choice([0, 1, 1, 3, 13]))

    def long(row):
        return [-(1.1 + row / 7) * 1e-100 for _ in range(13)]

    sheets = [[[]], [[], [], []], [[[1], [1]], []], [[long(row) for row in range(30)]] * 8]
    sheets += [
        [[numbers() for _ in range(rng.choice([0, 1, 4, 30]))] for _ in range(rng.randint(1, 8))]
        for _ in range(200)
    ]
    students = rng.choices(["7", "王芳", "A-1_B C", "PP1", "𠮷"], k=len(sheets))
    texts = written(*[(2, "K7RNN", *pair) for pair in zip(students, sheets, strict=True)])
    codes = found_in("\n".join(texts))[0]["codes"]
    assert [code["student"] for code in codes] == students
    assert [json.loads(json.dumps(code["answers"]), parse_int=float) for code in codes] == sheets
    assert {(code["state"], code["version"]) for code in codes} == {("whole", 2)}


@pytest.mark.parametrize("name", ["code-after-letter.json", "code-broken.txt", "code-hyphens.csv"])
def test_every_student_of_a_sample_is_found(name):
    expected = json.loads((DATA / "hand-ins/expected.json").read_text("utf-8"))[name]
    [found] = found_in((DATA / "hand-ins" / name).read_text("utf-8"))
    assert [code["student"] for code in found["codes"]] == [row[0] for row in expected["marks"]]
    assert (states(found), found["missing"]) == (["whole"] * 3, [])


def test_a_code_is_whole_however_it_was_carried():
    hyphens = ["&#45;", "&#x2011;", "&amp;#45;", "&ndash;", "%2d", "%E2%80%91", "\\u002d", "\\-"]
    hyphens += ["–", "−", "－", "=E2=80=91", " - "]
    gaps = [" ", "\n", "\r\n> > ", "=\r\n", "<wbr>", '</b><a\nstyle="a;b">', "\\n", "\u200b"]
    gaps += ["&nbsp;", "&lt;br /&gt;", "\t", "**"]
    texts = [SPACED.replace("-", hyphen) for hyphen in hyphens]
    texts += [SPACED[:at] + gap + SPACED[at:] for gap in gaps for at in range(1, len(SPACED))]
    texts += [gap.join(SPACED) for gap in gaps]
    texts += [SPACED.lower(), SPACED.replace("_", "\\_"), quote(quote(f" {SPACED}"))]
    texts += [f"<{SPACED}>", f'<input value="{SPACED}">', f"x\\n{SPACED}"]
    texts += [f"code{SPACED}thanks", f"APP{SPACED}9", f"_{SPACED}_", f"答案：{SPACED}。"]
    for text, found in zip(texts, found_in(*texts), strict=True):
        assert (states(found), found["missing"]) == (["whole"], []), text
        assert found["codes"][0]["student"] == "2021 001"


def test_a_cut_or_mistyped_code_is_listed_and_takes_nothing_from_the_next():
    cuts = [A[:length] for length in range(4, len(A))]
    slips = [A[:at] + "Z" + A[at + 1 :] for at in range(4, len(A))]
    texts = [f"{bad}{gap}{B}\nMary-Jane" for bad in cuts + slips for gap in ["\n", " ", ""]]
    for text, found in zip(texts, found_in(*texts), strict=True):
        assert (states(found), people(found)[1]) == (["cut", "whole"], ["Mary-Jane"]), text
    before_name, wrapped = found_in(f"{A[:20]}\nMary-Jane", f"Al {A[:20]}\n{A[20:-1]}Z")
    assert people(before_name) == ([("30417", "")], ["Mary-Jane"])
    assert (states(wrapped), people(wrapped)) == (["cut"], ([("30417", "Al")], []))


def test_a_later_version_is_newer_and_other_words_are_no_codes():
    [later] = written((3, "K7RNN", "7", [[[1]]]))
    newer, words, nothing = found_in(f"{later}\nPP12-K7RNN-?", "pp12-15 app2-login APP1-x", "")
    assert [(c["state"], c["version"], c["answers"]) for c in newer["codes"]] == [
        ("newer", 3, []),
        ("newer", 12, []),
    ]
    assert words["codes"] == []
    assert nothing == {"codes": [], "missing": []}


def test_nobody_vanishes_from_a_json_export():
    work = {"Al": f"<p>{A}</p>", "王芳": f"\n{B[:20]}\n{B[20:]}", "Cy": None}
    rows = [{"response": text, "name": name} for name, text in work.items()]
    nested = [{"user": {"name": name}, "answers": [{"text": text}]} for name, text in work.items()]
    shapes = [rows, [rows], [rows[:1], rows[1:]], nested, work, list(work.items())]
    shapes += [{"course": {"title": "ML"}, "term": "Spring", "submissions": nested}]
    shapes += [{name: {"response": text} for name, text in work.items()}]
    shapes += [{"data": {"rows": rows}}, [{"class": "A", "students": rows}]]
    texts = [json.dumps(shape, indent=indent) for shape in shapes for indent in (None, 2)]
    texts += ["\n".join(map(json.dumps, rows)), json.dumps(rows)[:-3], "\ufeff" + texts[0]]
    for text, found in zip(texts, found_in(*texts), strict=True):
        assert people(found) == ([("30417", "Al"), ("30418", "王芳")], ["Cy"]), text
        assert states(found) == ["whole"] * 2
        assert A in text.split("\n")[found["codes"][0]["line"] - 1]
    alone, long = found_in(
        json.dumps({"data": {"rows": rows[::2]}}),
        json.dumps([{"essay": "word " * 99 + A, "name": "Al"}]),
    )
    assert people(alone) == ([("30417", "Al")], ["Cy"])
    assert long["codes"][0]["beside"] == ("Al" + " word" * 99)[:80]


@pytest.mark.parametrize("separator", ",;\t")
def test_a_csv_cell_with_line_breaks_keeps_its_name(separator):
    rows = [["Al", f'Hi "you"\n\n{A}\nBye'], ["Bo", B.replace("-", "&#45;")], ["Cy", "so\nsorry"]]
    texts = []
    for heading in [["Full name", "Question 1"]], [["姓名", "第 1 题"]], []:
        file = io.StringIO()
        csv.writer(file, delimiter=separator).writerows(heading + rows)
        texts.append("\ufeff" + file.getvalue())
    for found, first in zip(found_in(*texts), [2, 2, 1], strict=True):
        assert people(found) == ([("30417", "Al Hi you Bye"), ("30418", "Bo")], ["Cy so sorry"])
        lines = [one["line"] - first for one in found["codes"] + found["missing"]]
        assert lines == [2, 4, 5]


def test_a_first_row_that_is_a_student_and_a_table_in_html_keep_their_names():
    cells = [("Al", A), ("Cy", "")]
    table = "".join(f"<tr><td>{name}</td><td>{text}</td></tr>" for name, text in cells)
    for found in found_in(f"Cy,\nAl,{A}", f'"Cy\nAl: {A}', table):
        assert people(found) == ([("30417", "Al")], ["Cy"])


def test_time_is_linear_in_the_text():
    times = run_node(
        """const rows = (n) => Array.from({ length: n }, (_, i) =>
          [`Student ${i}`, hand.writeCode(2, "K7RNN", `${i}`, [[[i, 0.5, 1], [2, i, 3]]])]);
        const texts = {
          json: (n) => JSON.stringify(rows(n)),
          csv: (n) => rows(n).join("\\n"),
          line: (n) => rows(n).flat().join(" "),
        };
        for (const junk of arg) for (const head of ["", '["', "PP1-K7RNN-7-"])
          texts[head + junk] = (n) => head + junk.repeat((20 * n) / junk.length);
        const time = (text) => Math.min(...[0, 1].map(() => {
          const start = performance.now();
          find.findCodes(text);
          return performance.now() - start;
        }));
        return Object.entries(texts).map(([name, of]) => [name, time(of(500)), time(of(5000))]);""",
        [
            *'PA1 \n\\"<[&%=,_',
            "PP1-",
            "PP1-K7RNN-",
            "<a ",
            "<a b=",
            '"",',
            ',"a',
            "%E2",
            "\u0301\u0323",
        ],
        **MODULES,
    )
    assert [row for row in times if row[2] > 40 * row[1] + 300] == []
