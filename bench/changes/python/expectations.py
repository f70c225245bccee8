"""Says whether an update of tests expects what the maintainers' own update expects.

stdin:  {"old": folder, "ours": folder, "theirs": folder, "files": […]}
stdout: {"verdict": "agrees" | "differs" | "not-comparable", "detail": …}

A test is cut into units: statements, and rows of tables. Each unit that our update changes is looked
for in the maintainers' version of the same test.
"""

from __future__ import annotations

import ast
import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import zip_longest
from pathlib import Path

from bench_functions import FUNCTIONS, parse

AGREES, DIFFERS, NOT_COMPARABLE = "agrees", "differs", "not-comparable"
SEQUENCES = (ast.List, ast.Tuple)


@dataclass(frozen=True)
class Unit:
    role: str  # "check", "row" or "setup"
    parts: tuple[str, ...]  # such as the two sides of a comparison, or the cells of a row
    line: int = field(compare=False)


def value_of(node: ast.AST) -> str:
    """The same for equal literals, however they are quoted or ordered."""
    if isinstance(node, ast.Dict):
        entries = [
            f"{key and value_of(key)}: {value_of(value)}"
            for key, value in zip(node.keys, node.values, strict=True)
        ]
        return "{" + ", ".join(sorted(entries)) + "}"
    if isinstance(node, ast.Set):
        return "{" + ", ".join(sorted(map(value_of, node.elts))) + "}"
    if isinstance(node, ast.List):
        return "[" + ", ".join(map(value_of, node.elts)) + "]"
    return repr(node.value) if isinstance(node, ast.Constant) else ast.unparse(node)


def unit(role: str, at: ast.AST, *parts: ast.AST | str) -> Unit:
    return Unit(role, tuple(each if isinstance(each, str) else value_of(each) for each in parts), at.lineno)


def rows(table: ast.List | ast.Tuple) -> Iterator[Unit]:
    for row in table.elts:
        cells = row.elts if isinstance(row, SEQUENCES) else row.args if isinstance(row, ast.Call) else [row]
        yield unit("row", row, "row", *cells)


def is_table(node: ast.AST) -> bool:
    return (
        isinstance(node, SEQUENCES)
        and bool(node.elts)
        and all(isinstance(row, SEQUENCES) for row in node.elts)
    )


def decorator_units(node: ast.expr) -> Iterator[Unit]:
    table = node.args[1] if isinstance(node, ast.Call) and len(node.args) > 1 else None
    yield from rows(table) if isinstance(table, SEQUENCES) else [unit("setup", node, "@", node)]


def simple_units(node: ast.stmt) -> Iterator[Unit]:
    """The first part of a unit is its form, so that only like is compared with like."""
    match node:
        case ast.Assert(test=ast.Compare(left=left, ops=[op], comparators=[right])):
            yield unit("check", node, "assert", left, type(op).__name__, right)
        case ast.Assert(test=test):
            yield unit("check", node, "assert", test)
        case ast.Expr(value=ast.Call(func=func, args=args, keywords=keywords)) if "assert" in ast.unparse(
            func
        ):
            yield unit("check", node, "call", func, *args, *keywords)
        case ast.Import(names=names) | ast.ImportFrom(names=names):
            module = getattr(node, "module", None) or ""
            yield from (unit("setup", node, "import", f"{module} {ast.unparse(name)}") for name in names)
        case ast.Assign(value=value) if is_table(value):
            yield from rows(value)
        case ast.Assign(targets=[target], value=value):
            yield unit("setup", node, "=", target, value)
        case _:
            yield unit("setup", node, "statement", node)


