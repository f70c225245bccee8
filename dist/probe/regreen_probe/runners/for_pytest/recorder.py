"""Streams each test's start and result."""

from __future__ import annotations

import sys
import traceback
from collections.abc import Generator
from typing import Any
from warnings import WarningMessage

import pytest
from regreen_sandbox import take_refused_write

from regreen_probe.assertions.comparisons import compared
from regreen_probe.assertions.stack import SourceFiles
from regreen_probe.crash import report_crash
from regreen_probe.events import Events
from regreen_probe.failures import comparison_in, failure, refusal_in
from regreen_probe.plan import WHOLE_SESSION, Plan
from regreen_probe.sources import Sources
from regreen_probe.tracing.control import Tracing

from .ids import id_of

_LONGEST_WARNING = 1000


def _failure(report: pytest.TestReport | pytest.CollectReport) -> dict[str, object]:
    error = getattr(sys, "last_value", None) if report.when == "call" else None
    text = report.longreprtext + refusal_in(report.capstderr, error)
    return failure(getattr(getattr(report.longrepr, "reprcrash", None), "message", ""), text)


def verdict_of(reports: list[pytest.TestReport]) -> dict[str, object]:
    """One outcome from the reports of set-up, subtests, the call and teardown."""
    for report in reports:
        if report.failed:
            return _failure(report)
    # The test's own report comes after those of its subtests.
    deciding = [report for report in reports if report.when != "teardown"][-1:]
    if any(report.passed and report.when == "call" for report in deciding):
        return {"outcome": "passed"}
    return {"outcome": "xfailed" if any(hasattr(report, "wasxfail") for report in deciding) else "skipped"}


class Recorder:
    def __init__(self, plan: Plan, events: Events, sources: Sources, tracing: Tracing) -> None:
        self._plan = plan
        self._events = events
        self._sources = sources
        self._tracing = tracing
        self._reports: list[pytest.TestReport] = []
        self._files = SourceFiles(sources)
        self._comparison: dict[str, object] = {}
        self._has_begun = False
        self._is_done = False

    def conftests_loaded(self, error: BaseException | None) -> None:
        traced = self._tracing.take()
        self._events.send("outside", **traced)
        cause = error and error.__cause__
        if cause and type(error).__name__ == "ConftestImportFailure":
            text = "".join(traceback.format_exception(type(cause), cause, cause.__traceback__))
            message = traceback.format_exception_only(type(cause), cause)[-1].strip()
            self._events.send("result", id=WHOLE_SESSION, seconds=0, **failure(message, text), **traced)
            self._send_done(finished=True)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Generator[None, Any, None]:
        if isinstance(collector, pytest.Module):
            self._events.send("start", id=collector.nodeid)
        with self._tracing.active():
            outcome = yield
        traced = self._tracing.take()
        self._events.send("outside", **traced)
        report = None if outcome.excinfo else outcome.get_result()
        if report is not None and report.failed:
            holder = collector.nodeid if collector.nodeid not in ("", ".") else WHOLE_SESSION
            self._events.send("result", id=holder, seconds=0, **_failure(report), **traced)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, Any, None]:
        self._has_begun = True
        self._tracing.end_if_late()
        self._reports, self._comparison, compared[:] = [], {}, []
        take_refused_write()
        self._events.send("start", id=id_of(item))
        outcome = yield
        # pytest.exit and KeyboardInterrupt end the session from inside a test, which then has no result.
        if outcome.excinfo:
            return
        verdict = {**verdict_of(self._reports), **self._comparison}
        seconds = sum(report.duration for report in self._reports)
        self._events.send("result", id=id_of(item), seconds=seconds, **verdict, **self._tracing.take())
        if verdict["outcome"] == "failed" and self._plan.stop_at_failure:
            item.session.shouldfail = "a test failed"

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_setup(self) -> Generator[None, Any, None]:
        with self._tracing.active():
            yield

    pytest_runtest_call = pytest_runtest_teardown = pytest_runtest_setup

    def pytest_assertrepr_compare(self, left: object, right: object) -> None:
        compared[:] = [(left, right)]

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> Generator[None, Any, None]:
        yield
        # Nobody reads the failures of a fork's candidates.
        if call.excinfo and not self._comparison and not self._plan.serve:
            self._comparison = comparison_in(call.excinfo.value, self._files)

    def pytest_warning_recorded(self, warning_message: WarningMessage) -> None:
        if self._plan.records_warnings:
            self._events.send("warning", text=str(warning_message.message)[:_LONGEST_WARNING])

    @pytest.hookimpl(tryfirst=True)
    def pytest_internalerror(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        if not self._has_begun:
            self._has_begun = self._is_done = True
            report_crash(excinfo.value)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._reports.append(report)

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self, exitstatus: int) -> None:
        broken = (pytest.ExitCode.INTERNAL_ERROR, pytest.ExitCode.USAGE_ERROR)
        self._send_done(finished=exitstatus not in broken)

    def _send_done(self, finished: bool) -> None:
        if not self._is_done:
            self._events.send("done", finished=finished, **self._sources.summary())
