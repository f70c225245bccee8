"""Describes a value as plain data, so that two processes running different code can compare it."""

from __future__ import annotations

import re
import types
from collections import deque
from collections.abc import Iterator
from itertools import islice

MAX_NODES = 4000
MAX_DEPTH = 30
MAX_YIELDED = 60
ADDRESS = re.compile(r"0x[0-9a-fA-F]{6,}")
NAMED = (type, types.FunctionType, types.BuiltinFunctionType, types.MethodType, types.ModuleType)


def _attributes(value: object) -> dict[str, object] | None:
    """Read without the class's own hooks, which may be the very code in question."""
    found: dict[str, object] | None = None
    for owner in type(value).__mro__:
        for name, member in vars(owner).items():
            is_slot = isinstance(member, types.MemberDescriptorType) and "__slots__" in vars(owner)
            if is_slot or (name == "__dict__" and isinstance(member, types.GetSetDescriptorType)):
                found = found or {}
                try:
                    found.update({name: member.__get__(value)} if is_slot else member.__get__(value))
                except AttributeError:
                    continue
    return found


def snapshot(root: object, consume: bool) -> object:
    """With `consume`, iterators are run, and what they raise propagates as the call's own exception."""
    seen: dict[int, tuple[int, object]] = {}
    budget = MAX_NODES

    def describe(value: object, depth: int) -> object:
        nonlocal budget
        budget -= 1
        kind = type(value)
        if budget < 0 or depth > MAX_DEPTH:
            return "..."
        if kind is int:
            return value if value.bit_length() < 64 else hex(value)[2:]
        if value is None or kind in (bool, float, complex, str, bytes):
            return ADDRESS.sub("0x", repr(value))
        if issubclass(kind, NAMED):
            return getattr(value, "__qualname__", None) or getattr(value, "__name__", "?")
        if id(value) in seen:
            return f"#{seen[id(value)][0]}"

        def each(items: object) -> list[object]:
            return [describe(item, depth + 1) for item in islice(items, MAX_NODES)]

        attributes = _attributes(value)
        # Built-in containers are compared by content: whether two equal ones are one object rarely matters.
        if attributes is not None:
            seen[id(value)] = (len(seen), value)
        if attributes is None and issubclass(kind, Iterator):
            return ["iterator", each(islice(value, MAX_YIELDED)) if consume else None]
        parts: list[object] = [kind.__qualname__]
        if issubclass(kind, dict):
            parts.append(each(list(dict.items(value))))
        elif issubclass(kind, (set, frozenset)):
            parts.append(sorted(each(value), key=repr))
        elif base := next((each for each in (list, tuple, deque) if issubclass(kind, each)), None):
            parts.append(each(base.__iter__(value)))
        elif base := next((each for each in (str, bytes, int, float) if issubclass(kind, each)), None):
            parts.append(base.__repr__(value))
        elif issubclass(kind, BaseException):
            parts.append(each(value.args))
        elif attributes is None:
            parts.append(ADDRESS.sub("0x", repr(value)))
        if attributes:
            parts.append(each(sorted(attributes.items(), key=lambda item: str(item[0]))))
        return parts

    return describe(root, 0)
