"""Traces the Python processes that a test starts or forks. Each appends its lines to one file."""

from __future__ import annotations

import json
import os
from collections import defaultdict
from collections.abc import Callable

from regreen_sandbox.policy import append_line

from regreen_probe.plan import Plan, read_plan
from regreen_probe.sources import Sources

from .tracers import StreamingTracer

VARIABLE = "REGREEN_TRACE_CHILDREN"


def _log_of(plan: Plan) -> str:
    return f"{plan.events}.children"


def _trace(plan: Plan, sources: Sources) -> None:
    # Line by line, since a child may be killed, or end with os._exit.
    StreamingTracer(sources, lambda path, line: append_line(_log_of(plan), json.dumps([path, line]))).start()


def trace_this_child() -> None:
    plan = read_plan(os.environ[VARIABLE])
    sources = Sources(plan)
    sources.redirect_installed_copies()
    _trace(plan, sources)


class Children:
    def __init__(self, plan: Plan, sources: Sources, is_traced: Callable[[], bool]) -> None:
        self._log = os.open(_log_of(plan), os.O_RDONLY | os.O_CREAT, 0o600)
        self._read = os.read
        os.environ[VARIABLE] = os.path.join(os.path.dirname(plan.events), "plan.json")
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=lambda: _trace(plan, sources) if is_traced() else None)

    def take_lines(self) -> dict[str, set[int]]:
        """The lines that children ran since the last call."""
        lines: defaultdict[str, set[int]] = defaultdict(set)
        for row in b"".join(iter(lambda: self._read(self._log, 1 << 20), b"")).splitlines():
            if row.startswith(b"[") and row.endswith(b"]"):
                path, line = json.loads(row)
                lines[path].add(line)
        return lines
