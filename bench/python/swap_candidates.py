"""Lists the swaps that are worth running: small differences that cannot be plain drift.

stdin:  {"root": …, "files": […], "donors": [{"version": …, "root": …}]}, nearest donor first
stdout: [{"file", "function", "version", "donorFile", "diff"}]
"""

from __future__ import annotations

import ast
import builtins
import difflib
import json
import symtable
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from bench_functions import Function, essence, read, unique_functions

MAX_CHANGED_LINES = 16
VERSIONS_PER_FUNCTION = 3


def donor_file(root: Path, file: str) -> str | None:
    """Projects move into src/, and modules grow into packages."""
    bare = file.removeprefix("src/")
    names = [bare, bare.replace("/__init__.py", ".py")]
    return next((each for name in names for each in (name, f"src/{name}") if (root / each).is_file()), None)


@cache
def functions_of(source: str) -> dict[str, Function]:
    try:
        return unique_functions(source)
    except SyntaxError:
        return {}  # Python 2


def parameters(node: Function) -> list[str]:
    return [each.arg for each in ast.walk(node.args) if isinstance(each, ast.arg)]


def globals_used(table: symtable.SymbolTable) -> set[str]:
    own = {each.get_name() for each in table.get_symbols() if each.is_global() and each.is_referenced()}
    return own.union(*map(globals_used, table.get_children()))


def candidates(root: Path, file: str, donors: list[dict[str, str]]) -> Iterator[dict[str, str]]:
    source = read(str(root / file))
    defined = {*symtable.symtable(source, file, "exec").get_identifiers(), *dir(builtins), "__class__"}
    versions = []
    for donor in donors:
        if path := donor_file(Path(donor["root"]), file):
            text = Path(donor["root"], path).read_text(encoding="utf-8", errors="replace")
            versions.append((donor["version"], path, functions_of(text)))
    code_of = cache(essence)
    for name, ours in functions_of(source).items():
        seen, kept = {code_of(ours)}, 0
        for version, path, functions in versions:
            theirs = functions.get(name)
            if theirs is None or kept == VERSIONS_PER_FUNCTION or code_of(theirs) in seen:
                continue
            seen.add(code_of(theirs))
            diff = list(difflib.unified_diff(code_of(theirs).split("\n"), code_of(ours).split("\n"), n=1))[2:]
            small = sum(line[0] in "+-" for line in diff) <= MAX_CHANGED_LINES
            needs = globals_used(symtable.symtable(code_of(theirs), file, "exec"))
            if small and parameters(theirs) == parameters(ours) and needs <= defined:
                kept += 1
                text = "\n".join(line.rstrip() for line in diff)
                yield {"file": file, "function": name, "version": version, "donorFile": path, "diff": text}


if __name__ == "__main__":
    job = json.load(sys.stdin)
    found = [each for file in job["files"] for each in candidates(Path(job["root"]), file, job["donors"])]
    print(json.dumps(found))
