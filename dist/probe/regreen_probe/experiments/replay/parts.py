"""Finds the plain values inside a call's arguments, and replaces one of them."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from typing import Any, NamedTuple

from regreen_probe.experiments.fingerprint import state_of

NUMBERS = (int, float, Decimal, Fraction)
COLLECTIONS = (list, tuple, set, frozenset, dict, deque)
_MOST_PARTS = 400

# One step of a path: an attribute's name, or a key or an index wrapped in a list.
Step = Any


class Part(NamedTuple):
    name: str
    """The Python expression for the part, such as `order['items'][0]`."""
    path: tuple[Step, ...]
    value: Any


def is_plain(value: object) -> bool:
    return (
        value is None
        or type(value) in (bool, str, bytes, *NUMBERS, *COLLECTIONS)
        or isinstance(value, (date, timedelta, Enum))
    )


def parts_of(names: list[str], arguments: list[Any], shared: set[int]) -> list[Part]:
    """Outermost first. Objects that are `shared` between the copies of the arguments are not entered."""
    waiting = deque(Part(name, ([at],), value) for at, (name, value) in enumerate(zip(names, arguments)))
    found: list[Part] = []
    seen = set(shared)
    while waiting and len(found) < _MOST_PARTS:
        part = waiting.popleft()
        if is_plain(part.value):
            found.append(part)
        if id(part.value) not in seen or type(part.value) is tuple:
            seen.add(id(part.value))
            waiting.extend(_inside(part))
    return found


def _inside(part: Part) -> Iterator[Part]:
    name, path, value = part
    if isinstance(value, dict):
        for key, held in dict.items(value):
            if type(key) in (str, int):
                yield Part(f"{name}[{key!r}]", (*path, [key]), held)
    elif isinstance(value, (list, tuple, deque)):
        base: Any = _base_of(value)
        for at, held in enumerate(base.__iter__(value)):
            yield Part(f"{name}[{at}]", (*path, [at]), held)
    elif not is_plain(value) and not callable(value) and not _is_pythons_own(type(value)):
        for attribute, held in state_of(value).items():
            yield Part(f"{name}.{attribute}", (*path, attribute), held)


def _base_of(value: object) -> Any:
    return next(each for each in (dict, list, tuple, deque) if isinstance(value, each))


def _is_pythons_own(kind: type) -> bool:
    """The attributes of a path, a logger or a module are not inputs."""
    return kind.__module__.split(".")[0] in ("builtins", "pathlib", "logging", "threading", "re", "_pytest")


def replaced(holder: Any, path: tuple[Step, ...], value: Any) -> Any:
    """Changes `holder` in place where its type allows that."""
    if not path:
        return value
    step, rest = path[0], path[1:]
    if isinstance(step, str):
        # A frozen dataclass refuses a plain setattr.
        object.__setattr__(holder, step, replaced(state_of(holder)[step], rest, value))
    elif isinstance(holder, tuple):
        items = list(holder)
        items[step[0]] = replaced(items[step[0]], rest, value)
        with suppress(TypeError):
            return tuple.__new__(type(holder), items)
    else:
        base = _base_of(holder)
        base.__setitem__(holder, step[0], replaced(base.__getitem__(holder, step[0]), rest, value))
    return holder
