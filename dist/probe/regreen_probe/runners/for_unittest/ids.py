"""Names unittest's tests as pytest would, so that the rest of Regreen knows one kind of id."""

from __future__ import annotations

import sys
import unittest
from collections.abc import Iterator
from typing import Any


def tests_in(suite: Any) -> Iterator[unittest.TestCase]:
    for each in suite:
        if isinstance(each, unittest.BaseTestSuite):
            yield from tests_in(each)
        else:
            yield each


def file_of(module: str) -> str:
    is_package = hasattr(sys.modules.get(module), "__path__")
    return module.replace(".", "/") + ("/__init__.py" if is_package else ".py")


def is_failed_import(test: unittest.TestCase) -> bool:
    """unittest and nose2 each make up a test, named after the module, which raises the error."""
    return type(test).__name__ in ("_FailedTest", "ModuleImportFailure")


def import_error_of(test: unittest.TestCase) -> str:
    try:
        getattr(test, test._testMethodName)()
    except Exception as error:
        return str(error)
    return ""


def id_of(test: unittest.TestCase) -> str:
    if is_failed_import(test):
        return file_of(test._testMethodName)
    # nose2 adds a generated test's arguments on a second line.
    parts = test.id().split("\n", 1)[0].split(".")
    for cut in range(len(parts) - 1, 0, -1):
        if ".".join(parts[:cut]) in sys.modules:
            return "::".join([file_of(".".join(parts[:cut])), *parts[cut:]])
    return f"{'/'.join(parts)}.py::{parts[-1]}"
