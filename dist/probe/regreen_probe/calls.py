"""A call that was seen during a test, and that can be made again with other arguments."""

from __future__ import annotations

import inspect
from copy import deepcopy
from types import CellType, FrameType, FunctionType
from typing import Any

from .fingerprint import Fingerprint


class Call:
    def __init__(self, frame: FrameType, name: str, is_inner: bool) -> None:
        """Raises if the arguments are too large, or cannot be copied."""
        code, scope = frame.f_code, frame.f_locals
        self.name = name
        self.is_inner = is_inner
        self._code = code
        count = code.co_argcount + code.co_kwonlyargcount
        count += bool(code.co_flags & inspect.CO_VARARGS) + bool(code.co_flags & inspect.CO_VARKEYWORDS)
        arguments = [scope[each] for each in code.co_varnames[:count]]
        if not Fingerprint(arguments).is_whole:
            raise ValueError("too large")
        closure = tuple(CellType(scope[each]) for each in code.co_freevars)
        self._function = FunctionType(code, frame.f_globals, closure=closure)
        # A copy of a sentinel would no longer be the sentinel.
        self._kept = {
            id(each): each for each in frame.f_globals.values() if type(each) not in (list, dict, set)
        }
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
        result = self._function(*positional, **keywords)
        return _finish(result) if inspect.iscoroutine(result) else result


def _finish(coroutine: Any) -> object:
    """One that waits for something needs its event loop, and cannot be compared."""
    try:
        coroutine.send(None)
    except StopIteration as done:
        return done.value
    coroutine.close()
    raise Incomparable


class Incomparable(BaseException):
    """The call reaches outside the process or does not end. No `except Exception` catches this."""
