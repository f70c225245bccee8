"""Collects once, then forks for each candidate patch. The checkout is never written."""

from __future__ import annotations

import contextlib
import gc
import json
import os
import signal
import warnings
from base64 import b64decode
from types import CodeType, FunctionType
from typing import Any, NoReturn

import pytest

from .events import Events
from .sources import Sources
from .swap import CannotSwap, Swapper

# A socket that Regreen opens for this process: requests come in, and events go out.
_CHANNEL = 4


class ForkServer:
    def __init__(self, events: Events, sources: Sources) -> None:
        self._events = events
        self._sources = sources
        self._child: int | None = None

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        items = {item.nodeid: item for item in session.items}
        swapper = Swapper(self._sources)
        # Formatting a traceback pytest's way takes longer than most tests.
        session.config.option.tbstyle = "native"
        previous = signal.signal(signal.SIGTERM, self._on_terminate)
        # Or every fork would copy the pages that the collector touches.
        gc.freeze()
        os.set_inheritable(_CHANNEL, False)
        self._events.redirect(_CHANNEL)
        self._events.send("ready")
        with open(_CHANNEL, "rb", closefd=False) as requests:
            for line in requests:
                self._answer(json.loads(line), items, swapper, previous)
        return True

    def _answer(
        self, request: dict[str, Any], items: dict[str, pytest.Item], swapper: Swapper, on_terminate: Any
    ) -> None:
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                edits = request["edits"].items()
                swaps = [swap for path, source in edits for swap in swapper.swaps(path, b64decode(source))]
                tests = [items[test] for test in request["tests"]]
                self._child = os.fork()
        except SyntaxError as error:
            self._events.send("exit", uncompilable=f"line {error.lineno}: {error.msg}")
        except (CannotSwap, KeyError, ValueError):
            self._events.send("exit", unsupported=True)
        else:
            if self._child == 0:
                signal.signal(signal.SIGTERM, on_terminate)
                self._run(swaps, tests)
            os.waitpid(self._child, 0)
            self._kill_child_group()
            self._events.send("exit")

    def _run(self, swaps: list[tuple[FunctionType, CodeType]], tests: list[pytest.Item]) -> NoReturn:
        try:
            os.setpgid(0, 0)
            self._events.redirect(_CHANNEL)
            self._events.send("forked", pid=os.getpid())
            for function, code in swaps:
                function.__code__ = code
            for item, following in zip(tests, [*tests[1:], None]):
                item.ihook.pytest_runtest_protocol(item=item, nextitem=following)
                if item.session.shouldfail:
                    item.session._setupstate.teardown_exact(None)
                    break
        finally:
            os._exit(0)

    def _kill_child_group(self) -> None:
        if self._child:
            with contextlib.suppress(OSError):
                os.killpg(self._child, signal.SIGKILL)
        self._child = None

    def _on_terminate(self, *_: object) -> None:
        self._kill_child_group()
        os._exit(1)
