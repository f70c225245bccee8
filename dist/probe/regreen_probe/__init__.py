"""Regreen's pytest plugin: selects tests, streams their results and traces the lines they run.

It is loaded through PYTEST_PLUGINS from a folder on PYTHONPATH, and needs only the standard library.
PYTEST_DONT_REWRITE
"""

from __future__ import annotations

from collections.abc import Generator
from typing import Any

import pytest

from .start import events as _events
from .start import plan as _plan
from .start import sources as _sources

# isort: split
from . import options
from .coldserver import QuickExit, serve_cold
from .forks import Forks
from .forkserver import ForkServer, prepare
from .recorder import Recorder
from .selection import Selection
from .tracing import Tracing

_forks = Forks(_events) if _plan.serve else None
# Only a fork of the cold server has one.
_request = _forks and serve_cold(_forks, _events, _sources)
if _request:
    _tests = _request["tests"]
    _plan = _plan._replace(select=_tests, first=_tests, stop_at_failure=_request["stop_at_failure"])

_tracing = Tracing(_plan, _sources, _events)
_recorder = Recorder(_plan, _events, _sources, _tracing)


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> Generator[None, Any, None]:
    options.switch_off_coverage(early_config)
    with _tracing.active():
        outcome = yield
    _recorder.conftests_loaded(outcome.excinfo[1] if outcome.excinfo else None)


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_cmdline_main(config: pytest.Config) -> Generator[None, Any, None]:
    options.neutralize(config, _plan)
    config.pluginmanager.register(Selection(_plan, _events), "regreen-selection")
    config.pluginmanager.register(_recorder, "regreen-recorder")
    if _request:
        prepare(_request, config, _events, _sources)
        config.pluginmanager.register(QuickExit(), "regreen-quick-exit")
    elif _forks:
        config.pluginmanager.register(ForkServer(_forks, _events, _sources), "regreen-fork-server")
    yield
