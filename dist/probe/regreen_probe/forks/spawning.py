"""Saves each run the import of pytest and its plugins, which takes longer than most runs of a few tests."""

from __future__ import annotations

import gc
import importlib
import os
import sys
import tempfile

from regreen_probe.events import Events
from regreen_probe.plan import Plan, read_plan
from regreen_probe.sources import Sources

from .requests import Forks


def serve_spawns(events: Events, sources: Sources) -> Plan:
    """Returns in each fork, with its plan. The fork then goes on as a new process would."""
    # A project that is a pytest plugin has been imported already, as it was on disk at that time.
    if sources.imported() or "_pytest" not in sys.modules:
        os._exit(0)
    forks = Forks(events)
    gc.freeze()
    for request in forks.requests():
        if forks.fork():
            forks.close_channel()
            os.environ.update(request["environment"])
            tempfile.tempdir = None
            # The files have been reset, and patched, since these were filled.
            sys.path_importer_cache.clear()
            importlib.invalidate_caches()
            return read_plan(request["plan"])
    raise AssertionError
