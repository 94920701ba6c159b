"""Specialises Python source for some known values, keeping its comments and layout."""

import ast
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any

_parse = lru_cache(256)(ast.parse)


@lru_cache(10_000)
def _names_in(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def _is_known(node: ast.AST, known: Mapping[str, Any]) -> bool:
    is_value = isinstance(node, ast.expr) and not isinstance(node, ast.Tuple)
    return is_value and set() < _names_in(node) <= known.keys()


def _value(node: ast.AST, known: Mapping[str, Any]) -> Any:
    # Only the package's own source is evaluated. Users' values are data in `known`.
    return eval(ast.unparse(node), dict(known))


def take_branches(source: str, known: Mapping[str, Any]) -> str:
    """Replace each `if` on known values by the branch that it takes."""
    lines = dict(enumerate(source.splitlines(keepends=True), 1))

    def visit(node: ast.AST) -> None:
        children = list(ast.iter_child_nodes(node))
        if isinstance(node, ast.If) and _is_known(node.test, known):
            holds, body_end = _value(node.test, known), node.body[-1].end_lineno or 0
            end = node.end_lineno or 0
            is_elif = bool(node.orelse) and node.orelse[0].col_offset == node.col_offset
            first = node.lineno + 1 if holds else body_end + (1 if is_elif else 2)
            for number in range(node.lineno, end + 1):
                if not first <= number <= (body_end if holds else end):
                    lines[number] = ""
                elif holds or not is_elif:
                    lines[number] = lines[number].removeprefix("    ")
            children = list(node.body if holds else node.orelse)
        for child in children:
            visit(child)

    visit(_parse(source))
    return "".join(lines.values())


def fill_in(
    source: str, known: Mapping[str, Any], literal: Callable[[Any], str]
) -> tuple[str, set[str]]:
    """Write known expressions as literals, and drop annotations. Also gives the names in use."""
    text, names = source.encode(), set()
    starts = [0, 0]
    for line in text.splitlines(keepends=True):
        starts.append(starts[-1] + len(line))

    def span(node: ast.expr) -> tuple[int, int]:
        end = starts[node.end_lineno or 0] + (node.end_col_offset or 0)
        return starts[node.lineno] + node.col_offset, end

    def edits(node: ast.AST) -> Iterator[tuple[int, int, str]]:
        if isinstance(node, ast.expr) and _is_known(node, known):
            if callable(value := _value(node, known)):
                names.add(value.__name__)
            yield *span(node), literal(value)
            return
        if isinstance(node, ast.Name):
            names.add(node.id)
        annotation = getattr(node, "annotation", None) or getattr(node, "returns", None)
        if annotation:
            start, end = span(annotation)
            yield start - len(" -> " if isinstance(node, ast.FunctionDef) else ": "), end, ""
        for child in ast.iter_child_nodes(node):
            if child is not annotation:
                yield from edits(child)

    for start, end, new in sorted(edits(_parse(source)), reverse=True):
        text = text[:start] + new.encode() + text[end:]
    return text.decode(), names
