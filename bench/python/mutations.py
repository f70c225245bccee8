"""Draws mutations of a package's functions with Cosmic Ray. The job is on stdin.

It names either the tested functions, as `covered`, or the `lines` of each file that may be mutated.
"""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

from bench_functions import replacement
from cosmic_ray import plugins
from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code


def function_of(node: Any) -> str:
    """The dotted name of the outermost function around the node, decorators included."""
    holders = []
    while node:
        inner = node.children[-1] if node.type == "decorated" else node
        if inner.type in ("funcdef", "classdef") and inner not in holders:
            holders.insert(0, inner)
        node = node.parent
    depth = next((at + 1 for at, holder in enumerate(holders) if holder.type == "funcdef"), 0)
    return ".".join(holder.name.value for holder in holders[:depth])


def draw(job: dict[str, Any]) -> Iterator[dict[str, object]]:
    """Every place is as likely as any other, however many mutations the tool has for it."""
    chance = Random(job["seed"])
    kinds = {name: plugins.get_operator(name) for name in sorted(plugins.operator_names())}
    operators = {name: kind() for name, kind in kinds.items() if not kind.arguments() and "NoOp" not in name}
    tested = {(each["file"], each["function"]) for each in job.get("covered", [])}
    lines = job.get("lines")
    files = sorted(lines or {file for file, _ in tested})
    texts = {file: Path(job["root"], file).read_bytes().decode() for file in files}
    nodes = {file: list(ast_nodes(get_ast(text))) for file, text in texts.items()}
    places = [(file, at) for file in nodes for at in range(len(nodes[file]))]
    chance.shuffle(places)
    for file, at in places:
        node = nodes[file][at]
        if lines and node.start_pos[0] not in lines[file]:
            continue
        fitting = [name for name, operator in operators.items() if any(operator.mutation_positions(node))]
        if not fitting or not (function_of(node) if lines else (file, function_of(node)) in tested):
            continue
        name = chance.choice(fitting)
        earlier = sum(len(list(operators[name].mutation_positions(each))) for each in nodes[file][:at])
        own = chance.randrange(len(list(operators[name].mutation_positions(node))))
        mutation = replacement(texts[file], mutate_code(texts[file], operators[name], earlier + own))
        # A node can start on one line and be mutated on another, as an `if` is at its `elif`.
        if lines and texts[file].count("\n", 0, mutation["at"]) + 1 not in lines[file]:
            continue
        yield {"file": file, "function": function_of(node), "mutation": {"operator": name, **mutation}}


if __name__ == "__main__":
    given = json.load(sys.stdin)
    json.dump(list(islice(draw(given), given["count"])), sys.stdout)
