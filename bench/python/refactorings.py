"""Small refactorings that keep behaviour, of the sort that ride along in a pull request.

Each takes a statement and gives its new text, as lines without the statement's own indentation.
"""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from bench_functions import FUNCTIONS, Function, split_lines

BETTER_NAMES = {
    **{"c": "char", "d": "data", "e": "entry", "i": "position", "k": "name", "m": "matched", "n": "count"},
    **{"s": "text", "t": "item", "v": "entry", "x": "item", "idx": "position", "tidx": "token_index"},
    **{"ret": "result", "res": "result", "rv": "result", "result": "outcome", "val": "current"},
    **{"value": "current", "token": "tok", "key": "name", "item": "element", "text": "content"},
}
OPPOSITE = {ast.Is: ast.IsNot, ast.IsNot: ast.Is, ast.In: ast.NotIn, ast.NotIn: ast.In}


@dataclass
class Site:
    source: str
    function: Function
    statement: ast.stmt

    def text(self, node: ast.AST) -> str:
        segment = ast.get_source_segment(self.source, node)
        return ast.unparse(node) if "\n" in segment else segment

    def block(self, body: list[ast.stmt]) -> list[str]:
        lines = split_lines(self.source)[body[0].lineno - 1 : body[-1].end_lineno]
        return [line.rstrip("\r\n")[self.statement.col_offset :] for line in lines]

    def fresh(self, *names: str) -> str | None:
        nodes = list(ast.walk(self.function))
        taken = {getattr(node, field, None) for node in nodes for field in ("id", "arg", "name")}
        return next((name for name in names if name not in taken), None)


def _negated(site: Site, test: ast.expr) -> str:
    if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
        return site.text(test.operand)
    if isinstance(test, ast.Compare) and len(test.ops) == 1 and type(test.ops[0]) in OPPOSITE:
        return ast.unparse(ast.Compare(test.left, [OPPOSITE[type(test.ops[0])]()], test.comparators))
    return ast.unparse(ast.UnaryOp(ast.Not(), test))


def name_result(site: Site) -> list[str] | None:
    match site.statement:
        case ast.Return(
            value=ast.Call() | ast.BinOp() | ast.BoolOp() | ast.Compare() | ast.ListComp() as value
        ):
            if name := site.fresh("result", "outcome"):
                return [f"{name} = {site.text(value)}", f"return {name}"]


def name_condition(site: Site) -> list[str] | None:
    match site.statement:
        case ast.If(test=ast.BoolOp() | ast.Compare() | ast.Call() as test, body=body, orelse=[]):
            if name := site.fresh("applies", "matches"):
                return [f"{name} = {site.text(test)}", f"if {name}:", *site.block(body)]


def swap_branches(site: Site) -> list[str] | None:
    match site.statement:
        case ast.If(test=test, body=body, orelse=[first, *_] as orelse) if not isinstance(first, ast.If):
            return [f"if {_negated(site, test)}:", *site.block(orelse), "else:", *site.block(body)]


def nest_conditions(site: Site) -> list[str] | None:
    match site.statement:
        case ast.If(test=ast.BoolOp(op=ast.And(), values=[first, second]), body=body, orelse=[]):
            inner = [f"if {site.text(second)}:", *site.block(body)]
            return [f"if {site.text(first)}:", *[f"    {line}".rstrip() for line in inner]]


def expand_conditional(site: Site) -> list[str] | None:
    match site.statement:
        case ast.Return(value=ast.IfExp(test=test, body=yes, orelse=no)):
            return [f"if {site.text(test)}:", f"    return {site.text(yes)}", f"return {site.text(no)}"]
        case ast.Assign(targets=[ast.Name(id=name)], value=ast.IfExp(test=test, body=yes, orelse=no)):
            branches = [f"    {name} = {site.text(each)}" for each in (yes, no)]
            return [f"if {site.text(test)}:", branches[0], "else:", branches[1]]


