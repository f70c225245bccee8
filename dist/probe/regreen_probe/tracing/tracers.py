"""Ways to see which lines of the checkout run. They need no coverage.py."""

from __future__ import annotations

import sys
import threading
from collections import defaultdict
from types import CodeType, FrameType
from typing import Any, Callable

from regreen_probe.sources import Sources

TraceFunction = Callable[[FrameType, str, Any], Any]

MOST_EXCEPTIONS = 4
_LONGEST_MESSAGE = 10_000


class LineTracer:
    """Uses sys.settrace, which every Python has."""

    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._lines: defaultdict[str, set[int]] = defaultdict(set)
        self._by_filename: dict[str, TraceFunction | None] = {}

    def start(self) -> None:
        threading.settrace(self._on_call)
        sys.settrace(self._on_call)

    def stop(self) -> None:
        sys.settrace(None)
        threading.settrace(None)

    def take_lines(self) -> dict[str, set[int]]:
        """The lines that ran since the last call."""
        taken, self._lines = self._lines, defaultdict(set)
        # Copy the sets, since a thread that a test left running may still add to them.
        return {path: set(lines) for path, lines in list(taken.items())}

    def take_details(self) -> dict[str, object]:
        """What else was seen since the last call, as fields of an event."""
        return {}

    def _on_call(self, frame: FrameType, event: str, argument: object) -> TraceFunction | None:
        try:
            return self._by_filename[frame.f_code.co_filename]
        except KeyError:
            filename = frame.f_code.co_filename
            path = self._sources.known(filename)
            self._by_filename[filename] = self._tracer_for(path) if path else None
            return self._by_filename[filename]

    def _tracer_for(self, path: str) -> TraceFunction | None:
        def on_line(frame: FrameType, event: str, argument: object) -> TraceFunction:
            if event == "line":
                self._lines[path].add(frame.f_lineno)
            return on_line

        return on_line


class MonitoringTracer(LineTracer):
    """Uses sys.monitoring (Python 3.12), where a line costs nothing after its first run in a test."""

    # The ids up to 2, and 5, are meant for debuggers, coverage tools, profilers and optimizers.
    TOOL = 4
    _monitoring: Any = getattr(sys, "monitoring", None)

    @classmethod
    def is_available(cls) -> bool:
        return cls._monitoring is not None and cls._monitoring.get_tool(cls.TOOL) is None

    def __init__(self, sources: Sources) -> None:
        super().__init__(sources)
        self._watched: dict[int, CodeType] = {}
        self._is_on = False
        events = self._monitoring.events
        self._monitoring.use_tool_id(self.TOOL, "regreen")
        self._monitoring.register_callback(self.TOOL, events.PY_START, self._on_start)
        self._monitoring.register_callback(self.TOOL, events.LINE, self._on_line)
        self._monitoring.set_events(self.TOOL, events.PY_START)

    def start(self) -> None:
        self._is_on = True
        # Setting a code object's events again re-enables its lines. restart_events would re-enable pytest's
        # too.
        for code in self._take_watched():
            self._monitoring.set_local_events(self.TOOL, code, 0)
            self._monitoring.set_local_events(self.TOOL, code, self._monitoring.events.LINE)

    def stop(self) -> None:
        self._is_on = False

    def _take_watched(self) -> list[CodeType]:
        watched, self._watched = self._watched, {}
        return list(watched.values())

    def _on_start(self, code: CodeType, offset: int) -> object:
        if self._sources.known(code.co_filename):
            self._monitoring.set_local_events(self.TOOL, code, self._monitoring.events.LINE)
        return self._monitoring.DISABLE

    def _on_line(self, code: CodeType, line: int) -> object:
        self._watched[id(code)] = code
        path = self._sources.known(code.co_filename)
        if path and self._is_on:
            self._lines[path].add(line)
        return self._monitoring.DISABLE


def _innermost_file(error: BaseException) -> str:
    entry = error.__traceback__
    while entry and entry.tb_next:
        entry = entry.tb_next
    return entry.tb_frame.f_code.co_filename if entry else ""


def describe_exceptions(seen: list[tuple[BaseException, str, int]]) -> dict[str, object]:
    try:
        texts = [f"{type(error).__name__}: {error}"[:_LONGEST_MESSAGE] for error, _, _ in seen]
    except Exception:
        return {}
    return {
        "exceptions": [
            {"file": path, "line": line, "text": text, "raisedIn": _innermost_file(error)}
            for (error, path, line), text in zip(seen, texts)
        ]
    }


class StreamingTracer(LineTracer):
    """For failing tests: reports each line at once, since the process may die."""

    def __init__(self, sources: Sources, on_new_line: Callable[[str, int], None]) -> None:
        super().__init__(sources)
        self._on_new_line = on_new_line
        self._exceptions: list[tuple[BaseException, str, int]] = []

    def take_details(self) -> dict[str, object]:
        taken, self._exceptions = self._exceptions, []
        return describe_exceptions(taken)

    def _tracer_for(self, path: str) -> TraceFunction:
        def on_event(frame: FrameType, event: str, argument: Any) -> TraceFunction:
            if event == "exception" and not issubclass(argument[0], (StopIteration, GeneratorExit)):
                others = [each for each in self._exceptions if each[0] is not argument[1]]
                self._exceptions = [*others[1 - MOST_EXCEPTIONS :], (argument[1], path, frame.f_lineno)]
            elif event == "line":
                seen = self._lines[path]
                if frame.f_lineno not in seen:
                    seen.add(frame.f_lineno)
                    self._on_new_line(path, frame.f_lineno)
            return on_event

        return on_event
