"""Records the types of the names in scope at chosen lines, their members, and the tests' strings there."""

from __future__ import annotations

import builtins
import inspect
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from types import FrameType, FunctionType, MemberDescriptorType, MethodType, ModuleType
from typing import Any

from regreen_probe.sources import Sources
from regreen_probe.tracing.tracers import TraceFunction

from .base import Experiment

_MOST_LOOKS = 30
_MOST_MEMBERS = 200
_MOST_LOOKS_FOR_TEXTS = 150
_MOST_TEXTS = 24
_LONGEST_TEXT = 30
# Edits go no deeper than `self.items.pop`.
_DEPTH = 2
_PROTOCOLS = {"__call__", "__getitem__", "__iter__", "__len__", "__await__", "__next__"}
_BASES = (bool, int, float, str, bytes, list, tuple, dict, set, frozenset, type(None))


def _parameters(function: FunctionType, is_bound: bool) -> list[dict[str, object]]:
    listed = list(inspect.signature(function).parameters.values())[is_bound:]
    return [
        {
            "name": each.name,
            "kind": each.kind.name.lower(),
            "default": _default(each.default) if each.default is not each.empty else None,
        }
        for each in listed
    ]


def _default(value: object) -> str:
    return repr(value)[:40] if type(value) in _BASES[:4] or value is None else "..."


def _members_of(value: object) -> dict[str, object]:
    kind = value if issubclass(type(value), type) else type(value)
    members: dict[str, object] = {}
    for holder in reversed(kind.__mro__[:-1] if type(value) is not ModuleType else ()):  # type: ignore[attr-defined]
        for name, member in vars(holder).items():
            try:
                if type(member) is MemberDescriptorType and kind is not value:
                    member = member.__get__(value)
                elif type(member) is FunctionType and kind is not value:
                    member = MethodType(member, holder)
                elif type(member) is classmethod:
                    member = MethodType(member.__func__, holder)
                elif type(member) is staticmethod:
                    member = member.__func__
            except (AttributeError, TypeError):
                pass
            members[name] = member
    try:
        if kind is not value:
            members.update(object.__getattribute__(value, "__dict__"))
    except AttributeError:
        pass
    return {
        name: member
        for name, member in members.items()
        if type(name) is str and (not name.startswith("__") or name in _PROTOCOLS)
    }


def _values_in(frame: FrameType) -> Iterator[object]:
    """The variables, and those of their attributes that the function names. No code of the project runs."""
    for value in list(frame.f_locals.values()):
        yield value
        if type(value) in _BASES:
            continue
        with suppress(AttributeError, TypeError):
            own = object.__getattribute__(value, "__dict__")
            yield from (own.get(name) for name in frame.f_code.co_names)
        for kind in type(value).__mro__[:-1]:
            for slot in map(vars(kind).get, frame.f_code.co_names if "__slots__" in vars(kind) else ()):
                if type(slot) is MemberDescriptorType:
                    with suppress(AttributeError):
                        yield slot.__get__(value)


