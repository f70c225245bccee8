"""Serializes a value so that two processes give the same text for equal values."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterator
from itertools import islice
from pathlib import PurePath
from types import MemberDescriptorType, ModuleType
from typing import Any

_MOST_PARTS = 600
_DEEPEST = 30
_MOST_YIELDED = 40
_ATOMS = (type(None), bool, int, float, complex, str, bytes)
# Each run has temporary folders of its own.
_TEMPORARY = re.compile(r"[^'\"\s]*pytest-of-[^/\\]+[/\\]+pytest-\d+")


class Fingerprint:
    def __init__(self, value: object, *, drain: bool = False, rounded: bool = False) -> None:
        """`drain` consumes iterators, and lets their exceptions propagate. `rounded` treats 3.0 as 3."""
        self._rounded = rounded
        self._drain = drain
        self._seen: dict[int, object] = {}
        self._parts = 0
        self.is_whole = True
        self.text = self._write(value, 0)

    def _write(self, value: Any, depth: int) -> str:
        kind = type(value)
        self._parts += 1
        if self._parts > _MOST_PARTS or depth > _DEEPEST:
            self.is_whole = False
            return "..."
        if kind is float and self._rounded:
            return str(int(value)) if value.is_integer() else f"{value:.10g}"
        if kind in _ATOMS:
            return _TEMPORARY.sub("", repr(value)) if kind is str else repr(value)
        if kind is ModuleType or issubclass(kind, type) or kind.__name__.endswith(("function", "method")):
            return str(getattr(value, "__name__", ""))
        if issubclass(kind, PurePath):
            return f"Path({self._write(str(value), depth)})"
        if id(value) in self._seen and kind is not tuple:
            return "seen"
        self._seen[id(value)] = value
        items = [self._write(item, depth + 1) for item in islice(self._items(value), _MOST_PARTS)]
        if issubclass(kind, (set, frozenset)):
            items.sort()
        state = [f"{name}={self._write(held, depth + 1)}" for name, held in sorted(state_of(value).items())]
        # Two kinds of iterator that give the same items are the same to a caller.
        name = "iterator" if hasattr(kind, "__next__") else kind.__name__
        return f"{name}({','.join(items + state)})"

    def _items(self, value: Any) -> Iterator[object]:
        kind = type(value)
        # Through the built-in type, since a subclass's methods may be the code under comparison.
        if issubclass(kind, dict):
            return iter(dict.items(value))
        for base in (list, tuple, set, frozenset, deque):
            if issubclass(kind, base):
                return base.__iter__(value)
        if hasattr(kind, "getvalue") and kind.__module__ == "_io":
            return iter([value.closed or value.getvalue()])
        if hasattr(kind, "__next__") and not hasattr(kind, "read"):
            return islice(value, _MOST_YIELDED if self._drain else 0)
        if issubclass(kind, _ATOMS) or not state_of(value):
            return iter([re.sub(r"0x[0-9a-fA-F]+", "", repr(value))])
        return iter([])


def state_of(value: object) -> dict[str, object]:
    state: dict[str, object] = {}
    for holder in type(value).__mro__:
        for name, member in vars(holder).items() if "__slots__" in vars(holder) else ():
            if type(member) is MemberDescriptorType and hasattr(value, name):
                state[name] = member.__get__(value)
    try:
        return {
            **state,
            **{str(name): held for name, held in object.__getattribute__(value, "__dict__").items()},
        }
    except AttributeError:
        return state
