"""The page's own arithmetic, held to the core's."""

from perceptron_playground.core.randomness import permutation


def test_the_page_shuffles_as_the_core_does(js):
    cases = [[0, 1, 5], [7, 1000, 300], [2**32 - 1, 2**33 + 5, 40]]
    found = js("return arg.map((c) => rng.permutation(...c))", cases, rng="domain/numbers/rng.js")
    assert found == [permutation(*case).tolist() for case in cases]


def test_numbers_are_exact_or_marked_as_cut(js):
    texts = {
        -0.0: "0",
        -0.105: "−0.105",
        1200: "1200",
        0.000012: "0.000012",
        1234.56789: "1234.56789",
        1.45151031152469: "1.4515…",
        1234567.891234: "1234567…",
        -340669958.25: "−3.4066…e8",
        1234567891: "1234567891",
        -2.7755575615628914e-17: "−2.7755…e−17",
        1e15: "1e15",
    }
    module = {"format": "domain/numbers/format.js"}
    found = js("return arg.map((v) => format.formatNumber(v))", list(texts), **module)
    assert found == list(texts.values())
    shares = [[9999, 10_000], [1, 10_000], [0, 3], [3, 3], [1, 3]]
    found = js("return arg.map((s) => format.formatShare(...s))", shares, **module)
    assert found == ["99.9%", "0.1%", "0%", "100%", "33.3%"]


def test_a_typed_number_may_have_a_comma_a_fraction_or_any_dash(js):
    numbers = {"0,5": 0.5, "1/2": 0.5, "½": 0.5, "−3 / 4": -0.75, "1/3": 0.333333333333333}
    numbers |= {f"{dash}2": -2 for dash in ["-", "−", "–", "—", "——", "‐", "－", "- "]}
    numbers |= {"1,125": 1.125, "0,000": 0, "１。５": 1.5, "1e−3": 0.001}
    refused = ["1/0", "1/2/3", "1,2,3", "--2", "/", ""]
    found = js(
        """return arg.map((text) => {
          try {
            return parse.readTypedNumber(text, {}, "x");
          } catch (error) {
            return error.message;
          }
        });""",
        [*numbers, *refused, "-2,000"],
        parse="domain/numbers/parse.js",
    )
    refusal = "x must be a number, written like 2 or −0.5."
    assert "two ways" in found.pop()
    assert found == [*numbers.values(), *[refusal] * len(refused)]
