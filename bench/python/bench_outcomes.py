"""A pytest plugin for preparing cases: writes each test's outcome by node id, which junit loses.

BENCH_OUTCOMES names the file to write. Regreen's own runs never load it.
"""

from __future__ import annotations

import json
import os
from pathlib import Path

import pytest

_passed: set[str] = set()
failed: dict[str, str] = {}
_uncollected: dict[str, str] = {}


def _reason(report: pytest.TestReport | pytest.CollectReport) -> str:
    crash = getattr(report.longrepr, "reprcrash", None)
    return crash.message[:300] if crash else str(report.longrepr)[-300:]


def pytest_collectreport(report: pytest.CollectReport) -> None:
    if report.failed:
        _uncollected[report.nodeid] = _reason(report)


def pytest_runtest_logreport(report: pytest.TestReport) -> None:
    if report.failed:
        failed.setdefault(report.nodeid, _reason(report))
    elif report.when == "call" and report.passed and not hasattr(report, "wasxfail"):
        _passed.add(report.nodeid)


def pytest_sessionfinish() -> None:
    outcomes = {"passed": sorted(_passed - set(failed)), "failed": failed, "uncollected": _uncollected}
    Path(os.environ["BENCH_OUTCOMES"]).write_text(json.dumps(outcomes))
