"""A pytest plugin for the oracle: finds the calls that reach some functions, and replays them.

A call is replayed in a fork made as it starts, so no argument has to be pickled or copied. BENCH_CALLS
names a JSON job, which is overwritten with the answer:

  {"source", "watched": ["file:name"], "direct": bool, "tests": […] | null}  gives the calls' keys;
  with "plan": {key: perturbations} and "literals" it gives {"key#n": observation}, n = 0 as recorded.

The calls are those that test code makes into the package and that reach a watched function, and with
`direct` also the calls of the watched functions themselves.
"""

from __future__ import annotations

import dis
import hashlib
import inspect
import json
import os
import resource
import signal
import sys
import types
import warnings
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import pytest
from perturb import is_perturbable, perturb
from snapshot import snapshot

CPU_SECONDS = 2
WALL_SECONDS = 10
MEMORY = 2 << 30
# A perturbed path or address must not be acted on.
EFFECTS = ("os.remove", "os.rename", "os.rmdir", "os.mkdir", "os.link", "os.symlink", "os.chmod", "os.chown")
EFFECTS += (
    "os.truncate",
    "os.system",
    "os.exec",
    "os.posix_spawn",
    "os.kill",
    "shutil.",
    "subprocess.",
    "socket.",
)

_file = Path(os.environ["BENCH_CALLS"])
_job = json.loads(_file.read_text())
_reaching: dict[str, None] = {}
_observed: dict[str, object] = {}


@cache
def _address(filename: str, qualname: str) -> str | None:
    file = os.path.relpath(filename, _job["root"])
    inside = Path(file).is_relative_to(_job["source"]) and not {"test", "tests"} & set(file.split(os.sep))
    return f"{file}:{qualname}" if inside else None


def _refuse_effects(event: str, args: tuple[Any, ...]) -> None:
    if event.startswith(EFFECTS) or (event == "open" and args[2] & (os.O_WRONLY | os.O_RDWR)):
        os._exit(0)


def _digest(description: object) -> dict[str, str]:
    text = json.dumps(description)
    return {"hash": hashlib.sha256(text.encode()).hexdigest(), "text": text[:160]}


def _was_raised_on_purpose(error: BaseException) -> bool:
    trace = error.__traceback__
    while trace.tb_next:
        trace = trace.tb_next
    return dis.opname[trace.tb_frame.f_code.co_code[trace.tb_lasti]] == "RAISE_VARARGS"


def _observe(frame: types.FrameType, seed: str | None) -> dict[str, object] | None:
    code, local = frame.f_code, frame.f_locals
    spec = inspect.getargs(code)
    values = {name: local[name] for name in [*spec.args, spec.varargs, spec.varkw] if name}
    if seed is not None:
        chance = Random(seed)
        # An empty *args is no sequence to extend: that would only make calls of the wrong arity.
        names = [
            name
            for name, value in values.items()
            if is_perturbable(value) and (name != spec.varargs or value)
        ]
        if not names:
            return None
        for name in chance.choices(names, k=chance.choice([1, 1, 2, 3])):
            values[name] = perturb(values[name], chance, _job["literals"])
    given = _digest(snapshot(list(values.values()), consume=False))
    cells = tuple(
        types.CellType(local[name]) if name in local else types.CellType() for name in code.co_freevars
    )
    function = types.FunctionType(code, frame.f_globals, closure=cells)
    args = [values[name] for name in spec.args[: code.co_argcount]] + list(values.get(spec.varargs, ()))
    kwargs = {name: values[name] for name in spec.args[code.co_argcount :]} | values.get(spec.varkw, {})
    crashed = False
    with warnings.catch_warnings(record=True) as warned:
        warnings.simplefilter("always")
        try:
            result = snapshot(function(*args, **kwargs), consume=True)
            outcome = [result, snapshot(list(values.values()), consume=False)]
        except Exception as error:
            outcome, crashed = ["raises", type(error).__name__], not _was_raised_on_purpose(error)
    outcome.append(sorted({each.category.__name__ for each in warned}))
    return {"given": given, "outcome": _digest(outcome), "crashed": crashed}


def _replay(frame: types.FrameType, seed: str | None) -> object:
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        try:
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
            signal.setitimer(signal.ITIMER_VIRTUAL, _job.get("seconds", CPU_SECONDS))
            signal.alarm(WALL_SECONDS)
            sys.addaudithook(_refuse_effects)
            os.write(writing, json.dumps(_observe(frame, seed)).encode())
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading) as answer:
        text = answer.read()
    _, status = os.waitpid(child, 0)
    return "hangs" if os.WIFSIGNALED(status) else json.loads(text or "null")


class _Watcher:
    def __init__(self, test: str) -> None:
        self.test = test
        self.depth = 0
        self.entry: str | None = None
        self.counts: Counter[str] = Counter()
        self.generators: dict[types.FrameType, str] = {}

    def start(self, frame: types.FrameType, role: str) -> str | None:
        code = frame.f_code
        is_function = code.co_flags & inspect.CO_OPTIMIZED and code.co_name[0] != "<"
        if not is_function or code.co_flags & (inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR):
            return None
        if frame in self.generators:
            return self.generators[frame]
        name = f"{role} {code.co_qualname}"
        self.counts[name] += 1
        key = f"{name} {self.counts[name]} {self.test}"
        if code.co_flags & inspect.CO_GENERATOR:
            self.generators[frame] = key
        for number in range(_job.get("plan", {}).get(key, -1) + 1):
            _observed[f"{key}#{number}"] = seen = _replay(frame, f"{key}#{number}" if number else None)
            if seen is None or seen == "hangs":
                break
        return key

    def __call__(self, frame: types.FrameType, event: str, _: object) -> None:
        if event not in ("call", "return"):
            return
        address = _address(frame.f_code.co_filename, frame.f_code.co_qualname)
        if address is None:
            return
        if event == "return":
            self.depth -= 1
            return
        self.depth += 1
        if self.depth == 1:
            self.entry = self.start(frame, "entry")
        if _job["watched"] is None or address.split(".<locals>")[0] in _job["watched"]:
            direct = _job["direct"] and self.depth > 1 and address in _job["watched"]
            for key in (self.entry, self.start(frame, "direct") if direct else None):
                if key:
                    _reaching[key] = None


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    if _job["tests"] is not None:
        wanted = set(_job["tests"])
        items[:] = [item for item in items if item.nodeid in wanted]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Iterator[None]:
    sys.setprofile(_Watcher(item.nodeid))
    try:
        return (yield)
    finally:
        sys.setprofile(None)


def pytest_sessionfinish() -> None:
    _file.write_text(json.dumps(_observed if "plan" in _job else list(_reaching)))
