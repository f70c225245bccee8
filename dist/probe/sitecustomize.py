"""Lets the probe into unittest, which has no plugins. Python imports this in every process of a command."""

from __future__ import annotations

import importlib.util
import os
import sys
from collections.abc import Callable
from functools import partial
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

_FOLDER = os.path.dirname(__file__)
_ENVIRONMENT = dict(os.environ)
_DIRECTORY = os.getcwd()


def _run_the_hidden_one() -> None:
    spec = PathFinder.find_spec(__name__, [entry for entry in sys.path if entry != _FOLDER])
    if spec and spec.loader:
        sys.modules[__name__] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules[__name__])


class _UnittestWatch:
    """Costs next to nothing in a process that never imports it."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name) if name == "unittest" and "REGREEN_PLAN" in os.environ else None
        loader: Any = spec and spec.loader
        if loader:
            loader.exec_module = partial(self._enter, loader.exec_module)
        return spec

    def _enter(self, execute: Callable[[ModuleType], None], unittest: ModuleType) -> None:
        execute(unittest)
        sys.meta_path[:] = [finder for finder in sys.meta_path if finder is not self]
        from regreen_probe.for_unittest.entry import wait_for_tests

        wait_for_tests(unittest, _ENVIRONMENT, _DIRECTORY)


_run_the_hidden_one()
if "REGREEN_PLAN" in os.environ:
    sys.meta_path.insert(0, _UnittestWatch())
    # The process is known to run the tests, so the probe can be there before the project is imported.
    if "REGREEN_UNITTEST" in os.environ:
        importlib.import_module("unittest")
