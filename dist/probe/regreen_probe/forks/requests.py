"""Answers Regreen's requests, each in a fork of this process."""

from __future__ import annotations

import contextlib
import json
import os
import shutil
import signal
from collections.abc import Iterator
from typing import Any

from regreen_probe.events import Events

# A socket that Regreen opens for this process: requests come in, and events go out.
_CHANNEL = 4


def _remove_all_but(kept: set[str], folder: str) -> None:
    """Files that one fork leaves in the temporary folder must not affect the next fork's result."""
    with contextlib.suppress(OSError):
        for path in (os.path.join(folder, name) for name in set(os.listdir(folder)) - kept):
            if os.path.isdir(path) and not os.path.islink(path):
                shutil.rmtree(path, ignore_errors=True)
            else:
                os.remove(path)


class Forks:
    def __init__(self, events: Events) -> None:
        self._events = events
        self._child: int | None = None
        self._on_terminate: Any = None
        self._directory = os.getcwd()
        # Regreen gives each server a folder of its own.
        self._temporary = os.environ["TMPDIR"]
        self._requests = os.fdopen(_CHANNEL, "rb", closefd=False)
        os.set_inheritable(_CHANNEL, False)
        events.redirect(_CHANNEL)

    def requests(self) -> Iterator[dict[str, Any]]:
        self._directory = os.getcwd()
        self._on_terminate = signal.signal(signal.SIGTERM, self._terminate)
        self._events.send("ready")
        for line in self._requests:
            yield json.loads(line)
        os._exit(0)

    def fork(self) -> bool:
        """True in the child. The parent returns once the child and its descendants are gone."""
        os.makedirs(self._temporary, exist_ok=True)
        known = set(os.listdir(self._temporary))
        self._child = os.fork()
        if self._child == 0:
            self.stop_serving()
            os.setpgid(0, 0)
            # An earlier fork may have deleted the folder, which has since been recreated.
            os.chdir(self._directory)
            self._events.redirect(_CHANNEL)
            self._events.send("forked", pid=os.getpid())
            return True
        _, status = os.waitpid(self._child, 0)
        self._kill_child_group()
        _remove_all_but(known, self._temporary)
        self._events.send("exit", spun=os.WIFSIGNALED(status) and os.WTERMSIG(status) == signal.SIGPROF)
        return False

    def close_channel(self) -> None:
        os.close(_CHANNEL)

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
