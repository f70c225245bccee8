"""Calls into the C library."""

import ctypes
import os

libc = ctypes.CDLL(None, use_errno=True)


def call(what: str, function: str, *arguments: object) -> int:
    widened = [ctypes.c_long(value) if isinstance(value, int) else value for value in arguments]
    result: int = getattr(libc, function)(*widened)
    if result < 0:
        raise OSError(f"{what}: {os.strerror(ctypes.get_errno())}")
    return result
