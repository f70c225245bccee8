"""Reports a run that pytest-xdist spreads over workers. The workers have no probe."""

from __future__ import annotations

import re
from collections import defaultdict

import pytest
from regreen_sandbox import public_text

from regreen_probe.events import Events

from .recorder import verdict_of


def _id_of(node_id: str) -> str:
    """Older releases append the test's group to its id."""
    return public_text(re.sub(r"@[^\[\]:]*$", "", node_id))


class ParallelRecorder:
    def __init__(self, events: Events) -> None:
        self._events = events
        self._reports: defaultdict[str, list[pytest.TestReport]] = defaultdict(list)
        self._has_collected = False

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: list[str]) -> None:
        if not self._has_collected:
            self._has_collected = True
            self._events.send("collected", ids=[_id_of(each) for each in ids], selected=len(ids))

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._reports[report.nodeid].append(report)
        if report.when == "teardown":
            reports = self._reports.pop(report.nodeid)
            seconds = sum(each.duration for each in reports)
            self._events.send("result", id=_id_of(report.nodeid), seconds=seconds, **verdict_of(reports))
