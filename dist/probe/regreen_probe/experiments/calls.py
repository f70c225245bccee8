"""A call that was recorded during a test, and can be replayed with other arguments."""

from __future__ import annotations

import dis
import inspect
from copy import deepcopy
from hashlib import sha1
from types import CellType, CodeType, FrameType, FunctionType, TracebackType
from typing import Any, NoReturn

from regreen_probe.sources import Sources

from .fingerprint import Fingerprint


def digest(text: str) -> str:
    return sha1(text.encode(errors="replace")).hexdigest()[:12]


def innermost(error: BaseException) -> TracebackType | None:
    entry = error.__traceback__
    while entry and entry.tb_next:
        entry = entry.tb_next
    return entry


def is_deliberate(error: BaseException) -> bool:
    """Whether the error comes from a `raise` or an `assert`."""
    entry = innermost(error)
    return entry is not None and dis.opname[entry.tb_frame.f_code.co_code[entry.tb_lasti]] == "RAISE_VARARGS"


def is_start_of_call(frame: FrameType) -> bool:
    """False for a resumed generator, whose frame is past its first line."""
    code = frame.f_code
    is_function = code.co_name == "<lambda>" or code.co_name[0] != "<"
    return (
        is_function and bool(code.co_flags & inspect.CO_OPTIMIZED) and frame.f_lineno == code.co_firstlineno
    )


class Roles:
    """Classifies code as `library`, `test`, one of the `watched` functions, or other `source`."""

    def __init__(self, request: dict[str, Any], sources: Sources) -> None:
        self._sources = sources
        self._watched = {tuple(each) for each in request["functions"]}
        self._test_files = set(request["test_files"])
        self._known: dict[int, tuple[CodeType, str]] = {}

    def is_test_file(self, filename: str) -> bool:
        return filename.startswith("<doctest ") or self._sources.known(filename) in self._test_files

    def of(self, code: CodeType) -> str:
        if id(code) not in self._known:
            path = self._sources.known(code.co_filename)
            role = "test" if self.is_test_file(code.co_filename) else "source" if path else "library"
            is_watched = (path, code.co_name) in self._watched or (path, "*") in self._watched
            self._known[id(code)] = code, "watched" if is_watched else role
        return self._known[id(code)][1]


class Call:
    def __init__(self, frame: FrameType, name: str, is_inner: bool) -> None:
        """Raises if the arguments are too large, or cannot be copied."""
        code, scope = frame.f_code, frame.f_locals
        self.name = name
        self.is_inner = is_inner
        self._code = code
        count = code.co_argcount + code.co_kwonlyargcount
        count += bool(code.co_flags & inspect.CO_VARARGS) + bool(code.co_flags & inspect.CO_VARKEYWORDS)
        self.parameters = list(code.co_varnames[:count])
        arguments = [scope[each] for each in self.parameters]
        if not Fingerprint(arguments).is_whole:
            raise ValueError("too large")
        closure = tuple(CellType(scope[each]) for each in code.co_freevars)
        self.function = FunctionType(code, frame.f_globals, closure=closure)
        # A copy of a sentinel would no longer be the sentinel.
        self._kept = {
            id(each): each for each in frame.f_globals.values() if type(each) not in (list, dict, set)
        }
        self.shared = set(self._kept)
        self.arguments = self.copy(arguments)

    def copy(self, arguments: list[Any]) -> list[Any]:
        return deepcopy(arguments, dict(self._kept))

    def make(self, arguments: list[Any]) -> object:
        code = self._code
        positional = arguments[: code.co_argcount]
        named = range(code.co_argcount, code.co_argcount + code.co_kwonlyargcount)
        keywords = {code.co_varnames[at]: arguments[at] for at in named}
        if code.co_flags & inspect.CO_VARARGS:
            positional += arguments[named.stop]
        if code.co_flags & inspect.CO_VARKEYWORDS:
            keywords.update(arguments[-1])
        result = self.function(*positional, **keywords)
        return _finish(result) if inspect.iscoroutine(result) else result


def _finish(coroutine: Any) -> object:
    """Runs a coroutine to its end. One that waits needs its event loop, and cannot be compared."""
    try:
        # `asyncio.sleep(0)` yields None, and waits for nothing.
        while coroutine.send(None) is None:
            pass
    except StopIteration as done:
        return done.value
    coroutine.close()
    raise Incomparable


class Incomparable(BaseException):
    """The call has effects outside the process or does not end. `except Exception` must not catch this."""


def give_up(*_: object) -> NoReturn:
    """The handler for the timer that ends a call."""
    raise Incomparable
