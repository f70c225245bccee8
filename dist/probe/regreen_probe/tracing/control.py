"""Decides when to trace, and packs what was traced for an event."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from regreen_probe.events import Events
from regreen_probe.plan import Plan
from regreen_probe.sources import Sources

from .children import Children
from .tracers import LineTracer, MonitoringTracer, StreamingTracer
from .values import ValueTracer


def _line_bits(lines: set[int]) -> str:
    """Line n is bit n % 8 of byte n // 8, in hexadecimal."""
    numbers = [line for line in lines if line]
    bits = bytearray(max(numbers, default=0) // 8 + 1)
    for line in numbers:
        bits[line // 8] |= 1 << line % 8
    return bits.hex()


class Tracing:
    def __init__(self, plan: Plan, sources: Sources, events: Events) -> None:
        self._seconds = plan.trace_seconds or float("inf")
        self._deadline: float | None = None
        self._nesting = 0
        self._tracer: LineTracer | None = None
        if plan.watch:
            self._tracer = ValueTracer(sources, plan.watch)
        elif plan.trace == "streamed":
            self._tracer = StreamingTracer(
                sources, lambda file, line: events.send("line", file=file, line=line)
            )
        elif plan.trace:
            self._tracer = (
                MonitoringTracer(sources) if MonitoringTracer.is_available() else LineTracer(sources)
            )
        self._children = Children(plan, sources, lambda: self._nesting > 0) if plan.trace else None

    @contextmanager
    def active(self) -> Iterator[None]:
        tracer = self._tracer if self._nesting == 0 else None
        self._nesting += 1
        if tracer:
            tracer.start()
        try:
            yield
        finally:
            self._nesting -= 1
            if tracer:
                tracer.stop()

    def end_if_late(self) -> None:
        """Stops tracing once its time is up. Called before each test, so collection does not count."""
        self._deadline = self._deadline or monotonic() + self._seconds
        if monotonic() > self._deadline:
            self._tracer = None

    def take(self) -> dict[str, object]:
        """What ran since the last call, as fields of an event."""
        if not self._tracer:
            return {}
        own, others = self._tracer.take_lines(), self._children.take_lines() if self._children else {}
        lines = {path: _line_bits({*own.get(path, ()), *others.get(path, ())}) for path in {*own, *others}}
        return {"lines": lines, "inChildren": [*others], **self._tracer.take_details()}
