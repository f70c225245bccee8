"""Says which functions differ between two trees, ignoring layout, comments, docstrings and annotations.

stdin:  {"before": folder, "after": folder, "files": […]}
stdout: {"changed": ["file:name"], "literals": […]}; code outside any function is `file:<module>`
"""

from __future__ import annotations

import ast
import json
import sys
from collections import defaultdict
from pathlib import Path

from bench_functions import essence, outer_functions, parse, read

MAX_LITERAL_LENGTH = 40


def parts(path: Path) -> dict[str, str]:
    text = read(str(path)) if path.is_file() else ""
    try:
        tree = parse(text)
    except SyntaxError:
        return {"<module>": repr(text)}
    found: dict[str, str] = defaultdict(str)
    for name, node in list(outer_functions(tree)):
        found[name] += essence(node) + "\n"
        node.body, node.decorator_list, node.args = [ast.Pass()], [], parse("lambda: 0").body[0].value.args
    return {**found, "<module>": essence(tree)}


def main(before: str, after: str, files: list[str]) -> dict[str, list[object]]:
    changed, literals = [], {}
    for file in files:
        old, new = parts(Path(before, file)), parts(Path(after, file))
        for name in sorted(name for name in {*old, *new} if old.get(name) != new.get(name)):
            changed.append(f"{file}:{name}")
            for node in ast.walk(parse(f"{old.get(name, '')}\n{new.get(name, '')}")):
                value = node.value if isinstance(node, ast.Constant) else None
                if type(value) in (int, float, str) and len(str(value)) <= MAX_LITERAL_LENGTH:
                    literals[repr(value)] = value
    literals.pop("inf", None)  # JSON has no such number
    return {"changed": changed, "literals": list(literals.values())}


if __name__ == "__main__":
    print(json.dumps(main(**json.load(sys.stdin))))
