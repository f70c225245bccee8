"""Generates inputs of the same types that are close to a test's own."""

from __future__ import annotations

import re
from datetime import date, datetime, timedelta
from random import Random
from typing import Any

_MOST_GROWTH = 10_000
_CONTAINERS = (list, tuple, set, dict)
_SCALARS = (bool, int, float, str, bytes, date, datetime, timedelta)


def can_perturb(value: object) -> bool:
    return type(value) in _CONTAINERS or type(value) in _SCALARS


class Perturber:
    def __init__(self, seed: str, constants: list[Any]) -> None:
        """`constants` come from the code under comparison, since patches tend to differ at those values."""
        self.random = Random(seed)
        self._numbers = [each for each in constants if not isinstance(each, str)]
        self._strings = [each for each in constants if isinstance(each, str)]

    def perturb(self, value: Any) -> Any:
        kind = type(value)
        if kind is bool:
            return not value
        if kind in (int, float):
            return kind(self._number(value))
        if kind is str:
            return self._text(value)
        if kind is bytes:
            return self._text(value.decode("latin-1")).encode("latin-1", "ignore")
        if kind in (date, datetime, timedelta):
            return value + timedelta(hours=self.random.choice([-24, -1, 1, 24, 24 * 29, 24 * 366]))
        if kind is dict:
            return dict(self._items(list(value.items()), lambda item: (item[0], self.perturb(item[1]))))
        if kind in _CONTAINERS:
            return kind(self._items(sorted(value, key=repr) if kind is set else list(value), self.perturb))
        return value

    def _number(self, value: float) -> float:
        # A small number is often a width or a count. A huge one would keep compiled code busy for seconds.
        near = [each for each in self._numbers if abs(each) <= _MOST_GROWTH * max(1, abs(value))]
        anchor = self.random.choice([value, value, 0, -value, value * 3, value // 2, *near[:4]])
        return anchor + self.random.choice([-2, -1, -1, 0, 0, 1, 1, 2, 7])

    def _text(self, value: str) -> str:
        pieces = re.findall(r"\d{1,9}|[^\W\d]+|[\s\S]", value)
        spare = [*self._strings, *pieces, " ", "\n", "_", "Z", "9"]

        def change(piece: str) -> str:
            if piece.isascii() and piece.isdigit():
                return str(int(self._number(int(piece))))
            other = self.random.choice(spare)
            return self.random.choice([other, piece + other, other + piece, piece.swapcase(), piece[1:]])

        return "".join(self._items(pieces or [""], change))

    def _items(self, items: list[Any], change: Any) -> list[Any]:
        if not items:
            return items
        at = self.random.choice([0, len(items) - 1, *(self.random.randrange(len(items)) for _ in range(3))])
        way = self.random.randrange(8)
        if way < 4:
            return [*items[:at], change(items[at]), *items[at + 1 :]]
        others = [items[:at], items[at + 1 :], items[:at] + items[at + 1 :], items[: at + 1] + items[at:]]
        return others[way - 4]
