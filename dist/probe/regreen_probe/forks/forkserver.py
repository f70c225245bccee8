"""Forks for each candidate patch, once the tests are collected. The patch is never written to disk."""

from __future__ import annotations

import gc
import os
import warnings
from collections.abc import Callable
from typing import Any, TypeVar

from regreen_probe.events import Events
from regreen_probe.sources import Sources

from .edits import edits_of
from .preloading import Preloading
from .requests import Forks
from .swap import CannotSwap, Swapper

Test = TypeVar("Test")


def serve_warm(
    forks: Forks,
    events: Events,
    sources: Sources,
    tests: dict[str, Test],
    run: Callable[[dict[str, Any], list[Test]], None],
) -> None:
    """Never returns. `run` is called in each fork, with the edited functions swapped in."""
    swapper = Swapper(sources)
    preloading = Preloading(sources)
    # Otherwise every fork would copy the memory pages that the garbage collector touches.
    gc.freeze()
    for request in forks.requests():
        path, swaps, is_child = "", [], False
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                asked = [tests[test] for test in request["tests"]]
                for path, hunks in edits_of(request).items():
                    swaps += swapper.swaps(path, hunks)
                is_child = forks.fork()
        except SyntaxError as error:
            events.send("exit", uncompilable=f"{path}, line {error.lineno}: {error.msg}")
        except (CannotSwap, KeyError, ValueError):
            events.send("exit", unsupported=True)
        if is_child:
            try:
                for function, code in swaps:
                    function.__code__ = code
                run(request, asked)
                preloading.take_notes()
            finally:
                os._exit(0)
        preloading.catch_up()
