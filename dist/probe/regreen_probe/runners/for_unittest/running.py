"""Runs tests one after another, and streams each one's start and result."""

from __future__ import annotations

import signal
import sys
import traceback
import unittest
from collections.abc import Iterator
from time import perf_counter
from typing import Any

from regreen_sandbox import take_refused_write

from regreen_probe.assertions.stack import SourceFiles
from regreen_probe.events import Events
from regreen_probe.experiments.base import Experiment
from regreen_probe.experiments.choose import experiment_for
from regreen_probe.failures import comparison_in, failure, refusal_in, terse_failure
from regreen_probe.sources import Sources
from regreen_probe.tracing.control import Tracing

Verdict = dict[str, object]


class _Result(unittest.TestResult):
    def __init__(self, sources: Sources, is_terse: bool, experiment: Experiment | None) -> None:
        super().__init__()
        self._experiment = experiment
        self._files = SourceFiles(sources)
        self._sources = sources
        self._is_terse = is_terse
        self.own: Verdict | None = None
        # If a class or module fails to set up, or skips itself, all its tests get that outcome.
        self.of_fixture: Verdict = {"outcome": "skipped"}
        self.of_teardown: Verdict | None = None

    def _note(self, test: Any, verdict: Verdict) -> None:
        if isinstance(test, unittest.TestCase):
            if not self.own or self.own["outcome"] != "failed":
                self.own = verdict
        elif str(test).startswith("tearDown"):
            self.of_teardown = verdict
        else:
            self.of_fixture = verdict

    def addError(self, test: Any, err: Any) -> None:
        if self._is_terse:
            self._note(test, failure(*terse_failure(err[1], self._sources)))
            return
        # First, since formatting the exception removes unittest's own frames from it.
        if self._experiment:
            self._experiment.failed(err[1])
        comparison = comparison_in(err[1], self._files)
        text = self._exc_info_to_string(err, test)  # type: ignore[attr-defined]
        text += refusal_in("", err[1])
        print(f"FAILED {test}\n{text}", file=sys.__stderr__)
        message = traceback.format_exception_only(*err[:2])[-1].strip()
        self._note(test, {**failure(message, text), **comparison})

    addFailure = addError

    def addSubTest(self, test: Any, subtest: Any, err: Any) -> None:
        if err:
            self.addError(test, err)

    def addSuccess(self, test: Any) -> None:
        self._note(test, {"outcome": "passed"})

    def addSkip(self, test: Any, reason: str) -> None:
        self._note(test, {"outcome": "skipped"})

    def addExpectedFailure(self, test: Any, err: Any) -> None:
        self._note(test, {"outcome": "xfailed"})

    def addUnexpectedSuccess(self, test: Any) -> None:
        self._note(test, failure("Failed: unexpected success", ""))


class Run(unittest.TestSuite):
    """unittest sets up classes and modules as it iterates, so each test's time and trace include that."""

    _cleanup = False

    def __init__(
        self,
        tests: dict[str, unittest.TestCase],
        request: dict[str, Any],
        events: Events,
        sources: Sources,
        tracing: Tracing,
        experiment: Experiment | None = None,
    ) -> None:
        super().__init__()
        self._by_id = tests
        self._request = request
        self._events = events
        self._tracing = tracing
        asked = request.get("experiment")
        self._experiment = experiment_for(asked, sources) if asked else experiment
        self._result = _Result(sources, bool(request.get("terse")), self._experiment)
        self._last: str | None = None

    def start(self) -> None:
        self.run(self._result)
        self._blame_for_teardown()

    def __iter__(self) -> Iterator[unittest.TestCase]:
        result, experiment = self._result, self._experiment
        limits = self._request.get("cpu_seconds")
        for at, (name, test) in enumerate(self._by_id.items()):
            self._tracing.end_if_late()
            take_refused_write()
            self._events.send("start", id=name)
            if limits:
                signal.setitimer(signal.ITIMER_PROF, limits[at])
            result.own, started = None, perf_counter()
            if experiment:
                experiment.start(name)
            with self._tracing.active():
                yield test
            seconds = perf_counter() - started
            if experiment:
                experiment.stop()
                self._events.send("finding", id=name, finding=experiment.take_finding(name))
            self._blame_for_teardown()
            verdict = result.own or result.of_fixture
            self._events.send("result", id=name, seconds=seconds, **verdict, **self._tracing.take())
            self._last = name
            if verdict["outcome"] == "failed" and self._request["stop_at_failure"]:
                return

    def _blame_for_teardown(self) -> None:
        verdict, self._result.of_teardown = self._result.of_teardown, None
        if verdict and self._last:
            self._events.send("result", id=self._last, seconds=0, again=True, **verdict)
