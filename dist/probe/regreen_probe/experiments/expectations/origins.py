"""Follows a value back to where the tests write it, such as a parametrize row, a constant or a fixture."""

from __future__ import annotations

import ast
import posixpath
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from regreen_probe.assertions.source_file import FUNCTIONS, SourceFile, name_of_callee
from regreen_probe.assertions.stack import ProjectFrame, SourceFiles, evaluate

_DEEPEST = 12


class Written(NamedTuple):
    """An expression in a file, with the names that it can use."""

    file: SourceFile
    node: ast.expr
    names: dict[str, Any]
    row: ast.expr | None = None
    """The entry of a table of cases that it belongs to."""

    def at(self, node: ast.expr) -> Written:
        return self._replace(node=node)


class Origins:
    def __init__(self, frames: list[ProjectFrame], files: SourceFiles, test_files: set[str]) -> None:
        self.frames = frames
        self._files = files
        self._test_files = test_files

    def follow(self, start: Written, depth: int = 0) -> Iterator[Written]:
        """The expressions that a reference may stand for. If it leads nowhere, it stands for itself."""
        node = start.node
        found: Iterable[Written]
        if isinstance(node, ast.Name):
            found = self._bindings(node.id, start, depth)
        elif isinstance(node, ast.Attribute):
            found = self._attributes(node, start, depth)
        elif isinstance(node, ast.Subscript):
            holders = self.follow(start.at(node.value), depth + 1)
            found = (each for holder in holders for each in _part(holder, evaluate(node.slice, start.names)))
        else:
            yield start
            return
        origins = list(found) if depth < _DEEPEST else []
        for each in origins:
            yield from self.follow(each._replace(row=each.row or start.row), depth + 1)
        if not origins:
            yield start

    def _bindings(self, name: str, use: Written, depth: int) -> Iterator[Written]:
        for scope in use.file.ancestors(use.node):
            if not isinstance(scope, (*FUNCTIONS, ast.ClassDef, ast.Module)):
                continue
            # A decorator is evaluated outside its function.
            if isinstance(scope, FUNCTIONS) and use.node.lineno < scope.lineno:
                continue
            found = list(self._assigned(name, scope, use, depth))
            if isinstance(scope, FUNCTIONS) and not found and name in _parameters(scope):
                yield from self._passed(name, scope, use, depth)
                return
            if found:
                yield from found
                return
        for statement in use.file.tree.body:
            if isinstance(statement, ast.ImportFrom):
                for alias in statement.names:
                    if (alias.asname or alias.name) == name:
                        yield from self._imported(statement.module or "", alias.name, use, depth)

    def _assigned(self, name: str, scope: ast.AST, use: Written, depth: int) -> Iterator[Written]:
        """From the last statement before the use that binds the name."""
        bindings: list[tuple[ast.expr, ast.expr, bool]] = []
        for node in _own_nodes(scope):
            if isinstance(node, ast.Assign):
                bindings += [(target, node.value, False) for target in node.targets]
            elif isinstance(node, ast.AnnAssign) and node.value:
                bindings.append((node.target, node.value, False))
            elif isinstance(node, (ast.For, ast.comprehension)):
                bindings.append((node.target, node.iter, True))
        earlier = [
            (target, value, is_loop, path)
            for target, value, is_loop in bindings
            if (path := _path_to(name, target)) is not None
            and use.node not in ast.walk(value)
            and (not isinstance(scope, FUNCTIONS) or target.lineno <= use.node.lineno)
        ]
        for _, value, is_loop, path in sorted(earlier, key=lambda each: each[0].lineno)[-1:]:
            holders = self._rows(use.at(value), depth) if is_loop else iter([use.at(value)])
            yield from self._along(holders, path, depth)

    def _passed(
        self, name: str, function: ast.FunctionDef | ast.AsyncFunctionDef, use: Written, depth: int
    ) -> Iterator[Written]:
        position = _parameters(function).index(name)
        inner = [at for at, each in enumerate(self.frames) if function in each.file.ancestors(each.statement)]
        if inner and inner[0] > 0:
            caller = self.frames[inner[0] - 1]
            for call in ast.walk(caller.statement):
                if isinstance(call, ast.Call) and name_of_callee(call) == function.name:
                    given = Written(caller.file, call, caller.names)
                    yield from _part(given, name) or _part(given, position)
        holders = [
            function,
            *(each for each in use.file.ancestors(function) if isinstance(each, ast.ClassDef)),
        ]
        for decorator in (each for holder in holders for each in holder.decorator_list):
            if not isinstance(decorator, ast.Call) or not decorator.args:
                continue
            if name_of_callee(decorator) == "parametrize":
                given_names = evaluate(decorator.args[0], use.names)
                is_text = isinstance(given_names, str)
                names = given_names.replace(",", " ").split() if is_text else list(given_names)
                tables = _part(use.at(decorator), 1) or _part(use.at(decorator), "argvalues")
                for row in self._rows(tables[0], depth) if name in names else ():
                    is_bare = is_text and len(names) == 1 and name_of_callee(row.node) != "param"
                    yield from self._along([row], [] if is_bare else [names.index(name)], depth)
            elif name_of_callee(decorator) == "expand":
                yield from self._along(self._rows(use.at(decorator.args[0]), depth), [position], depth)
        yield from self._of_fixture(name, use)

    def _of_fixture(self, name: str, use: Written) -> Iterator[Written]:
        folder = posixpath.dirname(use.file.path)
        conftests = [
            path
            for path in self._test_files
            if posixpath.basename(path) == "conftest.py" and folder.startswith(posixpath.dirname(path))
        ]
        for file in (use.file, *map(self._files.open, conftests)):
            for function in ast.walk(file.tree):
                if isinstance(function, FUNCTIONS) and function.name == name and function.decorator_list:
                    for node in _own_nodes(function):
                        if isinstance(node, (ast.Return, ast.Yield)) and node.value:
                            yield Written(file, node.value, use.names)

    def _attributes(self, node: ast.Attribute, use: Written, depth: int) -> Iterator[Written]:
        owner = getattr(node.value, "id", "")
        if (owner, node.attr) == ("request", "param"):
            for function in use.file.ancestors(node):
                for decorator in getattr(function, "decorator_list", ()):
                    for table in _part(use.at(decorator), "params"):
                        yield from self._rows(table, depth)
        elif owner in ("self", "cls"):
            for each in ast.walk(use.file.tree):
                if isinstance(each, ast.ClassDef):
                    yield from self._assigned(node.attr, each, use, depth)
                elif isinstance(each, ast.Assign) and getattr(each.targets[0], "attr", "") == node.attr:
                    yield use.at(each.value)
        else:
            yield from self._imported(owner, node.attr, use, depth)
            for holder in self.follow(use.at(node.value), depth + 1):
                yield from _part(holder, node.attr) or _field(holder, node.attr)

    def _imported(self, module: str, name: str, use: Written, depth: int) -> Iterator[Written]:
        ending = f"/{module.replace('.', '/')}.py"
        for path in self._test_files:
            if f"/{path}".endswith(ending):
                file = self._files.open(path)
                yield from self._assigned(name, file.tree, use._replace(file=file), depth)

    def _along(self, holders: Iterable[Written], path: list[int], depth: int) -> Iterator[Written]:
        for holder in holders:
            if not path:
                yield holder
                continue
            for whole in self.follow(holder, depth + 1):
                yield from self._along(_part(whole, path[0]), path[1:], depth)

    def _rows(self, iterable: Written, depth: int) -> Iterator[Written]:
        """What a loop over the expression yields."""
        for table in self.follow(iterable, depth + 1):
            node, callee = table.node, name_of_callee(table.node)
            rows: list[ast.expr] = []
            if isinstance(node, (ast.List, ast.Tuple, ast.Set)):
                rows = node.elts
            elif isinstance(node, ast.BinOp):
                rows = [ast.Starred(node.left), ast.Starred(node.right)]
            elif isinstance(node, ast.Call) and callee in ("list", "tuple", "sorted", "reversed"):
                rows = [ast.Starred(each) for each in node.args[:1]]
            elif isinstance(node, ast.Call) and callee in ("zip", "enumerate"):
                columns = [[row.node for row in self._rows(table.at(each), depth + 1)] for each in node.args]
                if callee == "enumerate":
                    columns = [[ast.Constant(None)] * len(columns[0]), columns[0]]
                rows = [ast.Tuple(list(row)) for row in zip(*columns)]
            elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
                for mapping in self.follow(table.at(node.func.value), depth + 1):
                    if isinstance(mapping.node, ast.Dict) and callee in ("items", "values"):
                        for key, value in zip(mapping.node.keys, mapping.node.values):
                            pair = ast.Tuple([key or value, value])
                            yield mapping._replace(node=pair if callee == "items" else value, row=pair)
            for row in rows:
                if isinstance(row, ast.Starred):
                    yield from self._rows(table.at(row.value), depth + 1)
                else:
                    yield table._replace(node=row, row=row)


