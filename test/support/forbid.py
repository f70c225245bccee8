"""Becomes a command for which some of Linux's features do not exist, as in a container.

Usage: forbid.py namespaces[,landlock] COMMAND ...
"""

import ctypes
import errno
import os
import struct
import sys

CALLS = {"namespaces": {"x86_64": 272, "aarch64": 97}[os.uname().machine], "landlock": 444}
LOAD, JUMP_IF_EQUAL, RETURN = 0x20, 0x15, 0x06
FAIL, ALLOW = 0x50000 | errno.EPERM, 0x7FFF0000
NO_NEW_PRIVILEGES, SET_SECCOMP, FILTER = 38, 22, 2

steps = [(LOAD, 0, 0, 0)]
for feature in sys.argv[1].split(","):
    steps += [(JUMP_IF_EQUAL, 0, 1, CALLS[feature]), (RETURN, 0, 0, FAIL)]
steps.append((RETURN, 0, 0, ALLOW))
code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
prctl = ctypes.CDLL(None).prctl
assert prctl(NO_NEW_PRIVILEGES, *map(ctypes.c_long, (1, 0, 0, 0))) == 0
assert prctl(SET_SECCOMP, ctypes.c_long(FILTER), struct.pack("HP", len(steps), ctypes.addressof(code))) == 0
os.execvp(sys.argv[2], sys.argv[2:])
