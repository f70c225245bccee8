"""Changes what a call could depend on besides its arguments."""

from __future__ import annotations

import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

# At any moment, the date in one of the last two zones differs from UTC's.
ZONES = ("UTC0", "EAST-13:45", "WEST+11:30")
_OF_A_TEST_RUN = re.compile(r"_?pytest|pluggy|py\.|py$|unittest|hypothesis|regreen", re.IGNORECASE)


@contextmanager
def in_zone(zone: str) -> Iterator[None]:
    try:
        with _restoring(os.environ):
            os.environ["TZ"] = zone
            time.tzset()
            yield
    finally:
        time.tzset()


@contextmanager
def outside_tests(is_test_file: Callable[[str], bool]) -> Iterator[None]:
    """Hides the signs of a test run from the environment, the arguments and Python's import system."""
    arguments, finders = sys.argv[:], sys.meta_path[:]
    with _restoring(os.environ), _restoring(sys.modules):
        for name in [each for each in os.environ if re.match("_?PYTEST", each)]:
            del os.environ[name]
        for name, module in list(sys.modules.items()):
            filename = object.__getattribute__(module, "__dict__").get("__file__") if module else None
            if _OF_A_TEST_RUN.match(name) or (isinstance(filename, str) and is_test_file(filename)):
                del sys.modules[name]
        sys.modules["__main__"] = type(sys)("__main__")
        sys.argv[:] = ["program"]
        sys.meta_path[:] = [each for each in finders if not _OF_A_TEST_RUN.match(each.__module__)]
        try:
            yield
        finally:
            sys.argv[:], sys.meta_path[:] = arguments, finders


@contextmanager
def _restoring(table: Any) -> Iterator[None]:
    saved = dict(table)
    try:
        yield
    finally:
        for name in set(table) - set(saved):
            del table[name]
        table.update(saved)
