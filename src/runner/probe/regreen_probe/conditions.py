"""Runs the tests with other random numbers, or at another time."""

from __future__ import annotations

import datetime
import gc
import json
import os
import random
import time
from collections.abc import Callable
from types import BuiltinFunctionType
from typing import Any

_conditions = json.loads(os.environ.pop("REGREEN_CONDITIONS", "{}"))


def after_collection() -> None:
    # Not earlier: parameters that are drawn at random must keep their ids.
    if "seed" in _conditions:
        random.seed(_conditions["seed"])


def stop_clock_near(moment: float) -> None:
    """So that two runs read the same time. A clock that a test has set is left alone."""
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
        # The class itself is changed, since a stand-in would upset isinstance and compiled libraries.
        gc.get_referents(vars(owner))[0][name] = classmethod(method)
        ctypes.pythonapi.PyType_Modified(ctypes.py_object(owner))

    utc = datetime.timezone.utc
    replace(datetime.date, "today", lambda cls: cls.fromtimestamp(now()))
    replace(datetime.datetime, "now", lambda cls, tz=None: cls.fromtimestamp(now(), tz))
    replace(datetime.datetime, "utcnow", lambda cls: cls.fromtimestamp(now(), utc).replace(tzinfo=None))


if "clock" in _conditions:
    _real_time = time.time
    _shift = _conditions["clock"] - _real_time()
    _set_clock(lambda: _real_time() + _shift)
