"""Draws mutations of the `covered` functions with universalmutator. The job is as in mutations.py.

The tool rewrites lines by regular expressions, so what does not compile, or changes no code, is passed over.
"""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

from bench_functions import essence, parse, read, replacement, split_lines, unique_functions
from universalmutator.mutator import mutants_regexp

RULES = ["universal.rules", "python.rules"]


def changes_code(before: str, after: str) -> bool:
    try:
        compile(after, "mutant", "exec")
    except SyntaxError:
        return False
    return essence(parse(before)) != essence(parse(after))


def mutations_in(root: str, file: str, function: str) -> Iterator[dict[str, object]]:
    text = read(str(Path(root, file)))
    lines, node = split_lines(text), unique_functions(text).get(function)
    with redirect_stdout(sys.stderr):
        found = mutants_regexp(lines, RULES, ignorePatterns=[])
    for number, line, (_, rule), _ in found:
        mutant = "".join([*lines[: number - 1], line, *lines[number:]])
        if node and node.lineno < number <= node.end_lineno and changes_code(text, mutant):
            mutation = {"operator": rule.removeprefix("builtin:"), **replacement(text, mutant)}
            yield {"file": file, "function": function, "mutation": mutation}


def draw(job: dict[str, Any]) -> Iterator[dict[str, object]]:
    """Every rule that fits is as likely as any other, however many lines it fits."""
    drawn = [
        each
        for place in job["covered"]
        for each in mutations_in(job["root"], place["file"], place["function"])
    ]
    chance = Random(job["seed"])
    chance.shuffle(drawn)
    by_rule = {each["mutation"]["operator"]: each for each in drawn}
    for rule in chance.sample(sorted(by_rule), len(by_rule)):
        yield by_rule[rule]


if __name__ == "__main__":
    given = json.load(sys.stdin)
    json.dump(list(islice(draw(given), given["count"])), sys.stdout)
