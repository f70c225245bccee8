"""A pytest plugin that watches each test's set-up and call, and sends one finding for the test."""

from __future__ import annotations

from collections.abc import Generator
from typing import Any

import pytest

from .events import Events
from .sources import Sources


class Experiment:
    def __init__(self, request: dict[str, Any], events: Events, sources: Sources) -> None:
        self.request = request
        self.sources = sources
        self._events = events

    def start(self) -> None:
        pass

    def stop(self) -> None:
        pass

    def take_finding(self, test: str) -> object:
        raise NotImplementedError

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_runtest_setup(self) -> Generator[None, Any, None]:
        self.start()
        yield
        self.stop()

    pytest_runtest_call = pytest_runtest_setup

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_runtest_teardown(self, item: pytest.Item) -> Generator[None, Any, None]:
        # While the test's fixtures are still there.
        finding = self.take_finding(item.nodeid)
        yield
        self._events.send("finding", id=item.nodeid, finding=finding)
