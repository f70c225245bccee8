"""Answers Regreen's requests, each in a fork of this process."""

from __future__ import annotations

import contextlib
import json
import os
import signal
from collections.abc import Iterator
from typing import Any

from .events import Events

# A socket that Regreen opens for this process: requests come in, and events go out.
_CHANNEL = 4


class Forks:
    def __init__(self, events: Events) -> None:
        self._events = events
        self._child: int | None = None
        self._on_terminate: Any = None
        self._requests = os.fdopen(_CHANNEL, "rb", closefd=False)
        os.set_inheritable(_CHANNEL, False)
        events.redirect(_CHANNEL)

    def requests(self) -> Iterator[dict[str, Any]]:
        self._on_terminate = signal.signal(signal.SIGTERM, self._terminate)
        self._events.send("ready")
        for line in self._requests:
            yield json.loads(line)
        os._exit(0)

    def fork(self) -> bool:
        """True in the child. The parent returns once the child and all that it started are gone."""
        self._child = os.fork()
        if self._child == 0:
            self.stop_serving()
            os.setpgid(0, 0)
            self._events.redirect(_CHANNEL)
            self._events.send("forked", pid=os.getpid())
            return True
        _, status = os.waitpid(self._child, 0)
        self._kill_child_group()
        self._events.send("exit", spun=os.WIFSIGNALED(status) and os.WTERMSIG(status) == signal.SIGPROF)
        return False

    def stop_serving(self) -> None:
        signal.signal(signal.SIGTERM, self._on_terminate)

    def _kill_child_group(self) -> None:
        if self._child:
            with contextlib.suppress(OSError):
                os.killpg(self._child, signal.SIGKILL)
        self._child = None

    def _terminate(self, *_: object) -> None:
        self._kill_child_group()
        os._exit(1)
