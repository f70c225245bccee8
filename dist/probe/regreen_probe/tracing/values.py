"""Records the variables at chosen lines while a test runs."""

from __future__ import annotations

import linecache
import re
import reprlib
from types import FrameType, FunctionType, ModuleType
from typing import Any

from regreen_probe.sources import Sources

from .tracers import MOST_EXCEPTIONS, LineTracer, TraceFunction, describe_exceptions

_MOST_VARIABLES = 12
_LONGEST_VALUE = 160
# Limits how often a line in a hot loop is inspected.
_MOST_LOOKS = 500

_short = reprlib.Repr()
_short.maxstring = _short.maxother = 120
_short.maxlevel = 3


def _show(value: object) -> str:
    try:
        text = _short.repr(value)
    except Exception:
        text = f"<{type(value).__name__}>"
    # Addresses differ from run to run, and say nothing.
    text = re.sub(r" at 0x\w+", "", " ".join(text.splitlines()))
    # The dots let a secret that is cut short be recognized and masked.
    return text if len(text) <= _LONGEST_VALUE else f"{text[: _LONGEST_VALUE - 3]}..."


def _is_secret(name: str, value: object) -> bool:
    """A shortened secret would escape masking. The length test spares a parser's short "tokens"."""
    is_key_like = isinstance(value, (str, bytes)) and len(value) >= 16 and len(value.split()) == 1
    return (
        is_key_like and re.search("token|secret|passw|key|credential|auth", name, re.IGNORECASE) is not None
    )


def _variables(frame: FrameType) -> dict[str, str]:
    """The variables in scope, those on the current line first. Reading attributes runs no property."""
    scope = frame.f_locals
    found: dict[str, object] = {}
    line = linecache.getline(frame.f_code.co_filename, frame.f_lineno)
    for name, attribute in re.findall(r"(?<![\w.])([^\W\d]\w*)(?:\.(\w+))?", line):
        if name in scope or name in frame.f_globals:
            found[name] = value = scope[name] if name in scope else frame.f_globals[name]
            try:
                # Skip a module's attributes, which could expose os.environ.
                if not isinstance(value, ModuleType):
                    found[f"{name}.{attribute}"] = object.__getattribute__(value, "__dict__")[attribute]
            except (AttributeError, KeyError, TypeError):
                pass
    if scope is not frame.f_globals:
        found.update(scope)
    telling = [
        (name, value)
        for name, value in found.items()
        if name.replace(".", "_").isidentifier()
        and not isinstance(value, (ModuleType, FunctionType, type))
        and type(value).__name__ != "_Environ"
    ]
    return {
        name: "***" if _is_secret(name, value) else _show(value) for name, value in telling[:_MOST_VARIABLES]
    }


class ValueTracer(LineTracer):
    def __init__(self, sources: Sources, watched: dict[str, list[int]]) -> None:
        super().__init__(sources)
        self._watched = watched
        self._seen: dict[tuple[str, int], dict[str, Any]] = {}
        self._lines_of_frame: dict[int, set[int]] = {}
        self._exceptions: list[tuple[BaseException, str, int]] = []

    def take_details(self) -> dict[str, object]:
        seen, self._seen = self._seen, {}
        taken, self._exceptions = self._exceptions, []
        values = [{"file": path, "line": line, **record} for (path, line), record in seen.items()]
        return {"values": values, **describe_exceptions(taken)}

    def _on_call(self, frame: FrameType, event: str, argument: object) -> TraceFunction | None:
        own = super()._on_call(frame, event, argument)
        caller = frame.f_back
        if not caller or id(caller) not in self._lines_of_frame or frame.f_code.co_name[0] == "<":
            return own
        record = self._seen.get((self._sources.known(caller.f_code.co_filename) or "", caller.f_lineno))
        if not record or record["hits"] > _MOST_LOOKS or "_pytest" in frame.f_code.co_filename:
            return own

        def on_event(frame: FrameType, event: str, argument: object) -> TraceFunction:
            if event == "return" and argument is not None:
                name = frame.f_code.co_name
                record.setdefault("calls", {})[name] = (
                    "***" if _is_secret(name, argument) else _show(argument)
                )
            if own:
                own(frame, event, argument)
            return on_event

        return on_event

    def _tracer_for(self, path: str) -> TraceFunction | None:
        lines = self._watched.get(path, [])

        def on_event(frame: FrameType, event: str, argument: Any) -> TraceFunction:
            if event == "line" and frame.f_lineno in lines:
                self._look(path, frame)
            elif event == "return":
                for line in self._lines_of_frame.pop(id(frame), ()):
                    record = self._seen.get((path, line), {})
                    # `argument` is also None when an exception unwinds the frame.
                    record["returned"] = None if argument is None else _show(argument)
            elif event == "exception":
                self._note(argument[1], path, frame.f_lineno)
            return on_event

        return on_event

    def _note(self, error: BaseException, path: str, line: int) -> None:
        is_new = all(each[0] is not error for each in self._exceptions)
        if is_new and not isinstance(error, (StopIteration, GeneratorExit)):
            self._exceptions = [*self._exceptions[1 - MOST_EXCEPTIONS :], (error, path, line)]

    def _look(self, path: str, frame: FrameType) -> None:
        record = self._seen.setdefault((path, frame.f_lineno), {"hits": 0, "returned": None})
        record["hits"] += 1
        if record["hits"] <= _MOST_LOOKS:
            record["last"] = _variables(frame)
            record.setdefault("first", record["last"])
            self._lines_of_frame.setdefault(id(frame), set()).add(frame.f_lineno)
