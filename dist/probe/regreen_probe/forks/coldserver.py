"""Forks before the project is imported, for patches that cannot be applied by swapping functions."""

from __future__ import annotations

import warnings
from importlib.machinery import SourceFileLoader
from types import CodeType
from typing import Any

from regreen_probe.events import Events
from regreen_probe.sources import Sources

from .edits import edited, edits_of, read_lines
from .requests import Forks


def serve_cold(forks: Forks, events: Events, sources: Sources) -> dict[str, Any] | None:
    """Returns the request in each fork, which then runs the tests. Returns None when told to warm up."""
    imported = set(sources.imported())
    for request in forks.requests():
        if request.get("warm_up"):
            break
        edits = edits_of(request)
        # A project that is a pytest plugin has been imported already.
        if imported.intersection(edits):
            events.send("exit", unsupported=True)
            continue
        texts = {path: edited(read_lines(sources.absolute(path)), hunks) for path, hunks in edits.items()}
        codes = _compile(texts, events, sources)
        if codes is not None and forks.fork():
            _import_instead(codes, sources)
            return request
    forks.stop_serving()
    return None


def _compile(texts: dict[str, bytes], events: Events, sources: Sources) -> dict[str, CodeType] | None:
    codes = {}
    for path, text in texts.items():
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                codes[path] = compile(text, sources.absolute(path), "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            where = f"{path}, line {getattr(error, 'lineno', 1)}"
            events.send("exit", uncompilable=f"{where}: {getattr(error, 'msg', error)}")
            return None
    return codes


def _import_instead(codes: dict[str, CodeType], sources: Sources) -> None:
    original = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, fullname: str) -> CodeType | None:
        return codes.get(sources.resolve(loader.path) or "") or original(loader, fullname)

    SourceFileLoader.get_code = get_code  # type: ignore[method-assign,assignment]
