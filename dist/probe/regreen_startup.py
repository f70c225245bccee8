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
        # A child may outlive the run, whose files are then gone.
        if os.path.exists(os.environ.get("REGREEN_TRACE_CHILDREN", "")):
            from regreen_probe.tracing.children import trace_this_child

            trace_this_child()
        return

    def enter(unittest: ModuleType) -> None:
        if "REGREEN_PLAN" in os.environ:
            from regreen_probe.runners.for_unittest.entry import wait_for_tests

            wait_for_tests(unittest, environment, directory)

    # unittest has no plugins. This costs next to nothing in a process that never imports it.
    after_import({"unittest": enter, "_pytest.config": _report_crashes})
    # This process is known to run the tests, so load the probe before the project is imported.
    if "REGREEN_UNITTEST" in os.environ:
        importlib.import_module("unittest")


def _report_crashes(config: ModuleType) -> None:
    """pytest loads the installed plugins before the probe, so the probe would not see their errors."""
    prepare = config._prepareconfig
    is_outermost = True

    def reporting(*args: object, **keywords: object) -> object:
        nonlocal is_outermost
        # A test may start a pytest of its own in this process.
        is_ours, is_outermost = is_outermost, False
        try:
            return prepare(*args, **keywords)
        except Exception as error:
            kind = type(error).__name__
            if is_ours and kind not in ("UsageError", "ConftestImportFailure"):
                from regreen_probe.crash import report_crash

                report_crash((kind == "PluginImportFailure" and error.__cause__) or error)
            raise

    vars(config)["_prepareconfig"] = reporting


def _run_hidden_sitecustomize() -> None:
    spec = PathFinder.find_spec("sitecustomize", [entry for entry in sys.path if entry != _FOLDER])
    if spec and spec.loader:
        sys.modules["sitecustomize"] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules["sitecustomize"])