def name_iterable(site: Site) -> list[str] | None:
    match site.statement:
        case ast.For(target=target, iter=ast.Call() as iterable, body=body, orelse=[]):
            if name := site.fresh("entries", "candidates"):
                return [
                    f"{name} = {site.text(iterable)}",
                    f"for {site.text(target)} in {name}:",
                    *site.block(body),
                ]


def expand_increment(site: Site) -> list[str] | None:
    match site.statement:
        case ast.AugAssign(
            target=ast.Name(id=name), op=ast.Add() | ast.Sub() as op, value=ast.Constant(int(by))
        ):
            return [f"{name} = {name} {'+' if isinstance(op, ast.Add) else '-'} {by}"]


REWRITES: list[Callable[[Site], list[str] | None]] = [
    name_result,
    name_condition,
    swap_branches,
    nest_conditions,
    expand_conditional,
    name_iterable,
    expand_increment,
]


def _stands_alone(lines: list[str], statement: ast.stmt) -> bool:
    """Rules out `elif`, one-line blocks and multi-line strings, whose text cannot just be moved."""
    line = lines[statement.lineno - 1]
    if line[: statement.col_offset].strip(" ") or line.lstrip().startswith("elif") or ";" in line:
        return False
    for node in ast.walk(statement):
        if isinstance(node, (ast.Constant, ast.JoinedStr)) and node.end_lineno != node.lineno:
            return False
        if isinstance(node, ast.stmt) and lines[node.lineno - 1][: node.col_offset].strip():
            return False
    return not any(isinstance(node, (ast.NamedExpr, *FUNCTIONS)) for node in ast.walk(statement))


def _renamed(source: str, function: Function, old: str, new: str) -> str | None:
    nodes = list(ast.walk(function))
    uses = [node for node in nodes if isinstance(node, ast.Name) and node.id == old]
    inside = {id(node) for statement in function.body for node in ast.walk(statement)}
    # Any other binding of the name, or a look at the scope, and renaming is no longer safe. Before
    # Python 3.12 the positions inside an f-string are unreliable.
    unsafe = any(
        old in (getattr(node, "arg", None), getattr(node, "name", None), getattr(node, "asname", None))
        or isinstance(node, (ast.Global, ast.Nonlocal))
        or getattr(node, "id", None) in ("locals", "vars", "eval", "exec")
        or (isinstance(node, ast.JoinedStr) and any(each in uses for each in ast.walk(node)))
        for node in nodes
    )
    if unsafe or any(id(use) not in inside for use in uses):
        return None
    lines = [line.encode() for line in split_lines(source)]
    for use in sorted(uses, key=lambda node: -node.col_offset):
        line = lines[use.lineno - 1]
        lines[use.lineno - 1] = line[: use.col_offset] + new.encode() + line[use.end_col_offset :]
    return b"".join(lines).decode()


def _own_statements(node: ast.AST) -> Iterator[ast.stmt]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.stmt) and not isinstance(child, (*FUNCTIONS, ast.ClassDef)):
            yield child
            yield from _own_statements(child)


def variants(source: str, function: Function) -> Iterator[tuple[str, int, Callable[[], str | None]]]:
    """(refactoring, the line it starts at, a way to get the new source) for each one that may apply."""
    lines = split_lines(source)
    newline = "\r\n" if lines[0].endswith("\r\n") else "\n"

    def rewritten(rewrite: Callable[[Site], list[str] | None], site: Site) -> str | None:
        at = site.statement
        if not _stands_alone(lines, at) or (text := rewrite(site)) is None:
            return None
        indented = [(" " * at.col_offset + line).rstrip() + newline for line in text]
        return "".join(lines[: at.lineno - 1] + indented + lines[at.end_lineno :])

    for statement in _own_statements(function):
        site = Site(source, function, statement)
        for rewrite in REWRITES:
            yield rewrite.__name__, statement.lineno, partial(rewritten, rewrite, site)
        match statement:
            case ast.Assign(targets=[ast.Name(id=old)]) | ast.For(target=ast.Name(id=old)):
                if new := site.fresh(BETTER_NAMES.get(old, f"current_{old.lstrip('_')}")):
                    yield "rename_local", statement.lineno, partial(_renamed, source, function, old, new)
