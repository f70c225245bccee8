"""pytest's part in the fork servers."""

from __future__ import annotations

import os
import signal
from collections.abc import Generator
from typing import Any

import pytest

from regreen_probe.events import Events
from regreen_probe.experiments.base import Experiment
from regreen_probe.experiments.choose import experiment_for
from regreen_probe.forks.forkserver import serve_warm
from regreen_probe.forks.requests import Forks
from regreen_probe.sources import Sources

from . import terse
from .ids import id_of


class WarmServer:
    def __init__(self, forks: Forks, events: Events, sources: Sources) -> None:
        self._forks = forks
        self._events = events
        self._sources = sources

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> None:
        def run(request: dict[str, Any], tests: list[pytest.Item]) -> None:
            prepare(request, session.config, self._events, self._sources)
            limits = request.get("cpu_seconds") or [0] * len(tests)
            for item, following, limit in zip(tests, [*tests[1:], None], limits):
                # SIGPROF kills the process. It counts CPU time, so a busy machine does not trigger it.
                signal.setitimer(signal.ITIMER_PROF, limit)
                item.ihook.pytest_runtest_protocol(item=item, nextitem=following)
                if session.shouldfail and request["stop_at_failure"]:
                    session._setupstate.teardown_exact(None)
                    break

        # Formatting a traceback pytest's way takes longer than most tests.
        session.config.option.tbstyle = "native"
        terse.drop_reporters(session.config)
        items = {id_of(item): item for item in session.items}
        serve_warm(self._forks, self._events, self._sources, items, run)


def prepare(request: dict[str, Any], config: pytest.Config, events: Events, sources: Sources) -> None:
    """Applies a request's options other than the patch to its fork."""
    if request.get("terse"):
        terse.skip_explanations(sources)
    if request.get("experiment"):
        config.pluginmanager.register(Watcher(experiment_for(request["experiment"], sources), events))


class Watcher:
    def __init__(self, experiment: Experiment, events: Events) -> None:
        self._experiment = experiment
        self._events = events

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_runtest_setup(self, item: pytest.Item) -> Generator[None, Any, None]:
        self._experiment.start(id_of(item))
        yield
        self._experiment.stop()

    pytest_runtest_call = pytest_runtest_setup

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> Generator[None, Any, None]:
        yield
        # Afterwards, since only then has pytest put a unittest failure there.
        if call.excinfo:
            self._experiment.failed(call.excinfo.value)

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_runtest_teardown(self, item: pytest.Item) -> Generator[None, Any, None]:
        # Take the finding before the test's fixtures are torn down.
        finding = self._experiment.take_finding(id_of(item))
        yield
        self._events.send("finding", id=id_of(item), finding=finding)


class QuickExit:
    """Exits a fork at once: nobody reads its summary, and Python's shutdown takes longer than most tests."""

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self) -> None:
        os._exit(0)
