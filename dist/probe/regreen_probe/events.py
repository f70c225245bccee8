"""Writes each event at once as a line of JSON, so that a hang or a crash can be traced to its test."""

from __future__ import annotations

import os

# Bound now, because tests patch the modules.
from json import dumps
from os import getpid, write


class Events:
    def __init__(self, descriptor: int) -> None:
        self.redirect(descriptor)

    @classmethod
    def to_file(cls, path: str) -> Events:
        return cls(os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT | getattr(os, "O_BINARY", 0), 0o600))

    def redirect(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._owner = getpid()

    def send(self, event: str, **fields: object) -> None:
        # A process that a test forks inherits the probe, but must not report events.
        if getpid() != self._owner:
            return
        line = (dumps({"event": event, **fields}) + "\n").encode("ascii")
        while line:
            line = line[write(self._descriptor, line) :]
