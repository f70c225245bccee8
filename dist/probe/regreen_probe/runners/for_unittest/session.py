"""Replaces the runner's own loop over its suite."""

from __future__ import annotations

import random
import unittest
from typing import Any

from regreen_probe.start import cold_request, events, experiment, forks, plan, sources

# isort: split
from regreen_probe import conditions
from regreen_probe.experiments.effects import database_driver
from regreen_probe.failures import failure
from regreen_probe.forks.forkserver import serve_warm
from regreen_probe.selection import Selection
from regreen_probe.tracing.control import Tracing

from .ids import id_of, import_error_of, is_failed_import, tests_in
from .loading import watch_loading
from .running import Run

_selection = Selection(plan)
_tracing = Tracing(plan, sources, events)


def take_over() -> None:
    random.seed(plan.seed)
    stop_watching = watch_loading(_selection, events, _tracing)
    suites: Any = unittest.BaseTestSuite
    original = suites.__call__

    def call(suite: unittest.BaseTestSuite, result: Any) -> Any:
        stop_watching()
        suites.__call__ = original
        # A runner that has seen no test may end the command with an error.
        result.testsRun = max(1, _run(suite))
        suites.__call__ = call
        return result

    suites.__call__ = call


def _run(suite: unittest.BaseTestSuite) -> int:
    """Returns how many tests there are."""
    tests: dict[str, unittest.TestCase] = {}
    for test in tests_in(suite):
        name = id_of(test)
        if not is_failed_import(test):
            # Generated tests may share one name.
            tests[f"{name}[{len(tests)}]" if name in tests else name] = test
        elif _selection.wants_module(name):
            events.send("result", id=name, seconds=0, **failure("", import_error_of(test)))
    chosen = {name: tests[name] for name in _selection.choose(list(tests))}
    events.send("collected", ids=list(tests), selected=len(chosen))
    conditions.after_collection()
    if forks and not cold_request:
        # The runner has created a test database by now, which would clash with every fresh process's.
        if database_driver():
            return len(tests)
        serve_warm(forks, events, sources, chosen, _run_in_fork)
    request = cold_request or {"stop_at_failure": plan.stop_at_failure}
    Run(chosen, {**request, "cpu_seconds": None}, events, sources, _tracing, experiment).start()
    events.send("done", finished=True, **sources.summary())
    return len(tests)


def _run_in_fork(request: dict[str, Any], tests: list[unittest.TestCase]) -> None:
    Run(dict(zip(request["tests"], tests)), request, events, sources, _tracing).start()
