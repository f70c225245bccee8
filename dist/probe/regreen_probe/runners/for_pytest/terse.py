"""Skips the work that pytest does only to produce readable output."""

from __future__ import annotations

from types import SimpleNamespace
from typing import Any

import pytest
from _pytest.assertion import rewrite

from regreen_probe.failures import terse_failure
from regreen_probe.sources import Sources


class _Failure(str):
    """The checkout's frames as text, with the message where a report looks for it."""

    reprcrash: SimpleNamespace


def drop_reporters(config: pytest.Config) -> None:
    """The terminal reporter stays registered, since plugins write through it, but gets no test events."""
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    for hook in ("pytest_runtest_logstart", "pytest_runtest_logreport", "pytest_runtest_logfinish"):
        for implementation in getattr(config.hook, hook).get_hookimpls():
            if implementation.plugin is reporter:
                implementation.function = lambda *_: None


def skip_explanations(sources: Sources) -> None:
    def repr_failure(_: object, excinfo: Any) -> _Failure:
        message, frames = terse_failure(excinfo.value, sources)
        failure = _Failure(frames)
        failure.reprcrash = SimpleNamespace(message=message)
        return failure

    pytest.Function.repr_failure = repr_failure  # type: ignore[method-assign,assignment]
    for explaining in ("_call_reprcompare", "_saferepr"):
        setattr(rewrite, explaining, lambda *_: "")
