"""The probe as a pytest plugin, which PYTEST_PLUGINS names.

PYTEST_DONT_REWRITE
"""

from __future__ import annotations

from collections.abc import Generator
from typing import Any

import pytest

from regreen_probe.start import cold_request, events, experiment, forks, plan, sources

# isort: split
from regreen_probe.selection import Selection
from regreen_probe.tracing.control import Tracing

from . import options
from .collecting import Collecting
from .examples import PinnedExamples
from .parallel import ParallelRecorder
from .recorder import Recorder
from .serving import QuickExit, WarmServer, Watcher, prepare

_tracing = Tracing(plan, sources, events)
_recorder = Recorder(plan, events, sources, _tracing)


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> Generator[None, Any, None]:
    options.switch_off_coverage(early_config)
    with _tracing.active():
        outcome = yield
    _recorder.conftests_loaded(outcome.excinfo[1] if outcome.excinfo else None)


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_cmdline_main(config: pytest.Config) -> Generator[None, Any, None]:
    if options.uses_workers(config):
        events.send("workers")
    options.neutralize(config, plan)
    config.pluginmanager.register(options.HypothesisSeed(plan.seed), "regreen-hypothesis-seed")
    if plan.parallel:
        config.pluginmanager.register(ParallelRecorder(events), "regreen-parallel")
    if plan.examples:
        config.pluginmanager.register(PinnedExamples(plan.examples), "regreen-examples")
    config.pluginmanager.register(Collecting(Selection(plan), events), "regreen-selection")
    config.pluginmanager.register(_recorder, "regreen-recorder")
    if experiment:
        config.pluginmanager.register(Watcher(experiment, events))
    if cold_request:
        prepare(cold_request, config, events, sources)
        config.pluginmanager.register(QuickExit(), "regreen-quick-exit")
    elif forks:
        config.pluginmanager.register(WarmServer(forks, events, sources), "regreen-fork-server")
    yield
