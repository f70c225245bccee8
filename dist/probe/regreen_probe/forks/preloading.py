"""Has the server import the libraries and compile the regexes that its first fork needed, for later forks."""

from __future__ import annotations

import contextlib
import importlib
import marshal
import re
import sys
import tempfile

from regreen_probe.sources import Sources


class Preloading:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._notes = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        self._known = set(sys.modules)

    def take_notes(self) -> None:
        """Called in a fork, after its tests. Skips the project's own modules, which may need a fixture."""
        if self._notes.closed:
            return
        modules = [
            name
            for name, module in list(sys.modules.items())
            if name not in self._known and not self._sources.known(str(vars(module).get("__file__")))
        ]
        patterns = [(each.pattern, int(key[-1])) for key, each in getattr(re, "_cache", {}).items()]
        self._notes.write(marshal.dumps((modules, patterns)))

    def catch_up(self) -> None:
        """Called in the server, after a fork has ended."""
        if self._notes.closed or self._notes.tell() == 0:
            return
        with self._notes, contextlib.suppress(Exception):
            self._notes.seek(0)
            modules, patterns = marshal.loads(self._notes.read())
            for pattern, flags in patterns:
                re.compile(pattern, flags)
            for name in modules:
                with contextlib.suppress(Exception):
                    importlib.import_module(name)