def _part(holder: Written, key: object) -> list[Written]:
    """An item of a literal, or an argument of a call, by position or by name."""
    node = holder.node
    found: list[ast.expr] = []
    if isinstance(node, ast.Dict):
        found = [value for name, value in zip(node.keys, node.values) if getattr(name, "value", node) == key]
    elif isinstance(node, ast.Call) and isinstance(key, str):
        found = [each.value for each in node.keywords if each.arg == key]
    elif isinstance(node, (ast.List, ast.Tuple, ast.Call)) and isinstance(key, int):
        found = (node.args if isinstance(node, ast.Call) else node.elts)[key:][:1]
    return [holder.at(each) for each in found]


def _field(holder: Written, name: str) -> list[Written]:
    """A positional argument of a named tuple or a data class."""
    owner = holder.names.get(name_of_callee(holder.node))
    fields = list(getattr(owner, "_fields", None) or getattr(owner, "__dataclass_fields__", ()))
    return _part(holder, fields.index(name)) if name in fields else []


def _path_to(name: str, target: ast.expr) -> list[int] | None:
    if isinstance(target, ast.Name):
        return [] if target.id == name else None
    for at, each in enumerate(getattr(target, "elts", ())):
        if (rest := _path_to(name, each)) is not None:
            return [at, *rest]
    return None


def _parameters(function: ast.FunctionDef | ast.AsyncFunctionDef) -> list[str]:
    given = function.args
    names = [each.arg for each in (*given.posonlyargs, *given.args, *given.kwonlyargs)]
    return [name for name in names if name not in ("self", "cls")]


def _own_nodes(scope: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(scope):
        if not isinstance(child, (*FUNCTIONS, ast.ClassDef)):
            yield child
            yield from _own_nodes(child)
