"""Waits until a process loads or runs tests. Many import unittest and do neither, as pytest does."""

from __future__ import annotations

import os
from types import ModuleType
from typing import Any

from regreen_probe import launch

from .nose2 import is_nose2

_KNOWN = "REGREEN_UNITTEST"


def wait_for_tests(unittest: ModuleType, environment: dict[str, str], directory: str) -> None:
    """`environment` and `directory` are those that the process started with."""
    loaders = [
        (unittest.TestLoader, name) for name in ("discover", "loadTestsFromName", "loadTestsFromModule")
    ]
    originals = {method: getattr(*method) for method in [*loaders, (unittest.BaseTestSuite, "__call__")]}

    def enter() -> None:
        for (owner, name), original in originals.items():
            setattr(owner, name, original)
        if launch.PLAN_VARIABLE in os.environ:
            launch.started_with({**environment, _KNOWN: "1"}, directory)
            from .session import take_over

            take_over()

    def waiting(owner: type, name: str) -> Any:
        def call(*arguments: Any, **named: Any) -> Any:
            enter()
            return getattr(owner, name)(*arguments, **named)

        return call

    if os.environ.pop(_KNOWN, None) or is_nose2():
        enter()
    else:
        for owner, name in originals:
            setattr(owner, name, waiting(owner, name))
