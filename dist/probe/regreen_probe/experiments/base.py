"""The base class: an experiment watches each test from `start` to `stop`, and reports one finding."""

from __future__ import annotations

from typing import Any

from regreen_probe.sources import Sources


class Experiment:
    def __init__(self, request: dict[str, Any], sources: Sources) -> None:
        self.request = request
        self.sources = sources

    def start(self, test: str) -> None:
        pass

    def stop(self) -> None:
        pass

    def failed(self, error: BaseException) -> None:
        pass

    def take_finding(self, test: str) -> object:
        raise NotImplementedError
