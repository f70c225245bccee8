"""What each Python process of a test command does as it starts."""

from __future__ import annotations

import importlib.util
import os
import sys
from importlib.machinery import PathFinder
from types import ModuleType

import regreen_sandbox
from regreen_sandbox.imports import after_import

_FOLDER = os.path.dirname(__file__)


def main() -> None:
    environment, directory = dict(os.environ), os.getcwd()
    regreen_sandbox.install()
    _run_hidden_sitecustomize()
    if "REGREEN_PLAN" not in os.environ:
        return

    def enter(unittest: ModuleType) -> None:
        if "REGREEN_PLAN" in os.environ:
            from regreen_probe.runners.for_unittest.entry import wait_for_tests

            wait_for_tests(unittest, environment, directory)

    # unittest has no plugins. This costs next to nothing in a process that never imports it.
    after_import({"unittest": enter})
    # This process is known to run the tests, so load the probe before the project is imported.
    if "REGREEN_UNITTEST" in os.environ:
        importlib.import_module("unittest")


def _run_hidden_sitecustomize() -> None:
    spec = PathFinder.find_spec("sitecustomize", [entry for entry in sys.path if entry != _FOLDER])
    if spec and spec.loader:
        sys.modules["sitecustomize"] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules["sitecustomize"])
