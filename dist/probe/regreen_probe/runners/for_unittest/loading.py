"""Reports each test module as it is imported, and skips those that hold no selected test."""

from __future__ import annotations

import os
import traceback
import unittest
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from fnmatch import fnmatch
from typing import Any

from regreen_probe.events import Events
from regreen_probe.selection import Selection
from regreen_probe.tracing.control import Tracing

from .ids import file_of, is_failed_import, tests_in
from .nose2 import is_nose2


def watch_loading(selection: Selection, events: Events, tracing: Tracing) -> Callable[[], None]:
    """Returns a function that stops watching, since tests may load tests of their own."""
    loader: Any = unittest.TestLoader
    originals = {name: vars(loader)[name] for name in ("_match_path", "_get_module_from_name")}
    originals["loadTestsFromName"] = loader.loadTestsFromName

    @contextmanager
    def traced() -> Iterator[None]:
        try:
            with tracing.active():
                yield
        finally:
            events.send("outside", **tracing.take())

    @contextmanager
    def importing(module: str) -> Iterator[None]:
        events.send("start", id=file_of(module))
        with traced():
            yield

    def match_path(self: Any, path: str, full_path: str, pattern: str) -> bool:
        if not originals["_match_path"](self, path, full_path, pattern):
            return False
        # A doctest or an imported test class is named after a module other than the one that loads it.
        if not all(fnmatch(os.path.basename(file), pattern) for file in selection.files):
            return True
        return selection.wants_module(file_of(self._get_name_from_path(full_path)))

    def get_module(self: Any, name: str) -> Any:
        with importing(name):
            return originals["_get_module_from_name"](self, name)

    def load_named(self: Any, name: str, module: Any = None) -> Any:
        with importing(name):
            try:
                suite = originals["loadTestsFromName"](self, name, module)
            except Exception:
                # unittest would end the run on any exception but ImportError.
                failed = vars(unittest.loader)["_FailedTest"](name, ImportError(traceback.format_exc()))
                return self.suiteClass([failed])
        for test in tests_in([suite]):
            # unittest names a failed import after only the last part of the module's name.
            if is_failed_import(test) and test._testMethodName in name.split("."):
                parts = name.split(".")
                test._testMethodName = ".".join(parts[: parts.index(test._testMethodName) + 1])
        return suite

    whole_loading = ExitStack()

    def stop() -> None:
        whole_loading.close()
        for name, original in originals.items():
            setattr(loader, name, original)

    if is_nose2():
        whole_loading.enter_context(traced())
    loader._match_path = match_path
    loader._get_module_from_name = get_module
    loader.loadTestsFromName = load_named
    return stop
