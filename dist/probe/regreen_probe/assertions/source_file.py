"""A file of the project as text and syntax tree, with positions that lead back to its bytes."""

from __future__ import annotations

import ast
import builtins
import codecs
import io
import re
import tokenize
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


class Edit(NamedTuple):
    file: SourceFile
    start: int
    end: int
    text: str


class SourceFile:
    def __init__(self, path: str, filename: str) -> None:
        self.path = path
        with builtins.open(filename, "rb") as file:
            data = file.read()
        declared = tokenize.detect_encoding(io.BytesIO(data).readline)[0] if path.endswith(".py") else "utf-8"
        self._encoding = declared.replace("utf-8-sig", "utf-8")
        self._mark = len(codecs.BOM_UTF8) if data.startswith(codecs.BOM_UTF8) else 0
        self.text = data[self._mark :].decode(self._encoding)
        self.newline = "\r\n" if "\r\n" in self.text else "\n"
        self._starts = [0, *(end.end() for end in re.finditer(r"\r\n|\n|\r", self.text))]

    @cached_property
    def tree(self) -> ast.Module:
        return ast.parse(self.text)

    @cached_property
    def _parents(self) -> dict[ast.AST, ast.AST]:
        return {child: node for node in ast.walk(self.tree) for child in ast.iter_child_nodes(node)}

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self._parents:
            node = self._parents[node]
            yield node

    def statement_at(self, line: int) -> ast.stmt | None:
        """The innermost statement that holds the line."""
        found = None
        pending: list[ast.AST] = [self.tree]
        while pending:
            for child in ast.iter_child_nodes(pending.pop()):
                if isinstance(child, ast.stmt) and child.lineno <= line <= (child.end_lineno or 0):
                    found, pending = child, [child]
                    break
                if not isinstance(child, (ast.stmt, ast.expr)):
                    pending.append(child)
        return found

    def start_of_line(self, line: int) -> int:
        return self._starts[min(line, len(self._starts)) - 1]

    def span(self, node: ast.expr | ast.keyword) -> tuple[int, int]:
        end = self._offset(node.end_lineno or 1, node.end_col_offset or 0)
        return self._offset(node.lineno, node.col_offset), end

    def indent_at(self, offset: int) -> str:
        line = self.text[self.text.rfind("\n", 0, offset) + 1 : offset + 1]
        return line[: len(line) - len(line.lstrip(" \t"))]

    def replace(self, node: ast.expr | ast.keyword, text: str) -> Edit:
        return Edit(self, *self.span(node), text)

    def as_bytes(self, edit: Edit) -> dict[str, object]:
        """The edit in terms of the file on disk. Its bytes are sent as Latin-1."""
        start, end = (self._mark + len(self.text[:at].encode(self._encoding)) for at in edit[1:3])
        data = re.sub(r"\r?\n", self.newline, edit.text).encode(self._encoding, "backslashreplace")
        return {"file": self.path, "start": start, "end": end, "text": data.decode("latin-1")}

    def _offset(self, line: int, column: int) -> int:
        # The parser counts columns in bytes of UTF-8.
        start = self.start_of_line(line)
        return start + len(self.text[start : start + column].encode()[:column].decode())


def name_of_callee(node: ast.AST) -> str:
    """The last part of the name that a call uses, or an empty string for any other node."""
    callee = node.func if isinstance(node, ast.Call) else None
    return callee.attr if isinstance(callee, ast.Attribute) else getattr(callee, "id", "")
