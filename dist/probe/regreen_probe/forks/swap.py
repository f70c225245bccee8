"""Replaces the code of a running process's functions with that of an edited source file."""

from __future__ import annotations
import __future__

import ast
import gc
import re
from collections.abc import Iterator
from tokenize import detect_encoding
from types import CodeType, FunctionType
from typing import NamedTuple

from regreen_probe.sources import Sources

from .edits import Hunk, edited, read_lines


class CannotSwap(Exception):
    """The edit is not confined to function bodies, so the module must be imported again."""


class Function(NamedTuple):
    """A function that is not nested in another. Lines count from 0, and `end` is past the last."""

    name: str
    start: int
    body: int
    end: int
    owner: str | None

    def holds(self, code: CodeType) -> bool:
        """A lambda in a decorator or a default is no part of the function."""
        is_itself = (code.co_name, code.co_firstlineno) == (self.name, self.start + 1)
        return is_itself or self.body < code.co_firstlineno <= self.end


def _functions(node: ast.AST, owner: str | None = None) -> Iterator[Function]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, (ast.FunctionDef, ast.AsyncFunctionDef)):
            start = min(part.lineno for part in (child, *child.decorator_list))
            # On the `def` line itself, the body cannot be told apart from the defaults.
            body = max(child.body[0].lineno, child.lineno + 1)
            yield Function(child.name, start - 1, body - 1, child.end_lineno or start, owner)
        elif not isinstance(child, ast.expr):
            yield from _functions(child, child.name if isinstance(child, ast.ClassDef) else owner)


def _inner(code: CodeType) -> list[CodeType]:
    return [constant for constant in code.co_consts if isinstance(constant, CodeType)]


def _tree(code: CodeType) -> Iterator[CodeType]:
    yield code
    for inner in _inner(code):
        yield from _tree(inner)


class Module:
    def __init__(self, filename: str, live: list[FunctionType]) -> None:
        self._filename = filename
        self._lines = read_lines(filename)
        source = b"".join(self._lines)
        # Python also ends a line at a lone carriage return, but the hunks' line numbers do not.
        if re.search(rb"\r(?!\n)", source):
            raise CannotSwap
        tree = ast.parse(source)
        self._encoding = detect_encoding(iter(self._lines).__next__)[0]
        self._functions = list(_functions(tree))
        self._live = live
        self._unedited: dict[Function, tuple[CodeType, list[FunctionType]]] = {}
        self._flags = 0
        for node in tree.body:
            if isinstance(node, ast.ImportFrom) and node.module == "__future__":
                self._flags |= sum(getattr(__future__, alias.name).compiler_flag for alias in node.names)

    def swaps(self, hunks: list[Hunk]) -> list[tuple[FunctionType, CodeType]]:
        by_function: dict[Function, list[Hunk]] = {}
        for hunk in hunks:
            by_function.setdefault(self._function_holding(hunk), []).append(hunk)
        return [swap for function, own in by_function.items() for swap in self._swaps_in(function, own)]

    def _function_holding(self, hunk: Hunk) -> Function:
        for function in self._functions:
            if function.body <= hunk.start and hunk.end <= function.end:
                return function
        raise CannotSwap

    def _swaps_in(self, function: Function, hunks: list[Hunk]) -> list[tuple[FunctionType, CodeType]]:
        """Only the edited function is compiled: a whole module can take longer than its tests."""
        if function not in self._unedited:
            inside = [each for each in self._live if function.holds(each.__code__)]
            self._unedited[function] = self._compile(function, []), inside
        old, inside = self._unedited[function]
        new = self._compile(function, hunks)
        swaps = []
        for live in inside:
            code = self._counterpart(live.__code__, old, new)
            if code is None or code.co_freevars != live.__code__.co_freevars:
                raise CannotSwap
            swaps.append((live, code))
        # A decorator has compiled or rewritten the function, or the module is not imported yet.
        if not any(code is new for _, code in swaps):
            raise CannotSwap
        return swaps

    def _compile(self, function: Function, hunks: list[Hunk]) -> CodeType:
        text = edited(self._lines[function.start : function.end], hunks, function.start).decode(
            self._encoding
        )
        header = ""
        if text[:1].isspace():
            # A class around it mangles private names and provides super(), as the real one does.
            header = f"class {function.owner}:" if function.owner else "if True:"
        padding = [*[""] * (function.start - 1), header][: function.start]
        try:
            tree = ast.parse("\n".join([*padding, text]))
        except IndentationError as error:
            raise CannotSwap from error
        holder = tree.body[0] if header else tree
        if len(tree.body) != 1 or len(getattr(holder, "body", [])) != 1:
            raise CannotSwap
        module = compile(tree, self._filename, "exec", self._flags, dont_inherit=True)
        for code in _tree(module):
            if code.co_name == function.name and code.co_firstlineno == function.start + 1:
                return code
        raise CannotSwap

    def _counterpart(self, live: CodeType, old: CodeType, new: CodeType) -> CodeType | None:
        """Closures that were made at import time have the code of an inner function."""
        if (live.co_name, live.co_firstlineno) == (old.co_name, old.co_firstlineno):
            return new
        if len(_inner(old)) != len(_inner(new)):
            return None
        found = [self._counterpart(live, *pair) for pair in zip(_inner(old), _inner(new))]
        matches = [code for code in found if code]
        return matches[0] if len(matches) == 1 else None


class Swapper:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._modules: dict[str, Module] = {}
        self._live: dict[str | None, list[FunctionType]] = {}
        for thing in gc.get_objects():
            if type(thing) is FunctionType:
                self._live.setdefault(sources.resolve(thing.__code__.co_filename), []).append(thing)

    def swaps(self, path: str, hunks: list[Hunk]) -> list[tuple[FunctionType, CodeType]]:
        if path not in self._live:
            raise CannotSwap
        if path not in self._modules:
            self._modules[path] = Module(self._sources.absolute(path), self._live[path])
        return self._modules[path].swaps(hunks)
