"""Names the one existing function, or `<module>` for the one statement, in which two texts of a file differ.

stdin: [before, after]. stdout: the name, or null where the code differs nowhere or in several places.
"""

from __future__ import annotations

import ast
import json
import sys

from bench_functions import essence, outer_functions, parse, unique_functions


def statements(node: ast.Module | ast.ClassDef) -> list[ast.stmt]:
    """Those of the module and of its classes."""
    return [
        each
        for child in node.body
        for each in (statements(child) if isinstance(child, ast.ClassDef) else [child])
    ]


def changed_place(before: str, after: str) -> str | None:
    try:
        old, new = (statements(parse(essence(parse(text)))) for text in (before, after))
    except SyntaxError:
        return None
    if len(old) != len(new) or sum(ast.dump(a) != ast.dump(b) for a, b in zip(old, new, strict=True)) != 1:
        return None
    old, new = (list(outer_functions(parse(text))) for text in (before, after))
    if [name for name, _ in old] != [name for name, _ in new]:
        return None
    names = [name for (name, a), (_, b) in zip(old, new, strict=True) if essence(a) != essence(b)]
    if not names:
        return "<module>"
    return names[0] if len(names) == 1 and names[0] in unique_functions(after) else None


if __name__ == "__main__":
    json.dump(changed_place(*json.load(sys.stdin)), sys.stdout)
