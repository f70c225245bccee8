"""What Regreen asks of one test process."""

from __future__ import annotations

import json
from typing import Any, NamedTuple

# The id of a failure that stops pytest before it collects anything.
WHOLE_SESSION = "(session)"


class Plan(NamedTuple):
    root: str
    """The root that the tests see: the working copy, or the checkout with `workspace: in-place`."""
    checkout: str
    events: str
    """The file to append events to."""
    cache: str
    bytecode: str
    sources: str
    """A JSON file that lists the checkout's Python files and the installed copies known so far."""
    select: list[str] | None = None
    """Ids of tests, or of their classes, modules or folders. None selects all."""
    first: list[str] | None = None
    first_beyond: int = 0
    """`first` is ignored unless the suite has more tests than this."""
    skip: list[str] | None = None
    stop_at_failure: bool = False
    trace: str | None = None
    """ "lines", or "streamed" to send each line as soon as it runs."""
    trace_seconds: float | None = None
    """Tracing stops this many seconds after the first test starts."""
    watch: dict[str, list[int]] | None = None
    """The lines of each file at which to record the variables."""
    resume_file: str | None = None
    """After its first event the probe waits for this file, so that Regreen can save what a wrapper built."""
    experiment: dict[str, Any] | None = None
    updates_snapshots: bool = False
    """Lets the options that update snapshots take effect."""
    records_warnings: bool = False
    serve: bool = False
    spawns: bool = False
    """Forks for each further plan, before any of the project is imported."""
    seed: int = 1
    examples: dict[str, str] | None = None
    """For each test, the call with which Hypothesis made it fail."""
    parallel: bool = False
    """Leaves pytest-xdist's options as the project has them."""


def read_plan(path: str) -> Plan:
    with open(path, encoding="utf-8") as file:
        return Plan(**json.load(file))
