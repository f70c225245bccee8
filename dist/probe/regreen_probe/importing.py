"""Reports that new modules are still loading, so that a slow import is not mistaken for a hang."""

from __future__ import annotations

from importlib.machinery import SourceFileLoader

# Bound now, because tests patch the module.
from time import monotonic

from .events import Events

_SECONDS_BETWEEN_EVENTS = 0.25


def report_imports(events: Events) -> None:
    original = SourceFileLoader.get_data
    loaded: set[str] = set()
    last = [monotonic()]

    def get_data(loader: SourceFileLoader, path: str) -> bytes:
        # A loop that reloads one module for ever makes no progress.
        if loader.path not in loaded and monotonic() - last[0] > _SECONDS_BETWEEN_EVENTS:
            last[0] = monotonic()
            events.send("importing")
        loaded.add(loader.path)
        return original(loader, path)

    SourceFileLoader.get_data = get_data  # type: ignore[method-assign,assignment]
