"""Collects once, then forks for each candidate patch. The checkout is never written."""

from __future__ import annotations

import gc
import os
import signal
import warnings
from types import CodeType, FunctionType
from typing import Any, NoReturn

import pytest

from . import terse
from .edits import edits_of
from .events import Events
from .experiments import experiment_for
from .forks import Forks
from .preloading import Preloading
from .sources import Sources
from .swap import CannotSwap, Swapper


class ForkServer:
    def __init__(self, forks: Forks, events: Events, sources: Sources) -> None:
        self._forks = forks
        self._events = events
        self._sources = sources

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> None:
        items = {item.nodeid: item for item in session.items}
        swapper = Swapper(self._sources)
        # Formatting a traceback pytest's way takes longer than most tests.
        session.config.option.tbstyle = "native"
        terse.drop_reporters(session.config)
        self._preloading = Preloading(self._sources)
        # Or every fork would copy the pages that the collector touches.
        gc.freeze()
        for request in self._forks.requests():
            self._answer(request, items, swapper, session)
            self._preloading.catch_up()

    def _answer(
        self,
        request: dict[str, Any],
        items: dict[str, pytest.Item],
        swapper: Swapper,
        session: pytest.Session,
    ) -> None:
        path, swaps = "", []
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                tests = [items[test] for test in request["tests"]]
                for path, hunks in edits_of(request).items():
                    swaps += swapper.swaps(path, hunks)
                is_child = self._forks.fork()
        except SyntaxError as error:
            self._events.send("exit", uncompilable=f"{path}, line {error.lineno}: {error.msg}")
        except (CannotSwap, KeyError, ValueError):
            self._events.send("exit", unsupported=True)
        else:
            if is_child:
                self._run(request, swaps, tests, session)

    def _run(
        self,
        request: dict[str, Any],
        swaps: list[tuple[FunctionType, CodeType]],
        tests: list[pytest.Item],
        session: pytest.Session,
    ) -> NoReturn:
        try:
            for function, code in swaps:
                function.__code__ = code
            prepare(request, session.config, self._events, self._sources)
            limits = request.get("cpu_seconds") or [0] * len(tests)
            for item, following, limit in zip(tests, [*tests[1:], None], limits):
                # Its signal ends the process. Unlike the clock, it does not mind a busy machine.
                signal.setitimer(signal.ITIMER_PROF, limit)
                item.ihook.pytest_runtest_protocol(item=item, nextitem=following)
                if session.shouldfail and request["stop_at_failure"]:
                    session._setupstate.teardown_exact(None)
                    break
            self._preloading.take_notes()
        finally:
            os._exit(0)


def prepare(request: dict[str, Any], config: pytest.Config, events: Events, sources: Sources) -> None:
    """What a request asks of its fork, besides the patch."""
    if request.get("terse"):
        terse.skip_explanations(sources)
    if request.get("experiment"):
        config.pluginmanager.register(experiment_for(request["experiment"], events, sources))
