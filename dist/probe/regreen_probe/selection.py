"""Which tests a plan asks for, and in which order."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import TypeVar

from .plan import WHOLE_SESSION, Plan

Test = TypeVar("Test")


def enclosing_ids(test: str) -> Iterator[str]:
    """The id itself, then the ids of the function, classes, module and folders that hold the test."""
    yield test
    bare = test.split("[", 1)[0]
    yield bare
    for separator in reversed(list(re.finditer("::|/", bare))):
        yield bare[: separator.start()]
    yield WHOLE_SESSION


def _position(test: str, positions: dict[str, int]) -> int | None:
    return next((positions[holder] for holder in enclosing_ids(test) if holder in positions), None)


def _positions(ids: list[str] | None) -> dict[str, int]:
    return {test: at for at, test in enumerate(dict.fromkeys(ids or []))}


class Selection:
    def __init__(self, plan: Plan) -> None:
        self.is_whole = plan.select is None
        self._select = _positions(plan.select)
        self._first = _positions(plan.first)
        self._first_beyond = plan.first_beyond
        self._skip = set(plan.skip or [])
        self.files = _positions([test.split("::", 1)[0] for test in self._select])

    def wants_module(self, module: str) -> bool:
        return module not in self._skip and (self.is_whole or _position(module, self.files) is not None)

    def choose(self, tests: list[Test], id_of: Callable[[Test], str] = str) -> list[Test]:
        """Those that are wanted, in the order in which they are to run."""
        wanted = [test for test in tests if self._wants(id_of(test))]
        keeps_order = len(tests) <= self._first_beyond
        return wanted if keeps_order else sorted(wanted, key=lambda it: self._rank(id_of(it)))

    def _wants(self, test: str) -> bool:
        return test not in self._skip and (self.is_whole or _position(test, self._select) is not None)

    def _rank(self, test: str) -> int:
        position = _position(test, self._first) if self._first else None
        return len(self._first) if position is None else position
