"""Stops at each call that leads to the patched code, and replays it in a fork.

The fork has the test's mocks and settings as they are at that moment, and the test continues unaffected.
"""

from __future__ import annotations

import gc
import os
import signal
import sys
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress

# Bound now, because tests patch the modules.
from json import dumps, loads
from os import _exit, close, pipe, read, times, waitpid, write
from types import FrameType
from typing import Any

from regreen_probe import conditions
from regreen_probe.experiments.base import Experiment
from regreen_probe.experiments.calls import Call, Roles, digest, is_start_of_call
from regreen_probe.experiments.effects import database_driver
from regreen_probe.experiments.fingerprint import Fingerprint
from regreen_probe.experiments.memory import limited_memory
from regreen_probe.sources import Sources

from .file_reads import FileReads
from .outcomes import Outcomes
from .study import Study

_fork: Callable[[], int] | None = getattr(os, "fork", None)

_MOST_TRIES = 40
_MOST_INNER_CALLS = 4
_SECONDS_FOR_AN_INPUT = 0.002
_SECONDS_UNTIL_KILLED = 3
# A test may check many things before the one that fails.
_LINES_BEFORE_FAILURE = 8

Finding = dict[str, Any]


class Replay(Experiment):
    def __init__(self, request: dict[str, Any], sources: Sources) -> None:
        super().__init__(request, sources)
        self._roles = Roles(request, sources)
        patched = {file for file, _ in request["functions"]}
        self._reads = FileReads(sources, patched, set(request["test_files"]))
        self._calls: list[Finding] = []
        self._keys: Counter[str] = Counter()
        self._tries = self._inner_calls = 0
        self._seconds = 0.0
        self._allowed: dict[str, Any] | None = None

    def start(self, test: str) -> None:
        self._allowed = self.request["tests"].get(test)
        sys.settrace(self._on_call)

    def stop(self) -> None:
        sys.settrace(None)

    def take_finding(self, test: str) -> object:
        calls, self._calls = self._calls, []
        self._keys.clear()
        self._tries = self._inner_calls = 0
        self._seconds = 0.0
        return {"calls": calls, "reads": self._reads.found}

    def _on_call(self, frame: FrameType, event: str, argument: object) -> None:
        allowed, role = self._allowed, self._roles.of(frame.f_code)
        if not allowed or role in ("library", "test") or not is_start_of_call(frame):
            return
        is_inner = not frame.f_back or self._roles.of(frame.f_back.f_code) != "test"
        if is_inner and (role != "watched" or self._inner_calls >= _MOST_INNER_CALLS):
            return
        is_spent = self._tries >= _MOST_TRIES or len(self._calls) >= allowed["calls"]
        if is_spent or self._seconds > allowed["seconds"] or self._is_long_before(allowed["failure"], frame):
            return
        self._tries += 1
        self._inner_calls += is_inner
        started = times().elapsed
        # The arguments may be too large or impossible to copy, or the test may have mocked what this needs.
        with suppress(Exception):
            self._record(frame, is_inner, allowed["inputs"])
        self._seconds += times().elapsed - started

    def _is_long_before(self, failure: dict[str, Any] | None, frame: FrameType) -> bool:
        return failure is not None and any(
            self.sources.known(each.f_code.co_filename) == failure["file"]
            and each.f_code.co_firstlineno >= failure["start"]
            and each.f_lineno < failure["line"] - _LINES_BEFORE_FAILURE
            for each in _stack(frame)
        )

    def _record(self, frame: FrameType, is_inner: bool, inputs: int) -> None:
        call = Call(frame, f"{self.sources.known(frame.f_code.co_filename)}:{frame.f_code.co_name}", is_inner)
        given = digest(Fingerprint(call.arguments).text)
        caller = frame.f_back or frame
        # Identify a test's own call by its position, since the patch may have changed its arguments.
        key = f"{call.name} {given}" if is_inner else f"{caller.f_code.co_name} {caller.f_lasti}"
        self._keys[key] += 1
        if (is_inner and self._keys[key] > 1) or _holds_connection(self.request["is_confined"]):
            return
        test = next((each for each in _stack(frame) if self._roles.of(each.f_code) == "test"), caller)
        found = _in_fork(lambda: self._study(call, _values_in(test), inputs))
        if found:
            about = {"key": f"{key} {self._keys[key]}", "function": call.name, "input": given}
            self._calls.append({**about, "isInner": is_inner, **found[0], "parts": found[1:]})

    def _study(self, call: Call, test_values: list[Any], inputs: int) -> Iterator[Finding]:
        if _fork:
            conditions.stop_clock_near(self.request["clock"])
        study = Study(call, Outcomes(call, self.sources, test_values), self._roles.is_test_file)
        entered: set[str] = set()

        def traced() -> Finding | None:
            sys.settrace(lambda frame, *_: entered.add(self._roles.of(frame.f_code)))
            try:
                return study.outcome()
            finally:
                sys.settrace(self._on_call)

        # This runs inside a trace function, where Python suspends tracing unless `call_tracing` is used.
        outcome = sys.call_tracing(traced, ())
        if outcome and "watched" in entered:
            yield {"outcome": outcome, **study.in_other_surroundings(), "reads": self._reads.found}
            yield from study.parts(self.request["constants"], inputs, inputs * _SECONDS_FOR_AN_INPUT)


def _stack(frame: FrameType | None) -> Iterator[FrameType]:
    while frame:
        yield frame
        frame = frame.f_back


def _values_in(test: FrameType) -> list[Any]:
    """The values that a test may compare a result with."""
    values = [*test.f_code.co_consts, *test.f_locals.values(), *map(test.f_globals.get, test.f_code.co_names)]
    plain = [each for each in values if type(each) in (int, float, str, tuple, list, dict)]
    return [*plain, *(list(each) for each in plain if type(each) is tuple)][:60]


def _holds_connection(is_confined: bool) -> bool:
    """Whether a connection is already open. No audit event would show what a replay sends over it."""
    # Before 3.10, the garbage collector does not know SQLite's connections.
    if database_driver() or (sys.version_info < (3, 10) and "sqlite3" in sys.modules and not is_confined):
        return True
    kinds = [("socket", "socket"), *([] if is_confined else [("sqlite3", "Connection")])]
    loaded = tuple(getattr(sys.modules[module], name) for module, name in kinds if module in sys.modules)
    classes = [each for kind in loaded if isinstance(kind, type) for each in (kind, *kind.__subclasses__())]
    return any(type(each) in classes and _is_open(each) for each in gc.get_referrers(*classes))


def _is_open(connection: Any) -> bool:
    try:
        # An event loop's own pair of sockets has no address.
        return not hasattr(connection, "getpeername") or bool(connection.getpeername())
    except OSError:
        return False


def _in_fork(work: Callable[[], Iterator[Finding]]) -> list[Finding]:
    """Runs `work` in a fork, and returns what it yielded before it ended or was killed."""
    if not _fork:
        return list(work()) if threading.current_thread() is threading.main_thread() else []
    source, sink = pipe()
    child = _fork()
    if child == 0:
        try:
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.alarm(_SECONDS_UNTIL_KILLED)
            with limited_memory():
                for each in work():
                    line = (dumps(each) + "\n").encode()
                    while line:
                        line = line[write(sink, line) :]
        finally:
            _exit(0)
    close(sink)
    lines = b"".join(iter(lambda: read(source, 1 << 16), b"")).split(b"\n")[:-1]
    close(source)
    waitpid(child, 0)
    return [loads(line) for line in lines]