class Profiling(Experiment):
    def __init__(self, request: dict[str, Any], sources: Sources) -> None:
        super().__init__(request, sources)
        self._lines = {path: set(lines) for path, lines in request["lines"].items()}
        self._mentioned = request["mentioned"].lower()
        self._looks: dict[str, int] = {}
        self._names: dict[str, dict[str, list[str]]] = {}
        self._shapes: dict[str, dict[str, Any]] = {}
        self._opened: dict[tuple[str, int], int] = {}
        self._texts: dict[str, list[str]] = {}
        self._is_mentioned: dict[str, bool] = {}

    def start(self, test: str) -> None:
        sys.settrace(self._on_call)

    def stop(self) -> None:
        sys.settrace(None)

    def take_finding(self, test: str) -> object:
        self._looks = {}
        found = {"names": self._names, "shapes": self._shapes, "texts": self._texts}
        return found if test == self.request["last"] else None

    def _on_call(self, frame: FrameType, event: str, argument: object) -> TraceFunction | None:
        return self._on_event if self.sources.known(frame.f_code.co_filename) in self._lines else None

    def _on_event(self, frame: FrameType, event: str, argument: object) -> TraceFunction:
        path = self.sources.known(frame.f_code.co_filename) or ""
        if event != "return" and frame.f_lineno in self._lines[path]:
            place = f"{path}:{frame.f_lineno}"
            looks = self._looks[place + event] = self._looks.get(place + event, 0) + 1
            if looks <= _MOST_LOOKS:
                self._look(self._names.setdefault(place, {}), frame, with_globals=looks == 1)
            if looks <= _MOST_LOOKS_FOR_TEXTS:
                self._note_texts(self._texts.setdefault(place, []), frame)
        return self._on_event

    def _note_texts(self, texts: list[str], frame: FrameType) -> None:
        for value in _values_in(frame):
            if type(value) is not str or not 0 < len(value) <= _LONGEST_TEXT or value in texts:
                continue
            if value not in self._is_mentioned:
                word = rf"(?<![^\W_]){re.escape(value.lower())}(?![^\W_])"
                is_mark = len(value) == 1 and not value.isalnum()
                self._is_mentioned[value] = is_mark or bool(re.search(word, self._mentioned))
            if self._is_mentioned[value] and len(texts) < _MOST_TEXTS:
                texts.append(value)

    def _look(self, names: dict[str, list[str]], frame: FrameType, with_globals: bool) -> None:
        scope = dict(frame.f_locals)
        for name in frame.f_code.co_names if with_globals else ():
            if name not in scope and (name in frame.f_globals or hasattr(builtins, name)):
                scope[name] = frame.f_globals.get(name, getattr(builtins, name, None))
        for name, value in scope.items():
            self._add(names.setdefault(name, []), value, _DEPTH)

    def _add(self, keys: list[str], value: object, depth: int) -> None:
        try:
            key = self._describe(value, depth)
        except Exception:
            return
        if key not in keys:
            keys.append(key)

    def _describe(self, value: Any, depth: int) -> str:
        kind = type(value)
        is_bound = kind is MethodType
        function = value.__func__ if is_bound else value
        if type(function) is FunctionType:
            key = f"{kind.__name__} {function.__module__}.{function.__qualname__}"
            if key not in self._shapes:
                parameters = _parameters(function, is_bound)
                self._shapes[key] = {"name": function.__name__, "base": "function", "parameters": parameters}
            return key
        is_named = kind is ModuleType or issubclass(kind, type)
        name = value.__name__ if is_named else kind.__name__
        key = (
            f"{kind.__name__} {getattr(value, '__module__', '')}.{name}"
            if is_named
            else f"{kind.__module__}.{name}"
        )
        if key not in self._shapes:
            self._shapes[key] = self._new_shape(value, name)
        # Inspect a few instances, since an attribute that is None in one may be set in the next.
        opened = self._opened[key, depth] = self._opened.get((key, depth), 0) + 1
        if depth > 0 and opened <= (1 if is_named or kind in _BASES else 5):
            members = self._shapes[key].setdefault("members", {})
            found = _members_of(value)
            self._shapes[key]["open"] = kind is ModuleType or hasattr(kind, "__getattr__")
            for at, (member, held) in enumerate(found.items()):
                keys = members.setdefault(member, [])
                if at < _MOST_MEMBERS:
                    self._add(keys, held, depth - 1)
        return key

    def _new_shape(self, value: Any, name: str) -> dict[str, Any]:
        kind = type(value)
        if issubclass(kind, type):
            start = inspect.getattr_static(value, "__init__", None)
            parameters = {"parameters": _parameters(start, True)} if type(start) is FunctionType else {}
            return {"name": name, "base": "class", **parameters}
        base = next((each.__name__ for each in (*_BASES, ModuleType) if issubclass(kind, each)), None)
        if base is None:
            base = "function" if callable(value) else "unknown" if hasattr(kind, "__get__") else "object"
        return {"name": name, "base": base}
