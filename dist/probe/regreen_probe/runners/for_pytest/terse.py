"""Skips the work that pytest does only to produce readable output."""

from __future__ import annotations

from types import SimpleNamespace
from typing import Any

import pytest
from _pytest.assertion import rewrite

from regreen_probe.failures import terse_failure
from regreen_probe.sources import Sources

_PLAIN = (str, bytes, int, float, bool, type(None), list, tuple, dict, set)
_LONGEST_COMPARED = 5000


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


def _shared_start(a: str, b: str) -> int:
    return next((at for at, (x, y) in enumerate(zip(a, b)) if x != y), min(len(a), len(b)))


def _summarize_comparison(_ops: object, _results: object, _texts: object, values: tuple[Any, ...]) -> str:
    """How alike the two sides are, from 0 to 100, so that the search can tell which edits get closer."""
    if not all(type(each) in _PLAIN for each in values[:2]):
        return ""
    left, right = (repr(each)[:_LONGEST_COMPARED] for each in values[:2])
    start = _shared_start(left, right)
    end = _shared_start(left[start:][::-1], right[start:][::-1])
    return f"[{100 * (start + end) // max(len(left), len(right))}% alike]"


def skip_explanations(sources: Sources) -> None:
    def repr_failure(_: object, excinfo: Any) -> _Failure:
        message, frames = terse_failure(excinfo.value, sources)
        failure = _Failure(frames)
        failure.reprcrash = SimpleNamespace(message=message)
        return failure

    pytest.Function.repr_failure = repr_failure  # type: ignore[method-assign,assignment]
    vars(rewrite).update(_saferepr=lambda *_: "", _call_reprcompare=_summarize_comparison)
