"""Records the project's files that patched code opens without the test having named them."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator
from types import FrameType
from typing import Any

from regreen_probe.experiments.fingerprint import Fingerprint
from regreen_probe.sources import Sources

# These read the caller's file in order to import it, or to show a line of it.
_FOR_OTHER_REASONS = re.compile(
    r"(_frozen_)?importlib(\._bootstrap|_external|$)|(traceback|warnings|logging)\b"
)
_MOST_FILES = 200


class FileReads:
    def __init__(self, sources: Sources, patched: set[str], test_files: set[str]) -> None:
        self._sources = sources
        self._patched = patched
        self._test_files = test_files
        self._is_busy = False
        self.found: dict[str, str] = {}
        """For each file, the line that opened it."""
        sys.addaudithook(self._audit)

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event != "open" or self._is_busy or isinstance(arguments[0], int):
            return
        self._is_busy = True
        try:
            self._note(os.fsdecode(arguments[0]), sys._getframe(1))
        except Exception:
            # The test may have replaced os.path with anything.
            pass
        finally:
            self._is_busy = False

    def _note(self, filename: str, opener: FrameType) -> None:
        path = self._sources.relative(filename)
        if not path or path in self.found or len(self.found) >= _MOST_FILES:
            return
        frames = list(self._source_frames(opener))
        file = frames and self._sources.known(frames[0].f_code.co_filename)
        if file in self._patched and not _was_named_by_test(path, frames):
            self.found[path] = f"{file}:{frames[0].f_lineno}"

    def _source_frames(self, innermost: FrameType) -> Iterator[FrameType]:
        """The project's frames, from the innermost up to the calling test."""
        frame: FrameType | None = innermost
        is_in_source = False
        while frame:
            path = self._sources.known(frame.f_code.co_filename)
            is_excused = not is_in_source and _FOR_OTHER_REASONS.match(frame.f_globals.get("__name__", ""))
            if path in self._test_files or is_excused:
                return
            if path:
                is_in_source = True
                yield frame
            frame = frame.f_back


def _was_named_by_test(path: str, frames: list[FrameType]) -> bool:
    """Whether the test named the file or its folder: as an argument or, for a data file, in a setting."""
    entry, code = frames[-1], frames[-1].f_code
    count = code.co_argcount + code.co_kwonlyargcount + 2 * bool(code.co_flags & 0x0C)
    given = [entry.f_locals.get(name) for name in code.co_varnames[:count]]
    if not path.endswith(".py"):
        given += [value for name, value in os.environ.items() if not re.match("PYTEST|PYTHON|REGREEN", name)]
        given += [os.getcwd(), *(each for each in frames[0].f_globals.values() if _is_path(each))]
    text = " ".join(str(each) if _is_path(each) else Fingerprint(each).text for each in given)
    return any(re.search(rf"(?<![\w.-]){re.escape(name)}(?![\w.-])", text) for name in path.split("/")[-2:])


def _is_path(value: object) -> bool:
    return issubclass(type(value), (str, os.PathLike))
