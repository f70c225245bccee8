"""Applies the selection after collection, so that the user's own paths and markers keep their meaning."""

from __future__ import annotations

import os
from collections.abc import Generator
from pathlib import Path
from typing import Any

import pytest

from regreen_probe import conditions
from regreen_probe.events import Events
from regreen_probe.selection import Selection

from .ids import id_of


class Collecting:
    def __init__(self, selection: Selection, events: Events) -> None:
        self._selection = selection
        self._events = events

    @pytest.hookimpl(tryfirst=True)
    def pytest_ignore_collect(self, collection_path: Path, config: pytest.Config) -> bool | None:
        if collection_path.suffix != ".py" or collection_path.name in ("__init__.py", "conftest.py"):
            return None
        root = os.path.join(config.rootpath, "")
        # The id of a module outside the root directory is not its path.
        if not str(collection_path).startswith(root):
            return None
        module = str(collection_path)[len(root) :].replace(os.sep, "/")
        return None if self._selection.wants_module(module) else True

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> Generator[None, Any, None]:
        yield
        collected = [id_of(item) for item in items]
        items[:] = self._selection.choose(items, id_of)
        self._events.send("collected", ids=collected, selected=len(items))

    def pytest_collection_finish(self) -> None:
        conditions.after_collection()

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        # In `pytest a && pytest b` the selected tests may all be in b.
        if not self._selection.is_whole and session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED:
            session.exitstatus = pytest.ExitCode.OK
