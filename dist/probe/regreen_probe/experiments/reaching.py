"""Records which lines of a few files a test runs."""

from __future__ import annotations

from typing import Any

from regreen_probe.sources import Sources
from regreen_probe.tracing.tracers import LineTracer, TraceFunction

from .base import Experiment


class _SomeFiles(LineTracer):
    def __init__(self, sources: Sources, files: list[str]) -> None:
        super().__init__(sources)
        self._files = files

    def _tracer_for(self, path: str) -> TraceFunction | None:
        return super()._tracer_for(path) if path in self._files else None


class Reaching(Experiment):
    def __init__(self, request: dict[str, Any], sources: Sources) -> None:
        super().__init__(request, sources)
        self._tracer = _SomeFiles(sources, request["files"])

    def start(self, test: str) -> None:
        self._tracer.start()

    def stop(self) -> None:
        self._tracer.stop()

    def take_finding(self, test: str) -> object:
        return {path: sorted(lines) for path, lines in self._tracer.take_lines().items()}
