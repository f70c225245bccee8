"""Hashes the syntax trees of Python texts, without docstrings, annotations or the order of imports.

stdin: a list of texts. stdout: a hash for each, or null where it does not parse.
"""

from __future__ import annotations

import ast
import hashlib
import json
import sys
from itertools import groupby

from bench_functions import _Essence, parse


def is_import(node: ast.stmt) -> bool:
    return isinstance(node, (ast.Import, ast.ImportFrom))


def sorted_imports(statements: list[ast.stmt]) -> list[ast.stmt]:
    """One name to a statement, so that their grouping does not count either."""
    single = [
        type(node)(**{**dict(ast.iter_fields(node)), "names": [name]})
        for node in statements
        for name in node.names
    ]
    return sorted(single, key=ast.dump)


def fingerprint(text: str) -> str | None:
    try:
        tree = _Essence().visit(parse(text))
    except SyntaxError:
        return None
    for node in ast.walk(tree):
        if isinstance(getattr(node, "body", None), list):
            runs = groupby((each for each in node.body if not isinstance(each, ast.Pass)), is_import)
            node.body = [
                each for imports, run in runs for each in (sorted_imports(list(run)) if imports else run)
            ]
    return hashlib.sha256(ast.dump(tree).encode()).hexdigest()


if __name__ == "__main__":
    json.dump([fingerprint(text) for text in json.load(sys.stdin)], sys.stdout)
