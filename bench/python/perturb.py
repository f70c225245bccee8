"""Perturbs plain data without changing its type, so that most results are still valid input."""

from __future__ import annotations

import datetime
import re
from random import Random
from typing import Any

SEQUENCES = (list, tuple)
PLAIN = (bool, int, float, str, bytes, datetime.date, datetime.datetime, datetime.timedelta)


def is_perturbable(value: object, depth: int = 0) -> bool:
    if type(value) is dict:
        return depth < 4 and any(is_perturbable(each, depth + 1) for each in value.values())
    return type(value) in (*PLAIN, *SEQUENCES, set)


def _number(value: float, chance: Random, literals: list[Any]) -> float:
    # Bugs and wrong patches live at the boundaries that the code itself names.
    edges = [each + step for each in literals if type(each) in (int, float) for step in (-1, 0, 1)]
    near = [value + 1, value - 1, -value, value * 2, value * 10, value / 2, 0, 1, chance.randint(-5, 40)]
    powers = [each**power for each in literals if type(each) is int and each > 1 for power in (2, 3)]
    return type(value)(chance.choice(chance.choice([near, near, edges + powers or near])))


def _text(value: str, chance: Random, literals: list[Any]) -> str:
    words = re.findall(r"\w+|\s+|.", value, re.DOTALL) or [""]
    spare = [each for each in literals if type(each) is str] + words + [" ", "\n", "0", "-", ".", "a"]
    at = chance.randrange(len(words))
    word = words[at]
    if word.isascii() and word.isdigit() and len(word) < 20 and chance.random() < 0.6:
        words[at] = str(_number(int(word), chance, literals))
        return "".join(words)
    other = chance.choice(spare)
    cut = chance.randrange(len(word) + 1)
    replaced = [
        "",
        word + word,
        word.swapcase(),
        other,
        word + other,
        other + word,
        word[:cut] + word[cut + 1 :],
    ]
    options = [[*words[:at], each, *words[at + 1 :]] for each in replaced]
    return "".join(chance.choice([*options, words[:at], words[at:], [*words, other], [other, *words]]))


def _sequence(items: list[Any], chance: Random, literals: list[Any]) -> list[Any]:
    if not items:
        return [chance.choice([0, 1, "a"])]
    at = chance.randrange(len(items))
    changed = [*items[:at], perturb(items[at], chance, literals), *items[at + 1 :]]
    shorter = items[:at] + items[at + 1 :]
    return chance.choice([changed, changed, changed, shorter, items[:at], [*items, items[at]], items[::-1]])


def perturb(value: Any, chance: Random, literals: list[Any]) -> Any:
    """`literals` are the constants in the code under comparison. Other objects are left as they are."""
    kind = type(value)
    if kind is bool:
        return not value
    if kind in (int, float):
        return _number(value, chance, literals)
    if kind is str:
        return _text(value, chance, literals)
    if kind is bytes:
        return _text(value.decode("latin-1"), chance, literals).encode("latin-1", "replace")
    if kind in (datetime.date, datetime.datetime, datetime.timedelta):
        return value + datetime.timedelta(days=chance.choice([-366, -31, -1, 0.001, 0.5, 1, 30, 365]))
    if kind in SEQUENCES:
        return kind(_sequence(list(value), chance, literals))
    if kind is set:
        return set(_sequence(sorted(value, key=repr), chance, literals))
    if kind is dict and value:
        key = chance.choice(list(value))
        if chance.random() < 0.25:
            return {name: each for name, each in value.items() if name != key}
        return {**value, key: perturb(value[key], chance, literals)}
    return value
