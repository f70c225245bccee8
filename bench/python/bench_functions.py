"""Finds functions by dotted name, and moves one from a release into another.

usage: bench_functions.py FILE DOTTED_NAME DONOR_FILE    print FILE with the donor's function in it
"""

from __future__ import annotations

import ast
import copy
import io
import sys
import warnings
from collections.abc import Iterator

Function = ast.FunctionDef | ast.AsyncFunctionDef
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def read(path: str) -> str:
    with open(path, encoding="utf-8", newline="") as file:
        return file.read()


def split_lines(source: str) -> list[str]:
    # str.splitlines also breaks at form feeds, which Python's line numbers do not.
    return io.StringIO(source, newline="").readlines()


def parse(source: str) -> ast.Module:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(source)


def outer_functions(node: ast.AST, prefix: str = "") -> Iterator[tuple[str, Function]]:
    """Functions and methods. A nested function is part of the one that encloses it."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, FUNCTIONS):
            if not any(ast.unparse(each).endswith("overload") for each in child.decorator_list):
                yield prefix + child.name, child
        elif isinstance(child, ast.ClassDef):
            yield from outer_functions(child, f"{prefix}{child.name}.")
        elif not isinstance(child, ast.expr):
            yield from outer_functions(child, prefix)


def unique_functions(source: str) -> dict[str, Function]:
    """Leaves out names defined twice, such as a property and its setter: a name must be an address."""
    found = list(outer_functions(parse(source)))
    names = [name for name, _ in found]
    return {name: node for name, node in found if names.count(name) == 1}


def first_line(node: Function) -> int:
    return min(each.lineno for each in [node, *node.decorator_list])


def has_docstring(node: ast.AST) -> bool:
    return isinstance(node, (*FUNCTIONS, ast.ClassDef, ast.Module)) and ast.get_docstring(node) is not None


class _Essence(ast.NodeTransformer):
    def generic_visit(self, node: ast.AST) -> ast.AST:
        if has_docstring(node):
            node.body = node.body[1:] or [ast.Pass()]
        for field in ("annotation", "returns", "kind"):
            if hasattr(node, field):
                setattr(node, field, None)
        return super().generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        if node.value is None:
            return ast.Pass()
        return self.generic_visit(ast.Assign([node.target], node.value, lineno=node.lineno))


def essence(node: ast.AST) -> str:
    """The code without layout, comments, docstrings and annotations."""
    return ast.unparse(_Essence().visit(copy.deepcopy(node)))


def _lines_inside_strings(source: str) -> set[int]:
    inside: set[int] = set()
    for node in ast.walk(parse(source)):
        if isinstance(node, (ast.Constant, ast.JoinedStr)) and node.end_lineno != node.lineno:
            inside.update(range(node.lineno + 1, node.end_lineno + 1))
    return inside


def _indented_text(source: str, node: Function, column: int) -> list[str]:
    lines = split_lines(source)
    shift = column - node.col_offset
    frozen = _lines_inside_strings(source) if shift else set()
    text = []
    for number in range(first_line(node), node.end_lineno + 1):
        line = lines[number - 1].rstrip("\r\n")
        if shift and line.strip() and number not in frozen:
            line = " " * max(0, len(line) - len(line.lstrip()) + shift) + line.lstrip()
        text.append(line)
    return text


def swap(source: str, name: str, donor: str) -> str:
    """`source` with the function `name` as `donor` has it: decorators, docstring and comments too."""
    ours, theirs = unique_functions(source).get(name), unique_functions(donor).get(name)
    if ours is None or theirs is None:
        raise LookupError(f"{name} is not defined exactly once in both files.")
    lines = split_lines(source)
    newline = "\r\n" if lines[0].endswith("\r\n") else "\n"
    text = [line + newline for line in _indented_text(donor, theirs, ours.col_offset)]
    return "".join(lines[: first_line(ours) - 1] + text + lines[ours.end_lineno :])


def same_start(a: str, b: str) -> int:
    shorter = min(len(a), len(b))
    return next((at for at in range(shorter) if a[at] != b[at]), shorter)


def replacement(before: str, after: str) -> dict[str, object]:
    start = same_start(before, after)
    shared = same_start(before[start:][::-1], after[start:][::-1])
    return {"at": start, "length": len(before) - shared - start, "text": after[start : len(after) - shared]}


if __name__ == "__main__":
    file, dotted_name, donor_file = sys.argv[1:]
    sys.stdout.buffer.write(swap(read(file), dotted_name, read(donor_file)).encode())
