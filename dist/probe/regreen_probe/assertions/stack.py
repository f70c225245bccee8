"""The frames of a failure that lie in the project."""

from __future__ import annotations

import ast
from types import FrameType, TracebackType
from typing import Any, NamedTuple

from regreen_probe.sources import Sources

from .source_file import SourceFile


class ProjectFrame(NamedTuple):
    file: SourceFile
    statement: ast.stmt
    line: int
    frame: FrameType
    callee: FrameType | None
    """The frame that this one had called."""

    @property
    def names(self) -> dict[str, Any]:
        return {**self.frame.f_globals, **self.frame.f_locals}


def evaluate(node: ast.expr, names: dict[str, Any]) -> Any:
    return eval(compile(ast.Expression(node), "<regreen>", "eval"), dict(names))


class SourceFiles:
    def __init__(self, sources: Sources) -> None:
        self.sources = sources
        self._files: dict[str, SourceFile] = {}

    def open(self, path: str) -> SourceFile:
        if path not in self._files:
            self._files[path] = SourceFile(path, self.sources.absolute(path))
        return self._files[path]

    def frames_of(self, entry: TracebackType | None) -> list[ProjectFrame]:
        """Outermost first."""
        frames = []
        while entry:
            path = self.sources.known(entry.tb_frame.f_code.co_filename)
            statement = self.open(path).statement_at(entry.tb_lineno) if path else None
            if path and statement:
                callee = entry.tb_next.tb_frame if entry.tb_next else None
                frames.append(
                    ProjectFrame(self.open(path), statement, entry.tb_lineno, entry.tb_frame, callee)
                )
            entry = entry.tb_next
        return frames
