"""A pytest plugin for the miner: collects once, then tries each swap in a fork.

A fresh process for each of a thousand swaps would take an hour. BENCH_SCREEN names a JSON list of
{"file", "function", "donor", "tests"}, and is overwritten with each one's failures, or null where
replacing the code object would not be faithful and a fresh process has to decide.
"""

from __future__ import annotations

import ast
import gc
import json
import os
import signal
import types
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from typing import Any

import bench_outcomes
import pytest
from _pytest.runner import runtestprotocol
from bench_functions import Function, essence, read, swap, unique_functions

GIVE_UP_AFTER = 6
SECONDS = 15


def _code_objects(code: types.CodeType) -> Iterator[types.CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from _code_objects(constant)


def _header(node: Function) -> list[str]:
    return [essence(node.args), *map(ast.unparse, node.decorator_list)]


def _install(job: dict[str, Any], live: list[types.FunctionType]) -> bool:
    name, path = job["function"], os.path.abspath(job["file"])
    source, donor = read(path), read(job["donor"])
    if _header(unique_functions(source)[name]) != _header(unique_functions(donor)[name]):
        return False
    module = compile(swap(source, name, donor), path, "exec", dont_inherit=True)
    code = [each for each in _code_objects(module) if each.co_qualname == name][-1]
    targets = [
        each for each in live if (each.__code__.co_filename, each.__code__.co_qualname) == (path, name)
    ]
    if any(each.__code__.co_freevars != code.co_freevars for each in targets):
        return False
    for each in targets:
        each.__code__ = code
    return bool(targets)


def _failures(items: list[pytest.Item]) -> dict[str, str]:
    for item, following in zip_longest(items, items[1:]):
        runtestprotocol(item, nextitem=following)
        if len(bench_outcomes.failed) >= GIVE_UP_AFTER:
            break
    return bench_outcomes.failed


def pytest_runtestloop(session: pytest.Session) -> bool:
    file = Path(os.environ["BENCH_SCREEN"])
    live = [each for each in gc.get_objects() if type(each) is types.FunctionType]
    gc.freeze()
    results = []
    for job in json.loads(file.read_text()):
        reading, writing = os.pipe()
        if (child := os.fork()) == 0:
            try:
                signal.alarm(SECONDS)
                wanted = set(job["tests"])
                items = [item for item in session.items if item.nodeid in wanted]
                os.write(writing, json.dumps(_failures(items) if _install(job, live) else None).encode())
            finally:
                os._exit(0)
        os.close(writing)
        with os.fdopen(reading) as answer:
            results.append(json.loads(answer.read() or "{}"))
        os.waitpid(child, 0)
    file.write_text(json.dumps(results))
    return True
