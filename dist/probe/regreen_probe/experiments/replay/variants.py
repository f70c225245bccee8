"""Other values for one part of a call's input, nearest first."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from decimal import Decimal
from enum import Enum
from itertools import chain, zip_longest
from typing import Any

from regreen_probe.experiments.fingerprint import Fingerprint
from regreen_probe.experiments.perturb import Perturber

from .parts import COLLECTIONS, NUMBERS, Part

_LONGEST = 2000
_RANDOM_VARIANTS = 40
_MOST_OTHER_TEXTS = 8


def variants_of(value: Any, constants: list[Any], most: int) -> list[Any]:
    """`constants` are those of the patched code, where its behaviour is likeliest to change."""
    found = {Fingerprint(value).text: value}
    with suppress(ArithmeticError, ValueError):
        for variant in _variants(value, constants):
            found.setdefault(Fingerprint(variant).text, variant)
            if len(found) > most:
                break
    return list(found.values())[1:]


def other_texts(part: Part, among: list[Part], known: list[Any]) -> list[str]:
    """The input's other strings. A name with one letter changed is invalid, but another name may be valid."""
    if type(part.value) is not str:
        return []
    texts = dict.fromkeys(each.value for each in among if type(each.value) is str)
    others = [each for each in texts if each != part.value and each not in known]
    # Skip paths, since the call might overwrite the other file.
    return [each for each in others if os.sep not in each + part.value][:_MOST_OTHER_TEXTS]


def side_of(variant: Any, value: Any) -> int:
    """-1 if the variant is smaller than the value, and 1 if larger. Compares lengths where there are any."""
    try:
        a, b = (len(variant), len(value)) if hasattr(value, "__len__") else (variant, value)
        return int(a > b) - int(a < b)
    except (TypeError, ArithmeticError):
        return 0


def _in_turn(*lists: Any) -> Iterator[Any]:
    return (each for each in chain.from_iterable(zip_longest(*lists, fillvalue=...)) if each is not ...)


def _variants(value: Any, constants: list[Any]) -> Iterator[Any]:
    kind = type(value)
    numbers = [each for each in constants if not isinstance(each, str)]
    if value is None:
        yield from (1, "a", [1])
    elif kind is bool:
        yield not value
    elif isinstance(value, Enum):
        yield from type(value)
    elif kind in NUMBERS:
        yield from _numbers(value, numbers)
    elif isinstance(value, (date, timedelta)):
        days = (1, -1, 2, -2, 3, 7, -7, 31, -31, 62, 183, 365, -365, 366, 1461, -1461, -7305, 7305, 36524)
        yield from (value + timedelta(days=each) for each in days)
        yield from (value + timedelta(minutes=each) for each in (1, -1, 60, -60, 720))
    elif kind is bytes:
        yield from (
            each.encode("latin-1", "ignore") for each in _variants(value.decode("latin-1"), constants)
        )
    # Varying an existing path would only give a missing file.
    elif kind is str and len(value) <= _LONGEST and not (os.sep in value and os.path.exists(value)):
        perturber = Perturber(value, constants)
        words = [each for each in constants if isinstance(each, str)]
        perturbed = (perturber.perturb(value) for _ in range(_RANDOM_VARIANTS))
        yield from _in_turn(_texts(value), perturbed, [*words, *_of_lengths(value or "a", numbers)])
    elif kind in COLLECTIONS:
        items = list(value.items()) if kind is dict else list(value)
        if kind in (set, frozenset):
            items.sort(key=repr)
        yield from (kind(each) for each in _collections(items, numbers, has_keys=kind is dict))


def _numbers(value: Any, constants: list[Any]) -> Iterator[Any]:
    kind = type(value)

    def like(number: Any) -> Any:
        return kind(Decimal(str(number))) if kind is not int else int(number)

    near = [value + step for step in (1, -1, 2, -2, 3, -3, 4, 5, -5, 7, 10, -10, 12, 60, 100, -100, 400)]
    if kind is not int:
        near[2:2] = [value + like(step) for step in (0.5, -0.25, 0.01, -0.01)]
    far = [like(0), value * 2, like(-1), like(1), value // 2, value * 10, -value, value * 3 + 1]
    # Try a float even for an int, since a divisor of 0.5 shows differences that a divisor of 1 hides.
    far += [like(0.5) or 0.5, value * 1000 + 7, like(10**12), like(-(10**6))]
    at_limits = [like(each) + step for each in constants for step in (0, 1, -1)]
    in_step = [value + like(each) * sign for each in constants for sign in (1, -1)]
    return _in_turn(near, far, at_limits, in_step)


def _texts(text: str) -> Iterator[str]:
    def shifted(at: int, by: int) -> str:
        old = text[at]
        letters = next((each for each in _ALPHABETS if old in each), "")
        new = letters[(letters.index(old) + by) % len(letters)] if letters else old
        return text[:at] + new + text[at + 1 :]

    places = [found.start() for found in re.finditer("[a-zA-Z0-9]", text)]
    last = text[-1:] or "a"
    shapes = [text + last, text[:-1], text[1:], "", text + " " + text, "a" + text, text[::-1], text + "1"]
    shapes += [text.swapcase(), f" {text} ", text + "é", text[: len(text) // 2], "zq", "7"]
    from_both_ends = list(_in_turn(reversed(places), places))[: len(places)]
    return _in_turn((shifted(at, by) for by in (1, 3, 6) for at in from_both_ends), shapes)


_ALPHABETS = ("0123456789", "abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")


def _of_lengths(items: Any, numbers: list[Any]) -> list[Any]:
    lengths = [each + 1 for each in numbers if type(each) is int and len(items) <= each <= _LONGEST]
    return [(items * length)[:length] for length in lengths[:3]]


def _collections(items: list[Any], numbers: list[Any], has_keys: bool) -> Iterator[list[Any]]:
    if not items:
        yield from [[("a", 1)]] if has_keys else ([1], ["a"], [3, 1, 2])
        return
    shorter = [items[:at] + items[at + 1 :] for at in range(min(len(items), 6))]
    longer = [[*items, items[-1]], [items[0], *items], items * 2, *_of_lengths(items, numbers)]
    yield from _in_turn([items[:-1], *shorter], longer, [items[::-1], [], items[:1], [*items[1:], items[0]]])
