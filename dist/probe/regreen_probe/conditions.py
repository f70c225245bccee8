"""Runs the tests with one thing changed, such as the random numbers or the time."""

from __future__ import annotations

import datetime
import errno
import gc
import json
import os
import random
import sys
import time
from collections.abc import Callable
from types import BuiltinFunctionType
from typing import Any

_conditions = json.loads(os.environ.pop("REGREEN_CONDITIONS", "{}"))


def after_collection() -> None:
    # Not earlier, since randomly generated parameters must keep their ids.
    if "seed" in _conditions:
        random.seed(_conditions["seed"])


def stop_clock_near(moment: float) -> None:
    """Freezes the clock, so that two runs read the same time. A clock that a test has set is left alone."""
    is_real = isinstance(time.time, BuiltinFunctionType) and datetime.datetime.__module__ == "datetime"
    if is_real and abs(time.time() - moment) < 3600:
        _set_clock(lambda: moment)


def _set_clock(now: Callable[[], float]) -> None:
    import ctypes

    gmtime, localtime = time.gmtime, time.localtime
    vars(time).update(
        time=now,
        time_ns=lambda: int(now() * 1e9),
        gmtime=lambda seconds=None: gmtime(now() if seconds is None else seconds),
        localtime=lambda seconds=None: localtime(now() if seconds is None else seconds),
    )

    def replace(owner: type, name: str, method: Any) -> None:
        # Patch the class itself, since a subclass would break isinstance and compiled libraries.
        gc.get_referents(vars(owner))[0][name] = classmethod(method)
        ctypes.pythonapi.PyType_Modified(ctypes.py_object(owner))

    real_utcnow = datetime.datetime.utcnow

    def utcnow(cls: type[datetime.datetime]) -> datetime.datetime:
        # From Python 3.12 this warns, and the warning may be what fails the test.
        real_utcnow()
        return cls.fromtimestamp(now(), datetime.timezone.utc).replace(tzinfo=None)

    replace(datetime.date, "today", lambda cls: cls.fromtimestamp(now()))
    replace(datetime.datetime, "now", lambda cls, tz=None: cls.fromtimestamp(now(), tz))
    replace(datetime.datetime, "utcnow", utcnow)


def _refuse_connection(event: str, _arguments: tuple[object, ...]) -> None:
    if event == "socket.connect":
        raise ConnectionRefusedError(errno.ECONNREFUSED, "Connection refused")


if "clock" in _conditions:
    _real_time = time.time
    _shift = _conditions["clock"] - _real_time()
    _set_clock(lambda: _real_time() + _shift)
if _conditions.get("refuseConnections"):
    sys.addaudithook(_refuse_connection)
sys.path[:0] = _conditions.get("importFrom", [])
