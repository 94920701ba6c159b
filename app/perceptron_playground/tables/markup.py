"""Takes the LaTeX and Markdown off points that were copied from a book's source."""

import re

RULE = re.compile(r"(?m)^ *+\|? *+:?-++:? *+\|[ |:-]*$")
"""The line under a Markdown table's headings."""
_MATHS = re.compile(
    r"(?m)\\(?:[a-zA-Z]{2}|[\\(\[{])|[_^]\{|\$[(\[a-z]|\$[^$\n]++(?<![\s,;|])\$(?!\d|$)"
)
_MATRIX = re.compile(
    r"(?:[(\[]\s*+(?=\\begin\{(?:array|matrix))|(?=\\begin\{(?:[pbB]|small)matrix))"
    r"\\begin\{(array|matrix)?\w*\}(?:\{[lcr |]*\})?((?:[^\\]|\\(?!begin|end))*+)\\end\{\w+\}"
    r"(?(1)\s*[)\]])"
)
_SYMBOLS = {"omega": "ω", "top": "⊤", "intercal": "⊤", "bot": "⊥", "langle": "⟨", "rangle": "⟩"}
_SYMBOLS |= dict.fromkeys(("to", "rightarrow", "Rightarrow", "mapsto"), "→")
_SYMBOLS |= {"in": "∈", "checkmark": "✓", "times": "×", "quad": " ", "qquad": " ", "item": " "}
_STEPS = [
    (r"(?m)(?:^|(?<=\\\\)) *%.*|\\(?:caption|label|c(?:line|midrule))\{.*\}", ""),
    (r"\\(?:left|right|[bB]igg?[lr]?|hline|(?:top|mid|bottom)rule|centering)(?![a-zA-Z])", ""),
    (r"\\\\(?:\[\d+\w\w\])?", "\r"),
    (r"\$|\\[()\[\]!]|\{(?=,\})|(?<=\{,)\}", ""),
    (r"\\[,;: ]|~", " "),
    (r"\\(?:math\w\w+|text\w*|bm|boldsymbol|vec|mbox|emph) *(?:\{([^{}]*)\})?", r"\1"),
    (r"\{\\(?:bf|rm|it) ([^{}]*)\}", r"\1"),
    # A root or a mixed number stays one cell, so that its row is reported.
    (r"\\sqrt *\{?([\d.]+)\}?", r"√\1"),
    (r"(?<=\d)(?=\\[dt]?frac)", "+"),
    (r"\\[dt]?frac *(?:\{(-?[\d.]+)\}|(\d)) *(?:\{(\d+)\}|(\d))", r"\1\2/\3\4"),
    (r" ?\\(?:times|cdot) *10\^\{?([-+]?\d+)\}?", r"e\1"),
    (r"(?<=[_^])\{([^{}]*)\}", r"\1"),
    (r"(?<=[^\W\d])_(?=\d)|\\(?=[{}%#_])", ""),
    (r"(?<![\w)])([-+]) +(?=\d)", r"\1"),
]


def without_markup(text: str) -> str:
    """A table's rows become lines with tabs between the cells, and a vector becomes a point."""
    if RULE.search(text):
        rows = (re.sub(r"\*\*|`", "", line).strip() for line in RULE.sub("", text).split("\n"))
        text = "\n".join(row.removeprefix("|").removesuffix("|").replace("|", "\t") for row in rows)
    if not _MATHS.search(text):
        return text
    for pattern, plain in _STEPS:
        text = re.sub(pattern, plain, text)
    text = re.sub(r"\\([a-zA-Z]+)", lambda found: _SYMBOLS.get(found[1], found[0]), text)
    text = _MATRIX.sub(_matrix, text)
    text = re.sub(
        r"\\(?:begin|end)\{[\w*]+\}(?:\[\w*!?\])?(?:\{(?:[^{}\n]|\{[^{}]*\})*+\})?", "", text
    )
    text = re.sub(r"& *=|= *&", "=", text)
    return re.sub(r"\r *\n?", "\n", text).replace("&", "\t")


def _matrix(found: re.Match[str]) -> str:
    rows = [" ".join(row.replace("&", " ").split()) for row in found[2].split("\r") if row.strip()]
    is_table = rows[1:] and " " in rows[0]
    return f"[{'; '.join(rows)}]" if is_table else f"[{', '.join(rows)}]"
