"""Uses audit events to detect effects outside the process."""

from __future__ import annotations

import os
import re
import sys
import tempfile
from typing import Any

from regreen_probe.sources import Sources

from .base import Experiment

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_APPEND | os.O_TRUNC
_ON_FILES = re.compile(
    r"os\.(remove|rename|mkdir|rmdir|truncate|chmod|chown|link|symlink)|shutil\.|sqlite3\.connect$"
)
_ON_PROCESSES = re.compile(r"subprocess\.|os\.(system|exec|fork|kill|posix_spawn|spawn)")
_ON_SOCKETS = re.compile(r"socket\.(connect|bind|send)")
_PROCESS = "a process"

# These drivers connect from C, which raises no audit event.
_DRIVERS = ("psycopg", "psycopg2", "MySQLdb", "pyodbc", "oracledb", "cx_Oracle", "grpc", "confluent_kafka")


def outside_effect(event: str, arguments: tuple[Any, ...]) -> str | None:
    """The file that the event writes, or the process or socket that it reaches."""
    if event == "open":
        return str(arguments[0]) if arguments[2] & _WRITING and not isinstance(arguments[0], int) else None
    if _ON_FILES.match(event):
        return None if arguments[0] in (":memory:", "") else str(arguments[0])
    return _PROCESS if _ON_PROCESSES.match(event) else "a socket" if _ON_SOCKETS.match(event) else None


def database_driver() -> str | None:
    return next((driver for driver in _DRIVERS if driver in sys.modules), None)


class Sharing(Experiment):
    """Finds resources that parallel runs of a test would share, such as a file or a database."""

    def __init__(self, request: dict[str, Any], sources: Sources) -> None:
        super().__init__(request, sources)
        temporary = tempfile.gettempdir()
        self._private = (temporary, os.path.realpath(temporary), sys.pycache_prefix or temporary, os.devnull)
        self._shared: str | None = None
        self._is_on = False
        sys.addaudithook(self._audit)

    def start(self, test: str) -> None:
        self._is_on = True

    def stop(self) -> None:
        self._is_on = False

    def take_finding(self, test: str) -> object:
        return self._shared or database_driver()

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        effect = outside_effect(event, arguments) if self._is_on and self._shared != _PROCESS else None
        if effect and not effect.startswith(self._private):
            self._shared = effect
