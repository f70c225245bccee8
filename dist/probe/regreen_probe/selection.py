"""Chooses and orders tests after collection, so that the user's own paths and markers keep their meaning."""

from __future__ import annotations

import os
import re
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

import pytest

from .events import Events
from .plan import WHOLE_SESSION, Plan


def enclosing_ids(test: str) -> Iterator[str]:
    """The id itself, then the ids of the classes, module and folders that hold the test."""
    yield test
    bare = test.split("[", 1)[0]
    for separator in reversed(list(re.finditer("::|/", bare))):
        yield bare[: separator.start()]
    yield WHOLE_SESSION


def _position(test: str, positions: dict[str, int]) -> int | None:
    return next((positions[holder] for holder in enclosing_ids(test) if holder in positions), None)


def _positions(ids: list[str] | None) -> dict[str, int]:
    return {test: at for at, test in enumerate(dict.fromkeys(ids or []))}


class Selection:
    def __init__(self, plan: Plan, events: Events) -> None:
        self._events = events
        self._selects_all = plan.select is None
        self._select = _positions(plan.select)
        self._first = _positions(plan.first)
        self._skip = set(plan.skip or [])
        self._files = _positions([test.split("::", 1)[0] for test in self._select])

    @pytest.hookimpl(tryfirst=True)
    def pytest_ignore_collect(self, collection_path: Path, config: pytest.Config) -> bool | None:
        if collection_path.suffix != ".py" or collection_path.name in ("__init__.py", "conftest.py"):
            return None
        # The id of a module outside the root directory is not its path.
        if config.rootpath not in collection_path.parents:
            return None
        module = os.path.relpath(collection_path, config.rootpath).replace(os.sep, "/")
        is_unwanted = not self._selects_all and _position(module, self._files) is None
        return True if is_unwanted or module in self._skip else None

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> Generator[None, Any, None]:
        yield
        collected = [item.nodeid for item in items]
        items[:] = sorted((item for item in items if self._wants(item.nodeid)), key=self._rank)
        self._events.send("collected", ids=collected, selected=len(items))

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        # In `pytest a && pytest b` the selected tests may all be in b.
        if not self._selects_all and session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED:
            session.exitstatus = pytest.ExitCode.OK

    def _wants(self, test: str) -> bool:
        return test not in self._skip and (self._selects_all or _position(test, self._select) is not None)

    def _rank(self, item: pytest.Item) -> int:
        position = _position(item.nodeid, self._first) if self._first else None
        return len(self._first) if position is None else position