def units(node: ast.AST, scope: str) -> Iterator[tuple[str, Unit]]:
    """Each unit with the dotted name of the function or class that holds it."""
    if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
        scope = f"{scope}.{node.name}"
        yield from ((scope, each) for decorator in node.decorator_list for each in decorator_units(decorator))
    elif isinstance(node, (ast.With, ast.AsyncWith)):
        for item in node.items:
            # The body is the input of `raises` or `warns`.
            yield scope, unit("check", node, "with", item.context_expr, node.body[0])
    elif isinstance(node, (ast.For, ast.AsyncFor)):
        heading = rows(node.iter) if is_table(node.iter) else [unit("setup", node, "for", node.iter)]
        yield from ((scope, each) for each in heading)
    elif isinstance(node, (ast.If, ast.While)):
        yield scope, unit("setup", node, "if", node.test)
    elif isinstance(node, ast.stmt) and not hasattr(node, "body"):
        yield from ((scope, each) for each in simple_units(node))
    for child in ast.iter_child_nodes(node):
        if isinstance(child, (ast.stmt, ast.ExceptHandler)):
            yield from units(child, scope)


def scopes(text: bytes) -> dict[str, list[Unit]]:
    found = defaultdict(list)
    for scope, each in units(parse(text), ""):
        found[scope].append(each)
    return found


def edits(old: list[Unit], ours: list[Unit]) -> Iterator[tuple[Unit | None, Unit | None]]:
    for tag, start, end, our_start, our_end in SequenceMatcher(None, old, ours, autojunk=False).get_opcodes():
        if tag != "equal":
            yield from zip_longest(old[start:end], ours[our_start:our_end])


def is_input(part: str, role: str) -> bool:
    """In a check, a literal or an operator is what is expected. In a row, any cell may be an input."""
    try:
        ast.literal_eval(part)
    except (ValueError, SyntaxError, TypeError):
        return not isinstance(getattr(ast, part, None), type)
    return role == "row"


def has_same_inputs(before: Unit, after: Unit, other: Unit) -> bool:
    """The inputs are among the parts that our update left alone."""
    kept = [part for part in after.parts[1:] if part in before.parts and is_input(part, after.role)]
    return bool(kept) and other.parts[0] == after.parts[0] and all(part in other.parts for part in kept)


def judge_edit(
    before: Unit | None, after: Unit | None, old: list[Unit], ours: list[Unit], theirs: list[Unit]
) -> str:
    if after is None:
        return DIFFERS if theirs.count(before) > ours.count(before) else AGREES
    if after in theirs:
        return AGREES
    if before is None:
        return NOT_COMPARABLE
    # They kept the expectation that we changed, so they mended the test in another way.
    if theirs.count(before) > ours.count(before):
        return DIFFERS
    if any(each.role == "setup" and each in ours and each not in theirs for each in old):
        return NOT_COMPARABLE
    rewritten = [each for each in theirs if each not in old]
    return DIFFERS if any(has_same_inputs(before, after, each) for each in rewritten) else NOT_COMPARABLE


def judge_file(file: str, old: bytes, ours: bytes, theirs: bytes) -> Iterator[tuple[str, str]]:
    if not file.endswith(".py"):
        yield AGREES if ours == theirs else DIFFERS if theirs else NOT_COMPARABLE, file
        return
    old_scopes, our_scopes, their_scopes = scopes(old), scopes(ours), scopes(theirs)
    for scope in sorted({*old_scopes, *our_scopes}):
        for before, after in edits(old_scopes[scope], our_scopes[scope]):
            versions = old_scopes[scope], our_scopes[scope], their_scopes[scope]
            verdict = judge_edit(before, after, *versions) if their_scopes[scope] else NOT_COMPARABLE
            yield verdict, f"{file}:{(after or before).line}"


def main(old: str, ours: str, theirs: str, files: list[str]) -> dict[str, str]:
    places = defaultdict(list)
    for file in files:
        paths = [Path(folder, file) for folder in (old, ours, theirs)]
        for verdict, place in judge_file(
            file, *(path.read_bytes() if path.is_file() else b"" for path in paths)
        ):
            places[verdict].append(place)
    detail = "; ".join(f"{verdict} {len(found)}, first at {found[0]}" for verdict, found in places.items())
    return {
        "verdict": next((each for each in (DIFFERS, AGREES) if each in places), NOT_COMPARABLE),
        "detail": detail,
    }


if __name__ == "__main__":
    print(json.dumps(main(**json.load(sys.stdin))))
